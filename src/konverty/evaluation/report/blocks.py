"""Частини, з яких складено звіт. Термінал, блокнот і Word лише показують їх."""

from typing import NamedTuple


class Heading(NamedTuple):
    text: str


class Table(NamedTuple):
    """Перший рядок — заголовки; перші `names` стовпців містять назви, а решта — числа."""

    caption: str
    rows: list[list[str]]
    names: int


class Picture(NamedTuple):
    caption: str


Block = Heading | Table | Picture | str
