"""Решта шапки під назвами стовпців: другий рядок назв, одиниці й номери стовпців."""

import re
from itertools import islice
from typing import Any

from konverty.inputs.columns import quote
from konverty.reading.grid import Grid, Row, filled, is_gap
from konverty.reading.numerals import is_number, rough_number

UNIT = re.compile(r"\D+([23]\W?)?|.{0,20}\D/\D+|\D+\d+ \D+")  # грн, м2, 10^9/л, на 100 осіб
Columns = list[list[Any]]  # the first cells under the row in question


def skip_heading(grid: Grid) -> None:
    """Пробує перший рядок на кожну з ролей по черзі."""
    for skip in (skip_lower_names, skip_units, skip_numbering):
        top = list(islice(grid.rows, 100))
        # A table printed on several pages repeats its heading on each.
        if below := [line for line in top if grid.rows[line] != grid.rows[top[0]]]:
            skip(grid, top[0], [grid.column(place, below) for place in range(len(grid.header))])


def copies(grid: Grid, line: int) -> list[int]:
    return [other for other, row in grid.rows.items() if row == grid.rows[line]]


def skip_lower_names(grid: Grid, line: int, columns: Columns) -> None:
    """Другий рядок назв заповнений під спільною назвою й порожній під окремою."""
    row, header = grid.rows[line], grid.header
    full = [place for place, cells in enumerate(columns) if 2 * len(filled(cells)) > len(cells)]
    shared = [place for place in full if place and header[place] in ("", header[place - 1])]
    single = [place for place in full if header[place] != "" and "" not in columns[place]]
    is_split = bool(shared) and all(row[place] not in ("", header[place]) for place in shared)
    if not is_split or not any(row[place] in ("", header[place]) for place in single):
        return
    for name, place in grid.places.items():
        if place + 1 in shared and header[place] != "" and row[place] != "":
            raise ValueError(
                f"Під назвою {quote(name)} кілька стовпців. Додай до неї назву з рядка {line}, "
                f"наприклад {quote(f'{name} {row[place]}')}."
            )
    grid.skip("другий рядок назв", copies(grid, line))


def skip_units(grid: Grid, line: int, columns: Columns) -> None:
    """Одиниці — це слова чи риски над числами в рядку, який не може бути даними."""
    row, measured = grid.rows[line], grid.places_of("numbers", "dates")
    values = [[cell for cell in cells[:10] if not is_gap(cell)] for cells in columns]
    numeric = measured | {
        p for p, cells in enumerate(values) if cells and all(map(is_number, cells))
    }
    own = {place: x for place, x in enumerate(row) if x != grid.header[place] and not is_gap(x)}
    if len(row) == 1 or any(x in columns[place] or is_number(x) for place, x in own.items()):
        return
    units = {place for place in numeric & set(own) if UNIT.fullmatch(str(own[place]))}
    are_alone = units == set(own) and len(own) < len(row)
    has_dashes = any(row[place] == "-" for place in numeric)
    # One word in a row that is otherwise filled in is more likely a bad cell, to be refused.
    if (are_alone and (units or has_dashes)) or len({own[p] for p in units & measured}) > 1:
        grid.skip("рядок одиниць", copies(grid, line) if units else [line])


def skip_numbering(grid: Grid, line: int, columns: Columns) -> None:
    """Рядок «1, 2, 3» буває й даними, тож номери видає лише несхожість на решту стовпця."""
    row = grid.rows[line]
    if not is_numbering(row) or (row[-1] == "" and grid.header[-1] != ""):
        return
    oddity = [out_of_place(cell, rest) for cell, rest in zip(row, columns, strict=True)]
    # The first column often counts the rows, so a 1 there is no sign, and 2 under it means data.
    is_counted = (rough_number(row[0]), rough_number(columns[0][0])) == (1, 2)
    signs = 0 if is_counted else sum(oddity[1:]) + (row[0] == "" and oddity[0])
    if max(oddity) == 2 or (signs > 1 and len(columns[0]) >= 5):
        grid.skip("номери стовпців", copies(grid, line))
    elif signs and len(row) > 2:
        grid.doubt(line, "номери стовпців")


def is_numbering(row: Row) -> bool:
    """Чи це «1, 2, 3» або, як у статистичних звітах, «А, Б, 1, 2»?"""
    cells = filled(row)
    letters = [cell for cell, letter in zip(cells, "АБВГ", strict=False) if cell == letter]
    numbers = [str(cell).strip(" ()") for cell in cells[len(letters) :]]
    return len(numbers) > 1 and all(x == str(n) for n, x in enumerate(numbers, start=1))


def out_of_place(cell: Any, rest: list[Any]) -> int:
    """Наскільки клітинка чужа стовпцю: 2 — іншого роду, 1 — далека від решти чисел, 0 — своя."""
    values = [other for other in rest if not is_gap(other)]
    number, numbers = rough_number(str(cell).strip(" ()")), list(map(rough_number, values))
    if not values or cell in rest:
        return 0
    if cell == "":
        return 1
    if number != number:  # a letter among letters is data
        return 2 * all(len(str(other)) > 1 for other in values)
    if all(other != other for other in numbers):
        return 2
    return int(not any(number / 2 <= other <= 3 * number for other in numbers))
