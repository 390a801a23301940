"""Що `read_table` лишає в `attrs` таблиці: номери рядків файлу й перелік змін.

Там лежать лише тексти: pandas копіює `attrs` за кожної дії з таблицею й зберігає їх у Parquet.
"""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Up to its first colon or full stop, a change holds no advice and no cell, such as a patient's.
GIST = re.compile(r"(?:(«.*?»): )?([^:.]+)")


def record(lines: list[int], gaps: Mapping[str, Any]) -> dict[str, str]:
    """Записує номери всіх рядків і, за масками `gaps`, рядків із пропусками."""
    rows = np.array(lines)
    by_column = {str(name): as_runs(rows[mask]) for name, mask in gaps.items() if mask.any()}
    return {"file_rows": as_runs(rows), "file_gaps": json.dumps(by_column, ensure_ascii=False)}


def as_runs(numbers: NDArray[Any]) -> str:
    """Стискає числа до відрізків: «2-5 7-7»."""
    runs = np.split(numbers, np.flatnonzero(np.diff(numbers) > 1) + 1)
    return " ".join(f"{run[0]}-{run[-1]}" for run in runs)


def from_runs(text: str) -> list[int]:
    runs = (map(int, run.split("-")) for run in text.split())
    return [number for first, last in runs for number in range(first, last + 1)]


def rows_of_gaps(data: Any, positions: Iterable[int]) -> list[int]:
    """Рядки файлу, з яких узялися пропуски на цих позиціях, або нічого, якщо це невідомо."""
    if not hasattr(data, "iloc") or not {"file_rows", "file_gaps"} <= data.attrs.keys():
        return []
    line_of = dict(enumerate(from_runs(data.attrs["file_rows"])))
    by_column = json.loads(data.attrs["file_gaps"])
    names = data.columns if data.ndim == 2 else [data.name]
    known = {line for name in names for line in from_runs(by_column.get(str(name), ""))}
    lines = [line_of.get(label, 0) for label in data.index[list(positions)]]
    # `attrs` outlive `reset_index`, after which the index no longer leads to the file's rows.
    return sorted(set(lines)) if known.issuperset(lines) else []


def changes_in(columns: Iterable[Any]) -> tuple[str, ...]:
    """Що читання змінило в цих стовпцях, словами, які можна навести в роботі."""
    attrs = (getattr(column, "attrs", None) for column in columns)
    told = "\n".join(dict.fromkeys(str(x.get("changes", "")) for x in attrs if isinstance(x, dict)))
    found = filter(None, map(GIST.match, told.split("\n")))
    return tuple(dict.fromkeys(f"у стовпці {x[1]} {x[2]}" if x[1] else x[2] for x in found))


def changes_by_file(train: Any, test: Any) -> list[str]:
    """Переліки змін двох таблиць, у яких кожна зміна називає свій файл."""
    changes = []
    for table, of_file, in_file in [
        (train, "навчального файлу", "У навчальному файлі"),
        (test, "тестового файлу", "У тестовому файлі"),
    ]:
        for found in filter(None, map(GIST.match, table.attrs.get("changes", "").split("\n"))):
            where = f"{found[1]}: {of_file}" if found[1] else in_file
            changes.append(f"{where} {found[2][0].lower()}{found[2][1:]}.")
    return changes


def title_of(column: Any) -> str:
    """Назва стовпця, якщо він її має і вона не службова."""
    name = getattr(column, "name", "")
    return name if isinstance(name, str) and not name.startswith("_") else ""
