"""Метрики з переліку: значення, інтервали й різниці між моделями."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import get_args

import numpy as np

from konverty.evaluation.intervals.bayesian import (
    Cell,
    Estimate,
    Job,
    draw,
    gap,
    joint_intervals,
    observe,
    percentile_interval,
)
from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.intervals.shortages import units_behind
from konverty.evaluation.metrics.formulas import Metric
from konverty.evaluation.metrics.tallying import Unavailable, tally_of
from konverty.evaluation.predictions.answers import Floats
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.evaluation.predictions.sources import Source

Pair = tuple[Hashable, Hashable]


@dataclass(frozen=True)
class Measured:
    """Оцінка кожної клітинки «модель × метрика» і повторення, з яких її дістали."""

    scores: dict[Cell, Estimate]
    draws: dict[Cell, Floats]
    skewed: list[Cell]  # those that rest on a few large errors


def measure(test: HeldOut, metrics: dict[str, Metric], settings: Settings) -> Measured:
    """Рахує всі метрики всіх моделей на тих самих випадкових вагах."""
    scores: dict[Cell, Estimate] = {}
    jobs = []
    for place, model in enumerate(test.predictions, 1):
        for kind, source in enumerate(get_args(Source), 1):
            wanted = {(model, name): m for name, m in metrics.items() if m.source == source}
            if not wanted:
                continue
            try:
                tally = tally_of(source, test, model)
            except Unavailable as reason:
                scores |= dict.fromkeys(wanted, Estimate(missing=str(reason)))
                continue
            scores |= {cell: observe(metric, tally) for cell, metric in wanted.items()}
            defined = {cell: m for cell, m in wanted.items() if not scores[cell].missing}
            # Each model has its own stream, so adding another one moves no interval.
            rng = np.random.default_rng([settings.seed, kind, 0 if tally.shared else place])
            jobs.append(Job(tally, rng, defined))

    draws = draw(jobs, len(test.truth), settings)
    units = {name: units_behind(test, metric) for name, metric in metrics.items()}
    for (model, name), repeats in draws.items():
        value = scores[model, name].value
        scores[model, name] = percentile_interval(value, repeats, settings.level, units[name])
    skewed = [cell for job in jobs if job.tally.is_skewed for cell in job.metrics]
    return Measured(scores, draws, skewed)


def compare(
    test: HeldOut, measured: Measured, name: str, metric: Metric, pairs: list[Pair], level: float
) -> dict[Pair, Estimate]:
    """Рахує різниці за метрикою `name` для тих пар, у яких її мають обидві моделі."""
    # A root flattens one huge error into a steady lead, so RMSEs are compared by their squares.
    power = 2 if metric.source == "squared" else 1
    draws = {model: one**power for (model, key), one in measured.draws.items() if key == name}
    value = {model: measured.scores[model, name].value ** power for model in draws}
    known = [(a, b) for a, b in pairs if a in draws and b in draws]
    estimates = joint_intervals(
        [(float(gap(value[a], value[b])), draws[a], draws[b]) for a, b in known],
        level,
        units=units_behind(test, metric),
        limit=1 if metric.is_share else math.inf,
    )
    differences = dict.fromkeys(pairs, Estimate(missing="одна з них не має головної метрики"))
    for (a, b), estimate in zip(known, estimates, strict=True):
        differences[a, b] = (
            between_roots(estimate, min(value[a], value[b])) if power == 2 else estimate
        )
    return differences


def between_roots(squares: Estimate, smaller: float) -> Estimate:
    """Переводить різницю квадратів у різницю коренів; `smaller` — менший із двох квадратів."""
    value, low, high = (
        math.copysign(math.sqrt(smaller + abs(x)) - math.sqrt(smaller), x) for x in squares[:3]
    )
    return Estimate(value, low, high)
