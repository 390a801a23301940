"""Де стоять назви стовпців, коли жодної з них ще не названо."""

from collections.abc import Sequence
from itertools import dropwhile
from statistics import median_high

from konverty.reading.grid import Row, filled
from konverty.reading.numerals import is_number


def likely_header(top: Sequence[Row]) -> int | None:
    """Перший рядок завширшки з дані або рядок під ним, якщо той доповнює шапку."""
    if not (lines := [line for line, row in enumerate(top) if filled(row)]):
        return None
    width = median_high(len(filled(top[line])) for line in lines)
    line, *lower = dropwhile(lambda line: 2 * len(filled(top[line])) <= width, lines)
    while lower and completes(top[line], top[lower[0]], [top[n] for n in lower[1:]]):
        line, *lower = lower
    return line


def completes(upper: Row, row: Row, below: list[Row]) -> bool:
    """Чи рядок називає стовпці, які над ним безіменні або мають спільну назву?"""
    names = [*upper, *[""] * len(row)][: len(row)]
    lacking = [p for p, name in enumerate(names) if name == "" or names.count(name) > 1]
    if not below or not filled(row[place] for place in lacking):
        return False
    # A shared name may be written once, over the first of its columns.
    single = [place for place in range(len(row)) if not {place, place + 1} & set(lacking)]
    is_blank_under_single = bool(single) and all(row[p] in ("", names[p]) for p in single)
    return is_blank_under_single or not any(like_data(row, below))


def like_data(row: Row, below: Sequence[Row]) -> list[bool]:
    """Для кожної заповненої клітинки каже, чи це число або значення, що трапляється й нижче."""
    others = [other for other in below if other != row]  # glued files repeat their names
    return [
        is_number(cell) or any(cell in other[place : place + 1] for other in others)
        for place, cell in enumerate(row)
        if filled([cell])
    ]


def heads_a_table(top: Sequence[Row], line: int) -> bool:
    """Чи це назви кількох стовпців, під якими йдуть рядки тієї самої довжини?"""
    names, below = top[line], [row for row in top[line + 1 :] if filled(row)]
    # R writes one cell more than names, and some programs end each row with a separator.
    are_even = all(len(row) - len(names) in (0, 1) for row in below[:3])
    return len(filled(names)) > 1 and bool(below) and are_even and not all(map(is_number, names))
