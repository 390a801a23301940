"""Стовпець із нулів і одиниць: це мітки 0 і 1 чи ймовірності, які дає дерево рішень?

Якщо позитивний клас — 1, різниці немає. Інакше вирішує поріг: він потрібен лише ймовірностям.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.predictions.classes import Classes
from konverty.inputs.columns import quote
from konverty.inputs.refusal import refusal


def are_both(values: NDArray[Any], classes: Classes, threshold: float | None, always: bool) -> bool:
    """Чи це водночас і мітки, і ймовірності, бо позитивний клас — 1, а поріг нічого не змінює?"""
    if classes.names != [0, 1] or classes.positive != 1 or values.dtype.kind not in "biuf":
        return False
    is_expected = always or (threshold is not None and 0 < threshold <= 1)
    return is_expected and values.ndim == 1 and bool(np.isin(values, [0, 1]).all())


def is_ambiguous(values: NDArray[Any], classes: Classes) -> bool:
    """Чи можна прочитати цей стовпець двома способами, що дають різний результат?"""
    zero, one = classes.code_of(0), classes.code_of(1)
    if None in (zero, one) or classes.positive in (None, one) or values.dtype.kind not in "iuf":
        return False
    return set(np.unique(values)[:3]) == {0, 1}


def are_probabilities(
    values: NDArray[Any], classes: Classes, has_threshold: bool, is_named: bool, name: str
) -> bool:
    """Обирає прочитання за порогом; `is_named` — поріг дано саме цій моделі.

    Обрати те прочитання, що дає кращу оцінку, означало б обирати за тестом. Тож коли дані явно
    суперечать порогу, функція лише зупиняється.
    """
    # With 0 as the positive class, a model of labels is the usual case.
    as_scores = is_named or (has_threshold and classes.positive != classes.code_of(0))
    if not (has_threshold or values.dtype.kind == "f"):
        return False
    positives, ones = values[classes.is_positive], values[classes.codes == classes.code_of(1)]
    if len(positives) and len(ones):
        error = values.std() * math.sqrt(1 / len(positives) + 1 / len(ones))
        if (ones.mean() - positives.mean()) * (1 if as_scores else -1) > 3 * error:
            raise refusal(
                "zeros and ones",
                "тут лише нулі й одиниці, і невідомо, чи це мітки, чи ймовірності класу "
                f"{quote(classes.names[classes.require_positive()])}.",
                "Задай threshold словником і назви в ньому саме ті моделі, що дають імовірності: "
                '{"дерево": 0.5}.',
                argument=name,
            )
    return as_scores
