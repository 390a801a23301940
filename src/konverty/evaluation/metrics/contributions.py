"""Внески одиниць тесту в суми. Зважити одиниці — це помножити внески на ваги й додати."""

import numpy as np

from konverty.evaluation.predictions.answers import Floats
from konverty.inputs.columns import Ints


class Contributions:
    """Рядок `i` належить одиниці `units[i]` і додає `amounts[i]` до суми з номером `sums[i]`."""

    def __init__(self, sums: Ints, units: Ints, height: int, amounts: Floats) -> None:
        self.height, self.width = height, int(units.max()) + 1
        # Sorted by sum, with all that a unit adds to one sum put together.
        pairs, codes = np.unique(sums * self.width + units, return_inverse=True)
        self.units, self.amounts = pairs % self.width, np.bincount(codes, amounts).astype(float)
        self.bounds = np.searchsorted(pairs, np.arange(height + 1) * self.width)
        self.filled = np.flatnonzero(np.diff(self.bounds))

    def terms(self, weights: Floats) -> Floats:
        terms = weights.take(self.units, axis=1)
        terms *= self.amounts
        return terms

    def weighted(self, weights: Floats) -> Floats:
        """Рахує суми для кожного рядка ваг; стовпці `weights` — це одиниці."""
        sums = np.zeros((len(weights), self.height))
        sums[:, self.filled] = np.add.reduceat(
            self.terms(weights), self.bounds[self.filled], axis=1
        )
        return sums


class RunningTotals(Contributions):
    """Те саме, але кожна сума вміщає й усі попередні. З таких сум складено ROC-криву."""

    def weighted(self, weights: Floats) -> Floats:
        terms = self.terms(weights)  # never empty before the first bound: a phantom stands there
        return terms.cumsum(axis=1, out=terms).take(self.bounds[1:] - 1, axis=1)


def from_table(table: Floats) -> Contributions:
    """Читає таблицю, у якій рядок — це сума, а стовпець — одиниця."""
    sums, units = np.indices(table.shape)
    return Contributions(sums.ravel(), units.ravel(), len(table), table.ravel())
