"""Підсумки: рядки, які видає підпис або те, що вони дорівнюють сумі інших."""

import math
import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from konverty.reading.grid import DIGIT, Grid, all_have_digits, filled
from konverty.reading.numerals import rough_number

TOTAL = re.compile(
    r"\s*(?:(?P<sum>разом|всього|усього|загалом|(загальний )?підсумок|сума|итого|всего|all$"
    r"|(grand |sub)?total|sum)|(?P<mean>середнє|медіана|мінімум|максимум|ст\S* відхилення|average"
    r"|mean|median|std))(?:(?: (за|по|for) .{1,30}| ?\(.*\))?[:\s]*|(?P<rest>[:\s].{1,40}))",
    re.IGNORECASE,
)
NUMERIC = "numbers", "categories"  # a model's scores are read as categories
CHANCE = 10  # a sum below this can match by chance, as marks 4 and 1 give 5


class Caption(NamedTuple):
    """Клітинка, що починається зі слова на зразок «Разом»."""

    place: int
    word: str
    is_sum: bool  # and not a mean
    goes_on: bool  # «Разом пацієнтів» does, but so does the brand «Total Quartz»
    leads: bool  # nothing stands before it in its row


def skip_totals(grid: Grid) -> None:
    """Вилучає безсумнівні підсумки, а про сумнівні питає."""
    skip_captioned(grid)
    lines = list(grid.rows)
    nameless = sorted(takewhile(lambda line: grid.rows[line][0] == "", lines[::-1]))
    # Under a row of sums there may be a few more, such as means.
    above = lines[: -len(nameless)] if len(nameless) <= 5 else []
    is_apart = above and "" not in grid.column(0, above)
    if is_apart and any(is_sum(grid, line, above, is_nameless=True) for line in nameless):
        grid.skip("підсумки", nameless)
    for end in (-1, 0):
        others = list(grid.rows)
        if len(others) > 3 and is_sum(grid, line := others.pop(end), others, is_nameless=False):
            grid.doubt(line, "підсумок: він дорівнює сумі решти")


def find_captions(grid: Grid) -> dict[int, Caption]:
    """Рядки, у яких одна з перших трьох клітинок схожа на підпис підсумку."""
    captions: dict[int, Caption] = {}
    for place in reversed(range(min(grid.start + 3, len(grid.header)))):
        cells, is_text = grid.column(place), place in grid.places_of("texts")
        words = {x: word for x in set(cells) if type(x) is str and (word := TOTAL.fullmatch(x))}
        for line, cell in zip(grid.rows, cells, strict=True) if words else []:
            if (word := words.get(cell)) and not (
                is_text and len((word["rest"] or "").split()) > 1
            ):
                name = (word["sum"] or word["mean"]).lower()
                leads = not filled(grid.rows[line][:place])
                captions[line] = Caption(place, name, bool(word["sum"]), bool(word["rest"]), leads)
    return dict(sorted(captions.items()))


def skip_captioned(grid: Grid) -> None:
    """«Разом» і «середнє» бувають категоріями, тож рядки з одним підписом оцінюємо гуртом."""
    captions = find_captions(grid)
    if not captions or not (plain := [line for line in grid.rows if line not in captions]):
        return
    groups: dict[tuple[int, str], list[int]] = {}
    for line, caption in captions.items():
        groups.setdefault((caption.place, caption.word), []).append(line)
    lone = [line for line, *others in groups.values() if not others]
    sure = summed(grid, captions, plain, lone) | unlike_data(grid, captions, plain)
    totals = {n for rows in groups.values() if 2 * len(sure & set(rows)) > len(rows) for n in rows}
    for line in lone:
        caption, row = captions[line], grid.rows[line]
        is_review = caption.goes_on and caption.place in grid.places_of("texts")
        if line in totals or is_review or not caption.leads or not DIGIT.search(str(row)):
            continue
        if line > plain[-1] or (line < plain[0] and caption.is_sum):
            grid.doubt(line, "підсумок")
        elif caption.is_sum:
            grid.changes.append(f"Залишено рядок, схожий на підсумок {grid.describe([line])}.")
    grid.skip("підсумки", sorted(totals))


def summed(grid: Grid, captions: dict[int, Caption], plain: list[int], lone: list[int]) -> set[int]:
    """Підписані рядки, що дорівнюють сумі сусіднього блоку чи всієї таблиці або лічать її рядки."""
    cuts = pairwise([0, *captions, max(grid.rows) + 1])
    blocks = [sums(grid, [n for n in range(a + 1, b) if n in grid.rows]) for a, b in cuts]
    whole, found = sums(grid, plain), set()
    for (line, caption), around in zip(captions.items(), pairwise(blocks), strict=True):
        least = CHANCE if caption.goes_on or (line in lone and not caption.leads) else 0
        beside = map(rough_number, grid.rows[line][caption.place + 1 : caption.place + 2])
        is_count = caption.goes_on and line > plain[-1] and len(plain) > 1 and len(plain) in beside
        adds_up = any(matches(grid, line, totals, least) for totals in (*around, whole))
        if caption.is_sum and (adds_up or is_count):
            found.add(line)
    return found


def unlike_data(grid: Grid, captions: dict[int, Caption], plain: list[int]) -> set[int]:
    """Рядки, у яких підпис стоїть замість номера чи дати або бракує того, що є в усіх."""
    columns = [filled(grid.column(place, plain)) for place in range(len(grid.header))]
    full = [place for place, cells in enumerate(columns) if len(cells) > 0.9 * len(plain)]
    of_digits = {p for p in {x.place for x in captions.values()} if all_have_digits(columns[p])}
    found = set()
    for line, caption in captions.items():
        blanks = len(full) - len(filled(grid.rows[line][place] for place in full))
        # In the middle of a table, a brand or a category may simply have gaps.
        is_placed = line > plain[-1] or (caption.is_sum and not caption.goes_on)
        is_sparse = is_placed and blanks >= (1 if caption.is_sum else 2)
        if caption.leads and (caption.place in of_digits or is_sparse):
            found.add(line)
    return found


def is_sum(grid: Grid, line: int, others: list[int], is_nameless: bool) -> bool:
    """Чи дорівнює рядок сумі решти? Від рядка з назвою треба більше доказів."""
    row = grid.rows[line]
    sizes = {place: abs(rough_number(row[place])) for place in grid.places_of(*NUMERIC)}
    sizes = {place: size for place, size in sizes.items() if not math.isnan(size)}
    largest = {
        place
        for place, size in sizes.items()
        if not any(abs(rough_number(grid.rows[other][place])) >= size for other in others)
    }
    if not matches(grid, line, sums(grid, others, largest, terms=3), 0 if is_nameless else CHANCE):
        return False
    # In one column of a few numbers, an equal sum can be chance.
    is_long = matches(grid, line, sums(grid, others, largest, terms=10)) > 0
    return is_long or 2 * matches(grid, line, sums(grid, others)) + is_nameless > len(sizes)


def sums(
    grid: Grid, lines: list[int], places: set[int] | None = None, terms: int = 2
) -> dict[int, float]:
    """Суми тих стовпців, у яких є хоча б `terms` ненульових доданків."""
    columns = {
        place: [x for x in map(rough_number, grid.column(place, lines)) if abs(x) > 0]
        for place in (grid.places_of(*NUMERIC) if places is None else places)
    }
    return {place: sum(numbers) for place, numbers in columns.items() if len(numbers) >= terms}


def matches(grid: Grid, line: int, totals: dict[int, float], least: float = 0) -> int:
    """Рахує клітинки рядка, що дорівнюють сумам. Доданки у файлі могли бути округлені."""
    row = grid.rows[line]
    large = {place: total for place, total in totals.items() if abs(total) >= least}
    return sum(math.isclose(rough_number(row[p]), x, rel_tol=1e-3) for p, x in large.items())
