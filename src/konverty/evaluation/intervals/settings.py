"""Рівень довіри, кількість повторень і зерно бутстрепу."""

from dataclasses import dataclass
from typing import Any

from konverty.inputs.arguments import read_integer, read_share

MAX_REPEATS = 100_000


@dataclass(frozen=True)
class Settings:
    level: float
    repeats: int
    seed: int


def read_settings(level: Any, repeats: Any, seed: Any) -> Settings:
    share = read_share(level, "level", 0.95)
    return Settings(share, read_repeats(repeats, share), read_integer(seed, "seed", 0, example=42))


def read_repeats(repeats: Any, level: float) -> int:
    """Читає кількість бутстреп-вибірок: достатню для цього рівня, але посильну."""
    least = round(5 / (1 - level))  # or too few resamples would fall outside the interval
    if least > MAX_REPEATS:
        raise ValueError(
            f"level: для рівня {level} потрібно понад 100 000 повторень, а це найбільше, що "
            "можна замовити. Передай, наприклад, level=0.99."
        )
    example = max(2000, least)
    count = read_integer(repeats, "repeats", least, example)
    if count > MAX_REPEATS:
        raise ValueError(
            "repeats: найбільше можна замовити 100 000 повторень, далі межі майже не змінюються. "
            f"Передай, наприклад, repeats={example}."
        )
    return count
