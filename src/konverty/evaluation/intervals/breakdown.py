"""Метрики окремо за класами, підгрупами й фолдами."""

import math
from collections.abc import Hashable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from konverty.evaluation.intervals.bayesian import Cell
from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.intervals.measuring import measure
from konverty.evaluation.intervals.own_metric import estimate_own, scoring_of
from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.metrics.formulas import METRICS, Metric
from konverty.evaluation.metrics.functions import Function
from konverty.evaluation.metrics.tallying import Unavailable, tally_of
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.inputs.columns import Ints

OF_A_CLASS = {name: METRICS[name] for name in ("precision", "recall", "f1")}
FEW_CLASSES = 20
MOST_FOLDS = 100  # more folds are too small for a metric of their own


class Part(NamedTuple):
    """Клас або підгрупа: назва, кількість рядків і оцінки кожної моделі."""

    name: Any
    rows: int
    scores: dict[Cell, Estimate]


def by_class(test: HeldOut, settings: Settings) -> list[Part]:
    """Рахує метрики кожного класу проти решти для моделей, які дають відповіді."""
    if (classes := test.classes) is None:
        return []
    labels = {run: one.labels for run, one in test.answers.items() if one.labels is not None}
    runs = {model: own for model, own in test.runs.items() if labels.keys() >= set(own)}
    parts = []
    for code, name in enumerate(classes.names if runs else []):
        answers = {x: replace(test.answers[x], alarms=said == code) for x, said in labels.items()}
        one = replace(test, classes=replace(classes, positive=code), answers=answers, runs=runs)
        in_class = classes.codes == code
        if len(classes.names) > FEW_CLASSES:  # other rows change nothing, and there are many
            kept = in_class | np.any([said == code for said in labels.values()], axis=0)
            kept[kept.argmin()] = True  # one must stay, or no false alarm could be imagined
            one = one.take(np.flatnonzero(kept))
        parts.append(Part(name, int(in_class.sum()), measure(one, OF_A_CLASS, settings).scores))
    return parts


def by_subgroup(
    test: HeldOut, name: str, metric: Metric | Function, settings: Settings
) -> list[Part]:
    """Рахує метрику в кожній підгрупі так, наче це окремий тест."""
    if test.subgroups is None:
        return []
    parts = []
    for code, subgroup in enumerate(test.subgroups.values):
        rows = np.flatnonzero(test.subgroups.codes == code)
        if len(np.unique(test.units[rows])) < 2:  # one unit has no spread to measure
            scores = {(model, name): value for model, value in alone(test, metric, rows).items()}
        elif isinstance(metric, Metric):
            scores = measure(test.take(rows), {name: metric}, settings).scores
        else:
            scores = {(m, name): own_in(test, m, metric, rows, settings) for m in test.runs}
        parts.append(Part(subgroup, len(rows), scores))
    return parts


def own_in(
    test: HeldOut, model: Hashable, metric: Function, rows: Ints, settings: Settings
) -> Estimate:
    """Власна метрика в підгрупі. На всьому тесті вона вже спрацювала, тож заважає лише розмір."""
    try:
        return estimate_own(metric, test, settings, model, rows=rows)[0]
    except ValueError:
        return own_alone(test, model, metric, rows)


def by_fold(test: HeldOut, metric: Metric | Function) -> dict[Hashable, list[float]]:
    """Значення метрики в кожному фолді; NaN там, де вона не визначена."""
    if test.folds is None or len(test.folds.column.values) > MOST_FOLDS:
        return {}
    codes, names = test.folds.column
    folds = [alone(test, metric, np.flatnonzero(codes == code)) for code in range(len(names))]
    return {model: [fold[model].value for fold in folds] for model in test.runs}


def alone(test: HeldOut, metric: Metric | Function, rows: Ints) -> dict[Hashable, Estimate]:
    """Значення метрики кожної моделі на цих рядках, без інтервалу."""
    if not isinstance(metric, Metric):
        return {model: own_alone(test, model, metric, rows) for model in test.runs}
    part = test.take(rows)
    return {model: named_alone(part, model, metric) for model in test.runs}


def own_alone(test: HeldOut, model: Hashable, metric: Function, rows: Ints) -> Estimate:
    value = scoring_of(metric, test, model).probe(rows)
    return Estimate(value) if math.isfinite(value) else Estimate(missing="метрика не визначена")


def named_alone(part: HeldOut, model: Hashable, metric: Metric) -> Estimate:
    try:
        sums = [tally_of(metric.source, part, run).observed() for run in part.runs[model]]
    except Unavailable as reason:
        return Estimate(missing=str(reason))
    value = float(np.mean([metric.of(one) for one in sums]))
    return Estimate(value) if math.isfinite(value) else Estimate(missing=metric.undefined)
