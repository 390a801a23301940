"""Котрі стовпці є моделями, котрі — їхніми запусками, а котрі — ймовірностями класів."""

import re
from collections import defaultdict
from collections.abc import Iterator
from os.path import commonprefix
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from konverty.inputs.arrays import add_up_to_one
from konverty.inputs.columns import listing, quote
from konverty.inputs.refusal import refusal
from konverty.inputs.sameness import as_class_names, up_to_case
from konverty.reading.predictions.roles import Model, Roles
from konverty.reading.predictions.sheets import Sheet
from konverty.reading.predictions.values import ClassColumns, Values

Prediction = Values | ClassColumns


class Run(NamedTuple):
    sheet: Sheet
    model: str  # as the file alone would call it
    column: str
    values: Prediction


def assemble(
    sheets: list[Sheet], roles: Roles, truth: list[Any] | None
) -> tuple[dict[str, Prediction], dict[str, list[str]]]:
    """Повертає аргументи `predictions` і `runs`."""
    classes = None if truth is None else list(dict.fromkeys(truth))
    found = [run for sheet in sheets for run in runs_in(sheet, roles, classes)]
    by_model = defaultdict(list)
    for name, run in zip(model_names(found), found, strict=True):
        by_model[name].append(run)
    predictions: dict[str, Prediction] = {}
    runs: dict[str, list[str]] = {}
    for name, own in by_model.items():
        titles = run_names(name, own)
        predictions |= {title: run.values for title, run in zip(titles, own, strict=True)}
        runs |= {name: titles} if len(own) > 1 else {}
    if len(predictions) < len(found):
        cause = f"різні прогнози дістали одну назву: {listing([*predictions], 20)}."
        raise refusal("", cause, argument="models")
    return predictions, runs


def runs_in(sheet: Sheet, roles: Roles, classes: list[Any] | None) -> list[Run]:
    """Прогнози одного файлу."""
    found = []
    for name, columns in bundles(sheet, roles):
        table = {short: sheet.columns[column] for column, short in columns.items()}
        if classes is not None and are_classes(table, classes):
            prefix = commonprefix([*columns]).strip(" _-.(")  # noqa: RUF071 - not paths
            found.append(Run(sheet, name or prefix or "модель", prefix, ClassColumns(table)))
            continue
        is_starred = columns.keys() != set(columns.values())
        if name is not None and is_starred and not are_numbered([*columns]):
            raise refusal(
                "not probabilities",
                f"стовпці моделі {quote(name)} не схожі ні на ймовірності класів, бо не "
                f"дають у сумі 1, ні на пронумеровані запуски: {listing([*columns], 12)}.",
                "Уточни назву із зірочкою, дай кожному запускові свою або перелічи стовпці.",
                argument="models",
            )
        found += [Run(sheet, name or x, x, Values(sheet.columns[x])) for x in columns]
    return found


def bundles(sheet: Sheet, roles: Roles) -> Iterator[tuple[str | None, dict[str, str]]]:
    """Стовпці, які можуть бути класами однієї моделі: з однієї зірочки або перелічені поіменно."""
    models = roles.models
    if models[0].name is None:
        models = [Model(None, roles.patterns)]
    for name, patterns in models:
        found = [sheet.found[pattern] for pattern in patterns if pattern in sheet.found]
        if all(len(columns) == 1 for columns in found):
            found = [{column: column for columns in found for column in columns}]
        yield from ((name, columns) for columns in found if columns)


def are_numbered(titles: list[str]) -> bool:
    """Чи різняться назви лише одним числом, як «s1» і «s42»?"""
    if len({re.sub(r"\d+", "0", title) for title in titles}) > 1:
        return False
    numbers = zip(*(re.findall(r"\d+", title) for title in titles), strict=True)
    return sum(len(set(place)) > 1 for place in numbers) <= 1


def are_classes(table: dict[str, list[Any]], classes: list[Any]) -> bool:
    """Чи це стовпці класів? Логіти й відсотки теж ними є, і відхилить їх уже `evaluate`."""
    values = np.array(list(table.values()))
    if len(table) < 2 or values.dtype.kind not in "iuf":
        return False
    make_one = add_up_to_one(list(values))
    # Runs and models rise and fall together, even if they are named like classes: «seed_0».
    are_opposed = values.sum(axis=0).var() < values.var(axis=1).sum() / 2
    if not as_class_names([*table], classes, up_to_case):
        return bool(make_one and are_opposed)
    return bool(make_one or are_opposed or (len(table) == len(classes) > 2 and (values % 1).any()))


def model_names(found: list[Run]) -> list[str]:
    """Називає моделі за файлами, за стовпцями або, якщо інакше їх не розрізнити, за обома."""
    files = [run.sheet.file for run in found]
    owners = [file.model or Path(file.title).with_suffix("").as_posix() for file in files]
    pairs = {(owner, run.model) for owner, run in zip(owners, found, strict=True)}
    by_file = len(pairs) == len(set(owners))
    by_column = len(pairs) == len({run.model for run in found})
    if by_file and (not by_column or files[0].model is not None):
        return owners
    return [
        x.model if by_column else f"{own}, {x.model}" for own, x in zip(owners, found, strict=True)
    ]


def run_names(model: str, runs: list[Run]) -> list[str]:
    """Додає до назви моделі те, чим її запуски різняться."""
    marks = [(run.sheet.file.title, run.sheet.seed, run.column) for run in runs]
    telling = [place for place, own in enumerate(zip(*marks, strict=True)) if len(set(own)) > 1]
    return [", ".join([model, *(str(mark[place]) for place in telling)]) for mark in marks]
