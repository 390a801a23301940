"""Числовий стовпець: що означають його коми, крапки й одиниці."""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from itertools import compress
from typing import Any

import numpy as np

from konverty.inputs.columns import quote
from konverty.reading import numerals
from konverty.reading.cells import Column
from konverty.reading.numerals import TWO_WAYS, decimal_marks, plain_number

Marks = Callable[[], set[str]]  # the decimal marks of the rest of the table


def read_numbers(column: Column, cells: list[Any], of_table: Marks) -> list[Any]:
    """Читає клітинки стовпця як числа."""
    numbers = numerals.plain_numbers(cells)
    unread = np.flatnonzero(~np.isfinite(numbers))
    rest = [cells[row] for row in unread]
    parts = {cell: numerals.unwrap(cell) for cell in column.values(dict.fromkeys(rest))}
    texts = {cell: text for cell, (text, _) in parts.items() if isinstance(text, str)}
    mark = settle_mark(column, texts, of_table)
    read = {cell: numerals.read_as(text, mark) for cell, text in texts.items()}
    read |= {cell: plain_number(parts[cell][0]) for cell in parts if cell not in texts}
    if bad := [cell for cell in parts if not math.isfinite(read[cell])]:
        column.reject(bad, "не є числом", "Залиш у клітинці саме число.")
    numbers[unread] = [read.get(cell, math.nan) for cell in rest]

    own = np.isin(numbers, list(map(plain_number, column.own_gaps)))
    if own.any():
        blanked = list(dict.fromkeys(compress(cells, own)))
        column.tell(f"пропусками стали числа {column.describe(blanked)}.")
        numbers[own] = math.nan
    units = {cell: unit for cell, (_, unit) in parts.items() if unit and math.isfinite(read[cell])}
    return drop_unit(column, cells, numbers.tolist(), units) if units else numbers.tolist()


def drop_unit(
    column: Column, cells: list[Any], numbers: list[float], units: dict[Any, str]
) -> list[float]:
    """Відкидає одиницю, лише якщо вона всюди однакова. Нуль може бути й без неї."""
    found = {units.get(cell) for cell, x in zip(cells, numbers, strict=True) if abs(x) > 0}
    if len(found) > 1:
        advice = "Запиши всі числа стовпця однаково: без одиниць або з тією самою."
        column.refuse([*units], "записано не так, як решту стовпця", advice)
    if found == {"%"}:  # 7.1 / 100 is not quite 0.071
        numbers = [float(Decimal(str(number)) / 100) for number in numbers]
    first = next(iter(units))
    value = f"{numbers[cells.index(first)]:.15g}"
    column.tell(f"усі записи перетворено на числа: {quote(first)} — це {value}.")
    return numbers


def settle_mark(column: Column, texts: dict[Any, str], of_table: Marks) -> str:
    """Вирішує, що означає `1,250`: за стовпцем, за словом читача, а тоді за рештою таблиці."""
    doubtful = [cell for cell, text in texts.items() if TWO_WAYS.fullmatch(text)]
    if not doubtful:
        return ","
    written, stated = {texts[cell][-4] for cell in doubtful}, column.request.decimal
    own = decimal_marks(column.counts)
    marks = own or of_table()
    if len(written) == 1 and marks == written and (own or not stated):
        return min(written)
    # 36,6 does not show that 1.250 is thousands, but 1.250,5 does.
    grouped = decimal_marks(text for text in texts.values() if len(re.findall("[.,]", text)) > 1)
    mark = stated or (min(marks) if len(marks) == 1 and grouped == marks != written else None)
    if not mark:
        advice = 'Назви десятковий знак: decimal="," або decimal=".".'
        column.refuse(doubtful[:1], "можна прочитати і як дріб, і як тисячі", advice, "decimal")
    elif mark not in written and (not stated or marks == written):
        column.tell(f"як тисячі прочитано клітинки {column.describe(doubtful)}.")
    return mark or ","
