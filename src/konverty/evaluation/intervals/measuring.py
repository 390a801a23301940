"""Метрики з переліку: значення, інтервали й різниці між моделями.

Модель може мати кілька запусків. Її метрика — середнє за ними: і на тесті, і в кожному повторенні.
"""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple, get_args

import numpy as np

from konverty.evaluation.intervals.bayesian import Cell, Job, draw
from konverty.evaluation.intervals.differences import Rival, difference, joint_tail
from konverty.evaluation.intervals.estimate import Estimate, percentile_bounds
from konverty.evaluation.intervals.jackknife import Jackknifed, jackknife
from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.intervals.shortages import units_behind
from konverty.evaluation.intervals.widening import for_folds, for_runs
from konverty.evaluation.metrics.formulas import Metric, mean_loss
from konverty.evaluation.metrics.tallies import Tally
from konverty.evaluation.metrics.tallying import Unavailable, tally_of
from konverty.evaluation.predictions.answers import Floats
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.evaluation.predictions.sources import Source

Pair = tuple[Hashable, Hashable]


class Workings(NamedTuple):
    """З чого пораховано клітинку: суми й значення кожного запуску та повторення середнього."""

    tallies: list[Tally]
    values: list[float]
    draws: Floats

    def knifed(self, formula: Callable[[Floats], Floats], seed: int) -> Jackknifed:
        values, left_out = zip(*(jackknife(x, formula, seed) for x in self.tallies), strict=True)
        return Jackknifed(float(np.mean(values)), np.mean(left_out, axis=0))


class Measured(NamedTuple):
    """Оцінка кожної клітинки «модель × метрика». Непораховані не мають `workings`."""

    scores: dict[Cell, Estimate]
    workings: dict[Cell, Workings]


def measure(test: HeldOut, metrics: dict[str, Metric], settings: Settings) -> Measured:
    """Рахує всі метрики всіх моделей на тих самих випадкових вагах."""
    scores: dict[Cell, Estimate] = {}
    observed: dict[Cell, tuple[list[Tally], list[float]]] = {}
    jobs = []
    for place, (model, runs) in enumerate(test.runs.items(), 1):
        for kind, source in enumerate(get_args(Source), 1):
            wanted = {name: m for name, m in metrics.items() if m.source == source}
            try:
                tallies = [tally_of(source, test, run) for run in runs if wanted]
            except Unavailable as reason:
                scores |= {(model, name): Estimate(missing=str(reason)) for name in wanted}
                continue
            for name, metric in wanted.items():
                values = [float(metric.of(tally.observed())[0]) for tally in tallies]
                if all(map(math.isfinite, values)):
                    observed[model, name] = tallies, values
                else:
                    scores[model, name] = Estimate(missing=undefined(metric, values))
            for run, tally in zip(runs, tallies, strict=False):
                # Each model has its own stream, so adding another one moves no interval.
                # Its runs meet the same phantoms, or the mean would smooth them away.
                seed = [settings.seed, kind, 0 if tally.prior.shared else place]
                cells = {(run, name): m for name, m in wanted.items() if (model, name) in observed}
                jobs.append(Job(tally, np.random.default_rng(seed), cells))

    draws, workings = draw(jobs, settings), {}
    units = {name: units_behind(test, metric) for name, metric in metrics.items()}
    for (model, name), (tallies, values) in observed.items():
        mean = np.mean([draws.pop((run, name)) for run in test.runs[model]], axis=0)
        workings[model, name] = found = Workings(tallies, values, mean)
        estimate = for_folds(interval(found, metrics[name], settings, units[name]), test.folds)
        estimate = for_runs(estimate, [values], (1 - settings.level) / 2)
        scores[model, name] = estimate.within(*metrics[name].limits)
    return Measured(scores, workings)


def undefined(metric: Metric, values: list[float]) -> str:
    """Чому метрики немає."""
    return ("у частині запусків " if any(map(math.isfinite, values)) else "") + metric.undefined


def interval(found: Workings, metric: Metric, settings: Settings, units: float) -> Estimate:
    """Уявні обʼєкти тягнуть повторення до середини, тож стежимо, щоб інтервал містив значення."""
    value = float(np.mean(found.values))
    bounds = [value, *percentile_bounds(found.draws, settings.level, units)]
    has_many_classes = metric.source == "labels" and found.tallies[0].contributions.height > 3 * 2
    if has_many_classes or metric.is_macro or metric.source == "r2":
        # Reweighting hides the bias of these ratios, and the spread of a class of one row.
        knifed = found.knifed(metric.of, settings.seed)
        if math.isfinite(margin := knifed.margin((1 - settings.level) / 2, units)):
            bounds += [value - knifed.bias - margin, value - knifed.bias + margin]
    return Estimate(value, min(bounds), max(bounds))


def compare(
    test: HeldOut,
    measured: Measured,
    name: str,
    metric: Metric,
    pairs: list[Pair],
    settings: Settings,
) -> dict[Pair, Estimate]:
    """Рахує різниці за метрикою `name`. Їхні інтервали справджуються всі разом."""

    def rival(found: Workings) -> Rival:
        own = tested = found.knifed(metric.of, settings.seed)
        if metric.source in ("squared", "r2"):  # a root makes a steady lead of one huge error
            tested = found.knifed(mean_loss, settings.seed)
        return Rival(own, tested, found.draws, found.tallies[0].prior)

    known = [pair for pair in pairs if all((model, name) in measured.workings for model in pair)]
    workings = {model: measured.workings[model, name] for pair in known for model in pair}
    rivals = {model: rival(found) for model, found in workings.items()}
    tail = joint_tail([(rivals[a], rivals[b]) for a, b in known], settings.level)
    units, span = units_behind(test, metric), metric.limits[1] - metric.limits[0]
    differences = dict.fromkeys(pairs, Estimate(missing="одна з них не має головної метрики"))
    for a, b in known:
        gap = for_folds(difference(rivals[a], rivals[b], settings.level, tail, units), test.folds)
        gap = for_runs(gap, [workings[a].values, workings[b].values], tail)
        differences[a, b] = gap.within(-span, span)
    return differences
