"""Інтервали: баєсів бутстреп для кожної метрики й спільні межі для різниць."""

import math
from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.intervals.student import NORMAL, expanded_tail, student_quantile
from konverty.evaluation.metrics.formulas import Metric
from konverty.evaluation.metrics.tallies import Tally
from konverty.evaluation.predictions.answers import Floats
from konverty.progress import progress

Cell = tuple[Hashable, str]  # a model and a metric
CACHED_CELLS = 2**17  # weights are drawn in batches that fit the processor's cache


class Estimate(NamedTuple):
    """Значення з інтервалом, а якщо його не порахувати, то NaN і причина."""

    value: float = math.nan
    low: float = math.nan
    high: float = math.nan
    missing: str = ""


def observe(metric: Metric, tally: Tally) -> Estimate:
    """Рахує метрику на самому тесті, поки що без інтервалу."""
    with np.errstate(all="ignore"):
        value = float(metric.formula(tally.observed())[0])
    return Estimate(value) if math.isfinite(value) else Estimate(missing=metric.undefined)


class Job(NamedTuple):
    """Суми однієї моделі, генератор для її уявних обʼєктів і метрики, яким ці суми потрібні."""

    tally: Tally
    rng: np.random.Generator
    metrics: dict[Cell, Metric]


def draw(jobs: list[Job], rows: int, settings: Settings) -> dict[Cell, Floats]:
    """Багато разів зважує одиниці тесту навмання й щоразу рахує всі метрики всіх моделей."""
    repeats = settings.repeats
    draws: dict[Cell, Floats] = {cell: np.empty(repeats) for job in jobs for cell in job.metrics}
    if not draws:
        return draws
    rng, units = np.random.default_rng(settings.seed), jobs[0].tally.units
    starts = range(0, repeats, max(4, CACHED_CELLS // rows))
    batch = np.empty(
        (min(starts.step, repeats), max(job.tally.contributions.width for job in jobs))
    )
    for start in progress(starts, len(starts)):
        weights = batch[: repeats - start]
        weights[:, :units] = rng.standard_exponential((units, len(weights))).T
        for job in jobs:
            sums = job.tally.drawn(weights, job.rng)
            for cell, metric in job.metrics.items():
                with np.errstate(invalid="ignore"):  # a class that is not there gives 0 / 0
                    draws[cell][start : start + starts.step] = metric.formula(sums)
    return draws


def percentile_interval(value: float, draws: Floats, level: float, units: int) -> Estimate:
    """Відрізає хвости. Уявні обʼєкти тягнуть до середини, тож межу посуваємо до значення."""
    tail = expanded_tail(level, units)
    low, high = np.quantile(draws, [tail, 1 - tail]).tolist()
    return Estimate(value, min(low, value), max(high, value))


def gap(first: Floats | float, second: Floats | float) -> Floats:
    """Віднімає метрики. Похибка округлення не є перевагою, тож вона стає нулем."""
    return np.where(np.isclose(first, second, rtol=1e-9, atol=0), 0, np.subtract(first, second))


def joint_intervals(
    pairs: list[tuple[float, Floats, Floats]], level: float, units: int, limit: float
) -> list[Estimate]:
    """Будує для різниць інтервали, які з імовірністю `level` справджуються всі разом.

    Кожна пара — це різниця на тесті й повторення обох моделей. У кожному повторенні беремо різницю,
    що найдальше відійшла від свого середнього, у стандартних відхиленнях. Квантиль цих
    відстаней і задає ширину всіх інтервалів.
    """
    furthest, spreads = np.zeros(1), []
    for _, first, second in pairs:
        difference = gap(first, second)
        centre, spread = float(difference.mean()), float(difference.std())
        furthest = np.maximum(furthest, np.abs(difference - centre) / (spread or 1))
        spreads.append((centre, spread))
    # A small sample looks less varied than its source: trade the normal quantile for Student's.
    reach = student_quantile(NORMAL.cdf(-float(np.quantile(furthest, level))), units - 1)
    reach *= math.sqrt((units + 1) / (units - 1))
    return [
        Estimate(
            value,
            max(-limit, min(value, centre) - reach * spread),
            min(limit, max(value, centre) + reach * spread),
        )
        for (value, _, _), (centre, spread) in zip(pairs, spreads, strict=True)
    ]
