"""Внески одиниць тесту в суми. Зважити одиниці — це помножити внески на ваги й додати.

Метрики — це відношення сум, тож масштаб ваг байдужий. Беремо великі цілі ваги: цілі числа
додаються в кілька разів швидше за дробові й без округлень.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.predictions.answers import Floats
from konverty.inputs.columns import Ints, distinct_pairs

Weights = NDArray[np.int64]  # a row for each weighting, a column for each unit


class Contributions:
    """Рядок `i` належить одиниці `units[i]` і додає до суми `sums[i]` одиницю або `amounts[i]`."""

    def __init__(self, sums: Ints, units: Ints, height: int, amounts: Floats | None = None) -> None:
        self.height, self.width = height, int(units.max()) + 1
        # Sorted by sum, with all that a unit adds to one sum put together.
        sums, self.units, codes = distinct_pairs(sums, units)
        self.amounts = np.bincount(codes, amounts)
        self.are_ones = bool((self.amounts == 1).all())
        self.bounds = np.searchsorted(sums, np.arange(height + 1))
        self.filled = np.flatnonzero(np.diff(self.bounds))

    def terms(self, weights: Weights) -> NDArray[Any]:
        terms = weights.take(self.units, axis=1, mode="clip")  # twice as fast with no bounds check
        return terms if self.are_ones else terms * self.amounts

    def weighted(self, weights: Weights) -> Floats:
        """Рахує всі суми для кожного рядка ваг."""
        sums = np.zeros((len(weights), self.height))
        sums[:, self.filled] = np.add.reduceat(
            self.terms(weights), self.bounds[self.filled], axis=1
        )
        return sums


class RunningTotals(Contributions):
    """Те саме, але кожна сума вміщає й усі попередні. З таких сум складено ROC-криву."""

    def weighted(self, weights: Weights) -> Floats:
        totals = self.terms(weights)
        # No bound is zero, since a phantom stands at the very start.
        totals = totals.cumsum(axis=1, out=totals).take(self.bounds[1:] - 1, axis=1, mode="clip")
        return totals.astype(float)


class SideBySide(Contributions):
    """Наростальні суми кількох класів, доповнені до однієї довжини."""

    def __init__(self, parts: list[Contributions]) -> None:
        self.parts, self.units = parts, parts[0].units
        self.height, self.width = max(x.height for x in parts), max(x.width for x in parts)

    def weighted(self, weights: Weights) -> Floats:
        """Рахує масив «зважування × клас × сума»."""
        sums = np.empty((len(weights), len(self.parts), 2, self.height // 2))
        for place, part in enumerate(self.parts):
            own = part.weighted(weights).reshape(len(weights), 2, -1)
            # A running total that stands still adds an empty step to the curve.
            sums[:, place] = own[..., -1:]
            sums[:, place, :, : own.shape[2]] = own
        return sums.reshape(len(weights), len(self.parts), -1)


def from_table(table: Floats) -> Contributions:
    """Читає таблицю, у якій рядок — це сума, а стовпець — одиниця."""
    sums, units = np.indices(table.shape)
    return Contributions(sums.ravel(), units.ravel(), len(table), table.ravel())
