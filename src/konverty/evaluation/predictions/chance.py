"""Чи знає модель про тест більше, ніж відповідь навмання."""

import math
from collections.abc import Hashable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.predictions.answers import Floats
from konverty.evaluation.predictions.classes import class_sizes
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.inputs.arrays import midranks
from konverty.inputs.columns import Ints, distinct_pairs

WEAK = 0.2  # of the way from chance to perfect answers


def no_better_than_constant(test: HeldOut, model: Hashable) -> bool:
    """Чи схожі прогнози на випадкові? Стала відповідь не рахується: це звичайна базова модель."""
    given = test.predictions[model]
    if test.classes is None:
        are_numbers = all(x.ndim == 1 and x.dtype.kind in "iuf" for x in (test.truth, given))
        return are_numbers and are_unrelated(test.truth, given)
    if (given == given[0]).all():
        return False
    answers, classes = test.answers[model], test.classes
    if answers.scores is not None:
        scores, is_positive = answers.scores, classes.is_positive
        return is_confidence(scores, is_positive) or ranks_by_chance(scores, is_positive)
    labels = np.asarray(answers.labels)
    return agrees_by_chance(classes.codes, labels) or is_renumbered(classes.codes, labels)


def is_weak(skill: float, error: float) -> bool:
    """Чи звʼязок і малий, і не більший за випадковий?"""
    return skill < min(WEAK, 2 * error)


def are_unrelated(truth: NDArray[Any], predicted: NDArray[Any]) -> bool:
    if truth.min() == truth.max() or predicted.min() == predicted.max():
        return False
    with np.errstate(all="ignore"):
        plain = np.corrcoef(truth, predicted)[0, 1]  # sees a few large values, which ranks do not
    of_ranks = np.corrcoef(midranks(truth), midranks(predicted))[0, 1]
    return is_weak(float(of_ranks), 1 / math.sqrt(len(truth))) and not plain > 1 / 2


def separation(scores: Floats, is_positive: NDArray[np.bool_], units: Ints) -> tuple[float, float]:
    """2 · ROC AUC − 1 і стандартна похибка цього числа для балів, розданих навмання."""
    if is_positive.all() or not is_positive.any():
        return math.nan, math.nan
    ranks = midranks(scores)
    _, holders = class_sizes(is_positive.astype(np.intp), units, 2)
    skill = 2 * (ranks[is_positive].mean() - ranks[~is_positive].mean()) / len(ranks)
    return float(skill), math.sqrt((1 / holders).sum() / 3)


def ranks_by_chance(scores: Floats, is_positive: NDArray[np.bool_]) -> bool:
    return is_weak(*separation(scores, is_positive, np.arange(len(scores))))


def is_reversed(scores: Floats, is_positive: NDArray[np.bool_], units: Ints) -> bool:
    """Чи бали позитивних нижчі настільки, що випадковістю цього не пояснити?"""
    skill, error = separation(scores, is_positive, units)
    return -skill > max(2 * WEAK, 3 * error)


def is_confidence(scores: Floats, is_positive: NDArray[np.bool_]) -> bool:
    """Упевненість у відповіді не буває менша за половину, а як імовірність гірша за сталу."""
    if not 0.5 <= scores.min() < 0.9 < scores.max() <= 1:
        return False
    ranks_well = separation(scores, is_positive, np.arange(len(scores)))[0] > 1 - WEAK
    return not ranks_well and bool(np.mean((scores - is_positive) ** 2) > is_positive.var() > 0)


def agrees_by_chance(truth: Ints, labels: Ints) -> bool:
    """Перевіряє каппу Коена: на яку частку шляху до безпомилковості відповіді кращі за жереб."""
    n, size = len(truth), max(truth.max(), labels.max()) + 1
    actual, said = (np.bincount(codes, minlength=size) / n for codes in (truth, labels))
    chance = float(actual @ said)
    variance = (chance + chance**2 - actual * said @ (actual + said)) / n
    if variance < 1e-12:  # one class, or one answer
        return False
    skill = (np.mean(truth == labels) - chance) / (1 - chance)
    return is_weak(float(skill), math.sqrt(variance) / (1 - chance))


def is_renumbered(truth: Ints, labels: Ints) -> bool:
    """Чи точність не вища, ніж у сталої відповіді, хоч під іншими назвами класів була б високою?"""
    constant = np.bincount(truth).max()
    said, _, pairs = distinct_pairs(labels, truth)
    best = np.zeros(labels.max() + 1)
    np.maximum.at(best, said, np.bincount(pairs) - 1)  # one row always fits by itself
    return bool(np.sum(truth == labels) <= constant < best.sum() - WEAK * len(truth))
