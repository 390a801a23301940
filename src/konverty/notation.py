"""Як записувати числа, рівні довіри й межі інтервалів."""

import math


def describe_bounds(low: float, high: float, level: float, number: str) -> str:
    """Називає межі інтервалу; `number` — формат чисел."""
    return f"{describe_level(level)} довірчий інтервал від {low:{number}} до {high:{number}}"


def describe_level(level: float) -> str:
    """Записує рівень довіри у відсотках: «95%», «98.3%», «99.75%», але ніколи «100%»."""
    # Two significant digits of the distance to the nearer end, as that is what a level means.
    places = max(1, 1 - math.floor(math.log10(100 * min(level, 1 - level))))
    return f"{100 * level:.{places}f}".rstrip("0").rstrip(".") + "%"


def decimals_for_count(total: int) -> int:
    """Скільки знаків після крапки треба, щоб було видно й одну помилку з `total`."""
    return max(3, len(str(total - 1)))


def decimals_for_bounds(low: float, high: float) -> int:
    """Скільки знаків після крапки треба, щоб було видно і частку, і ціну, і вузький інтервал."""
    size = max(abs(low), abs(high))
    width = (size or 1) if math.isclose(low, high) else high - low
    return max(0, 3 - math.floor(math.log10(max(size, 1))), 1 - math.floor(math.log10(width)))


def significant(value: float) -> str:
    """Записує окреме число без показника степеня: «0.927», «45.68», «2280», «0.00041»."""
    return f"{value:.{decimals_for_bounds(value, value)}f}"


def shortest_between(low: float, high: float) -> float:
    """Найкоротший десятковий дріб біля середини проміжку; якщо проміжку немає, то `high`."""
    rounded = (round(float(low + high) / 2, digits) for digits in range(1, 18))
    return next((value for value in rounded if low < value < high), float(high))
