"""Читання таблиць у тому вигляді, у якому їх зберігають люди."""

from konverty.reading.predictions import read_predictions
from konverty.reading.table import ReadWarning, read_table

__all__ = ["ReadWarning", "read_predictions", "read_table"]
