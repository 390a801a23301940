"""Пошук того, що трапляється в кількох частинах: груп і однакових рядків."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.inputs.columns import Ints, as_array, encode, is_missing, is_sparse, table_columns


def is_shared(codes: Ints, member: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Позначає рядки, чий код є в кількох частинах; `member[p, i]`: чи рядок `i` у частині `p`."""
    size = codes.max(initial=0) + 1
    parts_with_code = np.sum([np.bincount(codes[row], minlength=size) > 0 for row in member], 0)
    return np.asarray(parts_with_code[codes] > 1)


def find_duplicates(columns: Iterable[NDArray[Any]], member: NDArray[np.bool_]) -> Ints:
    """Знаходить рядки, які мають двійника в іншій частині."""
    rows = np.flatnonzero(member.any(axis=0))
    codes = np.zeros(len(rows), dtype=np.intp)
    # Rows keep one code while they agree column after column. A row left without a twin in
    # another part drops out, so one column of measurements usually ends the search.
    for column in columns:
        cells, values = encode(column[rows], "X")
        cells = np.where(is_missing(values)[cells], len(values), cells)
        codes = encode(codes * (len(values) + 1) + cells, "X").codes
        suspect = is_shared(codes, member[:, rows]) & (np.bincount(codes)[codes] > 1)
        rows, codes = rows[suspect], codes[suspect]
        if len(rows) == 0:
            break
    return rows


def feature_columns(X: Any) -> Iterable[NDArray[Any]]:
    """Повертає стовпці, за якими треба порівняти рядки."""
    X = X if hasattr(X, "shape") else as_array(X)
    if 0 in X.shape:
        raise ValueError("X: немає жодного стовпця. Передай таблицю ознак.")
    return [sparse_rows(X)] if is_sparse(X) else table_columns(X)


def sparse_rows(X: Any) -> NDArray[Any]:
    """Записує кожен розріджений рядок байтами, однаковими для рівних рядків."""
    from scipy.sparse import csr_array

    table = csr_array(X.reshape(X.shape[0], -1), copy=True)
    table.sum_duplicates()
    table.eliminate_zeros()
    cells = np.column_stack([table.indices, encode(table.data, "X").codes])
    return np.array([row.tobytes() for row in np.split(cells, table.indptr[1:-1])], dtype=object)
