"""Рисунки звіту як дані. Рисунок без графіків означає, що з таких прогнозів його не побудувати."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from konverty.evaluation.predictions.answers import Answers, Floats
from konverty.evaluation.predictions.classes import Classes
from konverty.evaluation.report import curves
from konverty.evaluation.report.blocks import Cloud, Curve, Figure, Lines, Panel, Ranges
from konverty.evaluation.report.confusion import matrices
from konverty.evaluation.report.phrases import PRINTED, plain
from konverty.evaluation.report.results import Results

MOST_CURVES = 5  # more cannot be told apart in black and white
MOST_POINTS = 2000


def intervals(results: Results) -> Figure:
    labels = list(map(plain, results.models))
    panels: list[Panel] = [
        Ranges(results.title_of(name), labels, [results.scores[m, name] for m in results.models])
        for name in results.metrics
    ]
    return Figure(f"значення і {PRINTED.level(results.settings.level)} інтервал", panels)


def roc(results: Results) -> Figure:
    guide = Curve("відповідь навмання", [0, 1], [0, 1])
    axes = Lines("Частка хибних тривог", "Повнота", [], guide)
    return Figure("ROC-криві", on_axes(axes, ranking_curves(results, curves.roc)))


def precision_recall(results: Results) -> Figure:
    found, guide = ranking_curves(results, curves.precision_recall), None
    if found and (classes := results.test.classes):
        is_macro = classes.positive is None
        share = 1 / len(np.unique(classes.codes)) if is_macro else classes.is_positive.mean()
        guide = Curve("відповідь навмання", [0, 1], [float(share)] * 2)
    axes = Lines("Повнота", "Влучність", [], guide)
    return Figure("Криві «влучність — повнота»", on_axes(axes, found))


def calibration(results: Results) -> Figure:
    test, found = results.test, []
    for label, runs, classes in answers_of(results):
        tables = [run.probabilities for run in runs if run.probabilities is not None]
        if len(tables) < len(runs):
            continue
        table, truth = np.concatenate(tables), np.tile(classes.codes, len(runs))
        named = table.argmax(axis=1) if classes.positive is None else classes.positive
        promised = table[np.arange(len(table)), named]
        line = curves.calibration(truth == named, promised, len(test.truth) // results.copies)
        found.append(as_curve(label, line))
    titles = "Імовірність, яку дала модель", "Частка позитивного класу"
    if test.classes and test.classes.positive is None:
        titles = "Упевненість у відповіді", "Частка правильних відповідей"
    axes = Lines(*titles, [], Curve("ідеальне калібрування", [0, 1], [0, 1]), are_points=True)
    return Figure("Калібрування ймовірностей", on_axes(axes, found))


def confusion(results: Results) -> Figure:
    found = matrices(results)
    are_small = len(found) > 1 and all(
        len(x.names) <= 3 and max(map(len, x.names)) <= 12 for x in found
    )
    return Figure(
        "Матриці помилок" if len(found) > 1 else "Матриця помилок", [*found], 1 + are_small
    )


def predicted(results: Results) -> Figure:
    """Показує перший запуск кожної моделі й не більше за `MOST_POINTS` обʼєктів."""
    test, panels = results.test, list[Panel]()
    given = {plain(model): test.predictions[runs[0]] for model, runs in test.runs.items()}
    columns = [test.truth, *given.values()]
    if test.classes is None and not results.are_items and all(map(are_numbers, columns)):
        rows = np.random.default_rng(0).permutation(len(test.truth))[:MOST_POINTS]
        limits = (
            float(np.min([x[rows] for x in columns])),
            float(np.max([x[rows] for x in columns])),
        )
        truth = test.truth[rows].tolist()
        panels = [Cloud(model, truth, said[rows].tolist(), limits) for model, said in given.items()]
    return Figure("Прогнози проти справжніх значень", panels, min(2, len(given)))


def distribution(results: Results) -> Figure:
    test, found = results.test, []
    for model, runs in test.runs.items() if results.are_items else ():
        line = curves.distribution(
            np.concatenate([test.predictions[x] for x in runs]).astype(float)
        )
        found.append(as_curve(plain(model), curves.averaged([line])))
    axes = Lines(plain(results.study.score) or "Оцінка обʼєкта", "Накопичена частка обʼєктів", [])
    return Figure("Розподіл оцінок", on_axes(axes, found))


FIGURES: dict[str, Callable[[Results], Figure]] = {
    figure.__name__: figure
    for figure in (
        intervals,
        roc,
        precision_recall,
        calibration,
        confusion,
        predicted,
        distribution,
    )
}


def answers_of(results: Results) -> Iterator[tuple[str, list[Answers], Classes]]:
    """Назва й відповіді всіх запусків кожної моделі, якщо в тесті є принаймні два класи."""
    test = results.test
    if (classes := test.classes) and classes.codes.min() < classes.codes.max():
        for model, runs in test.runs.items():
            yield plain(model), [test.answers[run] for run in runs], classes


def ranking_curves(results: Results, curve: Callable[[Any, Floats], curves.Line]) -> list[Curve]:
    """Крива кожної моделі, усереднена за запусками, а без позитивного класу — і за класами."""
    found = []
    for label, runs, classes in answers_of(results):
        if classes.positive is None and all(run.probabilities is not None for run in runs):
            tables, codes = (
                [np.asarray(run.probabilities) for run in runs],
                np.unique(classes.codes),
            )
            lines = [curve(classes.codes == c, table[:, c]) for table in tables for c in codes]
        elif all(run.scores is not None for run in runs):
            lines = [curve(classes.is_positive, np.asarray(run.scores)) for run in runs]
        else:
            continue
        found.append(as_curve(label, curves.averaged(lines)))
    return found


def as_curve(label: str, line: curves.Line) -> Curve:
    return Curve(label, line[0].tolist(), line[1].tolist())


def on_axes(axes: Lines, found: list[Curve]) -> list[Panel]:
    """Розкладає криві порівну на стільки графіків, скільки треба."""
    count = -(-len(found) // MOST_CURVES)
    bounds = [len(found) * place // (count or 1) for place in range(count + 1)]
    return [axes._replace(curves=found[a:b]) for a, b in pairwise(bounds)]


def are_numbers(column: Any) -> bool:
    return column.ndim == 1 and column.dtype.kind in "iuf" and bool(np.isfinite(column).all())
