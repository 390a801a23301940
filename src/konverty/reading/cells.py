"""Спільне для стовпців усіх видів: пропуски, відмови й повідомлення."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from konverty.inputs.columns import listing, quote
from konverty.inputs.identifiers import spell_integer
from konverty.inputs.spelling import label_key

# NA and None are matched in these very cases: Na is sodium.
GAP = re.compile(
    r"\s*([-‐‑–—−]*|\?|NA|<NA>|NaN|nan|NaT|None|(?i:null|#?(н[/\\]д|n/a)|н\. ?д\.?|немає? даних)"
    r"|#[\w/]+[!?])\s*"
)
DIGITS_TO_ONE = bytes.maketrans(b"23456789", b"11111111")


def shapes(cells: Iterable[Any]) -> list[str]:
    """Різні форми клітинок, у яких усі цифри, крім нуля, замінено на 1: «П-205» стає «П-101».

    У мільйона номерів лише десятки форм. Перевірку, якій байдуже, 2 це чи 7, досить зробити на них.
    """
    # Bytes are translated many times faster than text.
    distinct = {str(cell).encode().translate(DIGITS_TO_ONE) for cell in cells}
    return [shape.decode() for shape in distinct]


def is_gap(cell: Any) -> bool:
    """Чи це порожня клітинка, звична позначка пропуску або помилка формули Excel?"""
    return isinstance(cell, str) and GAP.fullmatch(cell) is not None


class Column:
    """Різні клітинки одного стовпця. Індекс — рядок файлу, де клітинка трапилася вперше."""

    def __init__(self, name: str, cells: pd.Series, own_gaps: list[Any], notes: list[str]) -> None:
        self.name, self.own_gaps, self.notes = name, own_gaps, notes
        self.lines = cells.index
        # Each spelling is read once, however many rows hold it.
        try:
            is_text = cells.dtype == object
            self.codes = pd.factorize(cells.to_numpy())[0] if is_text else np.arange(len(cells))
        except TypeError:
            raise TypeError(
                f"Стовпець {quote(name)}: у клітинці має бути одне значення, а не список чи масив."
            ) from None
        first = np.diff(np.maximum.accumulate(self.codes), prepend=-1) > 0  # a code not seen yet
        self.cells = cells[first]
        self.counts = pd.Series(np.bincount(self.codes), index=self.cells.index)

    @cached_property
    def shapes(self) -> list[str]:
        """Форми клітинок, якщо стовпець не суто числовий."""
        return shapes(self.cells.tolist()) if self.cells.dtype == object else []

    def spread(self, values: pd.Series) -> pd.Series:
        """Повертає прочитані значення в усі рядки. Клітинки, яких немає у `values`, стають NaN."""
        return (
            values.reindex(self.cells.index).infer_objects().take(self.codes).set_axis(self.lines)
        )

    def count(self, cells: pd.Series) -> int:
        """Рахує рядки, у яких стоять ці клітинки."""
        return int(self.counts[cells.index].sum())

    def describe(self, cells: pd.Series) -> str:
        """Каже, у скількох рядках стоять ці клітинки, і показує перші."""
        return f"({self.count(cells)}): {listing(cells.unique(), 3)}"

    def tell(self, message: str) -> None:
        """Додає повідомлення до спільного попередження."""
        self.notes.append(f"{quote(self.name)}: {message}")

    def refusal(self, cell: Any, reason: str) -> ValueError:
        """Складає відмову, що називає стовпець, рядок і клітинку."""
        line = (self.cells == cell).idxmax()
        return ValueError(f"Стовпець {quote(self.name)}, рядок {line}: {quote(cell)} {reason}")

    def gaps(self, cells: pd.Series) -> pd.Series:
        """Позначає серед `cells` пропуски: звичні й ті, які назвав читач."""
        own = {label_key(str(spell_integer(gap))) for gap in self.own_gaps}
        if not own:
            return each(cells, is_gap, bool)
        return each(
            cells, lambda cell: is_gap(cell) or label_key(str(spell_integer(cell))) in own, bool
        )

    def values(self, cells: pd.Series, spared: Collection[str] = ()) -> pd.Series:
        """Лишає з `cells` усе, крім пропусків. Позначки зі `spared` тут є значеннями."""
        marks = each(cells[self.gaps(cells)], lambda cell: str(cell).strip())
        marks = marks[~marks.isin(set(spared) - set(self.own_gaps))]
        if len(written := cells[marks.index[marks != ""]]):
            self.tell(f"пропусками стали клітинки {self.describe(written)}.")
        return cells.drop(index=marks.index)


def each(cells: pd.Series, convert: Callable[[Any], Any], dtype: type = object) -> pd.Series:
    """Перетворює кожну клітинку, не даючи pandas вгадувати тип."""
    return pd.Series(list(map(convert, cells.tolist())), index=cells.index, dtype=dtype)
