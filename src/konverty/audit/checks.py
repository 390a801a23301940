"""Вади розбиття й перевірки, спільні для `audit_split` і `audit_tables`."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from konverty.audit.duplicates import find_duplicates, is_shared
from konverty.inputs.columns import Coded, Ints, listing
from konverty.inputs.identifiers import describe_rounded, families, is_rounded, side_by_side
from konverty.inputs.labels import (
    absent_classes,
    are_measurements,
    describe_absent,
    rarely_repeat,
)
from konverty.split.result import IN_PART


@dataclass(frozen=True)
class Finding:
    """Одна вада розбиття.

    `print(finding)` друкує її опис.

    Attributes:
        kind: Вид вади: `columns`, `overlap`, `lost`, `duplicates`, `groups`, `similar_groups`,
            `rounded_groups`, `time` або `missing_class`.
        rows: Позиції всіх причетних рядків за зростанням. Для `time` це рядки з обох боків
            порушеної межі, для `missing_class` — усі рядки класів, яких десь бракує. Для
            `columns` кортеж порожній.
        message: Опис вади українською.
    """

    kind: str
    rows: tuple[int, ...]
    message: str

    def __str__(self) -> str:
        return self.message


class Parts(NamedTuple):
    """Позиції рядків кожної частини, а якщо частини — окремі таблиці, то ще й їхні назви."""

    positions: list[Ints]
    titles: tuple[str, ...] = ()

    def members(self, n: int) -> NDArray[np.bool_]:
        """Будує таблицю, у якій `[p, i]` каже, чи є рядок `i` в частині `p`."""
        member = np.zeros((len(self.positions), n), dtype=bool)
        for part, rows in enumerate(self.positions):
            member[part, rows] = True
        return member

    def locate(self, rows: Ints) -> str:
        """Каже, де шукати ці рядки."""
        if not self.titles:
            return f"позиції: {listing(rows)}"
        return "; ".join(
            f"позиції в {title}: {listing(found)}"
            for title, table in zip(self.titles, self.positions, strict=True)
            if len(found := np.flatnonzero(np.isin(table, rows)))
        )

    def report(self, kind: str, rows: Ints, fault: str, note: str = "") -> list[Finding]:
        """Повертає знахідку, якщо вада стосується хоч одного рядка."""
        message = f"{fault} ({self.locate(rows)}).{note}"
        return [Finding(kind, tuple(rows.tolist()), message)] if len(rows) else []


def check_duplicates(parts: Parts, columns: Iterable[NDArray[Any]], n: int) -> list[Finding]:
    """Шукає однакові рядки в різних частинах."""
    return parts.report(
        "duplicates",
        find_duplicates(columns, parts.members(n)),
        "Однакові рядки є в різних частинах",
        "\nЗа кількох дискретних ознак збіг буває випадковим; стовпець ID ховає справжні копії.",
    )


def check_groups(parts: Parts, groups: Coded) -> list[Finding]:
    """Шукає в різних частинах ті самі групи та групи зі схожими чи зіпсованими назвами."""
    member = parts.members(len(groups.codes))
    placed = member.any(axis=0)
    shared = np.flatnonzero(is_shared(groups.codes, member) & placed)
    findings = parts.report("groups", shared, "Рядки однієї групи є в різних частинах")

    family = families(groups.values)
    spellings = np.bincount(family[np.unique(groups.codes[placed])], minlength=len(family))
    of_row = family[groups.codes]
    similar = np.flatnonzero(is_shared(of_row, member) & (spellings[of_row] > 1) & placed)
    names = side_by_side(groups.values, family, np.unique(groups.codes[similar]))
    findings += parts.report(
        "similar_groups",
        similar,
        f"У різних частинах є групи зі схожими назвами: {names}",
        "\nЯкщо це одна група, запиши її назву однаково й розбий дані ще раз. Якщо тест уже "
        "відкладено зі stable=True, лиши той запис, який був у таблиці першим. Якщо групи різні, "
        "передай на перевірку замість назв їхні номери (pd.factorize).",
    )
    if len(rounded := np.flatnonzero(list(map(is_rounded, groups.values.tolist())))):
        rows = tuple(np.flatnonzero(np.isin(groups.codes, rounded)).tolist())
        message = describe_rounded(groups.values[rounded].tolist())
        findings.append(Finding("rounded_groups", rows, message))
    return findings


def check_time(parts: Parts, moments: Ints) -> list[Finding]:
    """Шукає рядки з обох боків кожного порушення порядку «раніша частина — раніший час»."""
    mixed = np.zeros(len(moments), dtype=bool)
    for earlier, later in combinations([rows for rows in parts.positions if len(rows)], 2):
        mixed[earlier[moments[earlier] >= moments[later].min()]] = True
        mixed[later[moments[later] <= moments[earlier].max()]] = True
    fault = "Частини перетинаються або переплутані в часі"
    return parts.report("time", np.flatnonzero(mixed), fault)


def check_classes(parts: Parts, labels: Coded) -> list[Finding]:
    """Шукає класи, яких бракує якійсь непорожній частині."""
    names = IN_PART if len(parts.positions) == 3 else IN_PART[::2]
    filled = {where: rows for where, rows in zip(names, parts.positions, strict=True) if len(rows)}
    is_text = isinstance(labels.values[0], str)
    if are_measurements(labels) or (rarely_repeat(labels, len(filled)) and not is_text):
        return []  # a regression target has no classes to lack
    lacking = np.zeros(len(labels.values), dtype=bool)
    sentences = []
    for where, rows in filled.items():
        if len(absent := absent_classes(labels, rows)):
            lacking[absent] = True
            sentences.append(describe_absent(labels, absent, where))
    concerned = tuple(np.flatnonzero(lacking[labels.codes]).tolist())
    return [Finding("missing_class", concerned, "\n".join(sentences))] if sentences else []
