"""Метрика, яку передано функцією."""

from collections.abc import Callable
from functools import partial
from typing import Any

Function = Callable[[Any, Any], Any]


def require_metric(metric: Any) -> None:
    """Перевіряє, що це функція від справжніх значень і прогнозів."""
    if not callable(metric):
        raise TypeError("metric: це не функція. Передай її саму, без лапок і дужок: f1_score.")
    if type(metric).__module__ == "sklearn.metrics._scorer":
        raise TypeError(
            "metric: обʼєкт від make_scorer чи get_scorer чекає модель і ознаки, а тут є лише "
            "прогнози. Передай саму функцію: f1_score замість make_scorer(f1_score)."
        )


def fixed_weights(metric: Any) -> Any:
    """Повертає ваги рядків, які `partial` передає метриці scikit-learn, або `None`."""
    # A reader's own function may mean something else by that name, or pick the rows itself.
    if isinstance(metric, partial) and getattr(metric.func, "__module__", "").startswith("sklearn"):
        return metric.keywords.get("sample_weight")
    return None


def name_of(metric: Any) -> str:
    """Називає метрику для звіту: `partial` має назву своєї функції, а `lambda` — ніякої."""
    name: str = getattr(getattr(metric, "func", metric), "__name__", "")
    return name if name.isidentifier() else ""
