"""Текстовий файл: роздільник, лапки й рядки не тієї довжини."""

import csv
import io
import re
from itertools import islice, pairwise

from konverty.reading.grid import (
    DIGIT,
    MOST_BYTES,
    MOST_CELLS,
    TOO_BIG,
    Grid,
    Row,
    all_have_digits,
    filled,
    is_gap,
)
from konverty.reading.header import HEADER_WITHIN, find_headers, under_header

# In a file of one column every separator fits; the first keeps 36,6 and a sentence in one cell.
SEPARATORS = "\t;,|"


def from_text(text: str, kinds: dict[str, str]) -> Grid:
    """Читає CSV з тим роздільником, за якого знаходяться названі стовпці."""
    # Fixed-width exports pad cells with NUL, and Python on Windows can double a line's end.
    text = text.removeprefix("\ufeff").replace("\0", "").replace("\r\r\n", "\n").rstrip("\r\n")
    usual_limit = csv.field_size_limit(MOST_BYTES)
    try:
        return from_lines(io.StringIO(text, newline="").readlines(), kinds)
    finally:
        csv.field_size_limit(usual_limit)


def from_lines(lines: list[str], kinds: dict[str, str]) -> Grid:
    """Знаходить назви стовпців і ділить на клітинки все, що під ними."""
    start = "".join(lines[:HEADER_WITHIN])
    separators = SEPARATORS
    if start.startswith(('"', "# ")) and not set(start) & set(SEPARATORS):  # as R and numpy save
        separators, lines[0] = "\t ", lines[0].removeprefix("# ")
    readers = {sep: csv.reader(lines, delimiter=sep, skipinitialspace=True) for sep in separators}
    tops = {sep: list(islice(reader, HEADER_WITHIN)) for sep, reader in readers.items()}
    found = find_headers(tops, kinds)
    separator = min(found, key=lambda sep: (found[sep], -len(tops[sep][found[sep]])))
    grid = under_header(tops[separator], found[separator], kinds)
    if len(lines) * len(grid.header) > MOST_CELLS:
        raise ValueError(TOO_BIG)
    # Semicolons come from programs in which 1.250 may well mean thousands.
    grid.dot_is_usual = separator != ";" and len(grid.header) > 1

    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    first = len(list(islice(reader, found[separator] + 1))) + 1
    names_line, body = lines[reader.line_num - 1], lines[reader.line_num :]
    rows = split(body, separator, grid, first, names_line)
    if body and body[0].startswith('"1"') and have_row_names(rows, len(grid.header)):
        grid.changes.append("Пропущено номери рядків, які R зберігає без назви стовпця.")
        rows = [row[1:] for row in rows]
    grid.rows = dict(enumerate(rows, start=first))
    return grid


def have_row_names(rows: list[Row], width: int) -> bool:
    """Чи кожен рядок починається зайвою клітинкою з його номером?"""
    numbered = all(len(row) == width + 1 and row[0] == str(n) for n, row in enumerate(rows, 1))
    return numbered and any(row[-1] for row in rows)


def split(lines: list[str], separator: str, grid: Grid, first: int, names: str) -> list[Row]:
    """Ділить рядки на клітинки. Лапки або обрамлюють клітинки, або є звичайними знаками."""
    text, width = "".join(lines), len(grid.header)
    is_padded = separator == " " or 0 < names.count(f"{separator} ") == width - 1
    is_padded |= '"' in text and bool(re.search(f'^[^"\n]*[{separator}] "\\w', text, re.MULTILINE))
    rows: list[Row] = []
    try:
        rows.extend(
            map(
                tuple,
                csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=is_padded),
            )
        )
        is_broken = False
    except csv.Error:
        is_broken = True
    if '"' in text and not names.startswith('"') and (is_broken or width > 1):
        plain: list[Row] = list(
            map(tuple, csv.reader(lines, delimiter=separator, quoting=csv.QUOTE_NONE))
        )
        if plain == rows or not fits_as_well(plain, rows, width):
            plain = rows
        elif are_letters(plain, separator, is_broken):
            grid.changes.append("Лапки лишилися в клітинках: цей файл не обрамлює ними значень.")
            return plain
        elif len(plain) > len(rows):  # a quote may have swallowed whole rows
            rows = rows[: next((n for n, x in enumerate(lines) if x.count('"') % 2), len(rows))]
            is_broken = True
    if is_broken:
        raise ValueError(
            f'У рядку {first + len(rows)} є лапка " без пари, тож невідомо, де кінчається '
            f"клітинка. Якщо лапки — частина тексту, запиши їх як «…»; якщо вони "
            "обрамлюють клітинку, збережи таблицю як XLSX."
        )
    return rows


def fits_as_well(plain: list[Row], quoted: list[Row], width: int) -> bool:
    """Чи виходить без лапок таблиця не гірша: так само рівна й із числами в тих самих стовпцях?"""

    def flaws(rows: list[Row]) -> int:
        even = [[cell.partition("\n")[0] for cell in row] for row in rows if len(row) == width]
        wordy = sum(not all_have_digits(column) for column in zip(*even, strict=True))
        return sum(map(bool, rows)) - len(even) + (wordy if quoted else 0)

    return flaws(plain) <= flaws(quoted)


def are_letters(plain: list[Row], separator: str, is_broken: bool) -> bool:
    """Чи видно, що програма, яка зберегла файл, не брала клітинок у лапки?"""
    cells = [cell for row in plain for cell in row if '"' in cell]
    if separator != "\t":
        return is_broken and not any(cell.count('"') % 2 for cell in cells)
    is_needed = any(re.search('""|[,;]', cell) for cell in cells)  # Excel quotes these in a TSV too
    return is_broken or not is_needed or not all(cell.startswith('"') for cell in cells)


def even_out(grid: Grid) -> None:
    """Зрівнює рядки з назвами, не даючи зайвій чи загубленій клітинці зсунути стовпці."""
    width = len(grid.header)
    named = max(place for place, name in enumerate(grid.header) if filled([name])) + 1
    uneven = {line: row for line, row in grid.rows.items() if len(row) != width}
    long = [line for line, row in uneven.items() if len(row) > width]
    short = [line for line, row in uneven.items() if 0 < len(row) < named]
    if long and not (len(long) == len(grid.rows) and end_with_separator(grid)):
        raise ValueError(
            f"У рядку {long[0]} більше клітинок, ніж назв стовпців; такі рядки "
            f"{grid.describe(long)}. Якщо роздільник стоїть усередині числа чи тексту, візьми таку "
            "клітинку в лапки. Якщо зайва клітинка остання, допиши роздільник у кінець рядка з "
            "назвами, а якщо перша — на його початок."
        )
    if short and len(short) == len(grid.rows):
        raise ValueError(
            f"У рядку {short[0]} і в усіх наступних менше клітинок, ніж назв стовпців. Якщо "
            "роздільник стоїть усередині назви, візьми її в лапки, а зайві назви прибери."
        )
    if short:
        grid.changes.append(f"Доповнено пропусками закороткі рядки {grid.describe(short)}.")
    grid.rows |= {line: [*row, *[""] * width][:width] for line, row in uneven.items()}


def end_with_separator(grid: Grid) -> bool:
    """Чи видно, що зайві клітинки — лише роздільник у кінці, а не зсув із порожнім стовпцем?"""
    rows = grid.rows.values()
    if any(filled(row[len(grid.header) :]) for row in rows):
        return False
    may_be_torn = all(any(a[-1:].isdigit() and b.isdigit() for a, b in pairwise(x)) for x in rows)
    shifted = (x for place in grid.places_of("numbers", "dates") for x in grid.column(place + 1))
    has_words = any(not DIGIT.search(cell) and not is_gap(cell) for cell in shifted)
    may_be_named = not has_words and len(set(grid.column(0))) == len(rows)  # as R's rows are
    return not may_be_torn and not may_be_named
