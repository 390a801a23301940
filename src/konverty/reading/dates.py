"""Дати: ISO, з крапками, зі скісними рисками й номери днів Excel."""

import re
from typing import Any

import pandas as pd

from konverty.inputs.identifiers import spell_integer
from konverty.reading.cells import Column

# The year is never guessed: 27.10 is no date.
YEAR_FIRST = re.compile(r"\d{4}([-./]\d\d?){0,2}([ T]\d.*)?|\d{8}")
YEAR_LAST = re.compile(r"(\d\d?)([-./])(\d\d?)\2(\d{4}|\d\d)(?: ?р\.?)?(?:,? (\d\d?:.*))?")
SHORT_YEAR = re.compile(r"(\d\d?[-./]){2}\d\d(?!\d)")
MONTH = re.compile(r"(\d\d?)[-./](\d{4})")
EXCEL_DAY = re.compile(r"[1-6]\d{4}([.,]\d+)?")  # from 1927 to 2091
EXCEL_ORIGIN = pd.Timestamp("1899-12-30")
OFFSET = re.compile(r"(?<=:\d\d)(?:\.\d+)? ?(Z|[-+]\d\d(?::?\d\d)?)$")


def read_dates(column: Column, dayfirst: bool | None) -> pd.Series:
    """Читає стовпець дат."""
    cells = column.values(column.cells)
    distinct = cells.to_numpy(dtype=object)
    texts = [" ".join(str(spell_integer(cell)).split()) for cell in distinct]
    # The marks with which the day comes first.
    if dayfirst is None:
        marks = "-./" if settle_order(column, dict(zip(texts, distinct, strict=True))) else "."
    else:
        marks = "-./" if dayfirst else ""
    written = in_one_zone(column, [as_iso(text, marks) for text in texts])
    dates = pd.to_datetime(written, format="ISO8601", errors="coerce", utc=True).tz_localize(None)
    if len(bad := distinct[~((dates.year >= 1700) & (dates.year <= 2200))]):
        raise column.refusal(
            bad[0], "не є датою. Запиши її як 31.01.2024 чи 2024-01-31, а місяць — як 01.2024."
        )
    if day := next(filter(EXCEL_DAY.fullmatch, texts), None):
        column.tell(f"числа прочитано як дні Excel: {day} — це {as_iso(day, marks):.10}.")
    if short := [place for place, text in enumerate(texts) if SHORT_YEAR.match(text)]:
        latest = short[dates[short].argmax()]
        column.tell(
            f"рік доповнено до чотирьох цифр: {texts[latest]} — це {dates[latest]:%Y-%m-%d}."
        )
    return pd.Series(dates.as_unit("ns"), index=cells.index)


def settle_order(column: Column, cells: dict[str, Any]) -> bool:
    """Вирішує, чи стоїть день першим у датах на зразок 01/02/2024. З крапками він перший завжди."""
    dates = [date for text in cells if (date := YEAR_LAST.fullmatch(text)) and date[2] != "."]
    day_first = any(int(date[1]) > 12 for date in dates)
    month_first = any(int(date[3]) > 12 for date in dates)
    doubtful = [date[0] for date in dates if int(date[1]) != int(date[3])]
    if doubtful and day_first == month_first:
        raise column.refusal(
            cells[doubtful[0]],
            "— зі стовпця не видно, де тут день, а де місяць. "
            "Якщо день перший, додай dayfirst=True, інакше — dayfirst=False.",
        )
    return day_first


def as_iso(text: str, day_first_marks: str) -> str:
    """Переписує дату від року до секунд. Те, що не схоже на дату, стає порожнім текстом."""
    if YEAR_FIRST.fullmatch(text):
        return text
    if date := YEAR_LAST.fullmatch(text):
        first, mark, second, year, time = date.groups("")
        day, month = (first, second) if mark in day_first_marks else (second, first)
        if len(year) == 2:
            year = ("20" if year < "69" else "19") + year  # as strptime does
        return f"{year}-{month}-{day} {time}".rstrip()
    if date := MONTH.fullmatch(text):
        return f"{date[2]}-{date[1]:0>2}"
    if EXCEL_DAY.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * 24 * 60 * 60)
        return str(EXCEL_ORIGIN + pd.Timedelta(seconds=seconds))
    return ""


def in_one_zone(column: Column, written: list[str]) -> list[str]:
    """Лишає місцевий час, якщо часовий пояс один. Різні пояси буде зведено до UTC."""
    zones = {zone[1] for text in written if (zone := OFFSET.search(text, 15))}
    if len(zones) > 1:
        column.tell(f"час із різних поясів ({len(zones)}) зведено до UTC.")
    if len(zones) != 1:
        return written
    [only] = zones
    return [text.removesuffix(only).rstrip() if ":" in text else text for text in written]
