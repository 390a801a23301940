"""Усе, про що розповідає звіт. Самих рядків тесту тут уже немає."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from konverty.evaluation.intervals.bayesian import Cell
from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.metrics.formulas import Metric
from konverty.evaluation.predictions.answers import Answers
from konverty.evaluation.predictions.classes import Classes, class_sizes
from konverty.evaluation.predictions.held_out import HeldOut

MOST_CLASSES = 12  # a larger confusion matrix does not fit a page


class Difference(NamedTuple):
    """Головна метрика моделі `model` мінус та сама метрика моделі `versus`."""

    model: Hashable
    versus: Hashable
    estimate: Estimate
    doubt: str  # why the interval cannot be trusted

    @property
    def excludes_zero(self) -> bool:
        return self.estimate.low > 0 or self.estimate.high < 0

    @property
    def proven(self) -> bool:
        return self.excludes_zero and not self.doubt


class Matrix(NamedTuple):
    """Матриця помилок: рядок — справжній клас, стовпець — відповідь моделі."""

    names: list[Any]
    counts: list[list[int]]


@dataclass(frozen=True)
class Summary:
    """Склад тесту й відповіді моделей на ньому."""

    rows: int
    groups: int | None
    classes: list[tuple[Any, int, int]] = field(default_factory=list)  # name, rows, groups
    positive: Any = None
    thresholds: dict[Hashable, float] = field(default_factory=dict)
    matrices: dict[Hashable, Matrix] = field(default_factory=dict)


@dataclass(frozen=True)
class Results:
    test: Summary
    metrics: list[str]
    named: dict[str, Metric]  # all but the reader's own functions
    scores: dict[Cell, Estimate]
    differences: list[Difference]
    caveats: list[str]
    settings: Settings

    def title_of(self, metric: str) -> str:
        return self.named[metric].title if metric in self.named else metric

    @property
    def models(self) -> list[Hashable]:
        return list(dict.fromkeys(model for model, _ in self.scores))


def describe_test(test: HeldOut) -> Summary:
    """Лічить рядки, групи, класи й помилки."""
    rows, classes = len(test.truth), test.classes
    groups = None if test.groups is None else len(test.groups.values)
    if classes is None:
        return Summary(rows, groups)
    sizes, holders = class_sizes(classes.codes, test.units, len(classes.names))
    matrices = {model: matrix(classes, answers) for model, answers in test.answers.items()}
    return Summary(
        rows,
        groups,
        list(zip(classes.names, sizes.tolist(), holders.tolist(), strict=True)),
        None if classes.positive is None else classes.names[classes.positive],
        {model: a.threshold for model, a in test.answers.items() if a.threshold is not None},
        {model: found for model, found in matrices.items() if found},
    )


def matrix(classes: Classes, answers: Answers) -> Matrix | None:
    """Складає матрицю помилок, якщо модель дає відповіді, а не самі бали."""
    labels, names = answers.labels, answers.names
    if answers.alarms is not None and (labels is None or len(names) > MOST_CLASSES):
        classes = classes.against_rest()
        labels, names = (~answers.alarms).astype(np.intp), classes.names
    if labels is None or len(names) > MOST_CLASSES:
        return None
    counts = np.zeros((len(classes.names), len(names)), dtype=int)
    np.add.at(counts, (classes.codes, labels), 1)
    return Matrix(names, counts.tolist())
