"""Лапки в текстовому файлі: вони або обрамлюють клітинки, або є звичайними знаками."""

import csv
import re
from collections.abc import Iterator

from konverty.reading.grid import Grid, Row, all_have_digits, is_gap


def split_rows(names: str, lines: list[str], separator: str, grid: Grid, first: int) -> list[Row]:
    """Ділить на клітинки рядки під назвами. `first` — номер першого з них."""
    text, width = "".join(lines), len(grid.header)
    is_padded = separator == " " or 0 < names.count(f"{separator} ") == width - 1
    is_padded |= '"' in text and bool(re.search(f'^[^"\n]*[{separator}] "\\w', text, re.MULTILINE))
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=is_padded)
    rows: list[Row] = []
    try:
        rows.extend(map(tuple, reader))
        broken_at = None
    except csv.Error:
        broken_at = len(rows)

    if '"' in text and (broken_at is not None or width > 1):
        reader = csv.reader(lines, delimiter=separator, quoting=csv.QUOTE_NONE)
        plain: list[Row] = list(map(tuple, reader))
        may_be_letters = not names.startswith('"') and are_letters(plain, separator, broken_at)
        if (may_be_letters or len(plain) > len(rows)) and fits_as_well(plain, rows, width):
            if may_be_letters and plain != rows:
                grid.changes.append(
                    "Лапки лишилися в клітинках: цей файл не обрамлює ними значень."
                )
                return plain
            if len(plain) > len(rows) and (separator == "\t" or continue_a_column(plain, rows)):
                broken_at = next((n for n, x in enumerate(lines) if x.count('"') % 2), len(rows))
    if broken_at is not None:
        raise ValueError(
            f'У рядку {first + broken_at} є лапка ", після якої невідомо, де кінчається клітинка. '
            "Якщо лапки обрамлюють клітинку, збережи таблицю як XLSX. Якщо вони — частина тексту, "
            "а кожен рядок файлу — окремий запис, запиши їх як «…»."
        )
    if width == 1 and len(rows) < len(lines):  # no other column would show swallowed rows
        grid.changes.append(f"Лапки зʼєднали рядки файлу ({len(lines)}) у записи ({len(rows)}).")
    return rows


def fits_as_well(plain: list[Row], quoted: list[Row], width: int) -> bool:
    """Чи виходить без лапок таблиця не гірша: так само рівна й із числами в тих самих стовпцях?"""

    def flaws(rows: list[Row]) -> int:
        even = [[cell.partition("\n")[0] for cell in row] for row in rows if len(row) == width]
        wordy = sum(not all_have_digits(column) for column in zip(*even, strict=True))
        return sum(map(bool, rows)) - len(even) + (wordy if quoted else 0)

    return flaws(plain) <= flaws(quoted)


def continue_a_column(plain: list[Row], quoted: list[Row]) -> bool:
    """Чи рядки всередині лапок схожі на дані: несуть ті самі мітки або теж числа?"""
    pairs = zip(columns_of(plain), columns_of(quoted), strict=False)
    return any(set(ours) == set(theirs) or all_have_digits(ours) for ours, theirs in pairs)


def are_letters(plain: list[Row], separator: str, broken_at: int | None) -> bool:
    """Чи видно, що програма, яка зберегла файл, не брала клітинок у лапки?"""
    if separator != "\t":
        return broken_at is not None and not any(x.count('"') % 2 for row in plain for x in row)
    cells = [cell for row in plain for cell in row if '"' in cell]
    if broken_at is not None or not all(cell.startswith('"') for cell in cells):
        return True
    # Programs quote either a whole column, or the cells that need it: Excel, those with commas too.
    starts = ({cell[0] for cell in column if not is_gap(cell)} for column in columns_of(plain))
    return {'"'} not in starts and not any(re.search('""|[,;]', cell) for cell in cells)


def columns_of(rows: list[Row]) -> Iterator[tuple[str, ...]]:
    return zip(*filter(None, rows), strict=False)
