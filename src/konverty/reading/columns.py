"""Від файлу до стовпців-списків. pandas тут не потрібен."""

from collections.abc import Mapping
from functools import cache, partial
from itertools import compress
from typing import Any, NamedTuple

from konverty.inputs.columns import listing, quote
from konverty.inputs.refusal import Fault, Refusal
from konverty.reading.cells import Column
from konverty.reading.dates import read_dates
from konverty.reading.grid import is_gap
from konverty.reading.names import read_categories, read_ids
from konverty.reading.numbers import read_numbers
from konverty.reading.numerals import decimal_marks, plain_number
from konverty.reading.request import Request
from konverty.reading.rows import keep_data
from konverty.reading.sources import open_grid


class Table(NamedTuple):
    """Прочитані стовпці з NaN замість пропусків, номери їхніх рядків у файлі й перелік змін."""

    columns: dict[str, list[Any]]
    lines: list[int]
    changes: list[str]


def read_columns(source: Any, request: Request) -> Table:
    """Читає названі стовпці або зупиняється, назвавши всі сумніви разом."""
    grid = open_grid(source, request)
    keep_data(grid)
    columns = [Column(name, grid, request) for name in request.kinds]
    values = convert(columns, grid.dot_is_usual)
    if any(column.advised_gaps != column.own_gaps for column in columns):
        gaps = {
            column.name: column.advised_gaps
            for column in columns
            if column.advised_gaps or column.own_gaps
        }
        remedy = f"Назви пропуски кожного стовпця окремо, наприклад gaps={gaps}."
        grid.doubts.append(Fault("gaps", "", remedy))
    if grid.doubts:
        raise Refusal(*grid.doubts)
    if grid.hides_errors and (blank := [column for column in columns if "" in column.cells]):
        counts = ", ".join(f"{quote(column.name)} — {column.counts['']}" for column in blank)
        grid.changes.append(f"Знайдено порожні клітинки або формули без значення: {counts}.")
    return keep_complete(Table(values, list(grid.rows), grid.changes), request)


def convert(columns: list[Column], dot_is_usual: bool) -> dict[str, list[Any]]:
    """Читає кожен стовпець відповідно до його виду."""

    @cache
    def marks_in(*kinds: str) -> set[str]:
        marks = decimal_marks(cell for x in columns if x.kind in kinds for cell in x.counts)
        return marks or ({"."} if dot_is_usual else set())

    def read(column: Column) -> list[Any]:
        match column.kind:
            case "numbers":
                return read_numbers(column, column.cells, partial(marks_in, "numbers"))
            case "categories":
                if len(columns) > 1:
                    guard_classes(column)
                # One model's scores speak for another's; a category 1.2 says nothing of prices.
                of_table = partial(marks_in, "numbers", "categories")
                return column.spread(read_categories(column, of_table))
            case "ids":
                return column.spread(read_ids(column))
            case "dates":
                return column.spread(read_dates(column))
        return list(map(str, column.cells))

    return {column.name: read(column) for column in columns}


def guard_classes(column: Column) -> None:
    """Не дає спільній позначці пропуску, як-от нулю, стерти клас 0 поряд із класом 1."""
    if not column.own_gaps or isinstance(column.request.gaps, Mapping):
        return
    cells = {plain_number(cell): cell for cell in column.counts}
    for mark, gap in zip(column.own_gaps, map(plain_number, column.own_gaps), strict=True):
        if gap >= 0 and gap in cells and (gap + 1 in cells or gap - 1 in cells):
            column.advised_gaps = [other for other in column.advised_gaps if other != mark]
            column.refuse([cells[gap]], "може бути і класом, і пропуском")


def keep_complete(table: Table, request: Request) -> Table:
    """Вилучає рядки без обовʼязкових значень і записує цілі мітки цілими числами."""
    dropped: set[int] = set()
    for name in request.required:
        is_text = request.kinds[name] == "texts"
        cells = zip(table.lines, table.columns[name], strict=True)
        lines = [n for n, x in cells if n not in dropped and (is_gap(x) if is_text else x != x)]
        dropped.update(lines)
        if len(dropped) == len(table.lines):
            raise ValueError(f"Стовпець {quote(name)} обовʼязковий, але в ньому самі пропуски.")
        if lines:
            told = f"вилучено рядки з пропуском ({len(lines)}): № {listing(lines)}"
            table.changes.append(f"{quote(name)}: {told}.")
    kept, columns = [line not in dropped for line in table.lines], {}
    for name, values in table.columns.items():
        columns[name] = values = list(compress(values, kept)) if dropped else values
        if all(value != value for value in values):
            table.changes.append(f"{quote(name)}: лишилися самі пропуски.")
        elif request.kinds[name] == "categories" and all(map(is_whole, set(values))):
            columns[name] = list(map(int, values))
    return Table(columns, list(compress(table.lines, kept)), table.changes)


def is_whole(value: Any) -> bool:
    return isinstance(value, float) and value.is_integer()
