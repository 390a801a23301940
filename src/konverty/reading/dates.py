"""Дати: ISO, з крапками, зі скісними рисками й номери днів Excel."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any

from konverty.inputs.identifiers import spell_integer
from konverty.reading.cells import Column

# The year is never guessed: 27.10 is no date.
YEAR_FIRST = re.compile(r"(\d{4})(?:[-./](\d\d?)(?:[-./](\d\d?)(?:[ T](\d.*))?)?)?")
YEAR_LAST = re.compile(r"(\d\d?)([-./])(\d\d?)\2(\d{4}|\d\d)(?: ?р\.?)?(?:,? (\d\d?:.*))?")
MONTH = re.compile(r"(\d\d?)[-./](\d{4})")
EXCEL_DAY = re.compile(r"[1-6]\d{4}([.,]\d+)?")  # from 1927 to 2091
ISO = "Запиши дату як 2024-01-31, а місяць — як 2024-01."


def read_dates(column: Column) -> dict[Any, datetime]:
    """Читає стовпець дат."""
    texts = {
        cell: " ".join(str(spell_integer(cell)).split()) for cell in column.values(column.counts)
    }
    parts = {cell: found for cell, text in texts.items() if (found := YEAR_LAST.fullmatch(text))}
    marks, day_zero = settle_order(column, parts), column.grid.day_zero
    read = {cell: read_date(text, marks, day_zero) for cell, text in texts.items()}
    dates = {cell: day for cell, day in read.items() if day and 1700 <= day.year <= 2200}
    days = [cell for cell, text in texts.items() if EXCEL_DAY.fullmatch(text)]
    if days and day_zero:
        column.tell(f"числа прочитано як дні Excel: {days[0]} — це {dates[days[0]]:%Y-%m-%d}.")
    elif days:
        column.refuse(days, "— це число, а не дата", "Дай цим клітинкам формат дати.")
    if bad := [x for x, text in texts.items() if x not in dates and not EXCEL_DAY.fullmatch(text)]:
        column.reject(bad, "не є датою", ISO)
    short = [cell for cell, found in parts.items() if len(found[4]) == 2 and cell in dates]
    if far := [cell for cell in short if dates[cell].year > date.today().year + 10]:
        column.refuse(far, "може бути і в цьому столітті, і в минулому", ISO)
    elif short:
        column.tell(f"рік доповнено до чотирьох цифр: {short[0]} — це {dates[short[0]]:%Y-%m-%d}.")
    if any(re.search(r":\d\d\.\d{6}0*[1-9]", text) for text in texts.values()):
        column.tell("час округлено до мікросекунд.")
    if len(zones := {day.utcoffset() for day in dates.values() if day.tzinfo}) > 1:
        column.tell(f"час із різних поясів ({len(zones)}) зведено до UTC.")
        dates = {cell: day.astimezone(UTC) if day.tzinfo else day for cell, day in dates.items()}
    return {cell: day.replace(tzinfo=None) for cell, day in dates.items()}


def settle_order(column: Column, parts: dict[Any, re.Match[str]]) -> str:
    """Повертає знаки, з якими день стоїть першим. З крапками це так, якщо не сказано іншого."""
    pairs = {cell: (int(x[1]), int(x[3])) for cell, x in parts.items() if x[2] != "."}
    if (stated := column.request.dayfirst) is not None:
        is_plain = any(x[2] == "." and int(x[1]) > 12 for x in parts.values())
        return "-./" if stated else "." if is_plain else ""
    day_first = [cell for cell, (first, _) in pairs.items() if first > 12]
    month_first = [cell for cell, (_, second) in pairs.items() if second > 12]
    doubtful = [cell for cell, (first, second) in pairs.items() if first != second]
    if doubtful and not day_first and not month_first:
        advice = "Якщо день перший, додай dayfirst=True, інакше — dayfirst=False."
        column.refuse(
            doubtful[:1], "— зі стовпця не видно, де тут день, а де місяць", advice, "dayfirst"
        )
    # If the column has both orders, the rarer one is refused as no date.
    return "-./" if len(day_first) > len(month_first) else "."


def read_date(text: str, day_first_marks: str, day_zero: datetime | None) -> datetime | None:
    """Читає одну дату. Для того, що датою не є, повертає `None`."""
    if EXCEL_DAY.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * 24 * 60 * 60)
        return day_zero and day_zero + timedelta(seconds=seconds)
    if found := MONTH.fullmatch(text):
        text = f"{found[2]}-{found[1]}"
    if found := YEAR_LAST.fullmatch(text):
        first, mark, second, year, time = found.groups("")
        day, month = (first, second) if mark in day_first_marks else (second, first)
        if len(year) == 2:
            year = ("20" if year < "69" else "19") + year  # as strptime does
        text = f"{year}-{month}-{day} {time}".rstrip()
    if found := YEAR_FIRST.fullmatch(text):
        year, month, day, time = found.groups("")
        time = re.sub(r"(?<![\d.])\d(?!\d)", r"0\g<0>", time.replace(" ", "")) or "00"
        text = f"{year}-{month or 1:0>2}-{day or 1:0>2}T{time}"
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    return None
