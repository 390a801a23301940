"""Які відповіді моделі потрібні для кожного виду сум і що казати, коли їх немає."""

from collections.abc import Hashable

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.metrics.items import item_scores
from konverty.evaluation.metrics.tallies import Tally, confusion, losses, ranking, rankings
from konverty.evaluation.predictions.answers import Answers, Floats, as_numbers
from konverty.evaluation.predictions.classes import Classes
from konverty.evaluation.predictions.held_out import HeldOut, argument
from konverty.evaluation.predictions.sources import OF_NUMBERS, OF_SCORES, Source
from konverty.inputs.columns import Ints, listing

ONLY_LABELS = "модель дала мітки, а потрібні бали або таблиця ймовірностей усіх класів"
ONE_AGAINST_REST = "модель відрізняє лише один клас від решти, а класів більше"


class Unavailable(Exception):
    """Із таких відповідей метрики не порахувати; у таблиці стоятиме риска."""


def tally_of(source: Source, test: HeldOut, model: Hashable) -> Tally:
    """Рахує внески одиниць тесту в суми потрібного виду."""
    if source in OF_NUMBERS or test.classes is None:
        return of_numbers(source, test, model)
    if source in OF_SCORES:
        return of_scores(source, test.classes, test.answers[model], test.units)
    return of_decisions(source, test.classes, test.answers[model], test.units, argument(model))


def of_numbers(source: Source, test: HeldOut, model: Hashable) -> Tally:
    truth, predicted = test.truth, test.predictions[model]
    for name, values in [("y_true", truth), (argument(model), predicted)]:
        if values.ndim != 1:
            raise ValueError(f"{name}: для цих метрик потрібне одне число на рядок.")
    if source == "items":
        return item_scores(as_numbers(predicted, argument(model)).astype(float), test.units)
    truth = as_numbers(truth, "y_true").astype(float)
    errors = as_numbers(predicted, argument(model)) - truth
    if source == "absolute":
        return losses(np.abs(errors), test.units)
    if source == "relative":
        if not truth.all():
            raise ValueError(f"metrics: {describe_zeros(truth == 0)}")
        return losses(np.abs(errors / truth), test.units)
    # Taking the first value away leaves exact zeros where all values are equal.
    return losses(errors**2, test.units, truth=truth - truth[0] if source == "r2" else None)


def describe_zeros(is_zero: NDArray[np.bool_]) -> str:
    return (
        f"в y_true є нулі (позиції: {listing(np.flatnonzero(is_zero))}), а метрика на них ділить, "
        "тож її значення не має сенсу. Замість MAPE візьми MAE."
    )


def of_decisions(
    source: Source, classes: Classes, answers: Answers, units: Ints, name: str
) -> Tally:
    if answers.labels is None and answers.alarms is None:
        raise ValueError(
            f"threshold: {name} містить бали, а ці метрики рахують за відповідями «так» і «ні». "
            "Передай поріг, обраний на валідаційній вибірці, а не на тесті."
        )
    if source == "alarms":
        truth = classes.is_positive.astype(np.intp)
        return confusion(truth, np.asarray(answers.alarms, dtype=np.intp), units, 2)
    if answers.labels is None:
        raise Unavailable(ONE_AGAINST_REST)
    if source == "correct":
        is_wrong = (answers.labels != classes.codes).astype(np.intp)
        return confusion(np.zeros_like(is_wrong), is_wrong, units, 2)
    return confusion(classes.codes, answers.labels, units, max(2, len(answers.names)))


def of_scores(source: Source, classes: Classes, answers: Answers, units: Ints) -> Tally:
    if answers.scores is None and answers.probabilities is None:
        raise Unavailable(ONLY_LABELS)
    if source == "scores" and classes.positive is None:
        return rankings(classes.codes, np.asarray(answers.probabilities), units)
    if source == "scores":
        return ranking(classes.is_positive, np.asarray(answers.scores), units)
    if answers.probabilities is None:
        two_classes = len(classes.names) == 2
        raise Unavailable("бали не лежать між 0 і 1" if two_classes else ONE_AGAINST_REST)
    table = answers.probabilities
    usual = loss_of(source, table, table[np.arange(len(units)), classes.codes])
    # The unseen error is a typical answer of this model, when its second choice was the truth.
    unlucky = loss_of(source, table, np.sort(table, axis=1)[:, -2:][:, 0])
    limit = loss_of(source, np.eye(1, table.shape[1]), np.zeros(1))[0]
    return losses(usual, units, worst=float(np.median(unlucky)), limit=limit)


def loss_of(source: Source, table: Floats, given_to_truth: Floats) -> Floats:
    """Помилка кожного рядка, як її рахує scikit-learn."""
    if source == "log_loss":
        tiny = np.finfo(table.dtype).eps
        return np.asarray(-np.log(np.clip(given_to_truth, tiny, 1 - tiny)), dtype=float)
    squares = (table.astype(float) ** 2).sum(axis=1) - 2 * given_to_truth + 1
    return np.asarray(np.maximum(squares, 0) / (2 if table.shape[1] == 2 else 1))
