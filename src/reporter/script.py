"""The calls behind a report, and the script that repeats them."""

from typing import Any, NamedTuple

DOCUMENT = "оцінювання.docx"
WIDTH = 88
SCRIPT = """\
from konverty import {names}

table = read_predictions(
{reading})
report = evaluate(
    **table,
{scoring})
print(report)
report.save({saving})
"""


class Calls(NamedTuple):
    """The page and the script pass the very same arguments."""

    reading: dict[str, Any]
    scoring: dict[str, Any]
    study: dict[str, Any]
    chapter: int | None


def script(calls: Calls) -> str:
    scoring = lines(calls.scoring, 1)
    if calls.study:
        scoring += f"    study=Study(\n{lines(calls.study, 2)}    ),\n"
    return SCRIPT.format(
        names="Study, " * bool(calls.study) + "evaluate, read_predictions",
        reading=lines(calls.reading, 1),
        scoring=scoring,
        saving=literal(DOCUMENT) + (f", chapter={calls.chapter}" if calls.chapter else ""),
    )


def lines(arguments: dict[str, Any], depth: int) -> str:
    return "".join(
        f"{'    ' * depth}{name}={literal(x, depth)},\n" for name, x in arguments.items()
    )


def literal(value: Any, depth: int = 0) -> str:
    """Texts pass through `repr`, so no name from a file can become code."""
    if isinstance(value, dict):
        items = [f"{literal(key)}: {literal(own, depth + 1)}" for key, own in value.items()]
        return bracketed("{}", items, depth)
    if isinstance(value, list):
        return bracketed("[]", [literal(item) for item in value], depth)
    has_no_quotes = isinstance(value, str) and not {"'", '"'} & set(value)
    return f'"{repr(value)[1:-1]}"' if has_no_quotes else repr(value)


def bracketed(brackets: str, items: list[str], depth: int) -> str:
    inside, indent = ", ".join(items), "    " * depth
    if len(inside) > WIDTH - 20 - len(indent):
        inside = "".join(f"\n{indent}    {item}," for item in items) + f"\n{indent}"
    return brackets[0] + inside + brackets[1]
