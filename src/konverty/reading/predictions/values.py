"""Стовпець і таблиця, які знають про себе те саме, що й у pandas, але його не потребують."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Values(list[Any]):
    def __init__(self, values: Iterable[Any], name: str = "") -> None:
        super().__init__(values)
        self.name, self.attrs = name, dict[str, str]()


class ClassColumns:
    """Імовірності, по стовпцю на клас."""

    def __init__(self, columns: dict[str, list[Any]]) -> None:
        self.by_title, self.columns, self.attrs = columns, list(columns), dict[str, str]()
        self.shape = len(columns[self.columns[0]]), len(columns)

    def __getitem__(self, title: str) -> list[Any]:
        return self.by_title[title]

    def __array__(self, dtype: Any = None, copy: Any = None) -> NDArray[Any]:
        return np.array(list(self.by_title.values()), dtype=dtype).T
