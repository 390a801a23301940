"""Пастки, у яких функція метрики мовчки дає хибне число. Їх видно, якщо трохи змінити дані."""

import math
from dataclasses import replace
from numbers import Number

import numpy as np

from konverty.evaluation.intervals.scoring import Scoring, classes_if_labels, read_guesses
from konverty.evaluation.metrics.tallying import describe_zeros
from konverty.evaluation.predictions.chance import is_reversed
from konverty.inputs.columns import Coded, Ints, quote
from konverty.inputs.labels import kinds
from konverty.inputs.sameness import class_key, describe_merged, match, merge

HUGE = 10**6


def refuse_if_order_matters(model: Scoring, spread: float) -> None:
    """Переставляє рядки: метрика зміниться, якщо бере якийсь стовпець повз свої аргументи."""
    value, rng = model.probe(), np.random.default_rng(0)
    if model.probe() != value:  # a metric that draws lots differs from call to call anyway
        return
    noise = max(spread / 100, abs(value) * 1e-6, 1e-12)
    shuffled = (model.probe(rng.permutation(len(model.truth))) for _ in range(5))
    if any(abs(other - value) > noise for other in shuffled):
        raise ValueError(
            "metric: вона змінюється від самої перестановки рядків, тож бутстреп дав би хибний "
            "інтервал. Якщо вона бере ззовні ваги чи інший стовпець, передай замість y_true номери "
            "рядків, як показано в довідці до metric_interval."
        )


def in_one_spelling(models: list[Scoring], exact: bool | None) -> tuple[list[Scoring], list[str]]:
    """Записує кожен клас однаково й відхиляє прогнози, у яких він зветься інакше: −1 і 0."""
    if (classes := classes_if_labels(models[0].truth)) is None:
        return models, []
    said = {model.name: labels for model in models if (labels := as_labels(model, classes))}
    written = [label for column in (classes, *said.values()) for label in column.values.tolist()]
    key = class_key(written, exact)
    classes, merged = merge(classes, key), describe_merged(written, key)
    truth = classes.values[classes.codes] if merged else models[0].truth
    respelt = []
    for model in models:
        answers = model.answers
        if model.name in said:
            codes, names = match(classes, said[model.name], key, model.name)
            answers = np.array(names, dtype=object)[codes] if merged else answers
        respelt.append(replace(model, truth=truth, answers=answers))
    return respelt, merged


def as_labels(model: Scoring, classes: Coded) -> Coded | None:
    """Повертає мітки, які треба звірити з класами. Цілі числа бувають і балами, і регресією."""
    guesses = read_guesses(model)
    if guesses is None or kinds(guesses.values) != {Number}:
        return guesses
    known = set(classes.values.tolist())
    is_strange = np.array([x not in known for x in guesses.values.tolist()])[guesses.codes]
    if len(guesses.values) == 1 or not is_strange.any():
        return None
    # To a metric of labels, one wrong answer is as good as another.
    others = (np.where(is_strange, wrong, model.answers) for wrong in (-HUGE, HUGE))
    return (
        guesses if all(replace(model, answers=x).probe() == model.probe() for x in others) else None
    )


def refuse_positive_by_alphabet(model: Scoring, units: Ints) -> None:
    """Помічає, що метрика взяла за позитивний останній із двох класів, а бали — про перший."""
    classes = classes_if_labels(model.truth)
    are_scores = model.answers.ndim == 1 and model.answers.dtype.kind in "biuf"
    if not (
        are_scores and classes and len(classes.values) == 2 and len(kinds(classes.values)) == 1
    ):
        return
    first, last = sorted(classes.values.tolist())
    is_last = model.truth == last
    if last == 1 or not is_reversed(model.answers, is_last, units):
        return
    if math.isclose(replace(model, truth=is_last.astype(int)).probe(), model.probe()):
        raise ValueError(
            f"metric: вона вважає позитивним клас {quote(last)}, бо після сортування він останній, "
            f"а числа в {model.name} вищі для класу {quote(first)}. Передай замість y_true маску "
            f"позитивного класу, як-от y_true == {first!r}."
        )


def refuse_division_by_zero(model: Scoring) -> None:
    """Помічає відносну похибку, як-от MAPE, яку роздули нулі серед справжніх значень."""
    if model.truth.dtype.kind not in "iuf":
        return
    has_zero = (model.truth == 0).reshape(len(model.truth), -1).any(axis=1)
    if not has_zero.any() or not (value := abs(model.probe())) > HUGE:
        return
    if 0 < HUGE * abs(model.probe(np.flatnonzero(~has_zero))) < value:
        raise ValueError(f"metric: {describe_zeros(has_zero)}")


def refuse_misreadings(models: list[Scoring], units: Ints) -> None:
    """Зупиняється, якщо метрика прочитала дані не так, як мав на думці читач."""
    for model in models:
        refuse_division_by_zero(model)
        refuse_positive_by_alphabet(model, units)
