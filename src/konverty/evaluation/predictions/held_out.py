"""Тест і прогнози моделей на ньому: прочитані, перевірені й зведені до спільного вигляду."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.predictions.answers import (
    Answers,
    are_scores,
    as_numbers,
    from_labels,
    from_scores,
    from_table,
)
from konverty.evaluation.predictions.classes import Classes, read_classes
from konverty.evaluation.predictions.sources import OF_NUMBERS, OF_SCORES, Source
from konverty.inputs.arguments import read_number
from konverty.inputs.arrays import read_array
from konverty.inputs.columns import (
    Coded,
    Ints,
    count_rows,
    encode,
    listing,
    misordered,
    named_columns,
    quote,
    read_column,
)
from konverty.inputs.identifiers import read_units
from konverty.inputs.labels import kinds, rarely_repeat
from konverty.inputs.spelling import label_key


@dataclass(frozen=True)
class HeldOut:
    """Усе, що передав читач. У регресії `classes` дорівнює `None`, а `answers` порожній."""

    truth: NDArray[Any]
    predictions: dict[Hashable, NDArray[Any]]
    groups: Coded | None
    classes: Classes | None
    answers: dict[Hashable, Answers]

    @property
    def units(self) -> Ints:
        """Номер незалежної одиниці для кожного рядка."""
        return np.arange(len(self.truth)) if self.groups is None else self.groups.codes


def argument(model: Hashable) -> str:
    """Називає прогнози моделі в повідомленні про помилку."""
    return f"predictions[{quote(model)}]"


def read_held_out(
    y_true: Any, predictions: Any, sources: set[Source], positive: Any, threshold: Any, groups: Any
) -> HeldOut:
    """Читає аргументи `evaluate`; `sources` каже, які суми знадобляться метрикам."""
    given = read_models(predictions)
    columns = {argument(model): column for model, column in given.items()}
    for message in misordered({"y_true": y_true, **columns, "groups": groups}):
        raise ValueError(message)
    n = count_rows(y_true, "y_true")
    owners, _ = read_units(groups, n)
    truth = read_array(y_true, "y_true", n)
    arrays = {model: read_array(given[model], argument(model), n) for model in given}
    if sources:
        has_classes = not sources <= OF_NUMBERS
    else:  # only the reader's own functions, which may take anything
        has_classes = positive is not None or threshold is not None or are_labels(truth, arrays)
    if not has_classes:
        return HeldOut(truth, arrays, owners, None, {})

    if truth.ndim > 1:
        raise ValueError("y_true: потрібна одна мітка на рядок. Таблицю one-hot згорни: argmax(1).")
    classes = read_classes(read_column(y_true, "y_true", n), positive)
    if len(given) > 1 and set(map(label_key, given)) == set(map(label_key, classes.names)):
        raise ValueError(
            "predictions: стовпці звуться так само, як класи. Якщо це ймовірності однієї моделі, "
            'передай їх під її назвою: {"модель": таблиця}.'
        )
    thresholds = read_thresholds(threshold, list(given))
    scoring = {
        model
        for model, values in arrays.items()
        if values.ndim == 1
        and are_scores(values, classes, expected=model in thresholds or bool(sources & OF_SCORES))
    }
    if len(scoring) == len(given) and len(classes.names) != 2:
        classes = classes.against_rest()

    answers = {}
    for model, values in arrays.items():
        name, cut = argument(model), thresholds.get(model)
        if model in scoring:
            answers[model] = from_scores(as_numbers(values, name), classes, cut)
        elif values.ndim == 1:
            answers[model] = from_labels(values, classes, name)
        else:
            titles = [title for title, _ in named_columns(given[model])]
            answers[model] = from_table(as_numbers(values, name), titles, classes, cut, name)
    return HeldOut(truth, arrays, owners, classes, answers)


def are_labels(truth: NDArray[Any], predictions: dict[Hashable, NDArray[Any]]) -> bool:
    """Чи всюди назви класів, а не числа й не вільний текст, як-от переклади?"""
    columns = [truth, *predictions.values()]
    is_text = all(column.ndim == 1 and kinds(column) == {str} for column in columns)
    return is_text and not rarely_repeat(encode(truth, "y_true"), parts=2)


def read_models(predictions: Any) -> dict[Hashable, Any]:
    """Читає словник або таблицю як «назва моделі: її прогнози»."""
    is_mapping = isinstance(predictions, Mapping)
    models = list(predictions.items()) if is_mapping else named_columns(predictions)
    if not models:
        raise TypeError(
            'predictions: передай прогнози разом із назвами моделей: {"ліс": прогнози} '
            "або таблицю, у якій кожна модель має свій стовпець."
        )
    if len({str(name) for name, _ in models}) < len(models):
        raise ValueError("predictions: кілька моделей мають однакову назву. Перейменуй їх.")
    return dict(models)


def read_thresholds(threshold: Any, models: list[Hashable]) -> dict[Hashable, float]:
    """Дає кожній моделі її поріг, якщо він є."""
    given = threshold if isinstance(threshold, Mapping) else dict.fromkeys(models, threshold)
    if strangers := [model for model in given if model not in models]:
        raise ValueError(f"threshold: немає моделі {listing(strangers)}. Є: {listing(models, 20)}.")
    remedy = 'Передай число або словник за моделями: {"ліс": 0.3}.'
    cuts = {m: read_number(cut, "threshold", remedy) for m, cut in given.items() if cut is not None}
    if np.isnan(list(cuts.values())).any():
        raise ValueError(f"threshold: NaN не може бути порогом. {remedy}")
    return cuts
