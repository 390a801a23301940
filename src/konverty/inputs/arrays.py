"""Справжні значення і прогнози як масиви, зрозумілі метрикам."""

from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.inputs.columns import (
    as_array,
    encode,
    is_missing,
    is_sparse,
    refuse_gaps,
    require_rows,
    titles_of,
)
from konverty.inputs.labels import in_order, kinds
from konverty.inputs.sameness import as_class_names, as_written, number, up_to_case


def read_array(data: Any, name: str, n: int) -> NDArray[Any]:
    """Читає відповіді як масив, зрозумілий метрикам: один стовпець або кілька."""
    require_rows(data, name, n)
    answers = as_array(data.toarray() if is_sparse(data) else data)
    gaps = is_missing(answers.ravel()).reshape(answers.shape)
    refuse_gaps(np.array(gaps.any(axis=tuple(range(1, answers.ndim)))), name, data)
    if answers.dtype == object and kinds(answers.flat) == {Number}:
        answers = np.array(answers.tolist())  # scikit-learn refuses numbers kept as objects
    # Left as a table, one column would broadcast against the other into an n × n square.
    return answers[:, 0] if answers.shape == (n, 1) else answers


def by_name(
    answers: NDArray[Any], truth: NDArray[Any], predicted: Any, y_true: Any
) -> NDArray[Any]:
    """Ставить названі стовпці прогнозів у порядку стовпців `y_true` або його класів.

    `answers` і `truth` — це вже прочитані `predicted` і `y_true`, у яких лишилися назви.
    """
    titles = titles_of(predicted)
    if len(titles) < 2:
        return answers
    known = titles_of(y_true) if truth.ndim > 1 else encode(truth, "y_true").values.tolist()
    key = as_written if set(known) <= set(titles) else up_to_case
    places, names = number(as_class_names(titles, known, key) or titles, known, key)
    if len(names) != len(titles) or len(set(places.tolist())) != len(titles):
        return answers  # the names are about something else
    order = names if truth.ndim > 1 else in_order(names)
    return answers[:, np.argsort(places)[number(order, names, key)[0]]]


def add_up_to_one(columns: list[NDArray[Any]]) -> bool:
    """Чи це ймовірності всіх класів, а не прогнози різних моделей?"""
    are_shares = all(x.ndim == 1 and x.dtype.kind in "iuf" and x.min() >= 0 for x in columns)
    return are_shares and len(columns) > 1 and np.allclose(sum(columns), 1, atol=0.05)


def midranks(values: NDArray[Any]) -> NDArray[np.float64]:
    """Місця за зростанням, від одиниці; рівні значення ділять свої місця порівну."""
    _, codes, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - (counts - 1) / 2)[codes])
