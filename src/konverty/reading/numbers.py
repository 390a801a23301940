"""Числа з десятковою комою чи крапкою, з відділеними тисячами й з одиницями."""

import math
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.inputs.columns import quote
from konverty.reading.cells import Column, as_truth

Marks = Callable[[], set[str]]  # the decimal marks of the rest of the table
OTHER_MARK = {",": ".", ".": ","}
NUMBER = {
    mark: re.compile(
        rf"[-+]?(?=[{mark}]?\d)(\d*|[1-9]\d{{0,2}}(?:(?: \d{{3}})+|(?:[{other}]\d{{3}})+))"
        rf"([{mark}]\d*)?([eE][-+]?\d+)?"
    )
    for mark, other in OTHER_MARK.items()
}
TWO_WAYS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")  # 1,250
# tensor(0.93), tensor([0.93], device='cuda:0'), np.float32(0.93), [0.93]
PRINTED = re.compile(r"(?:(?:tensor|array|np\.\w+)\(\[*|\[+) *([-+.\de]+) *\]*(?:(?:, \w+=.*)?\))?")
WITH_UNIT = re.compile(r"(-?)([$€₴£]?) ?(-?\d[\d .,]*?) ?((?:[%$€₴£°]|[^\W\d])\D{0,15})?")


def plain_number(cell: Any) -> float:
    """Читає число, запис якого не лишає сумнівів. Для решти клітинок дає NaN."""
    try:
        if not isinstance(cell, str):
            return float(cell)
        # float() would also take 1_000, and what may be 1,250.
        if "_" in cell or cell[-1:].isspace() or (len(cell) > 4 and cell[-4] in ",."):
            return math.nan
        return float(cell.replace(",", "."))
    except (TypeError, ValueError):
        return math.nan


def plain_numbers(cells: list[Any]) -> NDArray[np.float64]:
    """Те саме для цілого стовпця; охайний стовпець numpy прочитає за раз."""
    with suppress(TypeError, ValueError):
        numbers, text = np.array(cells, dtype=float), "\n".join([*cells, ""])
        if "_" not in text and not re.search(r"\.\d{3}\s", text):
            return numbers
    return np.array(list(map(plain_number, cells)))


def tidy(cell: Any) -> str:
    """Записує однаково всі види пробілів і мінусів."""
    return " ".join(str(cell).split()).replace("−", "-").replace("–", "-")


def read_as(text: str, mark: str) -> float:
    """Читає число з десятковим знаком `mark`, а якщо так не виходить — з іншим."""
    for one in (mark, OTHER_MARK[mark]):
        if NUMBER[one].fullmatch(text):
            return float(text.replace(" ", "").replace(OTHER_MARK[one], "").replace(one, "."))
    return math.nan


def is_number(cell: Any) -> bool:
    """Чи це число, яке можна зберегти без втрати цифр?"""
    number = plain_number(cell)
    return abs(read_as(tidy(cell), ".") if math.isnan(number) else number) < 2**53


def unwrap(cell: Any) -> tuple[Any, str]:
    """Відділяє число від того, що його оточує: одиниці, валюти чи запису Python."""
    if not isinstance(cell, str):
        return cell, ""
    text = tidy(cell)
    if text[:1].isdigit() and text[-1].isdigit():
        return text, ""
    if (found := PRINTED.fullmatch(text)) and is_number(found[1]):
        return float(found[1]), "запис Python"
    if (truth := as_truth(text)) is not None:
        return float(truth), ""
    if found := WITH_UNIT.fullmatch(text):
        return found[1] + found[3], (found[2] + (found[4] or "")).rstrip(".")
    return text, ""


def rough_number(cell: Any) -> float:
    """Число без огляду на решту стовпця: його досить, щоб упізнати суму."""
    number = plain_number(cell)
    if math.isnan(number) and isinstance(cell, str):
        text = str(unwrap(cell)[0])
        return read_as(text, "," if "," in text else ".")
    return number


def decimal_marks(cells: Iterable[Any]) -> set[str]:
    """Збирає десяткові знаки з чисел, які можна прочитати лише одним способом."""
    texts = (str(unwrap(cell)[0]) for cell in cells if isinstance(cell, str))
    fitting = ([mark for mark in NUMBER if NUMBER[mark].fullmatch(text)] for text in texts)
    return {marks[0] for marks in fitting if len(marks) == 1}


def settle_mark(column: Column, texts: dict[Any, Any], of_table: Marks) -> str:
    """Вирішує, що означає `1,250`: за стовпцем, за словом читача, а тоді за рештою таблиці."""
    doubtful = [
        x for x, text in texts.items() if isinstance(text, str) and TWO_WAYS.fullmatch(text)
    ]
    written: set[str] = {texts[cell][-4] for cell in doubtful}
    if not doubtful or (len(written) == 1 and decimal_marks(column.counts) == written):
        return min(written, default=",")
    marks, stated = decimal_marks(column.counts) or of_table(), column.request.decimal
    if not stated and len(written) == 1 and marks == written:
        return min(written)
    # 36,6 does not show that 1.250 is thousands, but 1.250,5 does.
    grouped = decimal_marks(x for x in texts.values() if len(re.findall("[.,]", str(x))) > 1)
    mark = stated or (min(marks) if len(marks) == 1 and grouped == marks != written else None)
    if not mark:
        advice = 'Назви десятковий знак: decimal="," або decimal=".".'
        column.refuse(doubtful[:1], "можна прочитати і як дріб, і як тисячі", advice)
    elif mark not in written and (not stated or marks == written):
        column.tell(f"як тисячі прочитано клітинки {column.describe(doubtful)}.")
    return mark or ","


def read_numbers(column: Column, cells: list[Any], of_table: Marks) -> list[float]:
    """Читає клітинки стовпця як числа. Одиницю відкидає, лише якщо вона всюди однакова."""
    numbers = plain_numbers(cells)
    unread = np.flatnonzero(~np.isfinite(numbers))
    rest = [cells[row] for row in unread]
    parts = {cell: unwrap(cell) for cell in column.values(dict.fromkeys(rest))}
    mark = settle_mark(column, {cell: text for cell, (text, _) in parts.items()}, of_table)
    read = {
        x: read_as(y, mark) if isinstance(y, str) else plain_number(y)
        for x, (y, _) in parts.items()
    }
    if bad := [cell for cell, number in read.items() if not math.isfinite(number)]:
        column.reject(bad, "не є числом", "Залиш у клітинці саме число.")
    numbers[unread] = [read.get(cell, math.nan) for cell in rest]

    own = np.isin(numbers, list(map(plain_number, column.own_gaps)))
    if own.any():
        blanked = list(dict.fromkeys(compress(cells, own)))
        column.tell(f"пропусками стали числа {column.describe(blanked)}.")
        numbers[own] = math.nan
    if marked := [cell for cell, (_, unit) in parts.items() if unit and math.isfinite(read[cell])]:
        units = {parts.get(cell, ("", ""))[1] for cell in compress(cells, abs(numbers) > 0)}
        if len(units) > 1:
            advice = "Запиши всі числа стовпця однаково: без одиниць або з тією самою."
            column.refuse(marked, "записано не так, як решту стовпця", advice)
        if units == {"%"}:  # 7.1 / 100 is not quite 0.071
            numbers = np.array([float(Decimal(str(number)) / 100) for number in numbers])
        value = numbers[cells.index(marked[0])]
        column.tell(f"увесь стовпець прочитано так: {quote(marked[0])} — це {value}.")
    return list(numbers.tolist())
