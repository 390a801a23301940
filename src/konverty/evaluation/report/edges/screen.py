"""Звіт на екрані: текст для термінала й HTML для блокнота."""

from collections.abc import Iterable
from html import escape
from itertools import groupby

from konverty.evaluation.report.blocks import Block, Heading, Table


def as_plain_text(blocks: Iterable[Block]) -> str:
    """Складає звіт для термінала. Абзац — це один рядок, тож його легко скопіювати."""
    parts = []
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(f"\n{block.text}")
        elif isinstance(block, Table):
            parts += [f"\n{block.caption}", *table_lines(block)]
        elif isinstance(block, str):
            parts.append(block)
    return "\n".join(parts)


def table_lines(table: Table) -> list[str]:
    """Вирівнює стовпці. Перший із двох стовпців назв стає підзаголовком: так таблиця вужча."""
    header, *body = table.rows
    if table.names == 2:
        rows = [["", *header[2:]]]
        for title, section in groupby(body, key=lambda row: row[0]):
            rows += [[title], *([f"  {name}", *rest] for _, name, *rest in section)]
    else:
        rows = table.rows
    widths = [max(map(len, column)) for column in zip(*(r for r in rows if r[1:]), strict=True)]
    return [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
        for name, *rest in rows
    ]


def as_html(blocks: Iterable[Block]) -> str:
    """Складає звіт для блокнота. Класи `*_ignore` не дають йому читати «$» у назві як формулу."""
    parts = []
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(f"<h4>{escape(block.text)}</h4>")
        elif isinstance(block, Table):
            header, *body = [list(map(escape, row)) for row in block.rows]
            rows = "".join(
                "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in row) + "</tr>"
                for tag, row in [("th", header), *(("td", row) for row in body)]
            )
            parts.append(f"<table><caption>{escape(block.caption)}</caption>{rows}</table>")
        elif isinstance(block, str):
            parts.append(f"<p>{escape(block)}</p>")
    return f'<div class="tex2jax_ignore mathjax_ignore" lang="uk">{"".join(parts)}</div>'
