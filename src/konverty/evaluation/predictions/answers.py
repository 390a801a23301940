"""Що саме дала модель: мітки, бали позитивного класу чи таблицю ймовірностей."""

import re
from dataclasses import dataclass, replace
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.predictions.classes import Classes
from konverty.inputs.columns import Coded, Ints, encode, listing
from konverty.inputs.labels import kinds
from konverty.inputs.refusal import refusal
from konverty.inputs.sameness import as_class_names, match, number

Floats = NDArray[np.floating[Any]]


@dataclass(frozen=True)
class Answers:
    """Відповіді моделі в усіх виглядах, які з них можна дістати; решта — `None`."""

    names: list[Any]  # the test's classes, then those that only the model knows
    labels: Ints | None = None
    alarms: NDArray[np.bool_] | None = None  # whether the answer is the positive class
    scores: Floats | None = None
    probabilities: Floats | None = None  # a column for each of `names`
    threshold: float | None = None

    def take(self, rows: Ints) -> "Answers":
        columns: dict[str, Any] = {
            name: value[rows] for name, value in vars(self).items() if isinstance(value, np.ndarray)
        }
        return replace(self, **columns)


def as_numbers(values: NDArray[Any], name: str) -> Floats:
    """Перевіряє, що це скінченні числа. Точність float32 зберігає, як і scikit-learn."""
    if values.dtype.kind not in "biuf":
        cells = list(dict.fromkeys(map(str, values.flat)))
        wrong = [cell for cell in cells if not re.fullmatch(r"-?\d*[.,]?\d+(e-?\d+)?", cell, re.I)]
        raise TypeError(
            f"{name}: потрібні числа, а тут є текст: {listing(wrong or cells, 3)}. "
            "Числа з файлу прочитає read_table(…, numbers=…)."
        )
    if not np.isfinite(values).all():
        cause = "серед значень є нескінченність. Перевір, звідки вона взялася."
        raise refusal("", cause, argument=name)
    return values if values.dtype == np.float32 else values.astype(float)


def may_be_labels(values: NDArray[Any], classes: int) -> bool:
    """Чи це текст, який може бути мітками? Бали, збережені текстом, надто різноманітні."""
    return values.dtype.kind not in "biuf" and len(set(values.tolist())) <= 10 + 5 * classes


def are_scores(values: NDArray[Any], classes: Classes, expected: bool) -> bool:
    """Чи це бали? Цілі числа вважаємо балами, лише якщо їх очікують і на мітки вони не схожі."""
    if values.dtype.kind not in "iuf":
        return expected and values.dtype != bool and not may_be_labels(values, len(classes.names))
    distinct = np.unique(values)
    labels = [name for name in classes.names if kinds([name]) == {Number}]
    strange = distinct[~np.isin(distinct, labels)]
    if (strange % 1).any():
        return True
    if not (expected and len(strange)):
        return False
    if len(distinct) <= 2:  # a tree's 0.0 and 1.0, but not labels −1 and 1
        return set(distinct) <= {0, 1}
    return len(classes.names) == 2 or 2 * len(strange) > len(distinct)


def from_labels(values: NDArray[Any], classes: Classes, name: str) -> Answers:
    """Читає мітки й відхиляє ті, що називають класи тесту інакше."""
    truth = Coded(classes.codes, np.fromiter(classes.names, dtype=object))
    labels, names = match(truth, encode(values, name), classes.key, name)
    return Answers(names, labels, None if classes.positive is None else labels == classes.positive)


def from_scores(scores: Floats, classes: Classes, threshold: float | None, name: str) -> Answers:
    """Читає бали позитивного класу. Якщо класів два, бали кажуть усе й про другий."""
    positive = classes.require_positive()
    are_shares = 0 <= scores.min() <= scores.max() <= 1
    if are_shares:
        refuse_percents(threshold, name)
    alarms = None if threshold is None else scores >= threshold
    answers = Answers(classes.names, alarms=alarms, scores=scores, threshold=threshold)
    if len(classes.names) != 2:
        return answers
    if alarms is not None:
        answers = replace(answers, labels=np.where(alarms, positive, 1 - positive))
    if are_shares:
        columns = [1 - scores, scores] if positive else [scores, 1 - scores]
        answers = replace(answers, probabilities=np.column_stack(columns))
    return answers


def from_table(
    table: Floats, titles: list[Any], classes: Classes, threshold: float | None, name: str
) -> Answers:
    """Читає ймовірності класів. Без порога відповіддю є найімовірніший клас."""
    if table.ndim > 2:
        raise ValueError(f"{name}: масив має форму {table.shape}, а треба «рядки × класи».")
    if table.min() < 0 or not np.allclose(table.sum(axis=1), 1, atol=0.05):
        raise refusal(
            "",
            "це не ймовірності, бо в рядку вони мають бути невідʼємні й давати в сумі 1. "
            "Логіти мережі спершу перетвори функцією softmax.",
            argument=name,
        )
    codes, names = number(titles, classes.names, classes.key)
    if sorted(codes) != list(range(len(names))):
        raise refusal(
            "unnamed classes",
            f"кожен клас має мати рівно один стовпець. Стовпці: {listing(titles, 10)}; "
            f"класи: {listing(classes.names, 10)}.",
            "Назви стовпці за класами, а класу, якого модель не знає, дай стовпець нулів.",
            argument=name,
        )
    labels, probabilities = codes[table.argmax(axis=1)], table[:, np.argsort(codes)]
    if classes.positive is None and threshold is None:
        return Answers(names, labels, probabilities=probabilities)
    if classes.positive is None:
        raise ValueError(
            "threshold: поріг стосується одного класу. Прибери його, і відповіддю буде "
            "найімовірніший клас, або назви цей клас у positive."
        )
    positive = classes.positive
    refuse_percents(threshold, name)
    scores = probabilities[:, positive]
    if threshold is not None:
        others = np.where(np.arange(len(names)) == positive, -1, probabilities).argmax(axis=1)
        labels = np.where(scores >= threshold, positive, others)
    return Answers(names, labels, labels == positive, scores, probabilities, threshold)


def class_titles(
    titles: list[Any], table: Floats, classes: Classes, are_sorted: bool, name: str
) -> list[Any]:
    """Каже, котрий стовпець якому класу належить. Порядку текстових класів не вгадуємо."""
    if named := as_class_names(titles, classes.names, classes.key):
        return named
    if titles and (not are_sorted or any(classes.code_of(x) is not None for x in titles)):
        return titles
    width = table.shape[1]
    if (are_sorted or kinds(classes.names) == {Number}) and len(classes.names) == width:
        return classes.names
    if 0 in classes.names and set(classes.names) <= set(range(width)):
        return list(range(width))  # some classes missed the test
    raise ValueError(
        f"{name}: невідомо, котрий стовпець якому класу належить. "
        "Назви їх: pd.DataFrame(probabilities, columns=model.classes_)."
    )


def refuse_percents(threshold: float | None, name: str) -> None:
    """Поріг 30 для ймовірностей мовчки дав би модель, яка ніколи не каже «так»."""
    if threshold is not None and 2 <= threshold <= 100:
        raise ValueError(
            f"threshold: поріг {threshold:g} схожий на відсотки, а {name} містить частки. "
            f"Передай {threshold / 100:g}."
        )
