"""Читання аргументу `metrics`."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from konverty.evaluation.metrics.formulas import METRICS, Metric, cost
from konverty.evaluation.metrics.functions import (
    Function,
    known_metric,
    name_of,
    needs_positive,
    of_scikit_learn,
    positive_of,
    require_metric,
)
from konverty.evaluation.metrics.items import scale_of
from konverty.evaluation.predictions.answers import as_numbers
from konverty.evaluation.predictions.held_out import HeldOut, argument, read_models
from konverty.inputs.columns import quote
from konverty.inputs.sameness import up_to_case
from konverty.inputs.task import read_costs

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
            return positive is None
        if needs_positive(metric) and (metric.source in ("alarms", "scores") or 1 in widths):
            own = of_scikit_learn(function)[1].get("pos_label", positive)
            return positive is not None and up_to_case(own) == up_to_case(positive)
        return True

    return chosen | {
        name: metric
        for name, function in chosen.items()
        if callable(function) and (metric := known_metric(function)) and is_same(function, metric)
    }


def require_truth(chosen: Chosen, y_true: Any) -> None:
    """Готові оцінки обʼєктів не мають справжніх значень, а решта метрик без них не рахується."""
    of_items = [name for name, m in chosen.items() if isinstance(m, Metric) and m.source == "items"]
    if of_items and len(chosen) > 1:
        raise ValueError(f"metrics: {quote(of_items[0])} не поєднується з іншими метриками.")
    if of_items and y_true is not None:
        raise ValueError(
            f"y_true: {quote(of_items[0])} усереднює готові оцінки, тож замість міток передай None."
        )
    if y_true is None and not of_items:
        raise ValueError(
            "y_true: без справжніх значень можна лише усереднити готові оцінки: "
            'metrics="mean", а якщо менше — краще, то metrics="mean_loss".'
        )


def fitted(metric: Metric, test: HeldOut) -> Metric:
    """Уточнює те, що залежить від даних: шкалу готових оцінок і усереднення за класами."""
    if metric.source == "items":
        scales = [scale_of(as_numbers(one, argument(m))) for m, one in test.predictions.items()]
        floors, ceilings = zip(*scales, strict=True)
        # A loss that has stayed under 1 is not thereby a share.
        ceiling = math.inf if metric.lower_is_better else max(ceilings)
        return replace(metric, limits=(min(floors), ceiling))
    if metric.source == "scores" and test.classes is not None and test.classes.positive is None:
        title = metric.title.replace("Середня влучність (AP)", "AP") + " (макро)"
        return replace(metric, title=title, rests_on="each class", is_macro=True)
    return metric


def priced(chosen: Chosen, costs: tuple[float, float] | None) -> Chosen:
    """Дає метриці `cost` ціни помилок."""
    if "cost" not in chosen:
        return chosen
    if costs is None:
        raise ValueError("metrics: для «cost» назви ціни помилок: study=Study(costs=(1000, 50)).")
    miss, alarm = read_costs(costs)
    formula = partial(cost, miss=miss, alarm=alarm)
    return chosen | {"cost": replace(METRICS["cost"], formula=formula, limits=(0, max(costs)))}
