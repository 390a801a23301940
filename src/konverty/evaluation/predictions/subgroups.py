"""Читання аргументу `by`."""

from typing import Any

from konverty.inputs.columns import Coded
from konverty.inputs.identifiers import read_groups
from konverty.inputs.refusal import refusal
from konverty.inputs.sameness import class_key, describe_merged, in_name_order

MOST_SUBGROUPS = 50


def read_subgroups(by: Any, n: int, exact_labels: Any) -> tuple[Coded | None, list[str]]:
    """Упорядковує підгрупи за назвами й каже, які записи пораховано разом."""
    if by is None:
        return None, []
    written = read_groups(by, "by", n)
    key = class_key(written.values.tolist(), exact_labels)
    column = in_name_order(written, key)
    if len(column.values) > MOST_SUBGROUPS:
        raise refusal(
            "many subgroups",
            f"різних значень {len(column.values)}, а підгруп може бути до {MOST_SUBGROUPS}.",
            "Число, як-от вік, спершу поділи на проміжки: pd.cut(вік, [0, 40, 60, 120]).",
            argument="by",
        )
    return column, describe_merged(written.values.tolist(), key, "одну підгрупу")
