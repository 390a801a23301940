"""Рядки, довші чи коротші за рядок із назвами."""

from itertools import pairwise

from konverty.inputs.columns import listing
from konverty.reading.grid import DIGIT, Grid, filled, is_gap


def even_out(grid: Grid) -> None:
    """Зрівнює рядки з назвами, не даючи зайвій чи загубленій клітинці зсунути стовпці."""
    width = len(grid.header)
    named = max(place for place, name in enumerate(grid.header) if filled([name])) + 1
    uneven = {line: row for line, row in grid.rows.items() if len(row) != width}
    long = [line for line, row in uneven.items() if len(row) > width]
    short = [line for line, row in uneven.items() if 0 < len(row) < named]
    if long and not (len(long) == len(grid.rows) and end_with_separator(grid)):
        pairs = list(zip(grid.header, grid.rows[long[0]], strict=False))
        raise ValueError(
            f"У рядку {long[0]} більше клітинок, ніж назв стовпців (усі такі рядки: № "
            f"{listing(long, 30)}). Звір, куди потрапили б клітинки: {listing(pairs, 10)}. Якщо "
            "роздільник розірвав число чи текст, візьми таку клітинку в лапки. Якщо зсунуто весь "
            "рядок, допиши роздільник на початок рядка з назвами. І лише якщо все на своїх місцях, "
            "допиши його в кінець рядка з назвами."
        )
    if short and len(short) == len(grid.rows):
        raise ValueError(
            f"У рядку {short[0]} і в усіх наступних менше клітинок, ніж назв стовпців. Якщо "
            "роздільник стоїть усередині назви, візьми її в лапки, а зайві назви прибери."
        )
    if short:
        grid.changes.append(f"Доповнено пропусками закороткі рядки {grid.describe(short)}.")
    grid.rows |= {line: [*row, *[""] * width][:width] for line, row in uneven.items()}


def end_with_separator(grid: Grid) -> bool:
    """Чи видно, що зайві клітинки — лише роздільник у кінці, а не зсув із порожнім стовпцем?"""
    rows = grid.rows.values()
    if any(filled(row[len(grid.header) :]) for row in rows):
        return False
    may_be_torn = all(any(a[-1:].isdigit() and b.isdigit() for a, b in pairwise(x)) for x in rows)
    shifted = (x for place in grid.places_of("numbers", "dates") for x in grid.column(place + 1))
    has_words = any(not DIGIT.search(cell) and not is_gap(cell) for cell in shifted)
    may_be_named = not has_words and len(set(grid.column(0))) == len(rows)  # as R's rows are
    return not may_be_torn and not may_be_named
