"""Справжні класи тесту: їхні назви, номери й те, котрий із них позитивний."""

from collections.abc import Hashable
from dataclasses import dataclass
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.inputs.columns import Coded, Ints, listing, quote
from konverty.inputs.labels import are_measurements, kinds
from konverty.inputs.spelling import label_key


@dataclass(frozen=True)
class Classes:
    """Рядок `i` належить до класу `names[codes[i]]`; `positive` — номер позитивного класу."""

    codes: Ints
    names: list[Any]
    positive: int | None
    rest: tuple[Any, ...] = ()  # what `against_rest` has merged

    @property
    def is_positive(self) -> NDArray[np.bool_]:
        """Позначає рядки позитивного класу."""
        return np.asarray(self.codes == self.require_positive())

    def require_positive(self) -> int:
        """Повертає номер позитивного класу. Обирати його за абеткою не можна."""
        if self.positive is None:
            raise ValueError(
                f"positive: назви клас, який шукає модель; у y_true є {listing(self.names, 10)}. "
                "Бали, ROC AUC, повнота й подібні метрики стосуються одного класу проти решти. "
                'Імовірності всіх класів передай однією таблицею: {"модель": таблиця}.'
            )
        return self.positive

    def against_rest(self) -> "Classes":
        """Залишає два класи: позитивний і всі інші разом."""
        name = self.names[self.require_positive()]
        rest = self.rest or tuple(other for other in self.names if other != name)
        title = rest[0] if len(rest) == 1 else "решта класів"
        return Classes((~self.is_positive).astype(np.intp), [name, title], 0, rest)

    def number(self, labels: list[Any]) -> tuple[Ints, list[Any]]:
        """Дає міткам номери класів. Мітки, яких немає в тесті, дістають наступні номери."""
        names = list(self.names)
        code_of = {label_key(name): code for code, name in enumerate(names)}
        for label in labels:
            if code_of.setdefault(label_key(label), len(names)) == len(names):
                names.append(label)
        return np.array([code_of[label_key(label)] for label in labels], dtype=np.intp), names


def read_classes(truth: Coded, positive: Any) -> Classes:
    """Зводить написання кожного класу до найчастішого й знаходить позитивний клас."""
    if are_measurements(truth):
        raise ValueError(
            "y_true: значення схожі на виміри, а не на класи. Метрики регресії — mae, rmse і r2."
        )
    if not isinstance(positive, Hashable):
        raise TypeError("positive: назви один клас. Кілька класів спершу обʼєднай у y_true.")
    spellings = truth.values.tolist()
    name_of: dict[Any, Any] = {}
    for code in np.argsort(-np.bincount(truth.codes), kind="stable"):
        name_of.setdefault(label_key(spellings[code]), spellings[code])
    if name_of.keys() <= {0, 1}:
        positive = 1 if positive is None else positive
        kind = type(spellings[0])
        name_of = {0: kind(0), 1: kind(1)} | name_of  # either class may have missed this test
    keys = sorted(name_of, key=None if kinds(name_of) == {Number} else str)
    code_of = {key: code for code, key in enumerate(keys)}
    codes = np.array([code_of[label_key(spelling)] for spelling in spellings], dtype=np.intp)
    names = [name_of[key] for key in keys]
    if positive is None:
        return Classes(codes[truth.codes], names, None)
    if label_key(positive) in code_of:
        return Classes(codes[truth.codes], names, code_of[label_key(positive)])
    raise ValueError(
        f"positive: у y_true немає класу {quote(positive)}. Є такі: {listing(names, 10)}."
    )


def class_sizes(truth: Ints, units: Ints, classes: int) -> tuple[Ints, Ints]:
    """Скільки рядків має кожен клас і в скількох одиницях він трапляється."""
    held = np.unique(units * classes + truth) % classes
    return np.bincount(truth, minlength=classes), np.bincount(held, minlength=classes)
