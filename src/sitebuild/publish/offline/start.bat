@echo off
rem A double click on start.py may open an editor instead of running it.
chcp 65001 >nul
if not exist "%~dp0start.py" (
  echo Спершу розпакуй увесь архів, а тоді запусти start.bat із тієї теки.
  pause
  exit /b 1
)
set python=python
rem Without -3, an older py follows the first line of start.py to the Microsoft Store's stub.
where /q py && set python=py -3
%python% "%~dp0start.py" %*
if errorlevel 1 (
  echo Курс не запустився. Що робити, написано у файлі README.txt.
  pause
)
