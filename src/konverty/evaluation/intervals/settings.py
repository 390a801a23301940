"""Рівень довіри, кількість повторень і зерно бутстрепу."""

from dataclasses import dataclass
from typing import Any

from konverty.inputs.arguments import read_integer

MAX_REPEATS = 10**8


@dataclass(frozen=True)
class Settings:
    level: float
    repeats: int
    seed: int


def read_repeats(repeats: Any, level: float) -> int:
    """Читає кількість бутстреп-вибірок: достатню для цього рівня, але посильну."""
    least = round(5 / (1 - level))  # or too few resamples would fall outside the interval
    if least > MAX_REPEATS:
        raise ValueError(
            f"level: для рівня {level} потрібно понад 10⁸ бутстреп-вибірок, а стількох не "
            "дочекатися. Передай, наприклад, level=0.99."
        )
    example = max(2000, least)
    count = read_integer(repeats, "repeats", least, example)
    if count > MAX_REPEATS:
        raise ValueError(
            "repeats: понад 10⁸ бутстреп-вибірок не дочекатися, а межі від цього майже не "
            f"зміняться. Передай, наприклад, repeats={example}."
        )
    return count
