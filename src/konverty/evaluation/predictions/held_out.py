"""Тест і прогнози моделей на ньому: прочитані, перевірені й зведені до спільного вигляду."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.predictions import zeros_and_ones
from konverty.evaluation.predictions.answers import (
    Answers,
    are_scores,
    as_numbers,
    class_titles,
    from_labels,
    from_scores,
    from_table,
    may_be_labels,
)
from konverty.evaluation.predictions.classes import Classes, read_classes
from konverty.evaluation.predictions.folds import Folds, read_folds
from konverty.evaluation.predictions.runs import Runs, read_runs
from konverty.evaluation.predictions.sources import OF_NUMBERS, OF_SCORES, Source
from konverty.evaluation.predictions.subgroups import read_subgroups
from konverty.inputs.arguments import read_number
from konverty.inputs.arrays import add_up_to_one, by_name, read_array
from konverty.inputs.columns import (
    Coded,
    Ints,
    count_rows,
    encode,
    listing,
    named_columns,
    quote,
    read_column,
    refuse_misordered,
    titles_of,
)
from konverty.inputs.identifiers import read_units
from konverty.inputs.labels import kinds, rarely_repeat
from konverty.inputs.refusal import refusal
from konverty.inputs.sameness import as_class_names, class_key, describe_merged
from konverty.inputs.spelling import tidy_spaces


class Hints(NamedTuple):
    """Що читач сказав про те, як розуміти прогнози."""

    sources: set[Source]  # what the metrics will need
    positive: Any = None
    threshold: Any = None
    exact_labels: Any = None
    like_scikit_learn: bool = False  # columns go in the order of classes; labels can be scores


@dataclass(frozen=True)
class HeldOut:
    """Усе, що передав читач. У регресії `classes` дорівнює `None`, а `answers` порожній.

    Ключі `predictions` і `answers` — це запуски, а звіт говорить про моделі, тобто ключі `runs`.
    """

    truth: NDArray[Any]  # zeros beside ready scores of items
    predictions: dict[Hashable, NDArray[Any]]
    runs: Runs
    groups: Coded | None
    folds: Folds | None
    subgroups: Coded | None
    notes: list[str]  # what was not taken quite as written
    classes: Classes | None = None
    answers: dict[Hashable, Answers] = field(default_factory=dict)
    exact_labels: bool | None = None

    @property
    def units(self) -> Ints:
        """Номер незалежної одиниці для кожного рядка."""
        return np.arange(len(self.truth)) if self.groups is None else self.groups.codes

    @property
    def where(self) -> str:
        """Прогнози крос-валідації — це не тест."""
        return "у вибірці" if self.folds else "в тесті"

    def take(self, rows: Ints) -> "HeldOut":
        """Частина тесту з тими самими класами й поправкою на фолди, але без підгруп."""
        groups, classes = self.groups, self.classes
        if groups is not None:
            present, codes = np.unique(groups.codes[rows], return_inverse=True)
            groups = Coded(codes, groups.values[present])
        return replace(
            self,
            truth=self.truth[rows],
            predictions={run: values[rows] for run, values in self.predictions.items()},
            groups=groups,
            classes=classes and replace(classes, codes=classes.codes[rows]),
            answers={run: answers.take(rows) for run, answers in self.answers.items()},
            subgroups=None,
        )


def argument(model: Hashable) -> str:
    """Називає прогнози моделі в повідомленні про помилку."""
    return f"predictions[{quote(model)}]"


def read_held_out(
    y_true: Any,
    predictions: Any,
    groups: Any,
    hints: Hints,
    runs: Any = None,
    folds: Any = None,
    by: Any = None,
) -> HeldOut:
    """Читає аргументи `evaluate`."""
    given = read_models(predictions)
    models = read_runs(runs, list(given))
    columns = {argument(model): column for model, column in given.items()}
    refuse_misordered({"y_true": y_true, **columns, "groups": groups, "folds": folds, "by": by})
    if y_true is None:
        name, first = next(iter(columns.items()))
        y_true = np.zeros(count_rows(first, name))
    n = count_rows(y_true, "y_true")
    owners, notes = read_units(groups, n)
    # A report draws its figures later, and by then the caller may have reused these arrays.
    truth = read_array(y_true, "y_true", n).copy()
    arrays = {model: read_array(given[model], argument(model), n).copy() for model in given}
    subgroups, merged = read_subgroups(by, n, hints.exact_labels)
    test = HeldOut(
        truth, arrays, models, owners, read_folds(folds, owners, truth), subgroups, notes + merged
    )
    if not has_classes(truth, arrays, hints):
        arrays = {model: by_name(arrays[model], truth, given[model], y_true) for model in given}
        return replace(test, predictions=arrays, exact_labels=hints.exact_labels)
    return with_answers(test, y_true, given, hints)


def with_answers(test: HeldOut, y_true: Any, given: dict[Hashable, Any], hints: Hints) -> HeldOut:
    """Знаходить класи й читає кожні прогнози як мітки, бали чи ймовірності."""
    arrays = test.predictions
    if test.truth.ndim > 1:
        raise ValueError("y_true: потрібна одна мітка на рядок. Таблицю one-hot згорни: argmax(1).")
    labels = read_column(y_true, "y_true", len(test.truth))
    titles = {model: titles_of(given[model]) if arrays[model].ndim > 1 else [] for model in given}
    written = labels.values.tolist()
    for model, values in arrays.items():
        is_text = values.ndim == 1 and may_be_labels(values, len(labels.values))
        written += encode(values, argument(model)).values.tolist() if is_text else titles[model]
    classes = read_classes(labels, hints.positive, class_key(written, hints.exact_labels))
    refuse_loose_classes(arrays, classes)
    notes = test.notes + describe_merged(written, classes.key)

    thresholds = read_thresholds(hints.threshold, test.runs)
    scoring = [m for m in given if gives_scores(m, arrays[m], classes, hints, m in thresholds)]
    notes += [
        f"Нулі й одиниці моделі {quote(model)} прочитано як імовірності, бо для неї задано поріг."
        for model in scoring
        if model in thresholds and zeros_and_ones.is_ambiguous(arrays[model], classes)
    ]
    if len(scoring) == len(given) and len(classes.names) != 2:
        classes = classes.against_rest()

    answers = {}
    for model, values in arrays.items():
        name, cut = argument(model), thresholds.get(model)
        if model in scoring:
            answers[model] = from_scores(as_numbers(values, name), classes, cut, name)
        elif zeros_and_ones.are_both(values, classes, cut, hints.like_scikit_learn):
            either = from_scores(as_numbers(values, name), classes, 0.5, name)
            answers[model] = replace(either, threshold=None)
        elif values.ndim == 1:
            answers[model] = from_labels(values, classes, name)
        else:
            table = as_numbers(values, name)
            names = class_titles(titles[model], table, classes, hints.like_scikit_learn, name)
            answers[model] = from_table(table, names, classes, cut, name)
    return replace(test, classes=classes, answers=answers, notes=notes)


def refuse_loose_classes(arrays: dict[Hashable, NDArray[Any]], classes: Classes) -> None:
    """Не дає прочитати ймовірності класів як прогнози кількох моделей."""
    are_named = set(map(classes.key, arrays)) == set(map(classes.key, classes.names))
    have_prefix = as_class_names(list(arrays), classes.names, classes.key)
    if len(arrays) > 1 and (are_named or (have_prefix and add_up_to_one(list(arrays.values())))):
        raise refusal(
            "named as classes",
            "стовпці звуться так само, як класи.",
            'Якщо це ймовірності однієї моделі, передай їх під її назвою: {"модель": таблиця}.',
            argument="predictions",
        )


def has_classes(truth: NDArray[Any], arrays: dict[Hashable, NDArray[Any]], hints: Hints) -> bool:
    """Чи це класифікація? Власні функції читача можуть брати що завгодно, хоч переклади."""
    if hints.sources:
        return not hints.sources <= OF_NUMBERS
    if hints.positive is not None or hints.threshold is not None:
        return True
    is_text = all(one.ndim == 1 and kinds(one) == {str} for one in [truth, *arrays.values()])
    return is_text and not rarely_repeat(encode(truth, "y_true"), parts=2)


def gives_scores(
    model: Hashable, values: NDArray[Any], classes: Classes, hints: Hints, has_threshold: bool
) -> bool:
    """Чи це стовпець балів, а не міток?"""
    if values.ndim > 1:
        return False
    only_scores = hints.like_scikit_learn and hints.sources and hints.sources <= OF_SCORES
    if only_scores and values.dtype.kind in "biuf":
        return True
    if zeros_and_ones.is_ambiguous(values, classes):
        is_named = has_threshold and isinstance(hints.threshold, Mapping)
        name = argument(model)
        return zeros_and_ones.are_probabilities(values, classes, has_threshold, is_named, name)
    return are_scores(values, classes, expected=has_threshold or bool(hints.sources & OF_SCORES))


def read_models(predictions: Any) -> dict[Hashable, Any]:
    """Читає словник або таблицю як «назва моделі: її прогнози»."""
    is_mapping = isinstance(predictions, Mapping)
    models = list(predictions.items()) if is_mapping else named_columns(predictions)
    if not models:
        raise TypeError(
            'predictions: передай прогнози разом із назвами моделей: {"ліс": прогнози} '
            "або таблицю, у якій кожна модель має свій стовпець."
        )
    if len({tidy_spaces(str(name)) for name, _ in models}) < len(models):
        cause = "кілька моделей мають однакову назву. Перейменуй їх."
        raise refusal("", cause, argument="predictions")
    return dict(models)


def read_thresholds(threshold: Any, runs: Runs) -> dict[Hashable, float]:
    """Дає кожному запускові поріг: його власний або його моделі."""
    given = threshold if isinstance(threshold, Mapping) else dict.fromkeys(runs, threshold)
    model_of = {run: model for model, own in runs.items() for run in own}
    if strangers := [name for name in given if name not in runs and name not in model_of]:
        raise ValueError(
            f"threshold: немає моделі {listing(strangers)}. Є: {listing([*runs], 20)}."
        )
    given = {run: given.get(run, given.get(model)) for run, model in model_of.items()}
    remedy = 'Передай число або словник за моделями: {"ліс": 0.3}.'
    cuts = {m: read_number(cut, "threshold", remedy) for m, cut in given.items() if cut is not None}
    if np.isnan(list(cuts.values())).any():
        raise ValueError(f"threshold: NaN не може бути порогом. {remedy}")
    return cuts
