"""Метрики з переліку: значення, інтервали й різниці між моделями."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import get_args

import numpy as np

from konverty.evaluation.intervals.bayesian import Cell, Job, draw
from konverty.evaluation.intervals.differences import Rival, joint_intervals
from konverty.evaluation.intervals.estimate import Estimate, percentile_bounds
from konverty.evaluation.intervals.jackknife import jackknife
from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.intervals.shortages import units_behind
from konverty.evaluation.metrics.formulas import Metric, mean_loss
from konverty.evaluation.metrics.tallies import Tally
from konverty.evaluation.metrics.tallying import Unavailable, tally_of
from konverty.evaluation.predictions.answers import Floats
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.evaluation.predictions.sources import Source

Pair = tuple[Hashable, Hashable]


@dataclass(frozen=True)
class Measured:
    """Оцінка кожної клітинки «модель × метрика», а також суми й повторення, з яких її дістали."""

    scores: dict[Cell, Estimate]
    tallies: dict[Cell, Tally]
    draws: dict[Cell, Floats]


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
            rng = np.random.default_rng([settings.seed, kind, 0 if tally.prior.shared else place])
            jobs.append(Job(tally, rng, defined))

    draws = draw(jobs, settings)
    tallies = {cell: job.tally for job in jobs for cell in job.metrics}
    units = {name: units_behind(test, metric) for name, metric in metrics.items()}
    for cell, tally in tallies.items():
        value, name = scores[cell].value, cell[1]
        scores[cell] = interval(value, draws[cell], metrics[name], tally, settings, units[name])
    return Measured(scores, tallies, draws)


def observe(metric: Metric, tally: Tally) -> Estimate:
    """Рахує метрику на самому тесті, поки що без інтервалу."""
    value = float(metric.of(tally.observed())[0])
    return Estimate(value) if math.isfinite(value) else Estimate(missing=metric.undefined)


def interval(
    value: float, draws: Floats, metric: Metric, tally: Tally, settings: Settings, units: float
) -> Estimate:
    """Уявні обʼєкти тягнуть повторення до середини, тож стежимо, щоб інтервал містив значення."""
    bounds = [value, *percentile_bounds(draws, settings.level, units)]
    has_many_classes = metric.source == "labels" and tally.contributions.height > 3 * 2
    if has_many_classes or metric.source == "r2":
        # Reweighting hides the bias of these ratios, and the spread of a class of one row.
        knifed = jackknife(tally, metric.of, settings.seed)
        if math.isfinite(margin := knifed.margin((1 - settings.level) / 2, units)):
            bounds += [value - knifed.bias - margin, value - knifed.bias + margin]
    return Estimate(value, min(bounds), max(bounds)).within(*metric.limits)


def compare(
    test: HeldOut,
    measured: Measured,
    name: str,
    metric: Metric,
    pairs: list[Pair],
    settings: Settings,
) -> dict[Pair, Estimate]:
    """Рахує різниці за метрикою `name` для тих пар, у яких її мають обидві моделі."""

    def rival(cell: Cell) -> Rival:
        tally = measured.tallies[cell]
        own = tested = jackknife(tally, metric.of, settings.seed)
        if metric.source in ("squared", "r2"):  # a root makes a steady lead of one huge error
            tested = jackknife(tally, mean_loss, settings.seed)
        return Rival(own, tested, measured.draws[cell], tally.prior)

    known = [pair for pair in pairs if all((model, name) in measured.draws for model in pair)]
    rivals = {model: rival((model, name)) for model in {m for pair in known for m in pair}}
    estimates = joint_intervals(
        [(rivals[a], rivals[b]) for a, b in known], settings.level, units_behind(test, metric)
    )
    span = metric.limits[1] - metric.limits[0]
    differences = dict.fromkeys(pairs, Estimate(missing="одна з них не має головної метрики"))
    return differences | {
        pair: estimate.within(-span, span) for pair, estimate in zip(known, estimates, strict=True)
    }
