"""Перевірка розбиття, яке задано позиціями рядків."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from konverty.audit.checks import (
    Finding,
    Parts,
    check_classes,
    check_duplicates,
    check_groups,
    check_time,
)
from konverty.audit.duplicates import feature_columns
from konverty.inputs.arguments import is_integer
from konverty.inputs.columns import (
    Ints,
    as_array,
    count_rows,
    listing,
    named_columns,
    refuse_misordered,
)
from konverty.inputs.identifiers import read_groups
from konverty.inputs.labels import (
    read_labels,
)
from konverty.inputs.moments import read_time

FOR_TABLES = "Готові таблиці перевіряє audit_tables(train, test)."


def audit_split(
    parts: Sequence[Any], *, X: Any = None, y: Any = None, groups: Any = None, time: Any = None
) -> list[Finding]:
    """Шукає вади розбиття, хоч би яким інструментом його зроблено.

    Що більше стовпців передаси, то більше вад функція зможе побачити:

    | `kind` | Вада | Що потрібно |
    |---|---|---|
    | `overlap` | позиція трапляється більше ніж раз | лише `parts` |
    | `lost` | рядок не потрапив у жодну частину | будь-який стовпець |
    | `duplicates` | у різних частинах є однакові рядки | `X` |
    | `groups` | група є у двох частинах | `groups` |
    | `similar_groups` | у різних частинах є схожі назви груп: «П-017» і «п17» | `groups` |
    | `rounded_groups` | номери груп округлив Excel: `3,80501E+11` | `groups` |
    | `time` | раніша частина сягає часу пізнішої | `time` |
    | `missing_class` | непорожня частина не має якогось класу | `y` |

    Однакові рядки — не завжди витік: якщо ознак мало й вони дискретні, різні обʼєкти збігаються
    випадково. І навпаки, стовпець з ідентифікатором робить різними навіть справжні копії, тож
    вилучи його з `X`.

    Якщо схожі назви належать різним людям, передай замість назв номери: `pd.factorize(назви)[0]`.

    Якщо маєш не позиції, а окремі таблиці, скористайся `audit_tables`.

    Args:
        parts: Два або три масиви позицій у порядку навчання, (валідація,) тест. Принаймні два
            з них непорожні. Підійде й результат `split_three`.
        X: Уся таблиця ознак. Текстові стовпці теж ураховано; пропуск дорівнює пропуску.
        y: Мітки класів усіх рядків, один стовпець або кілька. Якщо це числа, схожі на виміри,
            класів у них функція не шукає. Цілі виміри, які часто повторюються (вік у роках),
            від номерів класів не відрізнити, тож їх не передавай.
        groups: Групи всіх рядків.
        time: Час усіх рядків у тому самому вигляді, що й для `split_three`.

    Returns:
        Щонайбільше одна знахідка кожного виду, у порядку таблиці. Порожній список, якщо вад
            не знайдено.

    Raises:
        ValueError: Частин не дві й не три; непорожніх менше за дві; позиція виходить за межі
            даних; стовпці мають різну довжину або той самий індекс pandas у різному порядку;
            у `y`, `groups` або `time` є пропуски.
        TypeError: Замість позицій передано таблицю, маску чи індекс pandas; дати записано
            текстом не за стандартом ISO 8601.

    Examples:
        >>> from konverty import audit_split
        >>> patients = ["Оля", "Іван", "Ніна", "Оля"]
        >>> for finding in audit_split([[0, 1], [2, 3]], groups=patients):
        ...     print(finding.kind, finding)
        groups Рядки однієї групи є в різних частинах (позиції: 0, 3).
        >>> audit_split([[0, 3], [1, 2]], groups=patients)
        []
    """
    given = {"X": X, "y": y, "groups": groups, "time": time}
    n = next((count_rows(data, name) for name, data in given.items() if data is not None), None)
    split = Parts(read_parts(parts, n))
    refuse_misordered(given)
    used, uses = np.unique(np.concatenate(split.positions), return_counts=True)
    findings = split.report("overlap", used[uses > 1], "Рядки використано більше ніж раз")
    if n is None:
        return findings

    lost = np.flatnonzero(~split.members(n).any(axis=0))
    findings += split.report("lost", lost, "Рядки не потрапили в жодну частину")
    if X is not None:
        findings += check_duplicates(split, feature_columns(X), n)
    if groups is not None:
        findings += check_groups(split, read_groups(groups, "groups", n))
    if time is not None:
        findings += check_time(split, read_time(time, "time", n))
    if y is not None:
        findings += check_classes(split, read_labels(y, "y", n))
    return findings


def read_parts(parts: Any, n: int | None) -> list[Ints]:
    """Перевіряє, що частин дві або три і що принаймні дві з них непорожні."""
    remedy = f"Передай позиції рядків: (train, test) або (train, val, test). {FOR_TABLES}"
    if count_rows(parts, "parts") not in (2, 3):
        raise ValueError(f"parts: частин має бути дві або три, а не {len(parts)}. {remedy}")
    positions = [read_positions(part, f"parts[{i}]", n) for i, part in enumerate(parts)]
    if sum(len(rows) > 0 for rows in positions) < 2:
        raise ValueError(f"parts: принаймні дві частини мають бути непорожніми. {remedy}")
    return positions


def read_positions(part: Any, name: str, n: int | None) -> Ints:
    """Читає позиції рядків і відхиляє те, що лише схоже на них."""
    if named_columns(part):
        raise TypeError(f"{name}: це таблиця, а не позиції рядків. {FOR_TABLES}")
    if hasattr(part, "get_indexer"):
        raise TypeError(
            f"{name}: індекс pandas містить назви рядків, а не позиції. "
            "Перетвори його: table.index.get_indexer(part.index)."
        )
    if count_rows(part, name) == 0:
        return np.empty(0, dtype=np.intp)
    rows = as_array(part)
    if rows.ndim != 1 or not (rows.dtype.kind in "iu" or all(map(is_integer, rows))):
        if isinstance(rows[0], bool | np.bool_):
            raise TypeError(f"{name}: це маска, а не позиції. Перетвори її: np.flatnonzero(mask).")
        raise TypeError(f"{name}: це не позиції рядків. Передай одновимірний масив цілих чисел.")
    outside = (rows < 0) | (rows >= (np.iinfo(np.intp).max if n is None else n))
    if outside.any():
        raise ValueError(
            f"{name}: позиції {listing(rows[outside])} виходять за межі даних. "
            "Лічи рядки з нуля й передай усю таблицю, а не її частину."
        )
    return rows.astype(np.intp)
