"""Ширини стовпців на аркуші, за яких не розривається ні слово, ні інтервал."""

from typing import NamedTuple

from konverty.evaluation.report.blocks import Table

TEXT_WIDTH = 170  # mm
SIZES = 12, 11, 10  # points
PADDING = 4.3  # mm: a cell's two margins, and a little to spare
LONGEST_NAME = 45  # mm; a longer word in a name has to break
NARROW, WIDE = {*" .,;:()[]-iljtf", "і", "ї"}, {"ж", "м", "ф", "ш", "щ", "ю", *"mw%"}


class Layout(NamedTuple):
    size: int
    widths: list[float]  # mm
    fits: bool


def layout(table: Table) -> Layout:
    """Найбільший кегль, за якого таблиця вміщається, і ширини її стовпців."""
    for size in SIZES:
        least, wanted = [], []
        for place, (title, *cells) in enumerate(zip(*table.rows, strict=True)):
            lines = "\n".join(cells).split("\n")
            whole = width_of(lines, size)
            if place < table.names:
                unbroken = min(LONGEST_NAME, width_of(" ".join(cells).split(), size))
            else:
                unbroken = whole
            least.append(max(unbroken, width_of(title.split(), size * 1.06)))  # bold is wider
            wanted.append(max(least[-1], whole))
        if (spare := TEXT_WIDTH - sum(least)) >= 0:
            break
    # Long names get the spare room first, and what is left is shared by all.
    lacks = [a - b for a, b in zip(wanted, least, strict=True)]
    given = min(1, max(0, spare) / (sum(lacks) or 1))
    widths = [width + given * lack for width, lack in zip(least, lacks, strict=True)]
    return Layout(size, [width * TEXT_WIDTH / sum(widths) for width in widths], spare >= 0)


def width_of(texts: list[str], size: float) -> float:
    """Приблизна ширина клітинки, у якій найдовший із текстів стане в один рядок."""

    def ems(sign: str) -> float:
        if sign in NARROW or sign.lower() in WIDE:
            return 0.3 if sign in NARROW else 0.95 if sign.isupper() else 0.77
        return 0.72 if sign.isupper() else 0.57 if sign in "+−" else 0.51

    return PADDING + size * 25.4 / 72 * max((sum(map(ems, text)) for text in texts), default=0)
