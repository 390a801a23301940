"""Читання аргументу `metrics`."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from konverty.evaluation.metrics.formulas import METRICS, Metric
from konverty.evaluation.metrics.functions import (
    Function,
    known_metric,
    name_of,
    needs_positive,
    of_scikit_learn,
    positive_of,
    require_metric,
)
from konverty.evaluation.predictions.held_out import read_models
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
    """Позитивний клас, якщо всі метрики — функції scikit-learn і всі вони на ньому сходяться.

    Обирати його за абеткою ми їм не довіряємо.
    """
    functions = [m for m in chosen.values() if not isinstance(m, Metric) and known_metric(m)]
    if len(functions) < len(chosen) or truth.ndim > 1:
        return None
    labels = np.unique(truth)[:3].tolist() if truth.dtype.kind in "biuf" else []
    implied = {positive_of(function, labels) for function in functions} - {None}
    return implied.pop() if len(implied) == 1 else None


def recognise(chosen: Chosen, truth: Any, predictions: Any, positive: Any) -> Chosen:
    """Замінює функції scikit-learn метриками з переліку там, де вони рахують те саме."""
    if truth.ndim > 1 or not any(map(callable, chosen.values())):  # several outputs or labels
        return chosen
    if positive is None and set(truth.tolist()) <= {0, 1}:
        positive = 1
    widths = {math.prod(np.shape(one)[1:]) for one in read_models(predictions).values()}

    def is_same(function: Function, metric: Metric) -> bool:
        if metric.source == "scores" and max(widths) > 2:  # scikit-learn averages over classes
            return False
        if needs_positive(metric) and (metric.source in ("alarms", "scores") or 1 in widths):
            own = of_scikit_learn(function)[1].get("pos_label", positive)
            return positive is not None and up_to_case(own) == up_to_case(positive)
        return True

    return chosen | {
        name: metric
        for name, function in chosen.items()
        if callable(function) and (metric := known_metric(function)) and is_same(function, metric)
    }
