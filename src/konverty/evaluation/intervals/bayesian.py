"""Баєсів бутстреп: у кожному повторенні кожна одиниця тесту дістає випадкову додатну вагу."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.metrics.formulas import Metric
from konverty.evaluation.metrics.tallies import USUAL_WEIGHT, Tally
from konverty.evaluation.predictions.answers import Floats
from konverty.progress import progress

Cell = tuple[Hashable, str]  # a model and a metric
CACHED_CELLS = 2**16  # weights are drawn in batches that fit the processor's cache


class Job(NamedTuple):
    """Суми однієї моделі, генератор для її уявних обʼєктів і метрики, яким ці суми потрібні."""

    tally: Tally
    rng: np.random.Generator
    metrics: dict[Cell, Metric]


def batch_size(tally: Tally) -> int:
    """Скільки зважувань рахувати заразом. На результат це не впливає."""
    return max(1, CACHED_CELLS // max(len(tally.contributions.units), tally.contributions.height))


def draw(jobs: list[Job], settings: Settings) -> dict[Cell, Floats]:
    """Багато разів зважує одиниці тесту навмання й щоразу рахує всі метрики всіх моделей."""
    repeats = settings.repeats
    draws: dict[Cell, Floats] = {cell: np.empty(repeats) for job in jobs for cell in job.metrics}
    if not draws:
        return draws
    rng, units = np.random.default_rng(settings.seed), jobs[0].tally.units
    starts = range(0, repeats, min(batch_size(job.tally) for job in jobs))
    width = max(job.tally.contributions.width for job in jobs)
    batch = np.empty((min(starts.step, repeats), width), dtype=np.int64)
    for start in progress(starts, len(starts)):
        weights = batch[: repeats - start]
        weights[:, :units] = USUAL_WEIGHT * rng.standard_exponential((len(weights), units))
        for job in jobs:
            sums = job.tally.with_phantoms(weights, job.rng)
            for cell, metric in job.metrics.items():
                draws[cell][start : start + len(weights)] = metric.of(sums)
    return draws
