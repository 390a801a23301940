"""Матриці помилок. Якщо запусків чи повторів кілька, кількості в них середні."""

from collections.abc import Hashable

import numpy as np

from konverty.evaluation.report.blocks import Matrix
from konverty.evaluation.report.phrases import plain
from konverty.evaluation.report.results import Results
from konverty.inputs.sameness import number

MOST_CLASSES = 20  # a larger matrix does not fit a page
OTHER = "інші мітки"


def matrix_of(results: Results, model: Hashable) -> Matrix | None:
    """Складає матрицю, якщо модель дає відповіді, а не самі бали."""
    test = results.test
    if (classes := test.classes) is None:
        return None
    runs = [test.answers[run] for run in test.runs[model]]
    names, said = classes.names, [run.labels for run in runs if run.labels is not None]
    if len(said) < len(runs) or (len(names) > MOST_CLASSES and classes.positive is not None):
        said = [(~run.alarms).astype(np.intp) for run in runs if run.alarms is not None]
        if len(said) < len(runs):
            return None
        classes = classes.against_rest()
        names = classes.names
    else:
        names = number([x for run in runs for x in run.names], names, classes.key)[1]
        if len(names) > len(classes.names) + 1:  # free answers can be countless
            names = [*classes.names, OTHER]
    counts = np.zeros((len(classes.names), len(names)))
    for labels in said:
        np.add.at(counts, (classes.codes, np.minimum(labels, len(names) - 1)), 1)
    counts /= len(runs) * results.copies
    return Matrix(plain(model), list(map(plain, names)), counts.tolist())


def matrices(results: Results) -> list[Matrix]:
    """Матриці, які можна показати."""
    classes = results.test.classes
    if classes is None or (len(classes.names) > MOST_CLASSES and classes.positive is None):
        return []
    return [found for model in results.models if (found := matrix_of(results, model))]
