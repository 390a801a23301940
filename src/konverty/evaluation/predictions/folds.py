"""Читання аргументу `folds`: звичайна це крос-валідація, повторна чи з витоком між фолдами."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.inputs.columns import Coded, Ints, distinct_pairs, listing
from konverty.inputs.identifiers import read_groups
from konverty.inputs.refusal import refusal
from konverty.inputs.sameness import in_name_order, up_to_case


@dataclass(frozen=True)
class Folds:
    """Фолд кожного рядка. Повторна крос-валідація має `count · repeats` різних фолдів."""

    column: Coded
    count: int
    repeats: int


def read_folds(folds: Any, groups: Coded | None, truth: NDArray[Any]) -> Folds | None:
    """Читає фолди. Група може бути в кількох, лише якщо крос-валідацію повторено."""
    if folds is None:
        return None
    column = in_name_order(read_groups(folds, "folds", len(truth)), up_to_case)
    count = len(column.values)
    if count < 2:
        raise refusal(
            "one fold", "тут лише один фолд.", "Якщо це звичайний тест, прибери folds.", "folds"
        )
    if groups is None or (visits := folds_per_group(column.codes, groups.codes)).max() == 1:
        return Folds(column, count, 1)
    for repeat in possible_repeats(column, groups.codes):
        if are_repeats(repeat, column.codes, groups.codes, truth):
            pairs, _, codes = distinct_pairs(repeat, column.codes)
            if len(pairs) > count:  # each repeat has numbered its folds anew
                column = Coded(codes, np.arange(len(pairs)) + 1)
            times = int(repeat.max()) + 1
            return Folds(column, len(pairs) // times, times)
    raise refusal(
        "",
        f"рядки однієї групи є в кількох фолдах (групи: {listing(groups.values[visits > 1])}"
        "). Модель бачила ці групи під час навчання, тож оцінка завищена: поділи дані через "
        "GroupKFold. Якщо крос-валідацію повторено, пронумеруй фолди всіх повторів наскрізно. "
        "А якщо це кілька моделей на одному тесті, то це запуски, а не фолди.",
        argument="folds",
    )


def folds_per_group(folds: Ints, groups: Ints) -> Ints:
    """У скількох фолдах є рядки кожної групи."""
    return np.bincount(distinct_pairs(groups, folds)[0])


def possible_repeats(column: Coded, groups: Ints) -> Iterator[Ints]:
    """Повтор кожного рядка, якщо повтори стоять один під одним або нумерують фолди наскрізно."""
    most = int(np.gcd.reduce(np.bincount(groups)))
    for times in (times for times in range(2, most + 1) if most % times == 0):
        yield np.arange(len(groups)) // (len(groups) // times)
        if len(column.values) % times == 0:
            yield column.codes // (len(column.values) // times)


def are_repeats(repeat: Ints, folds: Ints, groups: Ints, truth: NDArray[Any]) -> bool:
    """Чи кожен повтор по-новому ділить ті самі обʼєкти, не розриваючи груп?

    Схожий вигляд має й витік: наприклад, усі ліві очі, а під ними всі праві.
    """
    parts = [np.flatnonzero(repeat == one) for one in range(repeat.max() + 1)]
    objects = [Counter(zip(groups[rows], map(str, truth[rows]), strict=True)) for rows in parts]
    if any(one != objects[0] for one in objects):
        return False
    if any(folds_per_group(folds[rows], groups[rows]).max() > 1 for rows in parts):
        return False
    sizes = [np.unique(folds[rows], return_counts=True)[1] for rows in parts]
    count, total = len(sizes[0]), folds.max() + 1
    if any(len(one) != count for one in sizes) or total not in (count, count * len(parts)):
        return False
    routes = np.array([folds[rows][np.argsort(groups[rows])] for rows in parts])
    if np.unique(routes, axis=1).shape[1] <= count:  # the same division every time
        return False
    # Two halves of one shuffled division share their numbers too, but are not dealt out evenly.
    are_single = len(parts[0]) == groups.max() + 1
    return total > count or not are_single or all(np.ptp(one) <= 1 for one in sizes)
