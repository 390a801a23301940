"""Likely roles of columns, from their titles and the kind of their values.

No guess looks at how well a column predicts the truth: that would be choosing on the test.
"""

import re
from collections.abc import Iterable

import numpy as np

from konverty.inputs.sameness import up_to_case
from konverty.inputs.spelling import label_key
from konverty.reading.header import UNNAMED
from konverty.reading.predictions.overlooked import USUAL_TITLES
from reporter.uploads import Column


def words(pattern: str) -> re.Pattern[str]:
    """Matches whole words, which an underscore or a digit also ends."""
    return re.compile(rf"(?<![^\W\d_])({pattern})(?![^\W\d_])", re.IGNORECASE)


SURELY_TRUTH = words(r"true|truth|actual|gt|gold|reference|(справжн|факт|істин|еталон)\w*")
MAYBE_TRUTH = words(r"labels?|target|class|y|outcome|diagnosis|мітка|клас|діагноз|ціль")
ANSWER = words(r"pred\w*|prob\w*|hat|scores?|прогноз\w*|передбач\w*|[ій]мовірн\w*")
PERSON = words(r"patient|subject|person|user|author|speaker|group|пацієнт\w*|особа|автор|група")
OBJECT = words(r"id|index|idx|file\w*|image|img|path|код|номер|файл|знімок|№")
TRAIT = words(r"sex|gender|age|epoch|conf\w*|стать|вік|епоха|[ув]певненість")
BASELINE = words(r"baseline|dummy|naive|базов\w+|наївн\w+|лише")
FEWEST_GROUPS = 6  # fewer are more likely the arms of a study


def first(columns: Iterable[Column]) -> str:
    return next((column.title for column in columns), "")


def is_bookkeeping(column: Column) -> bool:
    """Whether the title says that it holds neither the truth nor a prediction."""
    title = column.title
    is_usual = any(label_key(title) in usual for usual in USUAL_TITLES.values())
    is_named = any(one.search(title) for one in (PERSON, OBJECT, TRAIT)) and not (
        column.are_shares or SURELY_TRUTH.search(title) or ANSWER.search(title)
    )
    return is_usual or is_named or title.startswith(UNNAMED)


def truth(columns: list[Column]) -> str | None:
    """Numbers with no telling title get no guess: they may as well be ready scores of items."""
    free = [x for x in columns if not is_bookkeeping(x) and not ANSWER.search(x.title)]
    for title in (SURELY_TRUTH, MAYBE_TRUTH):
        if found := first(column for column in free if title.search(column.title)):
            return found
    others = [column for column in free if not column.are_shares]
    is_alone = len(others) == 1 < len(columns) and 1 < len(others[0].counts) <= 20
    return others[0].title if is_alone else None


def titled(role: str, columns: list[Column]) -> str:
    """The column of folds or seeds."""
    usual = USUAL_TITLES[role]
    return first(x for x in columns if label_key(x.title) in usual and len(x.counts) > 1)


def identifier(columns: list[Column]) -> str:
    """Row numbers are never offered: to join by them is to trust the order of rows."""
    named = [x for x in columns if OBJECT.search(x.title) or PERSON.search(x.title)]
    return first(sorted(named, key=lambda column: -len(column.counts)))


def group(columns: list[Column], objects: int) -> str:
    repeated = [
        x for x in columns if is_bookkeeping(x) and FEWEST_GROUPS <= len(x.counts) < objects
    ]
    return first(x for title in (PERSON, OBJECT) for x in repeated if title.search(x.title))


def models(columns: list[Column], label: Column | None) -> list[str]:
    free = [column for column in columns if not is_bookkeeping(column)]
    if label is None:
        return [column.title for column in free if len(column.numbers)]
    if len(label.numbers) and len(label.counts) > 2:
        found = [column for column in free if are_alike(column, label)]
    else:  # a model's labels beside its probabilities are not another model
        found = [column for column in free if column.are_shares]
        found = found or [column for column in free if names_classes(column, label)]
    return [x.title for x in found or free if found or ANSWER.search(x.title)]


def are_alike(column: Column, label: Column) -> bool:
    """Whether the numbers are of the truth's size."""
    if not len(column.numbers):
        return False
    ours, theirs = (np.abs(one.numbers).mean() for one in (column, label))
    return bool(theirs / 2 <= ours <= 2 * theirs)


def names_classes(column: Column, label: Column) -> bool:
    return 2 * sum(up_to_case(cell) in label.counts for cell in column.filled) > len(column.filled)
