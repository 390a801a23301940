"""Справжні класи тесту: їхні назви, номери й те, котрий із них позитивний."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.inputs.columns import Coded, Ints, distinct_pairs, listing, quote
from konverty.inputs.labels import are_measurements, in_order
from konverty.inputs.sameness import Key, merge, number


@dataclass(frozen=True)
class Classes:
    """Рядок `i` належить до класу `names[codes[i]]`; `positive` — номер позитивного класу."""

    codes: Ints
    names: list[Any]
    positive: int | None
    key: Key  # equal for two spellings of one class

    @property
    def is_positive(self) -> NDArray[np.bool_]:
        """Позначає рядки позитивного класу."""
        return np.asarray(self.codes == self.require_positive())

    def require_positive(self) -> int:
        """Повертає номер позитивного класу. Обирати його за абеткою не можна."""
        if self.positive is None:
            raise ValueError(
                f"positive: назви клас, який шукає модель; у y_true є {listing(self.names, 10)}. "
                "Повнота, влучність, поріг і окремий стовпець балів стосуються одного класу. Для "
                "всіх класів разом є f1_macro і balanced_accuracy, а якщо модель має стовпець "
                "імовірностей для кожного класу, то й roc_auc."
            )
        return self.positive

    def against_rest(self) -> "Classes":
        """Залишає два класи: позитивний і всі інші разом."""
        rest = list(self.names)
        name = rest.pop(self.require_positive())
        names = [name, rest[0] if len(rest) == 1 else "решта класів"]
        return replace(self, codes=(~self.is_positive).astype(np.intp), names=names, positive=0)

    def code_of(self, label: Any) -> int | None:
        """Номер класу, якщо такий є в тесті."""
        [code], _ = number([label], self.names, self.key)
        return int(code) if code < len(self.names) else None


def read_classes(truth: Coded, positive: Any, key: Key) -> Classes:
    """Зводить написання кожного класу до найчастішого й знаходить позитивний клас."""
    if are_measurements(truth):
        raise ValueError(
            "y_true: значення схожі на виміри, а не на класи. Метрики регресії — mae, rmse і r2."
        )
    if not isinstance(positive, Hashable):
        raise TypeError("positive: назви один клас. Кілька класів спершу обʼєднай у y_true.")
    truth = merge(truth, key)
    names = present = truth.values.tolist()
    if set(names) <= {0, 1}:
        positive = 1 if positive is None else positive
        names = list(map(type(names[0]), [0, 1]))  # either class may have missed this test
    names = in_order(names)
    classes = Classes(number(present, names, key)[0][truth.codes], names, None, key)
    if positive is None:
        return classes
    if (code := classes.code_of(positive)) is None:
        raise ValueError(
            f"positive: у y_true немає класу {quote(positive)}. Є такі: {listing(names, 10)}."
        )
    return replace(classes, positive=code)


def class_sizes(truth: Ints, units: Ints, classes: int) -> tuple[Ints, Ints]:
    """Скільки рядків має кожен клас і в скількох одиницях він трапляється."""
    _, held, _ = distinct_pairs(units, truth)
    return np.bincount(truth, minlength=classes), np.bincount(held, minlength=classes)
