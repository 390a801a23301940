"""Likely roles of columns. Where the signs disagree there is no guess, and the reader chooses.

No guess looks at how well a column predicts the truth: that would be choosing on the test.
"""

from collections.abc import Iterable

import numpy as np

from konverty.inputs.sameness import up_to_case
from konverty.inputs.spelling import label_key
from konverty.reading.header import UNNAMED
from konverty.reading.predictions.overlooked import USUAL_TITLES
from reporter.suspicions import is_nearly_binary
from reporter.titles import (
    ANSWER,
    ASIDE,
    BASELINE,
    GROUP,
    ITEM_SCORE,
    MAYBE_TRUTH,
    OBJECT,
    PERSON,
    SURELY_TRUTH,
    TRAIT,
)
from reporter.uploads import Column

FEWEST_GROUPS = 6  # fewer are more likely the arms of a study


def first(columns: Iterable[Column]) -> str:
    return next((column.title for column in columns), "")


def is_bookkeeping(column: Column) -> bool:
    """Whether the title says that it holds neither the truth nor a prediction."""
    title = column.title
    is_usual = any(label_key(title) in usual for usual in USUAL_TITLES.values())
    is_named = any(words.in_(title) for words in (PERSON, GROUP, OBJECT, TRAIT))
    is_claimed = column.are_shares or any(x.in_(title) for x in (SURELY_TRUTH, ANSWER, BASELINE))
    return is_usual or (is_named and not is_claimed) or title.startswith(UNNAMED)


def truth(columns: list[Column]) -> str | None:
    free = [x for x in columns if not is_bookkeeping(x) and not ANSWER.in_(x.title)]
    found = [column for column in free if SURELY_TRUTH.in_(column.title)]
    # Beside ready scores, a column of classes is only what was scored.
    if not found and not any(ITEM_SCORE.in_(column.title) for column in columns):
        found = [column for column in free if MAYBE_TRUTH.in_(column.title)]
        if "label" in first(found).lower() and any(column.is_confidence for column in columns):
            found = [x for x in free if names_classes(x, found[0])]  # it may be the model's own
        if not found and any(ANSWER.in_(column.title) for column in columns):
            found = [column for column in free if not column.are_shares]
    return found[0].title if len(found) == 1 else None


def titled(role: str, columns: list[Column], are_several: bool) -> str:
    """The column of folds or seeds. Each of several files may hold just one fold."""
    usual, least = USUAL_TITLES[role], 1 if are_several and role == "fold" else 2
    return first(x for x in columns if label_key(x.title) in usual and len(x.counts) >= least)


def identifier(columns: list[Column]) -> str:
    """An unnamed column is never offered: to join by row numbers is to trust the order of rows."""
    named = [x for x in columns if OBJECT.in_(x.title) or PERSON.in_(x.title)]
    return first(sorted(named, key=lambda column: -len(column.counts)))


def repeating(columns: list[Column], ids: Column | None) -> list[Column]:
    """Those that may say whose row it is: they have fewer values than there are objects."""
    others = TRAIT, ANSWER, ASIDE, SURELY_TRUTH, MAYBE_TRUTH
    named = (x for x in columns if not any(words.in_(x.title) for words in others))
    whole = (column for column in named if not (column.numbers % 1).any())
    repeated = (x for x in whole if 1 < len(x.counts) < len(ids.counts if ids else x.cells))
    return [x for x in repeated if len(x.counts) >= FEWEST_GROUPS or PERSON.in_(x.title)]


def group(columns: list[Column]) -> str:
    unclaimed = [column for column in columns if is_bookkeeping(column)]
    return first(x for words in (PERSON, GROUP, OBJECT) for x in unclaimed if words.in_(x.title))


def models(columns: list[Column], label: Column | None, has_table: bool) -> list[str]:
    free = [x for x in columns if not is_bookkeeping(x) and not SURELY_TRUTH.in_(x.title)]
    if label is None:
        return ready_scores([column for column in free if len(column.numbers)])
    free = [column for column in free if may_predict(column.title)]
    if named := [column for column in free if ANSWER.in_(column.title)]:
        free = [x for x in free if x in named or BASELINE.in_(x.title)]
    labels = [column for column in free if names_classes(column, label)]
    is_binary = is_nearly_binary(label.counts.values())
    # A model's labels beside its probabilities are not another model.
    if has_table:
        return [x.title for x in free if x.are_shares and is_binary]
    if is_binary:
        scores = [x for x in free if x.are_shares and not (labels and x.is_confidence)]
        found = scores or labels
    else:
        found = [x for x in free if x in labels or are_alike(x, label)]
    return [column.title for column in found or named]


def may_predict(title: str) -> bool:
    return bool(BASELINE.in_(title)) or not (ASIDE.in_(title) or SURELY_TRUTH.in_(title))


def ready_scores(columns: list[Column]) -> list[str]:
    """Dice beside IoU or a distance is one model by two measures, not two models."""
    kinds = {(ITEM_SCORE.in_(column.title), column.are_shares) for column in columns}
    return [column.title for column in columns] if len(kinds) == 1 else []


def are_alike(column: Column, label: Column) -> bool:
    """Whether both are numbers of one size, and these are not probabilities beside classes."""
    if not len(column.numbers) or not len(label.numbers) or column.are_shares > label.are_shares:
        return False
    ours, theirs = (np.abs(one.numbers).mean() for one in (column, label))
    return bool(theirs / 2 <= ours <= 2 * theirs)


def names_classes(column: Column, label: Column) -> bool:
    return 2 * sum(up_to_case(cell) in label.counts for cell in column.filled) > len(column.filled)
