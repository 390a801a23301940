"""Різниці між моделями: інтервали, які справджуються всі разом."""

import math
from typing import NamedTuple

import numpy as np

from konverty.evaluation.intervals.estimate import Estimate, percentile_bounds
from konverty.evaluation.intervals.jackknife import Jackknifed
from konverty.evaluation.intervals.student import NORMAL
from konverty.evaluation.metrics.phantoms import Prior
from konverty.evaluation.predictions.answers import Floats

OBVIOUS = 2.5  # margins of the standard test: no rare disaster explains such a lead away


class Rival(NamedTuple):
    """Головна метрика однієї моделі: на тесті, у повтореннях і без кожної одиниці."""

    metric: Jackknifed
    tested: Jackknifed  # the quantity that the standard test compares
    draws: Floats
    prior: Prior


def gap(first: Floats | float, second: Floats | float) -> Floats:
    """Віднімає метрики. Похибка округлення не є перевагою, тож вона стає нулем."""
    return np.where(np.isclose(first, second, rtol=1e-9, atol=0), 0, np.subtract(first, second))


def joint_tail(pairs: list[tuple[Rival, Rival]], level: float) -> float:
    """Імовірність помилки для однієї межі, за якої всі межі разом мають рівень `level`.

    У кожному повторенні беремо різницю, що найдальше відійшла від свого середнього, і дивимося,
    у скільки разів вона відходить далі, ніж окрема різниця.
    """
    alone, furthest, usual = (1 - level) / 2, np.zeros(1), []
    for first, second in pairs:
        draws = gap(first.draws, second.draws)
        if spread := draws.std():
            distances = np.abs(draws - draws.mean()) / spread
            furthest = np.maximum(furthest, distances)
            usual.append(np.quantile(distances, level))
    if not any(usual):
        return alone
    times = float(np.quantile(furthest, level) / np.mean(usual))
    return max(NORMAL.cdf(times * NORMAL.inv_cdf(alone)), alone / len(pairs))  # Bonferroni's


def difference(first: Rival, second: Rival, level: float, tail: float, units: float) -> Estimate:
    """Інтервал з уявними обʼєктами. Нуля він не містить саме тоді, коли перевага достатня."""
    value = float(gap(first.metric.value, second.metric.value))
    low, high = percentile_bounds(gap(first.draws, second.draws), level, units, tail)
    margin = subtract(first.metric, second.metric).margin(tail, units)
    if math.isfinite(margin):
        low, high = min(low, value - margin), max(high, value + margin)
    # Mirrored if need be, so that the lead is positive and `near` is the bound next to zero.
    lead, near, far = (value, low, high) if value >= 0 else (-value, -high, -low)

    if (tested := subtract(first.tested, second.tested)).value:
        margin = lead * tested.margin(tail, units) / abs(tested.value)
    spare = lead - needed_lead(margin, max(0, lead - near - margin), [first.prior, second.prior])
    spare = spare if math.isfinite(spare) else -lead  # all rests on one unit
    # Away from zero the phantoms count in full again, so the bound moves only halfway.
    near = max(near, spare / 2) if spare > 0 else min(near, spare)
    return Estimate(value, near, far) if value >= 0 else Estimate(value, -far, -near)


def needed_lead(margin: float, widening: float, priors: list[Prior]) -> float:
    """Яка різниця вже є перевагою, якщо уявні обʼєкти додають до межі похибки `widening`.

    На повну силу вони сховали б більшість справжніх різниць, тож тут зараховано лише їх частину.
    """
    plausible = margin + widening * max(prior.plausible for prior in priors)
    certain = margin + widening * min(prior.certain for prior in priors)
    return max(certain, min(plausible, OBVIOUS * margin))


def subtract(first: Jackknifed, second: Jackknifed) -> Jackknifed:
    return Jackknifed(float(gap(first.value, second.value)), gap(first.left_out, second.left_out))
