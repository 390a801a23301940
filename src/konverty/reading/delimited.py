"""Текстовий файл: роздільник і місце, де починаються дані."""

import csv
import io
import re
from itertools import islice

from konverty.inputs.refusal import Refusal
from konverty.reading.grid import MOST_BYTES, MOST_CELLS, TOO_BIG, Grid, Row
from konverty.reading.guessing import heads_a_table
from konverty.reading.header import HEADER_WITHIN, find_headers, under_header
from konverty.reading.quotes import split_rows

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
    is_bare = start.startswith(('"', "# ")) and not set(start) & set(SEPARATORS)
    if is_bare or re.match(r'("[^"]*" )+"[^"]*"\r?\n', start):  # numpy and R separate with spaces
        separators, lines[0] = "\t ", lines[0].removeprefix("# ")
    readers = {sep: csv.reader(lines, delimiter=sep, skipinitialspace=True) for sep in separators}
    tops = {sep: list(islice(reader, HEADER_WITHIN)) for sep, reader in readers.items()}
    found = find_headers(tops, kinds)
    if not kinds:  # with no name to look for, a separator shows only in an even table
        found = {x: line for x, line in found.items() if heads_a_table(tops[x], line)} or found
    separator = min(found, key=lambda sep: (found[sep], -len(tops[sep][found[sep]])))
    grid = under_header(tops[separator], found[separator], kinds)
    if len(lines) * len(grid.header) > MOST_CELLS:
        raise Refusal(TOO_BIG)
    # Semicolons come from programs in which 1.250 may well mean thousands.
    grid.dot_is_usual = separator != ";" and len(grid.header) > 1

    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    first = found[separator] + 2  # the number of the first row of data
    list(islice(reader, first - 1))  # a title or a name may take several lines
    names_line, body = lines[reader.line_num - 1], lines[reader.line_num :]
    rows = split_rows(names_line, body, separator, grid, first)
    if body and body[0].startswith('"1"') and have_row_names(rows, len(grid.header)):
        grid.changes.append("Пропущено номери рядків, які R зберігає без назви стовпця.")
        rows = [row[1:] for row in rows]
    grid.rows = dict(enumerate(rows, start=first))
    return grid


def have_row_names(rows: list[Row], width: int) -> bool:
    """Чи кожен рядок починається зайвою клітинкою з його номером?"""
    numbered = all(len(row) == width + 1 and row[0] == str(n) for n, row in enumerate(rows, 1))
    return numbered and any(row[-1] for row in rows)
