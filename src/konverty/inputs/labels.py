"""Мітки класів: як їх прочитати й відрізнити від вимірів."""

from collections.abc import Iterable
from numbers import Number
from typing import Any

import numpy as np

from konverty.inputs.columns import (
    Coded,
    Ints,
    as_array,
    encode_objects,
    is_sparse,
    listing,
    read_column,
    require_rows,
    table_columns,
)

LONGEST_SCALE = 21  # marks from 0 to 10 in halves, or from -10 to 10


def read_labels(data: Any, name: str, n: int) -> Coded:
    """Читає мітки. Якщо стовпців кілька, класами стають поєднання їхніх значень."""
    require_rows(data, name, n)
    shape = data.shape if hasattr(data, "shape") else as_array(data).shape
    if len(shape) != 2 or shape[1] < 2 or is_sparse(data):
        return read_column(data, name, n)
    columns = [read_column(column, name, n) for column in table_columns(data)]
    cells = [values[codes].tolist() for codes, values in columns]
    return encode_objects(list(zip(*cells, strict=True)), name)


def kinds(labels: Iterable[Any]) -> set[type]:
    """Що трапляється серед міток: числа, текст чи щось інше. Різні види не бувають рівні."""
    return {
        Number if isinstance(x, Number | np.bool_) else str if isinstance(x, str) else type(x)
        for x in labels
    }


def in_order(names: list[Any]) -> list[Any]:
    """Упорядковує класи так само, як scikit-learn."""
    return sorted(names, key=None if kinds(names) == {Number} else str)


def fractions(labels: Iterable[Any]) -> set[float]:
    """Вибирає мітки, що є дробовими числами."""
    return {float(x) for x in labels if isinstance(x, float | np.floating) and not x.is_integer()}


def rarely_repeat(labels: Coded, parts: int) -> bool:
    """Чи є понад десять класів, замалих для `parts` частин, і в них понад десятина рядків?"""
    counts = np.bincount(labels.codes)
    tiny = counts[counts < parts]
    return bool(len(tiny) > 10 and 10 * tiny.sum() > counts.sum())


def are_measurements(labels: Coded) -> bool:
    """Чи це виміри: понад десять різних чисел, не схожих ні на номери класів, ні на оцінки?"""
    values = labels.values
    if len(values) <= 10 or values.dtype.kind in "mM" or kinds(values) != {Number}:
        return False
    if len(values) <= LONGEST_SCALE:
        return any(2 * value % 1 for value in values.tolist())
    # Classes are numbered with whole numbers, and -1 often stands for "other".
    return any(value % 1 or value < -1 for value in values.tolist())


def absent_classes(labels: Coded, rows: Ints) -> Ints:
    """Повертає коди класів, яких немає серед рядків `rows`."""
    return np.flatnonzero(np.bincount(labels.codes[rows], minlength=len(labels.values)) == 0)


def describe_absent(labels: Coded, codes: Ints, where: str) -> str:
    """Каже, яких класів бракує частині; називає щонайбільше десять."""
    noun = "класу" if len(codes) == 1 else "класів"
    return f"У {where} вибірці немає {noun} {listing(labels.values[codes], 10)}."
