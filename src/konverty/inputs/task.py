"""Що читач назвав у блоці рецепта. Усе це перевіряємо до того, як щось навчати."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.inputs.columns import (
    Coded,
    count_rows,
    listing,
    quote,
    read_column,
    refuse_misordered,
    require_rows,
)
from konverty.inputs.labels import are_measurements, fractions, rarely_repeat
from konverty.inputs.sameness import class_key, number

FOLDS = 5


def feature_names(*lists: Collection[str]) -> list[str]:
    """Складає один список ознак із кількох, як-от із числових і категорій.

    Raises:
        TypeError: Замість списку передано одну назву.
        ValueError: Не названо жодної ознаки або якась назва повторюється.

    Examples:
        >>> feature_names(["вік", "тиск"], ["стать"])
        ['вік', 'тиск', 'стать']
    """
    for names in lists:
        if isinstance(names, str) or not isinstance(names, Collection):
            right = f'["{names}"]' if names else "[]"
            raise TypeError(f"Ознаки називають списком у квадратних дужках: {right}.")
    if not any(map(len, lists)):
        raise ValueError("Назви хоча б одну ознаку: без них моделі немає на чому вчитися.")
    features = [name for names in lists for name in names]
    if twice := [name for name, count in Counter(features).items() if count > 1]:
        raise ValueError(f"Назва {listing(twice)} вже є серед ознак. Перейменуй цей стовпець.")
    return features


def is_positive(labels: Any, positive: Any) -> NDArray[np.bool_]:
    """Позначає рядки класу `positive`. Як і в `evaluate`, регістр, пробіли й апостроф не важать.

    Raises:
        ValueError: Такої мітки немає, клас лише один або мітки схожі на виміри.

    Examples:
        >>> is_positive(["біль мʼязів", "немає"], "Біль  мʼязів").tolist()
        [True, False]
    """
    if isinstance(positive, Collection) and not isinstance(positive, str):
        raise TypeError("Позитивний клас — це одна мітка. Кілька спершу обʼєднай у таблиці.")
    classes = read_classes_to_learn(labels)
    names = classes.values.tolist()
    codes, _ = number(names, [positive], class_key(names, None))
    if codes.all():
        raise ValueError(f"Мітки {quote(positive)} в таблиці немає. Є такі: {listing(names, 10)}.")
    return np.asarray(codes[classes.codes] == 0)


def read_classes_to_learn(labels: Any) -> Coded:
    classes = read_column(labels, "y", count_rows(labels, "y"))
    if are_measurements(classes) or fractions(classes.values) or rarely_repeat(classes, parts=2):
        raise ValueError(
            f"Мітки схожі на неперервну величину чи номери, а не на класи: "
            f"{listing(classes.values)}. Якщо треба передбачити число, бери рецепт регресії."
        )
    if len(classes.values) == 1:
        raise ValueError(
            f"Усі рядки мають мітку {listing(classes.values)}, а для навчання потрібно хоча б два "
            "класи. Якщо другий клас записано порожніми клітинками, дай йому назву."
        )
    return classes


def require_work(X: Any, y: Any, groups: Any, two_classes: bool) -> None:
    """Перевіряє, що ознаки, відповіді й групи описують ті самі рядки."""
    if not hasattr(X, "iloc"):
        raise TypeError("X: передай таблицю pandas або один її стовпець із текстами.")
    refuse_misordered({"X": X, "y": y, "groups": groups})
    require_rows(y, "y", len(X))
    if two_classes and not set(read_column(y, "y", len(X)).values) <= {0, 1}:
        raise ValueError("y: для цієї метрики познач потрібний клас: is_positive(мітки, клас).")


def require_learnable(y: Any, groups: Any, are_classes: bool) -> None:
    """Перевіряє, що в кожному фолді буде чого вчитися."""
    n = count_rows(y, "y")
    units = np.arange(n) if groups is None else read_column(groups, "groups", n).codes
    noun = "рядків" if groups is None else "груп"
    if are_classes:
        codes, names = read_classes_to_learn(y)
        sizes = [len(np.unique(units[codes == code])) for code in range(len(names))]
        if sorted(sizes)[-2] < 2 or max(sizes) < FOLDS:
            held = ", ".join(f"{quote(x)} — {n}" for x, n in zip(names[:9], sizes, strict=False))
            raise ValueError(
                f"Для вибору моделі потрібно хоча б пʼять {noun} одного класу й хоча б пара — "
                f"іншого. Без тесту їх лишається стільки: {held}."
            )
    elif (count := units.max() + 1) < FOLDS:
        raise ValueError(f"Для вибору моделі потрібно хоча б пʼять {noun}, а є лише {count}.")
    elif len(values := read_column(y, "y", n).values) == 1:
        raise ValueError(f"Усі відповіді дорівнюють {listing(values)}, тож передбачати нічого.")


def require_models(models: Any, taken: Collection[str]) -> None:
    example = '{"ліс": RandomForestClassifier()}'
    if not isinstance(models, Mapping) or not models:
        raise TypeError(f"models: передай словник із назвами моделей, як-от {example}.")
    for name, model in models.items():
        if isinstance(model, type) or not hasattr(model, "fit"):
            raise TypeError(f"models: {quote(name)} не є моделлю. Створи її з дужками: {example}.")
        if name in taken:
            raise ValueError(f"models: назву {quote(name)} має базова модель. Дай своїй іншу.")


def read_costs(costs: tuple[float, float]) -> tuple[float, float]:
    if not all(isinstance(cost, Real) and 0 < float(cost) < math.inf for cost in costs):
        raise ValueError(f"Ціни помилок мають бути додатними числами, а не {listing(costs)}.")
    return costs
