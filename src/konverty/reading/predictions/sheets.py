"""Кожен файл окремо: які з названих стовпців у ньому є і що в них записано."""

import io
from dataclasses import dataclass, replace
from typing import Any

from konverty.inputs.columns import listing, quote
from konverty.inputs.refusal import Fault, Refusal, in_file, refusal
from konverty.reading.columns import read_columns
from konverty.reading.names import FILE_NAMES
from konverty.reading.numerals import is_number
from konverty.reading.predictions.files import File
from konverty.reading.predictions.overlooked import refuse_overlooked, suspects
from konverty.reading.predictions.roles import Roles, choose_columns
from konverty.reading.request import Request, as_list
from konverty.reading.sources import open_grid, read_content

KINDS = "numbers", "categories", "ids", "texts"
OPTIONS = "gaps", "decimal", "sheet", "encoding"


@dataclass(frozen=True)
class Sheet:
    """Прочитані рядки одного файлу або одного запуску з нього."""

    file: File
    columns: dict[str, list[Any]]
    lines: list[int]
    found: dict[str, dict[str, str]]  # for each of the models' patterns, its columns here
    titles: list[str]  # of all its columns
    seed: Any = None

    def take(self, rows: list[int]) -> "Sheet":
        columns = {name: [values[row] for row in rows] for name, values in self.columns.items()}
        return replace(self, columns=columns, lines=[self.lines[row] for row in rows])

    def __str__(self) -> str:
        return quote(self.file.title) + ("" if self.seed is None else f" (зерно {self.seed})")


def read_sheets(
    files: list[File], roles: Roles, reading: dict[str, Any]
) -> tuple[list[Sheet], list[tuple[str, str]]]:
    """Читає всі файли. Повертає й зміни, кожну з назвою файлу, якщо їх кілька."""
    if strangers := [name for name in reading if name not in (*KINDS, *OPTIONS)]:
        raise TypeError(f"read_predictions не має аргументу {listing(strangers)}.")
    if roles.id is None and (len(files) > 1 or roles.seed is not None):
        raise ValueError(
            "id: назви стовпець із номером обʼєкта. За порядком рядків файли й запуски не "
            "зіставляємо, бо він міг змінитися."
        )
    plain = [pattern for pattern in roles.patterns if "*" not in pattern]
    certain = [*roles.kinds, *plain] if len(files) == 1 else as_list(roles.id)
    sheets, changes = [], []
    for file in files:
        title = file.title if len(files) > 1 else ""
        try:
            sheet, told = read_sheet(file, roles, reading, certain)
        except ValueError as error:
            raise in_file(error, quote(title) if title else "") from None
        sheets.append(sheet)
        changes += [(title, change) for change in told if not change.endswith(FILE_NAMES)]
    require_all(sheets, roles)
    return sheets, changes


def read_sheet(
    file: File, roles: Roles, reading: dict[str, Any], certain: list[str]
) -> tuple[Sheet, list[str]]:
    """Спершу дивиться на назви стовпців, а тоді читає потрібні; `certain` мусять бути у файлі."""
    content = file.source if hasattr(file.source, "iloc") else read_content(file.source)

    def opened() -> Any:
        if isinstance(content, str | bytes):
            return io.StringIO(content) if isinstance(content, str) else io.BytesIO(content)
        return content

    where = {name: reading.get(name) for name in ("sheet", "encoding")}
    titles = open_grid(opened(), Request(dict.fromkeys(certain, "texts"), **where)).titles
    found, kinds = choose_columns(roles, titles, certain)
    scored = [name for columns in found.values() for name in columns]
    kinds |= {name: x for x in KINDS for name in as_list(reading.get(x)) if name in kinds}
    unnamed = suspects(titles, kinds, roles)

    options = {name: reading[name] for name in OPTIONS if name in reading}
    request = Request(kinds | dict.fromkeys(unnamed, "texts"), **options)
    columns, lines, changes = read_columns(opened(), request)
    if spoilt := [x for x in scored if kinds[x] == "categories" and are_spoilt(columns[x])]:
        # As numbers they are either read or refused with the row of the stray cell.
        request = replace(request, kinds=request.kinds | dict.fromkeys(spoilt, "numbers"))
        columns, lines, changes = read_columns(opened(), request)
    for title, role in unnamed.items():
        refuse_overlooked(title, role, columns.pop(title))
    for name, values in columns.items():
        if gaps := [line for line, x in zip(lines, values, strict=True) if x != x or x == ""]:
            cause = (
                f"Стовпець {quote(name)}: пропущено значення (рядки файлу: {listing(gaps, 30)}). "
                "Заповни пропуски або вилучи ці рядки."
            )
            raise Refusal(Fault("", cause, column=name))
    return Sheet(file, columns, lines, found, titles), changes


def are_spoilt(values: list[Any]) -> bool:
    """Чи це бали, які лишилися текстом через кілька сторонніх клітинок?"""
    words = {value for value in values if isinstance(value, str)}
    fractions = [word for word in words if is_number(word) and not word.isdigit()]
    return len(fractions) > max(10, len(words) / 2)


def require_all(sheets: list[Sheet], roles: Roles) -> None:
    """Описка в назві стовпця не повинна мовчки вилучити зі звіту модель чи файл."""
    shown = listing(list(dict.fromkeys(title for sheet in sheets for title in sheet.titles)), 30)
    absent = [name for name in roles.kinds if not any(name in x.columns for x in sheets)]
    absent += [name for name in roles.patterns if not any(name in x.found for x in sheets)]
    if absent:
        raise ValueError(f"Не знайдено стовпців: {listing(absent)}. Є такі: {shown}.")
    for sheet in sheets:
        others = {name for other in sheets if other is not sheet for name in other.columns}
        if not sheet.found and sheet.columns.keys() <= others:
            raise refusal(
                "idle file",
                f"У файлі {sheet} немає стовпця прогнозів {listing(roles.patterns)}. "
                f"Є такі: {listing(sheet.titles, 30)}.",
            )
