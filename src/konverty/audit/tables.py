"""Перевірка таблиць, які розбив хтось інший."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from datetime import date, timedelta
from numbers import Number
from typing import Any

import numpy as np
import pandas as pd

from konverty.audit import checks
from konverty.audit.checks import Finding, Parts
from konverty.audit.copies import as_before_saving, is_row_number
from konverty.inputs.columns import (
    count_rows,
    listing,
    named_columns,
    quote,
    read_column,
    read_values,
    refuse_misordered,
    require_rows,
)
from konverty.inputs.identifiers import read_groups
from konverty.inputs.moments import declared_order, in_declared_order, read_time

Tables = dict[str, pd.DataFrame]  # train, val and test; the index runs through all of them
TYPE_NAMES: dict[Any, str] = {
    timedelta | np.timedelta64: "тривалості",
    date | np.datetime64: "дати",
    Number | np.bool_: "числа",
    str: "текст",
}


def audit_tables(
    train: Any,
    test: Any,
    *,
    val: Any = None,
    y: Hashable = None,
    groups: Hashable = None,
    time: Hashable = None,
    ignore: Iterable[Hashable] | None = (),
) -> list[Finding]:
    """Шукає вади розбиття, яке вже лежить в окремих таблицях, як `train.csv` і `test.csv`.

    Знаходить те саме, що й `audit_split`: `duplicates`, `groups`, `similar_groups`,
    `rounded_groups`, `time` і `missing_class`. Перед ними йде ще один вид, `columns`: якогось
    стовпця немає в одній із таблиць або в одній він містить числа, а в іншій — текст. Виправ це
    найперше й повтори перевірку, бо такі стовпці ховають інші вади: число 7 не дорівнює тексту «7».

    Однакові рядки функція шукає за спільними стовпцями, крім `y` та `ignore`. Індекси таблиць і
    порядок стовпців значення не мають. Копії не сховає і спосіб збереження: `float32`, останні
    цифри числа після CSV чи Excel, зайві пробіли, номери рядків у стовпці `Unnamed: 0`. А от
    числа, які навмисно округлили лише в одній таблиці, вже інші.

    Args:
        train: Навчальна таблиця: `DataFrame` із pandas чи polars або словник стовпців.
        test: Тестова таблиця. Стовпця `y` в ній може не бути, або він може бути порожнім.
        val: Валідаційна таблиця, якщо вона є.
        y: Назва стовпця з мітками.
        groups: Назва стовпця з групами.
        time: Назва стовпця з часом.
        ignore: Назви стовпців, які не треба порівнювати. Обовʼязково вкажи тут номер рядка чи
            запису: він робить різними навіть справжні копії.

    Returns:
        Щонайбільше одна знахідка кожного виду. Повідомлення називає таблицю й позицію рядка в
            ній, лічачи з нуля. У `rows` позиції наскрізні, як у `pd.concat([train, val, test])`.

    Raises:
        ValueError: Таблиця порожня або має стовпці з однаковою назвою; названого стовпця немає;
            у стовпці `y`, `groups` або `time` є пропуски; стовпці словника мають той самий індекс
            pandas у різному порядку.
        TypeError: Передано не таблицю або сам стовпець замість його назви; час записано текстом
            не за стандартом ISO 8601.

    Examples:
        >>> from konverty import audit_tables
        >>> train = {"id": [1, 2, 3], "вік": [34, 51, 29], "хворий": [0, 1, 0]}
        >>> test = {"id": [4, 5], "вік": [62, 51]}
        >>> for finding in audit_tables(train, test, y="хворий", ignore=["id"]):
        ...     print(finding.kind, finding.rows)
        duplicates (1, 4)
    """
    given = {"train": train} | ({} if val is None else {"val": val}) | {"test": test}
    columns = {title: read_columns(table, title) for title, table in given.items()}
    names = list(dict.fromkeys(name for table in columns.values() for name in table))
    ignore = () if ignore is None else ignore
    ignored = [ignore] if isinstance(ignore, str | int) else list(ignore)
    for name in ignored:
        require_column(name, "ignore", names)
    for argument, name in [("y", y), ("groups", groups), ("time", time)]:
        if name is not None:
            require_column(name, argument, list(columns["train"]))
    for title, table in columns.items():
        refuse_misordered({f"{title}[{name!r}]": table[name] for name in table})

    used = [name for name in names if name not in ignored or name in (y, groups, time)]
    tables = as_frames(columns, used, time)
    if y in tables["test"] and tables["test"][y].isna().all():
        del tables["test"][y]
    findings = check_columns(tables, used, y)
    findings += check_copies(tables, [name for name in used if name not in [y, *ignored]])
    findings += check_role(tables, groups, read_groups, checks.check_groups)
    findings += check_role(tables, time, read_time, checks.check_time)
    return findings + check_role(tables, y, read_column, checks.check_classes)


def read_columns(table: Any, title: str) -> dict[Hashable, Any]:
    """Читає таблицю як словник стовпців однакової довжини."""
    columns = list(table.items()) if isinstance(table, dict) else named_columns(table)
    if not columns:
        raise TypeError(
            f"{title}: це не таблиця з назвами стовпців. Передай DataFrame. "
            "Позиції рядків перевіряє audit_split."
        )
    if len(dict(columns)) < len(columns):
        raise ValueError(f"{title}: кілька стовпців мають однакову назву. Перейменуй їх.")
    if (n := count_rows(columns[0][1], title)) == 0:
        raise ValueError(f"{title}: у таблиці немає жодного рядка. Перевір, як її прочитано.")
    for name, column in columns:
        require_rows(column, f"{title}[{name!r}]", n)
    return dict(columns)


def require_column(name: Any, argument: str, names: list[Hashable]) -> None:
    """Перевіряє, що такий стовпець є."""
    if not isinstance(name, Hashable):
        raise TypeError(f"{argument}: передай назву одного стовпця, а не самі дані чи список.")
    if name not in names:
        raise ValueError(f"{argument}: немає стовпця {quote(name)}. Є такі: {listing(names, 20)}.")


def as_frames(
    columns: dict[str, dict[Hashable, Any]], used: list[Hashable], time: Hashable
) -> Tables:
    """Складає з потрібних стовпців таблиці pandas; упорядковані категорії часу стають номерами."""
    if len({tuple(declared_order(table[time])) for table in columns.values() if time in table}) > 1:
        raise ValueError(
            "time: порядок категорій у таблицях різний. Задай його однаково в усіх: "
            "pd.Categorical(стовпець, categories=..., ordered=True)."
        )
    tables, start = {}, 0
    for title, table in columns.items():
        rows = pd.RangeIndex(start, start + len(next(iter(table.values()))))
        series = {}
        for name in [name for name in used if name in table]:
            column = in_declared_order(table[name]) if name == time else table[name]
            cells = read_values(column, f"{title}[{name!r}]", len(rows))
            cells = cells if cells.dtype.kind in "biufmM" else cells.astype(object)
            series[name] = pd.Series(cells, rows, object if cells.dtype == object else None)
        tables[title], start = pd.DataFrame(series, rows, copy=False), rows.stop
    return tables


def check_columns(tables: Tables, names: list[Hashable], y: Hashable) -> list[Finding]:
    """Шукає стовпці, яких десь немає або які в різних таблицях мають різний тип."""
    faults = []
    for title, table in tables.items():
        absent = [name for name in names if name not in table and (title, name) != ("test", y)]
        if absent:
            noun = "стовпця" if len(absent) == 1 else "стовпців"
            faults.append(f"У {title} немає {noun} {listing(absent, 10)}.")
    for name in names:
        held = {title: contents(table[name]) for title, table in tables.items() if name in table}
        if len(set(held.values()) - {""}) > 1:
            types = ", ".join(f"у {title} — {what}" for title, what in held.items() if what)
            faults.append(f"Стовпець {quote(name)} має різні типи: {types}.")
    return [Finding("columns", (), "\n".join(faults))] if faults else []


def contents(column: pd.Series) -> str:
    """Називає те, що лежить у стовпці, не зважаючи на пропуски; 7 і 7.0 — просто числа."""
    sample = column.dropna() if column.dtype == object else column.dropna().head(1)
    names = {
        next((name for kinds, name in TYPE_NAMES.items() if issubclass(kind, kinds)), kind.__name__)
        for kind in set(map(type, sample))
    }
    return " і ".join(sorted(names))


def check_copies(tables: Tables, names: list[Hashable]) -> list[Finding]:
    """Шукає однакові рядки за тими стовпцями з `names`, які є в усіх таблицях."""
    shared = [name for name in names if all(name in table for table in tables.values())]
    pieces = {name: [table[name] for table in tables.values()] for name in shared}
    features = [pieces[name] for name in shared if not is_row_number(name, pieces[name])]
    if not features:
        return []
    parts = Parts([table.index.to_numpy() for table in tables.values()], tuple(tables))
    columns = (as_before_saving(stack(feature), feature) for feature in features)
    return checks.check_duplicates(parts, columns, sum(map(len, tables.values())))


def check_role(
    tables: Tables,
    name: Hashable,
    read: Callable[[Any, str, int], Any],
    check: Callable[[Parts, Any], list[Finding]],
) -> list[Finding]:
    """Перевіряє стовпець груп, часу чи міток; таблиця без нього стає порожньою частиною."""
    if name is None:
        return []
    pieces = {title: table[name] for title, table in tables.items() if name in table}
    for title, piece in pieces.items():  # first apart, so that an error names the table
        read(piece, f"{title}[{name!r}]", len(piece))
    column = stack(list(pieces.values()))
    ends = np.cumsum([len(pieces.get(title, ())) for title in tables])
    parts = Parts(np.split(np.arange(len(column)), ends[:-1]), tuple(tables))
    findings = check(parts, read(column, f"стовпець {quote(name)}", len(column)))
    return [replace(each, rows=tuple(column.index[list(each.rows)].tolist())) for each in findings]


def stack(pieces: list[pd.Series]) -> pd.Series:
    """Ставить стовпці кількох таблиць один під одним, не округлюючи великих цілих."""
    is_mixed = len({piece.dtype.kind for piece in pieces}) > 1
    return pd.concat([piece.astype(object) for piece in pieces] if is_mixed else pieces)
