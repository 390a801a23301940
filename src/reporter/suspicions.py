"""What would spoil the report if it is a slip, and what only the reader can tell from the truth."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

import numpy as np

from konverty.evaluation.predictions.classes import Classes
from konverty.inputs.columns import quote
from reporter.form import Form, Unanswered
from reporter.uploads import Column

SLIP = "slip"
RARE = 2  # rows
MOST_PARTS, SMALLEST_PART = 50, 20


def confirm(form: Form, name: str, question: str, answers: tuple[str, str], remedy: str) -> None:
    """Goes on only after the first of the answers."""
    answer = form.one_of(name, question, dict(zip(["meant", SLIP], answers, strict=True)))
    if answer == SLIP:
        form.fields[name].fault = remedy
    if answer != "meant":
        raise Unanswered


def ask_about_typos(classes: Classes, form: Form) -> None:
    """One mistyped label is a class of its own, and drags down every mean over classes."""
    counts = np.bincount(classes.codes, minlength=len(classes.names))
    rows = {x: n for x, n in zip(classes.names, counts, strict=True) if isinstance(x, str)}
    common = [name for name, count in rows.items() if count > 5 * RARE]
    for name in (name for name, count in rows.items() if count <= RARE):
        # «клас 1» and «клас 7» are no typos of each other.
        others = [other for other in common if letters(other) != letters(name)]
        like = get_close_matches(name, others, n=1, cutoff=0.75)
        if like or (len(common) == 2 and is_nearly_binary(rows.values())):
            sign = f"рідкісна й схожа на {quote(like[0])}" if like else "дуже рідкісна"
            question = f"Мітка {quote(name)} {sign}. Це описка?"
            remedy = "Виправ її у файлі й обери його знову."
            confirm(form, f"typo:{name}", question, ("ні, окремий клас", "так"), remedy)


def is_nearly_binary(counts: Iterable[int]) -> bool:
    """Whether there are two classes, but for a stray label or two."""
    return sum(sorted(counts)[:-2]) <= RARE


def letters(name: str) -> str:
    return "".join(filter(str.isalpha, name))


def ask_about_stacking(unused: list[Column], truth: Column, form: Form) -> None:
    """Models or epochs written one under another would pass for one larger test."""
    for column in unused:
        if are_copies(column, truth):
            question = (
                f"Стовпець {quote(column.title)} ділить файл на частини з тими самими справжніми "
                "відповідями. Що це за частини?"
            )
            answers = "різні обʼєкти, як-от ліве й праве око", "різні моделі, епохи чи запуски"
            remedy = (
                "Для запусків обери цей стовпець як зерно. Кожній моделі дай окремий стовпець або "
                "файл, а з епох залиш одну, обрану на валідаційній вибірці."
            )
            confirm(form, f"parts:{column.title}", question, answers, remedy)


def are_copies(column: Column, truth: Column) -> bool:
    sizes = set(column.counts.values())
    is_even = len(sizes) == 1 and 1 < len(column.counts) <= MOST_PARTS
    if not is_even or min(sizes) < SMALLEST_PART or len(column.cells) != len(truth.cells):
        return False
    parts: dict[Any, list[Any]] = defaultdict(list)
    for part, label in zip(column.cells, truth.cells, strict=True):
        parts[part].append(label)
    return len(truth.counts) > 1 and len(set(map(tuple, parts.values()))) == 1
