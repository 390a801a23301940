"""What can be ticked as a model: a column, the columns of its classes, or those of its seeds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from konverty.inputs.spelling import label_key
from konverty.reading.numerals import rough_number
from konverty.reading.predictions.models import are_classes
from konverty.reading.predictions.roles import matches
from reporter.uploads import Column

SEED = re.compile(
    r"(?<![^\W\d_])((?:seed|run|fold|(?<=[-_])s|зерно|запуск|фолд)[-_ =]?)\d+", re.IGNORECASE
)
JOINTS = " _-.:()[]"
NAMELESS = "модель"


class Predictor(NamedTuple):
    key: str  # what the reader ticks
    words: str
    name: str
    patterns: list[str]  # for `models`
    titles: list[str]
    is_table: bool = False  # of the probabilities of classes


def predictors(columns: list[Column], label: Column | None) -> list[Predictor]:
    """In the order of the columns, each of which belongs to one."""
    owners: dict[str, Predictor] = {}
    for one in [*(class_tables(columns, label) if label else ()), *reruns(columns)]:
        if owners.keys().isdisjoint(one.titles):
            owners |= dict.fromkeys(one.titles, one)
    titles = [column.title for column in columns]
    found = (owners.get(x) or Predictor(x, x, x, [x], [x]) for x in titles)
    return list({one.key: one for one in found}.values())


def class_tables(columns: list[Column], label: Column) -> Iterator[Predictor]:
    by_title = {column.title: column for column in columns if len(column.numbers)}
    if not 2 <= len(classes := [str(name) for name in label.counts]) <= len(by_title):
        return
    for pattern in dict.fromkeys(patterns_around(classes[0], by_title)):
        found = matches(pattern, [*by_title])
        own = {title: short for title, short in found.items() if label_key(short) in classes}
        if len(own) < len(classes):
            continue
        name = pattern.replace("*", "").strip(JOINTS) or NAMELESS
        # The star also takes the columns of classes that have missed the test.
        for members, patterns in [(found, [pattern]), (own, [*own])]:
            if make_a_table({short: by_title[x] for x, short in members.items()}, classes):
                key = ", ".join(members) if pattern == "*" else pattern
                yield Predictor(
                    key, f"{key} (імовірності класів)", name, patterns, [*members], True
                )
                break


def patterns_around(name: str, titles: Iterable[str]) -> Iterator[str]:
    """The titles that hold the name of a class, with a star in its place."""
    for title in titles:
        for found in re.finditer(re.escape(name), title, re.IGNORECASE):
            yield f"{title[: found.start()]}*{title[found.end() :]}"


def make_a_table(columns: dict[str, Column], classes: list[str]) -> bool:
    cells = np.array([list(map(rough_number, column.sample)) for column in columns.values()])
    cells = cells[:, np.isfinite(cells).all(axis=0)]
    return bool(cells.size) and are_classes(
        dict(zip(columns, cells.tolist(), strict=True)), classes
    )


def reruns(columns: list[Column]) -> Iterator[Predictor]:
    for pattern, titles in families(column.title for column in columns).items():
        if len(titles) > 1:
            words = f"{pattern} (запусків: {len(titles)})"
            yield Predictor(pattern, words, without_seed(titles[0]), titles, titles)


def families(names: Iterable[str]) -> dict[str, list[str]]:
    """Names that differ only in a seed's number. «resnet18» and «resnet50» are two models."""
    found = defaultdict(list)
    for name in names:
        found[SEED.sub(r"\1*", name)].append(name)
    return {pattern if len(own) > 1 else own[0]: own for pattern, own in found.items()}


def without_seed(name: str) -> str:
    return SEED.sub("", name).strip(JOINTS) or NAMELESS
