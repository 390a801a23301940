"""Пастки, у яких метрика мовчки дає хибне число. Їх видно, якщо трохи змінити дані."""

import math
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.inputs.columns import Coded, Ints, encode, listing, named_columns, quote
from konverty.inputs.labels import are_measurements, fractions, kinds, rarely_repeat, unknown_labels

FEW_ERRORS = 5
HUGE = 10**6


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

    def probe(self, rows: Ints | None = None) -> float:
        """Рахує метрику тихо; замість помилки дає NaN, з яким будь-яке порівняння хибне."""
        with warnings.catch_warnings(action="ignore"):
            try:
                return self.on(np.arange(len(self.truth)) if rows is None else rows)
            except Exception:
                return math.nan


def order_matters(model: Scoring, spread: float) -> list[str]:
    """Переставляє рядки: метрика зміниться, якщо бере якийсь стовпець повз свої аргументи."""
    value, rng = model.probe(), np.random.default_rng(0)
    noise = max(spread / 100, abs(value) * 1e-6, 1e-12)
    shuffled = (model.probe(rng.permutation(len(model.truth))) for _ in range(5))
    if not any(abs(other - value) > noise for other in shuffled):
        return []
    return [
        "Метрика змінюється від самої перестановки рядків, тож інтервал хибний. Якщо вона бере "
        "ззовні ваги чи інший стовпець, передай замість y_true номери рядків, як показано в "
        "довідці до metric_interval."
    ]


def misreadings(models: list[Scoring], predictions: dict[str, Any]) -> list[str]:
    """Каже, що метрика могла прочитати хибно; `predictions` — прогнози, як їх передали."""
    classes, faults = classes_if_labels(models[0].truth), []
    for model in models:
        faults += divides_by_zero(model)
        if classes is not None:
            faults += foreign_labels(model, classes) + positive_by_alphabet(model, classes)
            faults += columns_by_alphabet(predictions[model.name], model.name, classes)
    return list(dict.fromkeys(faults))  # a fault of y_true is told once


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


def foreign_labels(model: Scoring, classes: Coded) -> list[str]:
    """Шукає в прогнозах класи, записані інакше, ніж в `y_true`: «Кіт» і «кіт», −1 і 0."""
    if (guesses := read_guesses(model)) is None:
        return []
    if kinds(guesses.values) == {Number}:  # whole numbers may also be scores or a regression
        known, said = classes.values, guesses.values
        if len(said) > len(known):
            return []
        is_scale = len(known) > 2 and kinds(known) == {Number}
        if is_scale and known.min() <= said.min() and said.max() <= known.max():
            return []
    return unknown_labels(classes, guesses, model.name)


def positive_by_alphabet(model: Scoring, classes: Coded) -> list[str]:
    """Помічає, що метрика взяла за позитивний останній із двох класів, а оцінки — про перший."""
    are_scores = model.answers.ndim == 1 and model.answers.dtype.kind in "biuf"
    if not are_scores or len(classes.values) != 2 or len(kinds(classes.values)) > 1:
        return []
    first, last = sorted(classes.values.tolist())
    is_last, ranks = model.truth == last, midranks(model.answers)
    if last == 1 or ranks[is_last].mean() >= ranks[~is_last].mean():
        return []
    if not math.isclose(replace(model, truth=is_last.astype(int)).probe(), model.probe()):
        return []  # the metric was told which class is positive
    return [
        f"Метрика вважає позитивним клас {quote(last)}, бо після сортування він останній, а числа "
        f"в {model.name} вищі для класу {quote(first)}. Якщо позитивний саме він, передай "
        f"замість y_true маску y_true == {first!r}."
    ]


def columns_by_alphabet(table: Any, name: str, classes: Coded) -> list[str]:
    """Помічає таблицю ймовірностей, стовпці якої названо класами, але не впорядковано."""
    names = [column for column, _ in named_columns(table)]
    if set(names) != set(classes.values.tolist()) or len(kinds(names)) > 1:
        return []
    if names == sorted(names):
        return []
    return [
        f"Метрика не бачить назв стовпців у {name}, а scikit-learn чекає їх у такому порядку: "
        f"{listing(sorted(names))}. Перестав стовпці."
    ]


def divides_by_zero(model: Scoring) -> list[str]:
    """Помічає відносну похибку, як-от MAPE, яку роздули нулі серед справжніх значень."""
    if model.truth.dtype.kind not in "iuf":
        return []
    has_zero = (model.truth == 0).reshape(len(model.truth), -1).any(axis=1)
    if not has_zero.any() or not (value := abs(model.probe())) > HUGE:
        return []
    if not 0 < HUGE * abs(model.probe(np.flatnonzero(~has_zero))) < value:
        return []
    return [
        f"В y_true є нулі (позиції: {listing(np.flatnonzero(has_zero))}), а метрика, схоже, на "
        "них ділить, тож її значення не має сенсу. Замість MAPE візьми MAE."
    ]


def few_errors(model: Scoring, groups: Coded | None, width: float) -> Iterator[str]:
    """Шукає клас, у якому одна нова помилка зсуває метрику на десятину інтервалу."""
    classes, guesses = classes_if_labels(model.truth), read_guesses(model)
    if classes is None or guesses is None or len(guesses.values) == 1:  # or a constant baseline
        return
    units = np.arange(len(model.truth)) if groups is None else groups.codes
    is_right = model.truth.astype(object) == model.answers.astype(object)
    value = model.probe()
    for code in np.argsort(np.bincount(classes.codes), kind="stable")[:5]:  # the rarest classes
        label, in_class = classes.values[code], classes.codes == code
        errors, hits = len(np.unique(units[in_class & ~is_right])), in_class & is_right
        if errors >= FEW_ERRORS or not hits.any():
            continue
        spoilt = model.answers.copy()
        one_unit = hits & (units == units[hits.argmax()])
        spoilt[one_unit] = next(other for other in guesses.values if other != label)
        if abs(replace(model, answers=spoilt).probe() - value) > width / 10:
            count = errors if groups is None else f"груп із ними: {errors}"
            yield (
                f"У класі {quote(label)} помилок замало ({count}), а "
                "бутстреп не витягне помилки, якої не бачив, тож інтервал може бути завузьким. "
                "Надійніший інтервал дає evaluate, якщо метрику передати їй назвою."
            )


def midranks(values: NDArray[Any]) -> NDArray[np.float64]:
    """Місця за зростанням, від одиниці; рівні значення ділять свої місця порівну."""
    _, codes, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - (counts - 1) / 2)[codes])
