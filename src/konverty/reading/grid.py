"""Таблиця, клітинки якої ще не прочитано, і все, що про неї треба сказати."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from konverty.inputs.columns import listing
from konverty.inputs.refusal import Fault

Row = Sequence[Any]  # an empty cell is an empty text
DIGIT = re.compile(r"\d")
# NA and None are matched in these very cases: Na is sodium.
GAP = re.compile(
    r"\s*([-‐‑–—−]*|\?|NA|<NA>|NaN|nan|NaT|None|(?i:null|#?(н[/\\]д|n/a)|н\. ?д\.?|немає? даних)"
    r"|#[\w/]+[!?])\s*"
)
MOST_BYTES, MOST_CELLS = 200 * 10**6, 20 * 10**6
TOO_BIG = Fault(
    "size",
    f"Таблиця завелика: межа — {MOST_BYTES // 10**6} МБ без стиснення і {MOST_CELLS // 10**6} млн "
    "клітинок.",
    "Залиш у файлі лише потрібне або передай сюди DataFrame, прочитавши CSV так: "
    "pd.read_csv(файл, dtype=str, keep_default_na=False).",
)


@dataclass
class Grid:
    """Рядки під назвами стовпців, за їхніми номерами у файлі."""

    header: Row
    kinds: dict[str, str]
    places: dict[str, int]
    rows: dict[int, Row] = field(default_factory=dict)
    titles: list[str] = field(default_factory=list)  # by which each column can be asked for
    changes: list[str] = field(default_factory=list)  # a report quotes their `origin.GIST`
    doubts: list[Fault] = field(default_factory=list)  # all are raised at once, in the end
    dot_is_usual: bool = True  # whether 1.250 is a fraction when nothing speaks against it
    day_zero: datetime | None = datetime(1899, 12, 30)  # of the numbers that stand for dates
    hides_errors: bool = False  # whether a formula's error comes as an empty cell

    @property
    def start(self) -> int:
        """Місце першого стовпця, що має назву."""
        return self.header.index(filled(self.header)[0])

    def places_of(self, *kinds: str) -> set[int]:
        """Місця названих стовпців цих видів."""
        return {place for name, place in self.places.items() if self.kinds[name] in kinds}

    def column(self, place: int, lines: Iterable[int] | None = None) -> list[Any]:
        """Клітинки стовпця в названих рядках, а без `lines` — в усіх."""
        rows = self.rows.values() if lines is None else map(self.rows.__getitem__, lines)
        return [row[place] for row in rows]

    def describe(self, lines: list[int]) -> str:
        """Рахує й називає рядки та показує початок першого."""
        shown = filled(self.rows[lines[0]])
        return f"({len(lines)}): № {listing(lines)}" + (f" — {listing(shown, 3)}" if shown else "")

    def skip(self, what: str, lines: list[int]) -> None:
        """Вилучає рядки й каже про це."""
        if lines:
            self.changes.append(f"Пропущено {what} {self.describe(lines)}.")
        for line in lines:
            del self.rows[line]

    def doubt(self, line: int, what: str) -> None:
        """Питає про крайній рядок, який може бути і службовим, і звичайним."""
        cause = (
            f"Рядок {line} ({listing(filled(self.rows.pop(line)), 3)}) схожий на {what}. "
            "Якщо це так, вилучи його з файлу, а якщо це дані, поміняй місцями із сусіднім."
        )
        self.doubts.append(Fault("", cause))


def filled(cells: Iterable[Any]) -> list[Any]:
    """Непорожні клітинки."""
    return [cell for cell in cells if not isinstance(cell, str) or cell.strip()]


def is_gap(cell: Any) -> bool:
    """Чи це порожня клітинка, звична позначка пропуску або помилка формули Excel?"""
    return isinstance(cell, str) and GAP.fullmatch(cell) is not None


def all_have_digits(cells: Iterable[Any]) -> bool:
    """Чи це числа, дати або номери, а не слова? Пропусків не рахує."""
    written = [cell for cell in cells if not is_gap(cell)]
    return bool(written) and all(DIGIT.search(str(cell)) for cell in written)
