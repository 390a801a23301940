"""Запис числа в клітинці: десятковий знак, відділені тисячі, одиниці."""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.reading.cells import as_truth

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
    """Те саме для цілого стовпця; охайний стовпець досить перевірити один раз."""
    with suppress(TypeError, ValueError):
        numbers, text = np.array(list(map(float, cells))), "\n".join([*cells, ""])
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
