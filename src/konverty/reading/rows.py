"""Рядки, які не є даними: порожні, примітки, повторені назви й решта шапки."""

import re
from itertools import islice, takewhile
from typing import Any

from konverty.reading.delimited import even_out
from konverty.reading.grid import DIGIT, Grid, Row, all_have_digits, filled, is_gap
from konverty.reading.header import name_key
from konverty.reading.numbers import is_number, rough_number
from konverty.reading.totals import skip_totals

NOTE = re.compile(r"\s*(\W+$|[*¹²³]|\d\) |# |(джерел[оа]|примітк[аи]|sources?|notes?)\b)", re.I)
NOTE_SIGN = re.compile(r"\*+|[¹²³]\)?|[^\W\d]+:")  # in a cell of its own, before the note
PHRASE = re.compile(r"[^\W\d]{2}\S{0,9} .{0,30}[^\W\d]{2}")
UNIT = re.compile(r"\D+([23]\W?)?|.{0,20}\D/\D+|\D+\d+ \D+")  # грн, м2, 10^9/л, на 100 осіб


def keep_data(grid: Grid) -> None:
    """Вилучає рядки, що не є даними, і називає кожен їх вид."""
    sparse = {line: row for line, row in grid.rows.items() if is_sparse(row)}
    if len(filled(grid.header)) > 1 or len(sparse) < len(grid.rows):
        grid.skip("порожні рядки", [line for line, row in sparse.items() if not filled(row)])
        grid.skip("примітки", notes(grid, sparse))
        grid.skip("повтори назв стовпців", repeated_headers(grid))
    elif not grid.places_of("texts"):  # in a lone column an empty row is a gap
        below = takewhile(lambda line: is_plainly_note(grid.rows[line]), reversed(grid.rows))
        grid.skip("примітки", sorted(below))
    even_out(grid)
    while len(grid.rows) > 1 and (what := heading(grid)):
        grid.skip(what, [next(iter(grid.rows))])
    skip_totals(grid)
    if not grid.rows and not grid.doubts:
        raise ValueError("Під назвами стовпців немає жодного рядка з даними.")


def is_sparse(row: Row) -> bool:
    """Чи заповнено менше двох клітинок? Зазвичай це видно вже з крайніх."""
    return len(row) < 2 or not ((str(row[0]).strip() and str(row[-1]).strip()) or filled(row)[1:])


def is_plainly_note(row: Row) -> bool:
    text = " ".join(map(str, filled(row)))
    return bool(NOTE.match(text) and PHRASE.search(text))


def notes(grid: Grid, sparse: dict[int, Row]) -> list[int]:
    """Самотні написи: внизу — позначені як примітка, а будь-де — несхожі на перший стовпець."""
    lines, place = list(grid.rows), grid.start
    bottom = set(takewhile(lambda n: is_remark(grid.rows[n], grid.rows[lines[0]]), lines[::-1]))
    lone = {line for line, row in sparse.items() if filled(row[: place + 1])}
    if not bottom | lone:
        return []
    usual = {str(x) for n in set(lines) - bottom - lone for x in grid.rows[n][place : place + 1]}
    most_words = max((len(cell.split()) for cell in usual), default=0)
    has_digits, is_text = all_have_digits(usual), place in grid.places_of("texts")
    found: list[int] = []
    for line in sorted(bottom | lone) if usual else []:
        text = str(filled(grid.rows[line])[0])
        is_phrase, is_first = bool(PHRASE.search(text)), filled(grid.rows[line][: place + 1])
        is_apart = line > lines[0] and (line - 1 not in grid.rows or line - 1 in found[-1:])
        is_marked = NOTE.match(text) or NOTE_SIGN.fullmatch(text) or (is_phrase and is_apart)
        is_wordy = has_digits and (is_phrase or not (DIGIT.search(text) or is_gap(text)))
        is_long = is_phrase and not is_text and len(text.split()) > most_words + 1
        is_note = (line in bottom and is_marked) or (is_first and (is_wordy or is_long))
        if is_note and text not in usual:
            found.append(line)
    return found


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
        raise ValueError(
            f"З рядка {shuffled[0]} стовпці йдуть в іншому порядку. Прочитай ці частини з окремих "
            "файлів і зʼєднай їх через pd.concat."
        )
    return repeats


def heading(grid: Grid) -> str | None:
    """Каже, чим є перший рядок, якщо він ще належить до шапки."""
    line, *below = islice(grid.rows, 100)
    row, columns = grid.rows[line], [grid.column(p, below) for p in range(len(grid.header))]
    if is_numbering(filled(row)):
        oddity = [out_of_place(x, rest) for x, rest in zip(row, columns, strict=True) if x != ""]
        if max(oddity) == 2 or (sum(oddity[1:]) > 1 and len(below) >= 5):
            return "номери стовпців"
        if sum(oddity[1:]) and len(oddity) > 2:
            grid.doubt(line, "номери стовпців")
        return None
    own = {place: x for place, x in enumerate(row) if x != grid.header[place] and not is_gap(x)}
    numeric = {place for place, cells in enumerate(columns) if all_have_digits(cells[:10])}
    units = [x for place, x in own.items() if place in numeric and UNIT.fullmatch(str(x))]
    is_new = not any(x in columns[place] or is_number(x) for place, x in own.items())
    # One word in a row that is otherwise filled in is more likely a bad cell, to be refused.
    is_enough = len(set(units)) > 1 or 0 < len(units) == len(own) < len(row)
    is_dashed = len(row) > 1 and not numeric.isdisjoint(p for p, x in enumerate(row) if x == "-")
    if (is_new and is_enough) or (is_dashed and not own):
        return "рядок одиниць"
    has_levels = any(place and grid.header[place] in ("", grid.header[place - 1]) for place in own)
    is_unasked = all(row[place] in ("", grid.header[place]) for place in grid.places.values())
    return "другий рядок назв" if has_levels and is_unasked else None


def is_numbering(cells: list[Any]) -> bool:
    """Чи це «1, 2, 3» або, як у статистичних звітах, «А, Б, 1, 2»?"""
    letters = [cell for cell, letter in zip(cells, "АБВГ", strict=False) if cell == letter]
    numbers = [str(cell).strip(" ()") for cell in cells[len(letters) :]]
    return len(cells) > 1 and bool(numbers) and all(x == str(n) for n, x in enumerate(numbers, 1))


def out_of_place(cell: Any, rest: list[Any]) -> int:
    """Наскільки клітинка чужа стовпцю: 2 — іншого роду, 1 — далека від решти чисел, 0 — своя."""
    values = [other for other in rest if not is_gap(other)]
    number, numbers = rough_number(str(cell).strip(" ()")), list(map(rough_number, values))
    if not values or cell in values:
        return 0
    if number != number:  # a letter among letters is data
        return 2 * all(len(str(other)) > 1 for other in values)
    if all(other != other for other in numbers):
        return 2
    return int(not any(number / 2 < other <= 3 * number for other in numbers))
