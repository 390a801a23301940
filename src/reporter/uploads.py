"""The reader's files, opened before any column has a role."""

import io
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from konverty.evaluation.predictions.answers import Floats
from konverty.inputs.columns import quote
from konverty.inputs.refusal import in_file, refusal
from konverty.inputs.sameness import up_to_case
from konverty.reading.grid import is_gap
from konverty.reading.guessing import like_data
from konverty.reading.numerals import rough_number
from konverty.reading.request import Request
from konverty.reading.rows import keep_data
from konverty.reading.sources import OTHER_ENCODING, open_grid

MOST_ROWS, MOST_COLUMNS = 200_000, 500
TOO_LONG = f"Рядків понад {MOST_ROWS // 1000} тисяч."
SHOWN_ROWS, SHOWN_LETTERS = 5, 40
SAMPLED_ROWS = 300  # enough to tell what a column holds
WHOLE = re.compile(r"\s*-?\d+(\.0)?\s*")


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes

    def opened(self) -> io.BytesIO:
        file = io.BytesIO(self.content)
        file.name = self.name  # so that messages and runs are named as with a path
        return file


@dataclass(frozen=True, eq=False)
class Column:
    """Enough is known of its cells for a guess. The real reading is the helper's."""

    title: str
    cells: list[Any]

    @cached_property
    def counts(self) -> Counter[Any]:
        """Of each value, however it is spelt."""
        counts: Counter[Any] = Counter()
        for cell, count in Counter(self.cells).items():
            if not is_gap(cell):
                counts[up_to_case(cell)] += count
        return counts

    @cached_property
    def sample(self) -> list[Any]:
        return self.cells[:: 1 + len(self.cells) // SAMPLED_ROWS]

    @cached_property
    def filled(self) -> list[Any]:
        return [cell for cell in self.sample if not is_gap(cell)]

    @cached_property
    def numbers(self) -> Floats:
        """The sample's numbers, or none if words are common in it."""
        numbers: Floats = np.array([rough_number(cell) for cell in self.filled], dtype=float)
        numbers = numbers[np.isfinite(numbers)]
        return numbers if len(numbers) >= 0.8 * len(self.filled) else numbers[:0]

    @cached_property
    def are_shares(self) -> bool:
        """Whether these look like probabilities, perhaps written as percentages."""
        numbers = self.numbers / (100 if any("%" in str(x) for x in self.filled) else 1)
        return bool((numbers % 1).any() and numbers.min() >= 0 and numbers.max() <= 1)

    @property
    def is_confidence(self) -> bool:
        """A score that never falls below a half is a model's confidence in its own label."""
        return self.are_shares and bool(
            self.numbers.min() >= (50 if self.numbers.max() > 1 else 0.5)
        )

    @cached_property
    def are_measured(self) -> bool:
        """Whether these are surely numbers and not the codes of classes."""
        if len(set(self.numbers)) <= 10 or self.are_shares:
            return False
        return not all(WHOLE.fullmatch(str(cell)) for cell in set(self.cells))


@dataclass(frozen=True)
class Outline:
    name: str
    columns: list[Column]

    @property
    def rows(self) -> int:
        return len(self.columns[0].cells)

    def first_rows(self) -> list[list[str]]:
        starts = ([x.title, *map(as_shown, x.cells[:SHOWN_ROWS])] for x in self.columns)
        return list(map(list, zip(*starts, strict=True)))


def as_shown(cell: Any) -> str:
    text = f"{cell:.6g}".replace(".", ",") if isinstance(cell, float) else str(cell)
    return text if len(text) <= SHOWN_LETTERS else f"{text[:SHOWN_LETTERS]}…"


def outline_all(uploads: list[Upload], options: dict[str, Any]) -> list[Outline]:
    outlines = []
    for upload in uploads:
        try:
            outlines.append(outline(upload, Request({}, **options)))
        except ValueError as error:
            raise in_file(error, quote(upload.name) if len(uploads) > 1 else "") from None
        if sum(one.rows for one in outlines) > MOST_ROWS:
            raise refusal("size", TOO_LONG)
    return outlines


def outline(upload: Upload, request: Request) -> Outline:
    grid = open_grid(upload.opened(), request)
    for change in grid.changes:
        if change.endswith(OTHER_ENCODING):
            raise refusal("encoding", change.removesuffix(OTHER_ENCODING) + "обери латиницю.")
    if len(grid.rows) > MOST_ROWS + 1000:  # spares the wait; a few may yet turn out to be notes
        raise refusal("size", TOO_LONG)
    if all(like_data(grid.titles, [*grid.rows.values()][:100])):
        raise ValueError("Схоже, у таблиці немає рядка з назвами стовпців: додай його над даними.")
    keep_data(grid)
    columns = [
        Column(title, grid.column(p)) for p, title in enumerate(grid.titles[: len(grid.header)])
    ]
    if not (columns := [one for one in columns if not all(map(is_gap, one.cells))]):
        raise ValueError("Під назвами стовпців немає жодного значення.")
    if len(columns) > MOST_COLUMNS:
        raise refusal("size", f"Стовпців понад {MOST_COLUMNS}.")
    return Outline(upload.name, columns)
