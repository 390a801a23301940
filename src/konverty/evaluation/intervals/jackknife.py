"""Складаний ніж (jackknife): метрика без кожної одиниці по черзі.

Для середнього його стандартна похибка така сама, як у критерії Стьюдента, а для ROC AUC — майже
така, як у критерії Делонга.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from konverty.evaluation.intervals.bayesian import batch_size
from konverty.evaluation.intervals.student import student_quantile
from konverty.evaluation.metrics.tallies import Tally
from konverty.evaluation.predictions.answers import Floats

MOST_BLOCKS = 300  # more units than this are left out in random blocks


class Jackknifed(NamedTuple):
    """Величина на всьому тесті й без кожного з його блоків."""

    value: float
    left_out: Floats

    @property
    def bias(self) -> float:
        """Наскільки вона на тесті такого розміру більша, ніж була б на нескінченному."""
        return float((len(self.left_out) - 1) * (self.left_out.mean() - self.value))

    def margin(self, tail: float, units: float) -> float:
        """Межа похибки. Нескінченна, якщо все тримається на одному блоці."""
        blocks = len(self.left_out)
        if not np.isfinite(self.left_out).all():
            return math.inf
        with np.errstate(over="ignore"):
            error = float(self.left_out.std()) * math.sqrt(blocks - 1)
        return error * student_quantile(tail, min(units, blocks) - 1)


def jackknife(tally: Tally, formula: Callable[[Floats], Floats], seed: int) -> Jackknifed:
    """Рахує формулу стільки разів, скільки є блоків, щоразу без одного з них."""
    blocks = np.arange(min(tally.units, MOST_BLOCKS))
    block_of = np.random.default_rng(seed).permutation(tally.units) % len(blocks)
    batches = np.array_split(blocks, math.ceil(len(blocks) / batch_size(tally)))
    values = [formula(tally.without_phantoms(block_of != batch[:, None])) for batch in batches]
    return Jackknifed(float(formula(tally.observed())[0]), np.concatenate(values))
