"""Читання аргументу `metrics`."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from konverty.evaluation.metrics.formulas import METRICS, Metric
from konverty.evaluation.metrics.functions import (
    Function,
    known_metric,
    name_of,
    of_scikit_learn,
    positive_of,
    require_metric,
)
from konverty.inputs.columns import quote
from konverty.inputs.sameness import up_to_case

Chosen = dict[str, Metric | Function]


def read_metrics(metrics: Any) -> Chosen:
    """Знаходить метрики за назвами; функціям дає назви, що не повторюються."""
    chosen: Chosen = {}
    is_single = isinstance(metrics, str) or not isinstance(metrics, Iterable)
    for metric in [metrics] if is_single else metrics:
        if callable(metric):
            require_metric(metric)
            name = name_of(metric) or "власна метрика"
            is_taken = name in chosen or name in METRICS
            chosen[f"{name} ({len(chosen) + 1})" if is_taken else name] = metric
        elif isinstance(metric, str) and metric in METRICS:
            chosen[metric] = METRICS[metric]
        else:
            raise ValueError(f"metrics: немає метрики {quote(metric)}. Є: {', '.join(METRICS)}.")
    if not chosen or (isinstance(metrics, set) and len(chosen) > 1):  # a set has no first
        raise ValueError('metrics: передай список, головну метрику першою: ["roc_auc", "recall"].')
    return chosen


def implied_positive(chosen: Chosen, truth: Any) -> Any:
    """Позитивний клас, на якому сходяться функції scikit-learn. Абетці ми цього не довіряємо."""
    if any(isinstance(m, Metric) and m.source in ("alarms", "scores") for m in chosen.values()):
        return None
    labels = np.unique(truth)[:3].tolist() if truth.dtype.kind in "biuf" else []
    implied = {positive_of(m, labels) for m in chosen.values() if not isinstance(m, Metric)}
    return found.pop() if len(found := implied - {None}) == 1 else None


def recognise(chosen: Chosen, truth: Any, positive: Any) -> Chosen:
    """Замінює функції scikit-learn метриками з переліку, якщо вони рахують те саме."""

    def recognised(metric: Metric | Function) -> Metric | Function:
        if isinstance(metric, Metric) or truth.ndim > 1:  # several outputs, or several labels
            return metric
        own_positive = of_scikit_learn(metric)[1].get("pos_label", positive)
        is_same = up_to_case(own_positive) == up_to_case(positive)
        return (is_same and known_metric(metric)) or metric

    return {name: recognised(metric) for name, metric in chosen.items()}
