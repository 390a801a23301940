"""Власна метрика читача разом із даними, на яких її рахують."""

import math
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.inputs.columns import Coded, Ints, encode
from konverty.inputs.labels import are_measurements, fractions, kinds, rarely_repeat


@dataclass(frozen=True)
class Scoring:
    """Метрика, справжні значення і прогнози однієї моделі; `name` — назва її аргументу."""

    name: str
    metric: Callable[..., Any]
    truth: NDArray[Any]
    answers: NDArray[Any]
    weights: NDArray[Any] | None

    def on(self, rows: Ints) -> float:
        """Рахує метрику на цих рядках; вона має дати одне скінченне число."""
        weights = {} if self.weights is None else {"sample_weight": self.weights[rows]}
        result = self.metric(self.truth[rows], self.answers[rows], **weights)
        if getattr(result, "ndim", 0) or not math.isfinite(result):
            raise ArithmeticError(f"замість одного скінченного числа вийшло {result!s:.60}")
        return float(result)

    def take(self, rows: Ints) -> "Scoring":
        weights = None if self.weights is None else self.weights[rows]
        return replace(self, truth=self.truth[rows], answers=self.answers[rows], weights=weights)

    def probe(self, rows: Ints | None = None) -> float:
        """Рахує метрику тихо; замість помилки дає NaN, з яким будь-яке порівняння хибне."""
        with warnings.catch_warnings(action="ignore"):
            try:
                return self.on(np.arange(len(self.truth)) if rows is None else rows)
            except Exception:
                return math.nan


def classes_if_labels(truth: NDArray[Any]) -> Coded | None:
    """Повертає класи, якщо це мітки, а не виміри, вільний текст чи списки відповідей."""
    sample = truth if truth.dtype == object else truth[:1]
    if not kinds(sample) <= {str, Number}:
        return None
    classes = encode(truth, "y_true")
    return None if rarely_repeat(classes, parts=2) or are_measurements(classes) else classes


def read_guesses(model: Scoring) -> Coded | None:
    """Повертає прогнози, якщо це текст або цілі числа, тобто вони можуть бути мітками."""
    answers = model.answers
    if answers.ndim > 1 or not (answers.dtype.kind in "biuf" or kinds(answers) == {str}):
        return None
    guesses = encode(answers, model.name)
    return None if fractions(guesses.values[:100]) else guesses
