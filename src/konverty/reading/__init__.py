"""Читання таблиць у тому вигляді, у якому їх зберігають люди."""

from konverty.reading.matching import match_tables
from konverty.reading.predictions import read_predictions
from konverty.reading.table import ReadWarning, read_table

__all__ = ["ReadWarning", "match_tables", "read_predictions", "read_table"]
