"""Рядки, які не є даними: порожні, примітки, повторені назви."""

import re
from itertools import takewhile

from konverty.inputs.refusal import refusal
from konverty.reading.grid import DIGIT, Grid, Row, all_have_digits, filled, is_gap
from konverty.reading.header import name_key
from konverty.reading.heading import skip_heading
from konverty.reading.numerals import is_number
from konverty.reading.totals import skip_totals
from konverty.reading.widths import even_out

NOTE = re.compile(
    r"\s*(\W+$|[*¹²³]|\d\) |\d ([A-Z]|[Є-Я])|# "
    r"|(?i:джерело|джерела|примітка|примітки|sources?|notes?)\b)"
)
NOTE_SIGN = re.compile(r"\*+|[¹²³]\)?|[^\W\d]+:")  # in a cell of its own, before the note
PHRASE = re.compile(r"[^\W\d]{2}\S{0,9} .{0,30}[^\W\d]{2}")


def keep_data(grid: Grid) -> None:
    """Вилучає рядки, що не є даними, і називає кожен їх вид."""
    sparse = {line: row for line, row in grid.rows.items() if is_sparse(row)}
    if len(filled(grid.header)) > 1 or len(sparse) < len(grid.rows):
        grid.skip("порожні рядки", [line for line, row in sparse.items() if not filled(row)])
        skip_notes(grid, sparse)
        grid.skip("повтори назв стовпців", repeated_headers(grid))
    elif not grid.places_of("texts"):  # in a lone column an empty row is a gap
        lines = list(takewhile(lambda n: is_blank_or_note(grid.rows[n]), reversed(grid.rows)))
        grid.skip("примітки", sorted(lines) if any(filled(grid.rows[n]) for n in lines) else [])
    even_out(grid)
    skip_heading(grid)
    skip_totals(grid)
    if not grid.rows and not grid.doubts:
        raise ValueError("Під назвами стовпців немає жодного рядка з даними.")


def is_sparse(row: Row) -> bool:
    """Чи заповнено менше двох клітинок? Зазвичай це видно вже з крайніх."""
    return len(row) < 2 or not ((str(row[0]).strip() and str(row[-1]).strip()) or filled(row)[1:])


def is_blank_or_note(row: Row) -> bool:
    text = " ".join(map(str, filled(row)))
    return not text or text.startswith("# ") or bool(NOTE.match(text) and PHRASE.search(text))


def skip_notes(grid: Grid, sparse: dict[int, Row]) -> None:
    """Вилучає написи під таблицею та між її номерами. Назва, що не має значень, — це дані."""
    lines, first = list(grid.rows), slice(grid.start, grid.start + 1)
    bottom = set(takewhile(lambda n: is_remark(grid.rows[n], grid.rows[lines[0]]), lines[::-1]))
    suspects = bottom | {line for line, row in sparse.items() if filled(row[first])}
    if not suspects or len(suspects) == len(lines):
        return
    usual = {str(cell) for line in set(lines) - suspects for cell in grid.rows[line][first]}
    most_words = max((len(cell.split()) for cell in usual), default=0)
    texts = grid.places_of("texts")
    has_digits, is_text = all_have_digits(usual), grid.start in texts
    is_measured = grid.start in grid.places_of("numbers", "dates")
    notes: list[int] = []
    kept = []
    for line in sorted(suspects):
        place = grid.rows[line].index(cell := filled(grid.rows[line])[0])
        text, is_first = str(cell), place == grid.start
        is_phrase = bool(PHRASE.search(text))
        is_wordy = is_first and has_digits and not is_text and (is_phrase or not DIGIT.search(text))
        is_value = text in usual or (place in texts and not is_first)
        if is_value or (is_gap(text) and line not in bottom):
            continue
        if line in bottom:
            is_apart = line - 1 not in grid.rows or line - 1 in notes[-1:]
            is_long = is_first and not is_text and len(text.split()) > most_words + 1
            is_marked = bool(NOTE.match(text) or NOTE_SIGN.fullmatch(text))
            is_note = is_marked or is_wordy or (is_phrase and (is_apart or is_long))
        else:
            is_note = (is_wordy and not is_measured) or text.startswith("Продовження табл")
        if is_note:
            notes.append(line)
        elif is_phrase and not is_text:
            kept.append(line)
    grid.skip("примітки", notes)
    if kept:
        grid.changes.append(f"Залишено рядки, у яких є лише напис {grid.describe(kept)}.")


def is_remark(row: Row, top: Row) -> bool:
    """Чи в рядку лише один напис, хай навіть розірваний комами чи підписаний «Джерело:»?"""
    first, *rest = map(str, filled(row))
    is_torn = all(cell.startswith(" ") for cell in rest) and not str(top[-1]).startswith(" ")
    return not rest or is_torn or bool(NOTE_SIGN.fullmatch(first) and not any(map(is_number, rest)))


def repeated_headers(grid: Grid) -> list[int]:
    """Назви стовпців посеред даних: так буває, коли склеюють кілька файлів."""
    words = {name for name in grid.header if not is_number(name)}
    keys = list(map(name_key, filled(grid.header)))
    alike = (line for line, row in grid.rows.items() if row[0] in words or row[-1] in words)
    names = {line: list(map(name_key, filled(grid.rows[line]))) for line in alike}
    repeats = [line for line, row in names.items() if sorted(row) == sorted(keys)]
    if shuffled := [line for line in repeats if names[line] != keys]:
        raise refusal(
            "reordered",
            f"З рядка {shuffled[0]} стовпці йдуть в іншому порядку.",
            "Прочитай ці частини з окремих файлів і зʼєднай їх через pd.concat.",
        )
    return repeats
