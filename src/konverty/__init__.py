"""Чесне розбиття даних і чесний звіт про якість моделі."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from konverty.audit import Finding, audit_split
from konverty.datasets import moons
from konverty.evaluation import Report, Study, evaluate
from konverty.evaluation.intervals.metric_interval import MetricInterval, metric_interval
from konverty.inputs.spelling import stable_key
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

if TYPE_CHECKING:
    from konverty.audit.tables import audit_tables
    from konverty.naive import naive_forecasts
    from konverty.reading import ReadWarning, match_tables, read_predictions, read_table

# The core needs only numpy, so what is built on other libraries loads on first use.
_ON_USE = {
    "audit_tables": "audit.tables",
    "match_tables": "reading",
    "naive_forecasts": "naive",
    "ReadWarning": "reading",
    "read_predictions": "reading",
    "read_table": "reading",
}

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
    "Study",
    "accuracy_interval",
    "audit_split",
    "audit_tables",
    "compare_models",
    "evaluate",
    "match_tables",
    "metric_interval",
    "moons",
    "naive_forecasts",
    "read_predictions",
    "read_table",
    "required_test_size",
    "split_three",
    "stable_key",
]


def __getattr__(name: str) -> Any:
    if name not in _ON_USE:
        raise AttributeError(f"У пакеті konverty немає «{name}». Є: {', '.join(__all__)}.")
    return getattr(import_module(f"konverty.{_ON_USE[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *_ON_USE]
