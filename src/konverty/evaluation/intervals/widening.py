"""Невизначеність, якої бутстреп тесту не бачить: спільне навчання фолдів і випадковість зерна."""

import math
from collections.abc import Iterable

import numpy as np

from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.intervals.student import student_quantile
from konverty.evaluation.predictions.folds import Folds


def fold_factor(folds: Folds | None) -> float:
    """Поправка Надо й Бенжіо: моделі різних фолдів учаться майже на тих самих рядках."""
    return 1 if folds is None else math.sqrt(1 + folds.count / (folds.count - 1))


def for_folds(estimate: Estimate, folds: Folds | None) -> Estimate:
    """Відсуває обидві межі від значення."""
    value, low, high, missing = estimate
    extra = fold_factor(folds) - 1
    return Estimate(value, low - extra * (value - low), high + extra * (high - value), missing)


def for_runs(estimate: Estimate, models: Iterable[list[float]], tail: float) -> Estimate:
    """Додає до квадрата межі похибки тесту квадрат межі похибки середнього за запусками.

    Кожна межа має свої ступені свободи. Спільні були б завеликими саме тоді, коли два чи три
    запуски випадково вийшли схожими, і рівні моделі надто часто здавалися б різними.
    """
    seeds = [(np.var(runs, ddof=1) / len(runs), len(runs) - 1) for runs in models if np.ptp(runs)]
    if not seeds:
        return estimate
    variances, freedoms = np.transpose(seeds)
    freedom = 1 / np.sum((variances / variances.sum()) ** 2 / freedoms)  # Satterthwaite's
    margin = math.sqrt(variances.sum()) * student_quantile(tail, float(freedom))
    value, low, high, _ = estimate
    return Estimate(
        value, value - math.hypot(value - low, margin), value + math.hypot(high - value, margin)
    )
