"""Пошук рядка з назвами стовпців."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from konverty.inputs.columns import listing, quote
from konverty.inputs.identifiers import appearance
from konverty.inputs.spelling import label_key
from konverty.reading.grid import Grid, Row, filled
from konverty.reading.guessing import likely_header
from konverty.reading.request import BRACKETS

HEADER_WITHIN = 100  # rows
UNNAMED = "Unnamed: "  # as pandas calls a column with no name
NUMBER = re.compile(r"[-\d.,\s]+")


def name_key(name: Any) -> Any:
    """Зводить до одного назви, однакові на вигляд. `numpy.savetxt` дописує до першої «#»."""
    words = " ".join(map(str, name)) if isinstance(name, tuple) else str(name)
    return appearance(label_key(words.removeprefix("# ")))


def titles(top: Sequence[Row], line: int) -> Iterator[list[Any]]:
    """Дає кожному стовпцю назви, за якими його можна попросити, починаючи з головної."""
    upper = top[line - 1] if line else []
    if len(set(filled(upper))) == len(upper):  # the upper of two rows has blanks or merged cells
        upper = []
    group, counts = "", Counter(top[line])
    for place, (above, own) in enumerate(zip_longest(upper, top[line], fillvalue="")):
        group = above or group
        if not filled([own]):
            yield [*filled([above]), f"{UNNAMED}{place}", ""]
        elif group and group != own:
            names = [own, f"{group} {own}", *filled([above])]
            yield names[1:] + names[:1] if counts[own] > 1 else names
        else:
            yield [own]


def absent(top: Sequence[Row], line: int, names: Collection[str]) -> list[str]:
    """Назви, яких у цьому рядку немає."""
    keys = {name_key(title) for column in titles(top, line) for title in column}
    return [name for name in names if name_key(name) not in keys]


def find_headers(tops: Mapping[Any, Sequence[Row]], names: Collection[str]) -> dict[Any, int]:
    """Шукає в кожному з початків таблиці рядок з усіма назвами, а без назв — схожий на шапку."""
    lines = {x: header_in(top, names) if names else likely_header(top) for x, top in tops.items()}
    if not (found := {where: line for where, line in lines.items() if line is not None}):
        raise ValueError(describe_absent(list(tops.values()), names))
    return found


def header_in(top: Sequence[Row], names: Collection[str]) -> int | None:
    lines = (line for line, row in enumerate(top) if filled(row))
    if (line := next((n for n in lines if not absent(top, n, names)), None)) is None:
        return None
    # A lone word may be a title that repeats the name of a column.
    fuller = (n for n in lines if len(filled(top[n])) > 1 and not absent([top[n]], 0, names))
    return next(fuller, line) if len(filled(top[line])) == 1 else line


def describe_absent(tops: list[Sequence[Row]], names: Collection[str]) -> str:
    """Каже, яких назв бракує рядку, що найбільше схожий на потрібний, і що в ньому є."""
    rows = [(top, line) for top in tops for line, row in enumerate(top) if filled(row)]
    if not rows:
        return "Таблиця порожня."

    def remoteness(place: tuple[Sequence[Row], int]) -> tuple[int, bool, int, int]:
        # The same rows are here once for each separator, and a wrong one gives fewer or torn cells.
        row = place[0][place[1]]
        words = sum(not NUMBER.fullmatch(str(cell)) for cell in filled(row))
        return len(absent(*place, names)), ";" in str(row), -words, -len(row)

    closest = min(rows, key=remoteness)
    missing, shown = absent(*closest, names), [column[0] for column in titles(*closest)]
    message = f"Не знайдено стовпців: {listing(missing)}. Є такі: {listing(shown, 30)}."
    if len(missing) == len(names) and any(NUMBER.fullmatch(str(x)) for x in shown):
        message += " Схоже, у таблиці немає рядка з назвами стовпців: додай його над даними."
    return message + (BRACKETS if sum(len(str(name)) == 1 for name in missing) > 1 else "")


def under_header(top: Sequence[Row], line: int, kinds: dict[str, str]) -> Grid:
    """Починає таблицю з цього рядка назв. Точний збіг назви переважає схожість."""
    header, columns = top[line], list(titles(top, line))
    known: dict[Any, list[int]] = {}
    for place, column in enumerate(columns):
        for key in set(map(name_key, column)):
            known.setdefault(key, []).append(place)
    taken: dict[int, str] = {}
    for name in kinds:
        similar = known[name_key(name)]
        own = [place for place in similar if name_key(columns[place][0]) == name_key(name)]
        first, *others = [p for p in own if columns[p][0] == name] or own or similar
        if others:
            full = list({name_key(columns[p][0]): columns[p][0] for p in similar}.values())
            way = f"Обери з-поміж {listing(full)}" if len(full) > 1 else "Перейменуй зайві"
            raise ValueError(f"У рядку {line + 1} кілька стовпців {quote(name)}. {way}.")
        if taken.setdefault(first, name) != name:
            raise ValueError(f"Стовпець {quote(name)} названо двічі, хоч і по-різному. Залиш раз.")
    grid = Grid(header, kinds, {name: place for place, name in taken.items()})
    grid.titles = [str(column[0]) for column in columns]
    if above := list(dict.fromkeys(cell for row in top[:line] for cell in filled(row))):
        grid.changes.append(f"Пропущено рядки над назвами стовпців ({line}): {listing(above, 2)}.")
    return grid
