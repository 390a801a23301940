"""Зіставлення рядків за номером обʼєкта."""

import math
from collections import Counter
from collections.abc import Hashable
from typing import Any

from konverty.inputs.columns import listing, quote
from konverty.inputs.refusal import Fault, Refusal, refusal
from konverty.inputs.sameness import as_written
from konverty.reading.names import word_key
from konverty.reading.predictions.roles import Roles
from konverty.reading.predictions.sheets import Sheet


def join(sheets: list[Sheet], roles: Roles) -> tuple[list[Sheet], dict[Any, list[Any]]]:
    """Ставить рядки всіх запусків в одному порядку й бере з них спільні стовпці."""
    if (key := roles.id) is None:
        return sheets, {name: sheets[0].columns[name] for name in roles.shared}
    first, rows = sheets[0], [rows_by_key(sheet, key, roles.fold) for sheet in sheets]
    for sheet, own in zip(sheets, rows, strict=True):
        # The common part of two different tests will not do: it may be the easier one.
        refuse_absent([one for one in rows[0] if one not in own], first, sheet)
        refuse_absent([one for one in own if one not in rows[0]], sheet, first)
    sheets = [x.take([own[one] for one in rows[0]]) for x, own in zip(sheets, rows, strict=True)]
    return sheets, {name: agreed(sheets, name, key) for name in [key, *roles.shared]}


def rows_by_key(sheet: Sheet, key: str, fold: str | None) -> dict[Hashable, int]:
    """Рядок кожного обʼєкта. Повторюватися той може лише в повторній крос-валідації."""
    ids, counts = sheet.columns[key], Counter(sheet.columns[key])
    if len(counts) == len(ids):
        return {one: row for row, one in enumerate(ids)}
    pairs = list(zip(ids, sheet.columns[fold], strict=True)) if fold in sheet.columns else []
    if len(set(counts.values())) == 1 and len(set(pairs)) > len(counts):
        seen, rows = Counter[Hashable](), dict[Hashable, int]()
        for row, (one, place) in enumerate(pairs):
            seen[one, place] += 1  # two repeats can give it the same number of a fold
            rows[f"{one}, фолд {place}" + f" ({seen[one, place]})" * (seen[one, place] > 1)] = row
        return rows
    doubled = [one for one, count in counts.items() if count > 1]
    lines = [line for line, one in zip(sheet.lines, ids, strict=True) if one == doubled[0]]
    raise refusal(
        "repeated id",
        f"у файлі {sheet} повторюється {quote(key)}: {listing(doubled)}; перший із них — у "
        f"рядках {listing(lines)}.",
        "Якщо це пацієнт, назви цей стовпець у group замість id. Якщо рядки різняться зерном чи "
        "фолдом, назви також seed чи fold.",
        argument="id",
    )


def refuse_absent(absent: list[Hashable], having: Sheet, lacking: Sheet) -> None:
    if absent:
        cause = (
            f"у файлі {lacking} немає обʼєктів, які є у {having} ({len(absent)}): "
            f"{listing(absent)}. Усі моделі треба оцінити на тих самих обʼєктах і фолдах."
        )
        if len(absent) < len(having.lines):
            raise refusal("", cause, argument="id")
        remedy = "Якщо це фолди, додай у файли стовпець фолда й назви його у fold."
        raise refusal("disjoint files", cause, remedy, argument="id")


def agreed(sheets: list[Sheet], name: str, key: str) -> list[Any]:
    """Стовпець, який мусить бути однаковим у всіх файлах, де він є."""
    first, *others = (sheet for sheet in sheets if name in sheet.columns)
    ours = first.columns[name]
    for other in others:
        theirs = other.columns[name]
        if rows := [row for row, x in enumerate(ours) if not are_same(x, theirs[row])]:
            ids = [first.columns[key][row] for row in rows]
            cause = (
                f"Стовпець {quote(name)} різний у файлах {first} і {other} ({len(rows)}): "
                f"обʼєкти {listing(ids)}. Для першого з них це {quote(ours[rows[0]])} і "
                f"{quote(theirs[rows[0]])}. Перевір, чи це той самий тест і ті самі номери."
            )
            raise Refusal(Fault("", cause, column=name))
    return ours


def are_same(first: Any, second: Any) -> bool:
    """Дробові числа один із файлів міг зберегти як float32."""
    if first == second:
        return True
    if isinstance(first, float) and isinstance(second, float):
        return math.isclose(first, second, rel_tol=1e-6)
    return bool(word_key(str(as_written(first))) == word_key(str(as_written(second))))
