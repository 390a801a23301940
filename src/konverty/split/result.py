"""Результат розбиття: позиції рядків і вибір даних за ними."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from konverty.inputs.columns import Ints, count_rows, is_arrow, is_sparse

IN_PART = ("навчальній", "валідаційній", "тестовій")


class Positions(NamedTuple):
    train: Ints
    val: Ints
    test: Ints


class Split(Positions):
    """Позиції рядків у трьох частинах.

    Це іменований кортеж, тож його можна розпакувати: `train, val, test = split`. Позиції
    лічать з нуля, і від індексу pandas вони не залежать.

    Attributes:
        train: Позиції навчальної вибірки.
        val: Позиції валідаційної вибірки; порожній масив, якщо `val=0`.
        test: Позиції тестової вибірки; порожній масив, якщо `test=0`.
        how: Як поділено рядки, словами для звіту. До кортежу не входить.
    """

    how: str = ""

    @property
    def work(self) -> Ints:
        """Позиції всіх рядків, крім тестових: спершу навчальні, за ними валідаційні.

        На цих рядках обирають модель і навчають її остаточно.
        """
        return np.concatenate([self.train, self.val])

    @property
    def cv(self) -> list[tuple[Ints, Ints]]:
        """Один фолд «навчання, валідація» для `GridSearchCV` чи `cross_val_score`.

        Позиції в ньому лічать усередині `work`, тож у `fit` передавай саме `X[split.work]`, а
        для pandas — `X.iloc[split.work]`. Усю таблицю передавати не можна: наприкінці
        `GridSearchCV` повторно навчає найкращу модель на всьому, що дістав, разом із тестом.

        Raises:
            ValueError: Валідаційна вибірка порожня.

        Examples:
            >>> from sklearn.model_selection import GridSearchCV
            >>> from sklearn.neighbors import KNeighborsClassifier
            >>> from konverty import moons, split_three
            >>> X, y = moons()
            >>> split = split_three(X, stratify=y)
            >>> grid = {"n_neighbors": [1, 25]}
            >>> search = GridSearchCV(KNeighborsClassifier(), grid, cv=split.cv)
            >>> search = search.fit(X[split.work], y[split.work])
            >>> search.best_estimator_.n_samples_fit_  # без 80 тестових
            320
        """
        if len(self.val) == 0:
            raise ValueError(
                "cv: валідаційна вибірка порожня. Розбий дані з більшим val або застосуй "
                "звичайну крос-валідацію до рядків split.work."
            )
        within_work = np.arange(len(self.train) + len(self.val))
        return [(within_work[: len(self.train)], within_work[len(self.train) :])]

    def take(self, array: Any) -> tuple[Any, Any, Any]:
        """Ділить дані на три частини за позиціями.

        Args:
            array: Список, кортеж, масив, розріджена матриця, стовпець або таблиця pandas, polars
                чи pyarrow, `Dataset` із Hugging Face.

        Returns:
            Навчальна, валідаційна й тестова частини того самого типу, що й `array`. Лише велика
                матриця формату DIA стає CSR: перемішані рядки вже не лежать на діагоналях.

        Raises:
            ValueError: У `array` не стільки рядків, скільки в розбитті.
            TypeError: `array` не має рядків, або їх не можна вибрати за позиціями.

        Examples:
            >>> from konverty import split_three
            >>> days = ["пн", "вт", "ср", "чт", "пт"]
            >>> split_three(days, time=[1, 2, 3, 4, 5]).take(days)
            (['пн', 'вт', 'ср'], ['чт'], ['пт'])
        """
        length, n = count_rows(array, "array"), sum(map(len, self))
        if length != n:
            raise ValueError(
                f"array: довжина {length}, а рядків у розбитті {n}. "
                "Передай ті самі дані, для яких зроблено розбиття."
            )
        return take_rows(array, self.train), take_rows(array, self.val), take_rows(array, self.test)


def take_rows(data: Any, rows: Ints) -> Any:
    """Вибирає рядки за позиціями, зберігаючи тип даних."""
    if hasattr(data, "iloc"):
        return data.iloc[rows]
    if is_sparse(data):
        picked = data.tocsr()[rows]  # not every format can be indexed
        # Once shuffled, each cell may lie on a diagonal of its own, which DIA stores whole.
        too_big = data.format == "dia" and sum(data.shape) * data.shape[1] > 10**6
        return picked if too_big else picked.asformat(data.format)
    if isinstance(data, Sequence):
        picked = [data[row] for row in rows.tolist()]
        return tuple(picked) if isinstance(data, tuple) else picked
    if is_arrow(data):
        return data.take(rows)
    if hasattr(data, "features") and hasattr(data, "select"):  # a Hugging Face Dataset
        return data.select(rows)
    try:
        return data[rows]
    except (TypeError, LookupError) as error:
        raise TypeError(
            f"array: з обʼєкта типу {type(data).__name__} не вдалося вибрати рядки. "
            "Вибери їх за позиціями split.train, split.val і split.test."
        ) from error
