"""Метрика, яку передано функцією: власна чи та, що має тут свою назву."""

import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from konverty.evaluation.metrics.formulas import METRICS, Metric
from konverty.evaluation.predictions.sources import OF_SCORES

Function = Callable[[Any, Any], Any]

# scikit-learn's function and its `average`.
NAMES = {
    ("accuracy_score", "binary"): "accuracy",
    ("balanced_accuracy_score", "binary"): "balanced_accuracy",
    ("precision_score", "binary"): "precision",
    ("recall_score", "binary"): "recall",
    ("f1_score", "binary"): "f1",
    ("f1_score", "macro"): "f1_macro",
    ("matthews_corrcoef", "binary"): "mcc",
    ("roc_auc_score", "binary"): "roc_auc",
    ("roc_auc_score", "macro"): "roc_auc",
    ("average_precision_score", "macro"): "average_precision",
    ("average_precision_score", "binary"): "average_precision",
    ("brier_score_loss", "binary"): "brier",
    ("log_loss", "binary"): "log_loss",
    ("mean_absolute_error", "binary"): "mae",
    ("root_mean_squared_error", "binary"): "rmse",
    ("mean_absolute_percentage_error", "binary"): "mape",
    ("r2_score", "binary"): "r2",
}


def require_metric(metric: Any) -> None:
    """Перевіряє, що це функція від справжніх значень і прогнозів."""
    if not callable(metric):
        raise TypeError("metric: це не функція. Передай її саму, без лапок і дужок: f1_score.")
    with suppress(ValueError):  # some built-in functions do not tell their arguments
        if "estimator" in inspect.signature(metric).parameters:
            raise TypeError(
                "metric: обʼєкт від make_scorer чи get_scorer чекає модель і ознаки, а тут є лише "
                "прогнози. Передай саму функцію: f1_score замість make_scorer(f1_score)."
            )


def of_scikit_learn(metric: Any) -> tuple[str, dict[str, Any]]:
    """Назва функції scikit-learn та її аргументи з `partial`; для інших функцій — нічого."""
    function, options = (
        (metric.func, metric.keywords) if isinstance(metric, partial) else (metric, {})
    )
    name = name_of(function)
    # Whoever passes such a function has imported it.
    is_theirs = getattr(sys.modules.get("sklearn.metrics"), name, None) is function
    return (name, options) if is_theirs else ("", {})


def known_metric(metric: Function) -> Metric | None:
    """Метрика з нашого переліку, яка рахує те саме, що й ця функція."""
    function, options = of_scikit_learn(metric)
    name = NAMES.get((function, options.get("average", "binary")))
    is_plain = options.keys() <= {"average", "pos_label", "zero_division", "multi_class"}
    is_plain &= options.get("multi_class", "ovr") == "ovr"
    return METRICS[name] if name and is_plain else None


def needs_positive(metric: Metric) -> bool:
    """Чи треба знати позитивний клас, щоб порахувати її за одним стовпцем прогнозів?"""
    return metric.source in ("alarms", *OF_SCORES)


def positive_of(metric: Function, labels: list[Any]) -> Any:
    """Клас, який вважає позитивним функція scikit-learn; `labels` упорядковано."""
    known, (function, options) = known_metric(metric), of_scikit_learn(metric)
    if known is None or not needs_positive(known):
        return None
    if "pos_label" in options or len(labels) != 2:
        return options.get("pos_label")
    takes_one = known.source == "alarms" or function == "average_precision_score"
    return (1 if 1 in labels else None) if takes_one else labels[-1]


def fixed_weights(metric: Any) -> Any:
    """Повертає ваги рядків, які `partial` передає метриці scikit-learn, або `None`."""
    # A reader's own function may mean something else by that name, or pick the rows itself.
    return of_scikit_learn(metric)[1].get("sample_weight")


def name_of(metric: Any) -> str:
    """Називає метрику для звіту: `partial` має назву своєї функції, а `lambda` — ніякої."""
    name: str = getattr(getattr(metric, "func", metric), "__name__", "")
    return name if name.isidentifier() else ""
