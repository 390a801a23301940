"""Спільне для стовпців усіх видів: пропуски, повідомлення й відмови."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import repeat
from typing import Any

from konverty.inputs.columns import listing, quote
from konverty.inputs.identifiers import spell_integer
from konverty.inputs.refusal import Fault
from konverty.inputs.spelling import label_key
from konverty.reading.grid import DIGIT, Grid, filled, is_gap
from konverty.reading.request import Request

# Excel writes these in capitals; «брехня» in small letters is a class of news.
TRUTH = {"true": True, "false": False, "істина": True, "хибність": False, "БРЕХНЯ": False}
TRUTH |= {"ИСТИНА": True, "ЛОЖЬ": False}


def as_truth(cell: Any) -> bool | None:
    """Логічне значення, якщо клітинка є ним."""
    word = str(cell).strip()
    return TRUTH.get(word, TRUTH.get(word.lower()))


def gap_key(cell: Any) -> Any:
    return label_key(str(spell_integer(cell)))


class Column:
    """Один стовпець. Кожен запис читаємо раз, хоч у скількох рядках він стоїть."""

    def __init__(self, name: str, grid: Grid, request: Request) -> None:
        self.name, self.kind, self.grid, self.request = name, request.kinds[name], grid, request
        self.cells = grid.column(grid.places[name])
        self.own_gaps = request.gaps_of(name)
        self.gap_keys = set(map(gap_key, self.own_gaps))
        self.advised_gaps = self.own_gaps

    @cached_property
    def counts(self) -> Counter[Any]:
        """Різні клітинки в порядку появи."""
        return Counter(self.cells)

    def spread(self, values: Mapping[Any, Any]) -> list[Any]:
        """Ставить прочитані значення в усі рядки. Клітинки, яких немає у `values`, стають NaN."""
        return list(map(values.get, self.cells, repeat(math.nan)))

    def lines(self, cells: Iterable[Any]) -> list[int]:
        """Рядки файлу, у яких стоять ці клітинки."""
        sought = set(cells)
        return [line for line, x in zip(self.grid.rows, self.cells, strict=True) if x in sought]

    def describe(self, cells: list[Any]) -> str:
        """Рахує ці клітинки й каже, де стоять перші."""
        lines = self.lines(cells)
        return f"({len(lines)}): {listing(cells, 3)} — № {listing(lines, 3)}"

    def tell(self, message: str) -> None:
        """Додає повідомлення до спільного попередження."""
        self.grid.changes.append(f"{quote(self.name)}: {message}")

    def refuse(self, cells: list[Any], reason: str, advice: str = "", kind: str = "") -> None:
        """Додає до спільної відмови стовпець, рядки й першу з клітинок.

        Порада, для якої названо вид вади, стосується коду, а не файлу.
        """
        line, *others = self.lines(cells)
        more = f" Інші такі рядки: № {listing(others, 30)}." if others else ""
        cause = f"Стовпець {quote(self.name)}, рядок {line}: {quote(cells[0])} {reason}.{more}"
        texts = (cause, advice) if kind else (f"{cause} {advice}".rstrip(), "")
        self.grid.doubts.append(Fault(kind, *texts, column=self.name))

    def reject(self, cells: list[Any], reason: str, advice: str) -> None:
        """Відхиляє непрочитані клітинки. Пропусками радить назвати лише кілька слів без цифр."""
        words = [cell for cell in cells if not DIGIT.search(str(cell))]
        if len(words) == sum(not self.is_gap(cell) for cell in self.counts) or len(words) > 10:
            self.refuse(cells, reason, "Якщо це стовпець слів, назви його в categories.", "words")
            return
        if words:
            self.refuse(words, reason)
            self.advised_gaps = [*self.advised_gaps, *map(str, words)]
        if others := [cell for cell in cells if DIGIT.search(str(cell))]:
            self.refuse(others, reason, advice)

    def is_gap(self, cell: Any) -> bool:
        """Чи це пропуск: звичний або названий читачем?"""
        return is_gap(cell) or (bool(self.gap_keys) and gap_key(cell) in self.gap_keys)

    def values(self, cells: Collection[Any], spared: Collection[str] = ()) -> list[Any]:
        """Лишає з `cells` усе, крім пропусків. Позначки зі `spared` тут є значеннями."""
        spared = set(spared) - set(self.own_gaps)
        gaps = dict.fromkeys(x for x in cells if self.is_gap(x) and str(x).strip() not in spared)
        if marks := filled(gaps):
            self.tell(f"пропусками стали клітинки {self.describe(marks)}.")
        return [cell for cell in cells if cell not in gaps]
