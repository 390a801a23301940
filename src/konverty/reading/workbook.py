"""Книга XLSX, XLS чи ODS: аркуш, обʼєднані клітинки й початок відліку дат."""

import io
from collections.abc import Iterator
from datetime import date, datetime
from itertools import product
from typing import Any
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from konverty.inputs.columns import listing, quote
from konverty.inputs.refusal import Fault, Refusal, refusal
from konverty.reading.grid import MOST_BYTES, MOST_CELLS, TOO_BIG, Grid, filled
from konverty.reading.guessing import heads_a_table
from konverty.reading.header import HEADER_WITHIN, find_headers, under_header
from konverty.reading.request import Request

Range = tuple[tuple[int, int], tuple[int, int]]
ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def from_workbook(content: bytes, request: Request) -> Grid:
    """Читає той аркуш, на якому є названі стовпці."""
    try:
        archive = ZipFile(io.BytesIO(content)) if content.startswith(b"PK") else None
        if archive and sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
            raise Refusal(TOO_BIG)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        if request.sheet not in (None, *book.sheet_names):
            titles = listing(book.sheet_names, 30)
            raise refusal(
                "no sheet", f"аркуша {quote(request.sheet)} немає. Є {titles}.", "", "sheet"
            )
        chosen = [title for title in book.sheet_names if request.sheet in (None, title)]
        sheets = {title: read_sheet(book.get_sheet_by_name(title), archive) for title in chosen}
    except (BadZipFile, CalamineError):
        raise ValueError(
            "Книга не відкривається: файл пошкоджено, захищено паролем або якась клітинка стоїть "
            "дуже далеко від решти. Скопіюй таблицю в нову книгу й збережи як XLSX чи CSV."
        ) from None
    tops = {title: rows[:HEADER_WITHIN] for title, (rows, _) in sheets.items()}
    found = find_headers(tops, request.kinds)
    if not request.kinds:  # a sheet of notes is then no rival to a table
        found = {x: line for x, line in found.items() if heads_a_table(tops[x], line)} or found
    (title, line), *others = found.items()
    if others:
        cause = f"Стовпці є на аркушах {listing([*found], 30)}."
        raise Refusal(Fault("sheet", cause, f"Обери: sheet={title!r}.", options=tuple(found)))
    rows, merged = sheets[title]
    grid = under_header(rows, line, request.kinds)
    grid.rows = dict(enumerate(rows[line + 1 :], start=line + 2))
    grid.day_zero, grid.hides_errors = day_zero(archive), True
    named = set(grid.places.values())
    if lines := sorted({row + 1 for row, place in merged if row > line and place in named}):
        grid.changes.append(f"Обʼєднані клітинки заповнено їхнім значенням: № {listing(lines)}.")
    return grid


def read_sheet(
    sheet: CalamineSheet, archive: ZipFile | None
) -> tuple[list[list[Any]], list[tuple[int, int]]]:
    """Повертає рядки аркуша й місця, у які перенесено значення обʼєднаних клітинок."""
    height, width = (last + 1 for last in sheet.end or (-1, -1))
    if height * width > MOST_CELLS:
        cause = f"Аркуш {quote(sheet.name)} сягає стовпця № {width}. {TOO_BIG.cause}"
        raise Refusal(TOO_BIG._replace(cause=cause))
    rows = [list(map(from_cell, row)) for row in sheet.to_python(skip_empty_area=False)]
    ranges = sheet.merged_cell_ranges or list(ods_ranges(archive, sheet.name))
    return rows, fill_merged(rows, ranges) if rows and ranges else []


def fill_merged(rows: list[list[Any]], ranges: list[Range]) -> list[tuple[int, int]]:
    """Повторює значення обʼєднаних клітинок і каже, у яких місцях."""
    height, width, merged = len(rows), len(rows[0]), []
    # A row or a column with no cell of its own only makes its neighbour larger.
    counts = [len(filled(row)) for row in rows]
    is_used = [bool(filled(cells)) for cells in zip(*rows, strict=True)]
    is_lone_column = sum(is_used) == 1
    for (top, left), (bottom, right) in ranges:
        if top >= height or left >= width or rows[top][left] == "":
            continue
        if right > left and counts[top] == 1:  # a title or a note across the table
            continue
        down = [row for row in range(top, min(bottom + 1, height)) if counts[row] or is_lone_column]
        across = [place for place in range(left, min(right + 1, width)) if is_used[place]]
        for row, place in list(product(down, across))[1:]:
            rows[row][place] = rows[top][left]
            merged.append((row, place))
    return merged


def from_cell(cell: Any) -> Any:
    """Зводить клітинку до одного типу в усіх форматах. Від цього залежить запис номерів у тесті."""
    if type(cell) is float:
        return int(cell) if cell.is_integer() and abs(cell) < 1e16 else cell
    if type(cell) is date:
        return datetime(cell.year, cell.month, cell.day)
    return str(cell) if type(cell) is bool else cell  # to Python, True is 1


def ods_ranges(archive: ZipFile | None, title: str) -> Iterator[Range]:
    """Обʼєднані клітинки ODS, про які calamine не каже."""
    if not archive or "content.xml" not in archive.namelist():
        return
    xml, top = archive.read("content.xml"), 0
    tables = ElementTree.fromstring(xml).iter(f"{ODS}table") if b"-spanned" in xml else []
    ours = [table for table in tables if table.get(f"{ODS}name") == title]
    for row in ours[0].iter(f"{ODS}table-row") if ours else []:
        left = 0
        for cell in row:
            down = int(cell.get(f"{ODS}number-rows-spanned", 1))
            across = int(cell.get(f"{ODS}number-columns-spanned", 1))
            if down * across > 1:
                yield (top, left), (top + down - 1, left + across - 1)
            left += int(cell.get(f"{ODS}number-columns-repeated", 1))
        top += int(row.get(f"{ODS}number-rows-repeated", 1))


def day_zero(archive: ZipFile | None) -> datetime | None:
    """Від якого дня книга лічить дати. Дізнатися це вміємо лише для XLSX."""
    if not archive or "xl/workbook.xml" not in archive.namelist():
        return None
    settings = ElementTree.fromstring(archive.read("xl/workbook.xml")).findall("{*}workbookPr")
    is_1904 = any(one.get("date1904") in ("1", "true") for one in settings)
    return datetime(1904, 1, 1) if is_1904 else datetime(1899, 12, 30)
