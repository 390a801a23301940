"""Частини, з яких складено звіт. У них є лише тексти, числа й списки."""

from typing import NamedTuple

from konverty.evaluation.intervals.estimate import Estimate


class Heading(NamedTuple):
    text: str
    level: int = 2


class Source(NamedTuple):
    """Запис у переліку джерел."""

    text: str


class Table(NamedTuple):
    """Перший рядок — заголовки; перші `names` стовпців містять назви, а решта — числа."""

    caption: str
    rows: list[list[str]]
    names: int = 1


class Curve(NamedTuple):
    label: str
    x: list[float]
    y: list[float]


class Lines(NamedTuple):
    """Криві моделей; `guide` — лінія, з якою їх порівнюють."""

    x_label: str
    y_label: str
    curves: list[Curve]
    guide: Curve | None = None
    are_points: bool = False  # whether each point was measured by itself


class Cloud(NamedTuple):
    """Прогнози моделі проти справжніх значень. Обидві осі мають межі `limits`."""

    title: str
    truth: list[float]
    predicted: list[float]
    limits: tuple[float, float]


class Matrix(NamedTuple):
    """Матриця помилок: рядок — справжній клас, стовпець — відповідь моделі."""

    title: str
    names: list[str]  # of the columns; the rows have the first of them
    counts: list[list[float]]


class Ranges(NamedTuple):
    """Значення однієї метрики з інтервалами, по одному на модель."""

    title: str
    labels: list[str]
    estimates: list[Estimate]


Panel = Lines | Cloud | Matrix | Ranges


class Figure(NamedTuple):
    """Графіки, по `columns` у ряд."""

    caption: str
    panels: list[Panel]
    columns: int = 1


Block = Heading | Table | Figure | Source | str
