"""The data and the tools that a reader's `evaluate` gets, and a record of how it used them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from numbers import Integral

import numpy as np

from grader.answers import Array
from grader.verdict import Mistake

SELECTION = "practice/selection-leak/#why"
PATIENTS, VISITS, FEATURES, KEPT = 30, 3, 40, 5

Rows = frozenset[int]


@dataclass(frozen=True)
class Model:
    k: int
    columns: tuple[int, ...]
    trained_on: Rows
    selected_on: list[Rows] = field(compare=False)  # by each `select` that gave these columns


@dataclass(frozen=True)
class Exam:
    """One call of `predict`."""

    model: Model
    rows: Rows
    accuracy: float

    @property
    def is_rehearsal(self) -> bool:
        """Whether it holds the whole training set, as a look at the training accuracy does."""
        return self.model.trained_on <= self.rows


class Clinic:
    """Every number in its data is unique, so a tool can tell which rows it is given."""

    def __init__(self, rng: np.random.Generator) -> None:
        owners = rng.permutation(np.repeat(np.arange(PATIENTS), VISITS))
        self.patients = 100 + 3 * owners
        self.names: list[int] = self.patients.tolist()
        self.y = owners % 2
        self.X = rng.normal(size=(PATIENTS, FEATURES))[owners]
        self.X += rng.normal(scale=0.3, size=self.X.shape)
        cells = np.ndindex(self.X.shape)
        self.cells = dict(zip(self.X.ravel().tolist(), cells, strict=True))
        self.selections: list[tuple[Rows, set[int]]] = []
        self.exams: list[Exam] = []

    def locate(self, X: Array, y: Array | None = None) -> tuple[list[int], list[int]]:
        X = np.asarray(X)
        if not X.size:
            raise Mistake(
                "Одна з вибірок порожня: надрукуй їхні розміри. Надійний спосіб — перемішати самі "
                "номери з `np.unique(patients)`, розрізати цей список на три частини й знайти "
                "рядки кожної через `np.isin`. Номери — не 0, 1, 2…, і їх менше, ніж рядків."
            )
        if X.ndim != 2 or not self.cells.keys() >= {*X[0], *X[:, 0]}:
            raise Mistake(
                "`select`, `fit` і `predict` чекають таблиці з рядків і стовпців `X`. "
                "Самих чисел не змінюй: ознаки вже в одному масштабі."
            )
        rows = [self.cells[value][0] for value in X[:, 0]]
        if y is not None and not np.array_equal(y, self.y[rows]):
            raise Mistake("Мітки відірвалися від ознак: бери з `X` та `y` ті самі рядки.")
        return rows, [self.cells[value][1] for value in X[0]]

    def select(self, X: Array, y: Array) -> Array:
        rows, columns = self.locate(X, y)
        centred = self.y[rows] - self.y[rows].mean()
        best = np.argsort(-abs(centred @ np.asarray(X)), kind="stable")[:KEPT]
        seen = frozenset(rows)
        if len(columns) < FEATURES:  # selecting again does not undo what narrowed the table
            seen = seen.union(*(one for one, kept in self.selections if kept <= set(columns)))
        self.selections.append((seen, {columns[place] for place in best}))
        return best

    def fit(self, X: Array, y: Array, k: int) -> Callable[[Array], Array]:
        if not isinstance(k, Integral) or k < 1:
            raise Mistake(
                f"`fit` дістав k = {k}, а чекає кількості сусідів: 1, 5 чи 15. Можливо, це "
                "найкраща точність або її місце в списку?"
            )
        known, columns = self.locate(X, y)
        selected_on = [rows for rows, kept in self.selections if kept == set(columns)]
        model = Model(int(k), tuple(sorted(columns)), frozenset(known), selected_on)

        def predict(X: Array) -> Array:
            rows, asked = self.locate(X)
            if asked != columns:
                raise Mistake(
                    "`predict` отримав не ті стовпці, на яких училася модель. Ознаки відбирають "
                    "на навчальних рядках, а тоді ті самі стовпці беруть з усіх вибірок.",
                    SELECTION,
                )
            table = self.X[:, columns]
            distances = np.linalg.norm(table[rows, None] - table[known], axis=2)
            votes = self.y[known][distances.argsort(axis=1)[:, :k]]
            answers: Array = (votes.mean(axis=1) > 0.5).astype(int)
            exam = Exam(model, frozenset(rows), float(np.mean(answers == self.y[rows])))
            if exam not in self.exams:  # asking the same again tells the reader nothing new
                self.exams.append(exam)
            return answers

        return predict

    def untouched(self) -> set[int]:
        """The patients whom no model has met, in training or in an exam."""
        met = (exam.rows | exam.model.trained_on for exam in self.exams)
        return set(self.names) - self.people(Rows().union(*met))

    def people(self, rows: Rows) -> set[int]:
        return {self.names[row] for row in rows}

    def shared(self, rows: Rows, other_rows: Rows) -> set[int]:
        return self.people(rows) & self.people(other_rows)
