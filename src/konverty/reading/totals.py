"""Підсумки: рядки, які видає підпис або те, що вони дорівнюють сумі інших."""

import math
import re
from functools import cache
from itertools import pairwise

from konverty.reading.grid import Grid, all_have_digits, filled
from konverty.reading.numerals import rough_number

TOTAL = re.compile(
    r"\s*(?:(?P<sum>разом|всього|усього|загалом|(загальний )?підсумок|сума|итого|всего|all$"
    r"|(grand |sub)?total|sum)|(?P<mean>середнє|медіана|мінімум|максимум|ст\S* відхилення|average"
    r"|mean|median|std))(?:(?: (за|по|for) .{1,30}| ?\(.*\))?[:\s]*|(?P<rest>[:\s].{1,40}))",
    re.IGNORECASE,
)
NUMERIC = "numbers", "categories"  # a model's scores are read as categories
CHANCE = 10  # a sum below this can match by chance, as marks 4 and 1 give 5


def skip_totals(grid: Grid) -> None:
    """Вилучає безсумнівні підсумки, а про сумнівні питає."""
    skip_captioned(grid)
    for end in (-1, 0):
        if len(others := list(grid.rows)) > 3:
            skip_if_sum(grid, others.pop(end), others)


def find_captions(grid: Grid) -> dict[int, tuple[int, re.Match[str]]]:
    """Рядки, у яких одна з перших трьох клітинок схожа на підпис підсумку, та її місце."""
    captions: dict[int, tuple[int, re.Match[str]]] = {}
    for place in reversed(range(min(grid.start + 3, len(grid.header)))):
        cells = grid.column(place)
        words = {x: word for x in set(cells) if type(x) is str and (word := TOTAL.fullmatch(x))}
        found = zip(grid.rows, cells, strict=True) if words else []
        captions |= {line: (place, words[cell]) for line, cell in found if cell in words}
    return dict(sorted(captions.items()))


def skip_captioned(grid: Grid) -> None:
    """«Разом» і «середнє» бувають категоріями, тож рядки з одним підписом оцінюємо гуртом."""
    captions = find_captions(grid)
    plain = [line for line in grid.rows if line not in captions]
    if not captions or not plain:
        return
    cuts = pairwise([0, *captions, max(grid.rows) + 1])
    blocks = [sums(grid, [n for n in range(a + 1, b) if n in grid.rows]) for a, b in cuts]
    whole, texts = sums(grid, plain), grid.places_of("texts")
    columns = [filled(grid.column(place, plain)) for place in range(len(grid.header))]
    full = [place for place, cells in enumerate(columns) if len(cells) > 0.9 * len(plain)]
    has_digits = cache(lambda place: all_have_digits(columns[place]))

    groups: dict[tuple[int, str], dict[int, bool]] = {}
    for (line, (place, word)), around in zip(captions.items(), pairwise(blocks), strict=True):
        row, is_last = grid.rows[line], line > plain[-1]
        # «Total Quartz» may be a brand and «Разом з чохлом…» a review, so they need more proof.
        is_bare, least = word["sum"] and not word["rest"], CHANCE * bool(word["rest"])
        adds_up = any(matches(grid, line, one, least) for one in (*around, whole))
        adds_up |= (
            is_last and bool(word["rest"]) and len(plain) in map(rough_number, row[place + 1 :][:1])
        )
        blanks = len(full) - len(filled(row[other] for other in full))
        is_sparse = blanks >= (1 if word["sum"] else 2) and (is_last or is_bare)
        is_odd = not filled(row[:place]) and (has_digits(place) or is_sparse)
        is_sure = (word["sum"] and adds_up) or is_odd
        key = place, (word["sum"] or word["mean"]).lower()
        groups.setdefault(key, {})[line] = bool(is_sure)

    totals = {n for group in groups.values() if 2 * sum(group.values()) > len(group) for n in group}
    for line, *others in groups.values():
        place, word = captions[line]
        is_sentence = word["rest"] and place in texts
        if others or line in totals or is_sentence or filled(grid.rows[line][:place]):
            continue
        if line > plain[-1] or (line < plain[0] and word["sum"]):
            grid.doubt(line, "підсумок")
        elif word["sum"]:
            grid.changes.append(f"Залишено рядок, схожий на підсумок {grid.describe([line])}.")
    grid.skip("підсумки", sorted(totals))


def skip_if_sum(grid: Grid, line: int, others: list[int]) -> None:
    """Помічає крайній рядок, що дорівнює сумі решти, хоч так і не підписаний."""
    row = grid.rows[line]
    sizes = {place: abs(rough_number(row[place])) for place in grid.places_of(*NUMERIC)}
    sizes = {place: size for place, size in sizes.items() if not math.isnan(size)}
    largest = {
        place
        for place, size in sizes.items()
        if not any(abs(rough_number(grid.rows[other][place])) >= size for other in others)
    }
    is_nameless = row[0] == "" and "" not in grid.column(0, others)
    if not matches(grid, line, sums(grid, others, largest, terms=3), CHANCE * (not is_nameless)):
        return
    # In one column of a few numbers, an equal sum can be chance.
    is_long = matches(grid, line, sums(grid, others, largest, terms=10))
    if not is_long and 2 * matches(grid, line, sums(grid, others)) + is_nameless <= len(sizes):
        return
    if is_nameless:
        grid.skip("підсумки", [line])
    else:
        grid.doubt(line, "підсумок: він дорівнює сумі решти")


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
