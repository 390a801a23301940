"""Справжні значення і прогнози як масиви, зрозумілі метрикам."""

from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.inputs.columns import as_array, is_missing, is_sparse, refuse_gaps, require_rows
from konverty.inputs.labels import kinds


def read_array(data: Any, name: str, n: int) -> NDArray[Any]:
    """Читає відповіді як масив, зрозумілий метрикам: один стовпець або кілька."""
    require_rows(data, name, n)
    answers = as_array(data.toarray() if is_sparse(data) else data)
    gaps = is_missing(answers.ravel()).reshape(answers.shape)
    refuse_gaps(np.array(gaps.any(axis=tuple(range(1, answers.ndim)))), name)
    if answers.dtype == object and kinds(answers.flat) == {Number}:
        answers = np.array(answers.tolist())  # scikit-learn refuses numbers kept as objects
    # Left as a table, one column would broadcast against the other into an n × n square.
    return answers[:, 0] if answers.shape == (n, 1) else answers
