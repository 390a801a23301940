"""Категорії та ідентифікатори: одна назва, записана по-різному."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from konverty.inputs.columns import listing
from konverty.inputs.identifiers import appearance, is_rounded, skeleton, spell_integer
from konverty.inputs.sameness import families_of
from konverty.inputs.spelling import case_may_matter, label_key, tidy_spaces
from konverty.reading.cells import Column, as_truth
from konverty.reading.numbers import Marks, read_numbers
from konverty.reading.numerals import PRINTED, is_number, plain_number

TO_LATIN = str.maketrans("АВСЕНІКМОРТХ", "ABCEHIKMOPTX")
ONLY_CYRILLIC = re.compile(r"(?![АВСЕНІКМОРТХ])[\u0400-\u04ff]")
PADDING = re.compile(r"^0+(?=\d)|(?<=\d)[.,]00?$")
SPACED_NUMBER = re.compile(r"\d{1,3}( \d{3})+")
NO_DIGIT = re.compile(r"\D+0*|^0+")
PERCENT = re.compile(r"\s*[\d.,]+\s?%\s*")
FILE_NAME = re.compile(r".+\.(png|jpe?g|tiff?|bmp|dcm|nii|gz|wav|mp[34]|txt|csv|npy)", re.I)
FILE_NAMES = "назви файлів переписано. Щоб відкривати за ними файли, читай їх у texts."


def read_categories(column: Column, of_table: Marks) -> dict[Any, Any]:
    """Читає стовпець міток: логічних значень, чисел або слів."""
    cells = [cell for cell in column.counts if not column.is_gap(cell)]
    if all(as_truth(cell) is not None for cell in cells):
        return {cell: as_truth(cell) for cell in column.values(column.counts)}
    strays = [cell for cell in cells if not is_number(cell)]
    # Scores come as tensor(0.93) or 93%, but a few percentages are the names of classes.
    forms = [PRINTED, PERCENT] if len(cells) > 10 else [PRINTED]
    if not strays or any(all(form.fullmatch(str(x)) for x in cells) for form in forms):
        return read_numbered(column, of_table)
    # «1», «2» and «3+» are ordinary categories; a rare word, or one among scores, is a slip.
    stray_rows, rows = (sum(column.counts[cell] for cell in some) for some in (strays, cells))
    share = min(len(strays) / len(cells), stray_rows / rows)
    if share < 0.1 or any(plain_number(cell) % 1 > 0 for cell in cells):
        column.tell(f"числа лишилися текстом, бо серед них є й інше {column.describe(strays)}.")
    return read_words(column)


def read_numbered(column: Column, of_table: Marks) -> dict[Any, float]:
    """Читає числові мітки чи бали. «1.1» і «1.10» можуть бути різними кодами."""
    read = zip(column.counts, read_numbers(column, list(column.counts), of_table), strict=True)
    numbers = {cell: number for cell, number in read if number == number}
    families = families_of((number, cell) for cell, number in numbers.items())
    are_shares = all(0 <= number <= 1 for number in numbers.values())
    for family in [] if are_shares else families:
        if numbers[family[0]] % 1 and len({str(x).strip().count("0") for x in family}) > 1:
            advice = "Якщо це різні коди, назви стовпець у texts, а якщо одне число — у numbers."
            column.refuse([*family], f"і {listing(family[1:])} як числа однакові", advice, "codes")
            break
    note_merged(column, numbers)
    return numbers


def read_words(column: Column) -> dict[Any, str]:
    """Замінює різні записи одного слова найчастішим із них."""
    # «None» is a usual category, and a dash beside a plus is the result of a test.
    has_plus = any(str(cell).strip() == "+" for cell in column.counts)
    cells = column.values(column.counts, spared=["None", *("-–—−" if has_plus else "")])
    words = {cell: tidy_spaces(str(spell_integer(cell))) for cell in cells}
    counts: Counter[str] = Counter()
    for cell, word in words.items():
        counts[word] += column.counts[cell]
    # Ties go by the alphabet, so that the order of rows does not matter.
    commonest = {word_key(word): word for word in sorted(counts, key=lambda x: (counts[x], x))}
    labels = {cell: commonest[word_key(word)] for cell, word in words.items()}
    note_merged(column, labels)
    note_similar(column, [(appearance(word).rstrip("."), word) for word in commonest.values()])
    return labels


def word_key(word: str) -> Any:
    """Генотипи «AA» й «Aa» лишаються різними; чи це так, спитає `evaluate`."""
    return word if case_may_matter(word) else label_key(word)


def read_ids(column: Column) -> dict[Any, str]:
    """Читає стовпець ідентифікаторів."""
    ids = {cell: id_spelling(cell) for cell in column.values(column.counts)}
    note_merged(column, ids)
    saved = {spelling: cell for cell, spelling in ids.items()}
    # Only IDs with the same digits can be alike, and a skeleton takes long to find.
    kin = families_of((NO_DIGIT.sub("", spelling), spelling) for spelling in saved)
    note_similar(column, ((skeleton(one), saved[one]) for family in kin for one in family))
    if rounded := list(filter(is_rounded, ids)):
        column.tell(
            f"довгі номери, схоже, втратили останні цифри {column.describe(rounded)}. "
            "Різні обʼєкти могли злитися. Вивантаж цей стовпець заново як текст."
        )
    if ids and all(FILE_NAME.fullmatch(str(cell)) for cell in ids):
        column.tell(FILE_NAMES)
    return ids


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


def note_merged(column: Column, read: dict[Any, Any]) -> None:
    """Каже, які різні записи стали одним."""
    if families := families_of(zip(read.values(), read, strict=True)):
        column.tell(f"обʼєднано різні записи значень ({len(families)}): {listing(families, 3)}.")


def note_similar(column: Column, keyed: Iterable[tuple[str, Any]]) -> None:
    """Називає значення, які лишилися різними, хоч можуть бути одним."""
    if families := families_of(keyed):
        column.tell(
            f"схожі значення лишилися різними ({len(families)}): {listing(families, 3)}. "
            "Якщо це те саме, запиши їх у файлі однаково."
        )
