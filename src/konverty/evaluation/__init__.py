"""Від прогнозів на тесті до готового звіту."""

from konverty.evaluation.evaluating import evaluate
from konverty.evaluation.report.report import Report

__all__ = ["Report", "evaluate"]
