"""Чесне розбиття даних і чесний звіт про якість моделі."""

from konverty.audit import Finding, audit_split, audit_tables
from konverty.datasets import moons
from konverty.evaluation import Report, evaluate
from konverty.evaluation.intervals.metric_interval import MetricInterval, metric_interval
from konverty.inputs.spelling import stable_key
from konverty.reading import ReadWarning, read_table
from konverty.scores import (
    AccuracyInterval,
    Comparison,
    ScoreWarning,
    accuracy_interval,
    compare_models,
    required_test_size,
)
from konverty.split import Split, SplitWarning, split_three
from konverty.version import __version__ as __version__

__all__ = [
    "AccuracyInterval",
    "Comparison",
    "Finding",
    "MetricInterval",
    "ReadWarning",
    "Report",
    "ScoreWarning",
    "Split",
    "SplitWarning",
    "accuracy_interval",
    "audit_split",
    "audit_tables",
    "compare_models",
    "evaluate",
    "metric_interval",
    "moons",
    "read_table",
    "required_test_size",
    "split_three",
    "stable_key",
]
