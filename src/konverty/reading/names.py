"""Категорії та ідентифікатори: одна назва, записана по-різному."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

import pandas as pd

from konverty.inputs.columns import listing
from konverty.inputs.identifiers import appearance, is_rounded, skeleton, spell_integer
from konverty.inputs.sameness import families_of
from konverty.inputs.spelling import case_may_matter, label_key, tidy_spaces
from konverty.reading.cells import Column, each, is_gap, shapes
from konverty.reading.numbers import Hints, is_fraction, is_number, read_numbers

TRUTH = {"true": True, "false": False, "істина": True, "хибність": False}
TO_LATIN = str.maketrans("АВСЕНІКМОРТХ", "ABCEHIKMOPTX")
ONLY_CYRILLIC = re.compile(r"(?![АВСЕНІКМОРТХ])[\u0400-\u04ff]")
PADDING = re.compile(r"^0+(?=\d)|(?<=\d)[.,]00?$")
SPACED_NUMBER = re.compile(r"\d{1,3}( \d{3})+")


def read_categories(column: Column, hints: Hints) -> pd.Series:
    """Читає стовпець міток: логічних значень, чисел або слів."""
    filled = column.cells[~column.gaps(column.cells)]
    if all(str(cell).strip().lower() in TRUTH for cell in filled):
        return each(column.values(column.cells), lambda c: TRUTH[str(c).strip().lower()], bool)
    strays = filled[~each(filled, is_number, bool)]
    if strays.empty:
        numbers = read_numbers(column, hints)
        note_merged(column, column.cells[numbers.notna()], numbers.dropna())
        return numbers
    # «1», «2» and «3+» are ordinary categories; a rare word, or one among scores, is a slip.
    share = min(len(strays) / len(filled), column.count(strays) / column.count(filled))
    if share < 0.1 or any(map(is_fraction, filled)):
        column.tell(f"числа лишилися текстом, бо серед них є й інше {column.describe(strays)}.")
    return read_words(column)


def read_words(column: Column) -> pd.Series:
    """Замінює різні записи одного слова найчастішим із них."""
    # «None» is a usual category, and a dash beside a plus is the result of a test.
    has_plus = any(str(cell).strip() == "+" for cell in column.cells)
    cells = column.values(column.cells, spared=["None", *("-–—−" if has_plus else "")])
    counts: Counter[str] = Counter()
    for cell, count in zip(cells, column.counts[cells.index], strict=True):
        counts[as_words(cell)] += count
    # Ties go by the alphabet, so that the order of rows does not matter.
    rarest_first = sorted(counts, key=lambda words: (counts[words], words))
    commonest = {word_key(words): words for words in rarest_first}
    labels = each(cells, lambda cell: commonest[word_key(as_words(cell))])
    note_merged(column, cells, labels)
    note_similar(column, [(appearance(words).rstrip("."), words) for words in commonest.values()])
    return labels


def word_key(words: str) -> Any:
    """Генотипи «AA» й «Aa» лишаються різними; чи це так, спитає `evaluate`."""
    return words if case_may_matter(words) else label_key(words)


def as_words(cell: Any) -> str:
    """Записує клітинку текстом без зайвих пробілів."""
    return tidy_spaces(str(spell_integer(cell)))


def read_ids(column: Column) -> pd.Series:
    """Читає стовпець ідентифікаторів."""
    forms = [form for form in column.shapes if not is_gap(form)]
    has_gaps = column.own_gaps or len(forms) < len(column.shapes)
    cells = column.values(column.cells) if has_gaps else column.cells
    few = 10 * len(forms) < len(cells)  # or else it is no quicker than looking at the cells
    if few and pd.api.types.infer_dtype(cells) == "string" and raise_no_doubts(forms):
        tidy_already = all(id_spelling(form) == form for form in forms)
        return cells if tidy_already else each(cells, id_spelling)
    ids = each(cells, id_spelling)
    note_merged(column, cells, ids)
    first = ~ids.duplicated()
    saved = cells[first].tolist()
    if all(str(cell).isdigit() for cell in saved):  # whole numbers raise no doubts
        return ids
    note_similar(column, zip(map(skeleton, ids[first].tolist()), saved, strict=True))
    if rounded := list(filter(is_rounded, saved)):
        column.tell(
            f"довгі номери, схоже, втратили останні цифри ({len(rounded)}): {listing(rounded, 3)}. "
            "Різні обʼєкти могли злитися. Вивантаж цей стовпець заново як текст."
        )
    return ids


def raise_no_doubts(forms: list[str]) -> bool:
    """Чи видно вже з форм, що серед ідентифікаторів немає ні схожих, ні округлених?"""
    # IDs of one shape differ in a digit, which the skeleton keeps. So only two shapes can clash.
    skeletons = shapes(skeleton(id_spelling(form)) for form in forms)
    return len(skeletons) == len(forms) and not any(map(is_rounded, forms))


def id_spelling(cell: Any) -> str:
    """Обирає запис ідентифікатора, не дивлячись на інші рядки."""
    text = str(spell_integer(cell))
    if text.isdigit() and text.isascii():
        return text.lstrip("0") or "0"
    text = PADDING.sub("", appearance(text))
    if SPACED_NUMBER.fullmatch(text):
        return text.replace(" ", "")
    # `appearance` writes all twin letters in Cyrillic, which would garble a Latin ID.
    return text if ONLY_CYRILLIC.search(text) else text.translate(TO_LATIN)


def note_merged(column: Column, cells: pd.Series, merged: pd.Series) -> None:
    """Каже, які різні записи стали одним."""
    shared = merged.duplicated(keep=False)
    if shared.any():
        families = families_of(zip(merged[shared], cells[shared], strict=True))
        column.tell(f"обʼєднано різні записи значень ({len(families)}): {listing(families, 3)}.")


def note_similar(column: Column, keyed: Iterable[tuple[str, Any]]) -> None:
    """Називає значення, які лишилися різними, хоч можуть бути одним."""
    if families := families_of(keyed):
        column.tell(
            f"схожі значення лишилися різними ({len(families)}): {listing(families, 3)}. "
            "Якщо це те саме, запиши їх у файлі однаково."
        )
