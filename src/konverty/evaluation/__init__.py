"""Від прогнозів на тесті до готового звіту."""

from konverty.evaluation.evaluating import evaluate
from konverty.evaluation.report.report import Report
from konverty.evaluation.report.study import Study

__all__ = ["Report", "Study", "evaluate"]
