"""Значення з інтервалом, і як дістати межі з повторень бутстрепу."""

import math
from typing import NamedTuple

import numpy as np

from konverty.evaluation.intervals.student import NORMAL, reach
from konverty.evaluation.predictions.answers import Floats

ENOUGH_UNITS = 10  # with fewer, the repeats have no tails to reach into


class Estimate(NamedTuple):
    """Значення з інтервалом, а якщо його не порахувати, то NaN і причина."""

    value: float = math.nan
    low: float = math.nan
    high: float = math.nan
    missing: str = ""

    def within(self, least: float, most: float) -> "Estimate":
        return self._replace(low=max(self.low, least), high=min(self.high, most))


def percentile_bounds(
    draws: Floats, level: float, units: float, tail: float | None = None
) -> tuple[float, float]:
    """Відрізає хвости повторень, тим менші, що менше одиниць.

    Далеких хвостів повторення не показують. Тому для жменьки одиниць або для суворішої частки
    `tail` інтервал розтягуємо.
    """
    cut = reach((1 - level) / 2, max(units, ENOUGH_UNITS))
    low, middle, high = np.quantile(draws, [NORMAL.cdf(-cut), 0.5, NORMAL.cdf(cut)]).tolist()
    stretch = reach(tail or (1 - level) / 2, units) / cut - 1
    return low - stretch * (middle - low), high + stretch * (high - middle)
