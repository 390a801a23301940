"""Від шляху, відкритого файлу чи `DataFrame` до клітинок."""

import math
import os
import re
from collections.abc import Hashable
from pathlib import Path
from typing import Any

import charset_normalizer
import numpy as np

from konverty.inputs.columns import quote
from konverty.inputs.refusal import Refusal, refusal
from konverty.reading.delimited import from_text
from konverty.reading.grid import MOST_BYTES, TOO_BIG, Grid
from konverty.reading.header import find_headers, under_header
from konverty.reading.request import Request
from konverty.reading.workbook import from_workbook

# What cp1251 makes of «München»: a Cyrillic letter among Latin ones.
GARBLED = re.compile(r"[A-Za-z](?:[A-Za-z][А-я]|[А-я][A-Za-z]|(?<=[А-я].)[A-Za-z])\w*")
OTHER_ENCODING = 'назви інше: для західноєвропейських мов це encoding="cp1252".'


def open_grid(source: Any, request: Request) -> Grid:
    """Відкриває таблицю, хай би в якому вигляді її передали."""
    if hasattr(source, "iloc") and source.ndim == 2:
        return from_frame(source, request)
    content = read_content(source)
    if len(content) > MOST_BYTES:
        raise Refusal(TOO_BIG)
    if content[:4] in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):  # how XLSX or ODS, and XLS begin
        return from_workbook(content, request)
    text, encoding = (
        (content, "") if isinstance(content, str) else decode(content, request.encoding)
    )
    grid = from_text(text, request.kinds)
    if encoding == "cp1251" and not request.encoding and (found := GARBLED.search(text)):
        word = re.split(r"\W", text[: found.end()][-40:])[-1]
        grid.changes.append(
            f"Файл прочитано в кодуванні cp1251. Якщо слово {quote(word)} спотворено, "
            + OTHER_ENCODING
        )
    return grid


def read_content(source: Any) -> Any:
    """Читає весь файл."""
    if hasattr(source, "read"):
        try:
            return source.read()
        except UnicodeDecodeError:
            raise ValueError("Файл відкрито не в його кодуванні. Передай шлях до нього.") from None
    if not isinstance(source, str | os.PathLike):
        raise TypeError(
            f"source: потрібен шлях до файлу або DataFrame з pandas, а не {type(source).__name__}."
        )
    try:
        if (path := Path(source).expanduser()).stat().st_size > MOST_BYTES:
            raise Refusal(TOO_BIG)
        return path.read_bytes()
    except OSError as error:
        raise ValueError(
            f"Не вдалося відкрити файл {quote(str(source))} ({error.strerror}). "
            f"Перевір шлях; поточна тека — {Path.cwd()}."
        ) from None


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """Перетворює байти на текст і каже, в якому кодуванні."""
    # Left to choose among all encodings, the library misreads short Ukrainian files. It can even
    # prefer cp1251 for valid UTF-8, so we take from it only the encodings that fit.
    usual = ["utf_8", "utf_16", "cp1251"]
    try:
        if encoding:
            return content.decode(encoding), encoding
        matches = charset_normalizer.from_bytes(content, cp_isolation=usual, threshold=math.inf)
        best = min(matches, key=lambda match: match.encoding == "cp1251")
    except (ValueError, LookupError):
        raise refusal(
            "undecodable",
            f"Файл не читається як текст у кодуванні {encoding or ' чи '.join(usual)}.",
            'Назви його кодування, наприклад encoding="cp1252", або збережи таблицю як XLSX.',
        ) from None
    return str(best), best.encoding


def from_frame(frame: Any, request: Request) -> Grid:
    """Бере названі стовпці й кілька перших, за якими видно підсумки та примітки."""
    top = [list(frame.columns)]
    find_headers({None: top}, request.kinds)
    whole = under_header(top, 0, request.kinds)
    named = set(whole.places.values())
    frame = frame.iloc[:, sorted({*range(min(10, frame.shape[1])), *named})]
    grid = under_header([list(frame.columns)], 0, request.kinds)
    grid.titles = whole.titles
    rows = frame.astype(object).where(frame.notna(), "").to_numpy().tolist()
    grid.rows = {line: list(map(from_object, row)) for line, row in enumerate(rows, start=1)}
    for name, place in grid.places.items():
        if ... in grid.column(place):
            raise TypeError(
                f"Стовпець {quote(name)}: у клітинці має бути одне значення, а не список чи масив."
            )
    return grid


def from_object(cell: Any) -> Any:
    """Логічне значення стає словом, бо для Python `True` і 1 однакові. Список стає трикрапкою."""
    if isinstance(cell, bool | np.bool_):
        return str(cell)
    return cell if isinstance(cell, Hashable) else ...
