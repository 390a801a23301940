"""Читання стовпців: список, масив чи обʼєкт pandas стає масивом цілих кодів."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from konverty.inputs.origin import rows_of_gaps

Ints = NDArray[np.intp]


class Coded(NamedTuple):
    """Стовпець, у якому рядок `i` має значення `values[codes[i]]`."""

    codes: Ints
    values: NDArray[Any]


def listing(items: Sequence[Any] | NDArray[Any], limit: int = 5) -> str:
    """Перелічує перші значення для повідомлення: «8, 9, 10 і ще 4»."""
    shown = ", ".join(map(quote, items[:limit]))
    return shown if len(items) <= limit else f"{shown} і ще {len(items) - limit}"


def quote(item: Any) -> str:
    """Бере текст у лапки, щоб було видно пробіли, і обрізає задовгий."""
    if isinstance(item, tuple):
        return f"({listing(item)})"
    text = str(item) if len(str(item)) <= 80 else f"{item!s:.80}…"
    return f"«{text}»" if isinstance(item, str) else text


def count_rows(data: Any, name: str) -> int:
    """Рахує рядки списку, масиву, розрідженої матриці або таблиці."""
    shape = getattr(data, "shape", ())
    if shape and not isinstance(shape, dict):  # a DatasetDict has a shape for each of its parts
        return int(shape[0])
    if (isinstance(data, Sequence) and not isinstance(data, str | bytes)) or is_arrow(data):
        return len(data)
    raise TypeError(
        f"{name}: значення типу {type(data).__name__} не має рядків. "
        "Передай самі дані: список, масив або стовпець таблиці."
    )


def require_rows(data: Any, name: str, n: int) -> None:
    """Перевіряє, що рядків рівно `n`."""
    if (length := count_rows(data, name)) != n:
        raise ValueError(
            f"{name}: довжина {length}, а рядків у даних {n}. Передай одне значення на рядок."
        )


def refuse_misordered(columns: Mapping[str, Any]) -> None:
    """Відхиляє обʼєкти pandas, що мають той самий індекс, але в різному порядку."""
    indexes = {name: data.index for name, data in columns.items() if hasattr(data, "iloc")}
    for (first, ours), (second, theirs) in combinations(indexes.items(), 2):
        if len(ours) == len(theirs) and not ours.equals(theirs) and set(ours) == set(theirs):
            # Sorting cannot restore the order of rows that share a label of the index.
            by_index = (
                "упорядкуй їх однаково (.sort_index())"
                if ours.is_unique
                else "візьми їх з однієї таблиці"
            )
            raise ValueError(
                f"{first} і {second} мають той самий індекс pandas у різному порядку, тож "
                f"невідомо, які рядки зіставляти. Якщо правильний індекс, {by_index}, "
                "а якщо позиції — відкинь його (.to_numpy())."
            )


def is_arrow(data: Any) -> bool:
    """Чи це таблиця або стовпець pyarrow?"""
    return type(data).__module__ == "pyarrow.lib" and hasattr(data, "take")


def is_sparse(data: Any) -> bool:
    """Чи це розріджена матриця scipy?"""
    return hasattr(type(data), "tocsr")


def named_columns(table: Any) -> list[tuple[Any, Any]]:
    """Повертає стовпці таблиці разом із назвами, а якщо це не таблиця — порожній список."""
    if hasattr(table, "iloc"):
        return list(table.items()) if table.ndim == 2 else []
    if isinstance(table, np.ndarray):
        names = table.dtype.names  # only record arrays have them
    else:  # pyarrow and Hugging Face, or else polars
        names = getattr(table, "column_names", None) or getattr(table, "columns", None)
    return [(name, table[name]) for name in names or ()]


def titles_of(table: Any) -> list[Any]:
    """Назви стовпців таблиці; якщо це не таблиця — порожній список."""
    return [title for title, _ in named_columns(table)]


def table_columns(table: Any) -> Iterator[NDArray[Any]]:
    """Віддає стовпці по одному, кожен зі своїм типом."""
    for _, column in named_columns(table) or [(None, table)]:
        cells = as_array(column)
        yield from cells.reshape(len(cells), -1).T


def only_column(data: Any) -> Any:
    """Виймає стовпець із таблиці, у якій він єдиний."""
    columns = named_columns(data)
    return columns[0][1] if len(columns) == 1 else data


def as_array(data: Any) -> NDArray[Any]:
    """Робить масив numpy, не спотворивши жодного значення."""
    if isinstance(data, np.ma.MaskedArray) and np.ma.getmaskarray(data).any():
        return np.where(np.ma.getmaskarray(data), np.array(None), data.data.astype(object))
    # Left to guess, numpy turns NaN among strings into "nan" and rounds big integers to floats.
    if isinstance(data, Sequence):
        try:
            return np.array(data, dtype=object)
        except ValueError:  # arrays of unequal shapes
            return np.fromiter(data, dtype=object)
    if getattr(getattr(data, "dtype", None), "tz", None) is not None:  # pandas' zoned time
        return np.asarray(data, dtype=data.dtype.base)  # in UTC, and not one object per row
    cells = np.asarray(data)
    is_converted = cells.dtype == float and cells.ndim == 1 and not isinstance(data, np.ndarray)
    if is_converted and np.isnan(cells).any() and (np.abs(cells) >= 2**53).any():
        # One gap makes pandas, polars and pyarrow hand integers over as floats.
        return as_array(data.to_pylist() if is_arrow(data) else list(data))
    return cells


def is_missing(values: NDArray[Any]) -> NDArray[np.bool_]:
    """Позначає NaN, None, NaT і `pd.NA`."""
    if values.dtype != object:
        return np.asarray(values != values)
    # Only pandas makes its NA, which cannot say even whether it equals itself.
    unknown = getattr(sys.modules.get("pandas"), "NA", None)
    marks = (x is None or x is unknown or (x != x) is True or (x != x) is np.True_ for x in values)
    return np.fromiter(marks, dtype=bool, count=len(values))


def encode(values: NDArray[Any], name: str) -> Coded:
    """Нумерує значення в порядку першої появи, тож коди не залежать від типу даних."""
    n = len(values)
    if values.dtype.kind not in "biufmM" or n == 0:
        return encode_objects(values.tolist(), name)
    is_compact = values.dtype.kind in "biu" and values.min() >= 0 and values.max() < n
    slots = values.astype(np.intp) if is_compact else np.unique(values, return_inverse=True)[1]
    first_rows = np.full(slots.max() + 1, n)
    np.minimum.at(first_rows, slots, np.arange(n))
    firsts = np.sort(first_rows[first_rows < n])
    code_of = np.empty_like(first_rows)
    code_of[slots[firsts]] = np.arange(len(firsts))
    return Coded(code_of[slots], values[firsts])


def distinct_pairs(first: Ints, second: Ints) -> tuple[Ints, Ints, Ints]:
    """Різні пари кодів за порядком: їхні перші й другі коди та номер пари кожного рядка."""
    width = int(second.max()) + 1
    # In a browser indices have 32 bits, and this product would overflow them without a word.
    pairs, codes = np.unique(first.astype(np.int64) * width + second, return_inverse=True)
    return (pairs // width).astype(np.intp), (pairs % width).astype(np.intp), codes


def encode_objects(values: list[Any], name: str) -> Coded:
    """Нумерує обʼєкти Python словником: йому байдуже, чи можна їх упорядкувати."""
    seen: dict[Any, int] = {}
    try:
        codes = [seen.setdefault(value, len(seen)) for value in values]
    except TypeError:
        raise TypeError(
            f"{name}: рядки мають різну довжину або в клітинках лежать списки чи словники. "
            "Залиш у кожній клітинці одне число або текст."
        ) from None
    return Coded(np.array(codes, dtype=np.intp), np.fromiter(seen, dtype=object))


def read_values(data: Any, name: str, n: int) -> NDArray[Any]:
    """Читає за позиціями один стовпець із `n` значень."""
    require_rows(data, name, n)
    values = as_array(only_column(data))
    if values.shape not in [(n,), (n, 1)]:
        raise ValueError(f"{name}: це таблиця, а не стовпець. Передай один звичайний стовпець.")
    return values.reshape(n)


def refuse_gaps(missing: NDArray[np.bool_], name: str, data: Any) -> None:
    """Називає перші рядки з пропусками, якщо такі є; у прочитаній таблиці — рядки її файлу."""
    if missing.any():
        positions = np.flatnonzero(missing)
        lines = rows_of_gaps(data, positions)
        where = f"рядки файлу: {listing(lines, 30)}" if lines else f"позиції: {listing(positions)}"
        raise ValueError(
            f"{name}: пропущено значення ({where}). Заповни пропуски або вилучи ці рядки."
        )


def read_column(data: Any, name: str, n: int) -> Coded:
    """Читає мітки або групи."""
    column = encode(read_values(data, name, n), name)
    refuse_gaps(is_missing(column.values)[column.codes], name, data)
    return column
