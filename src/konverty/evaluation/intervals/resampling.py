"""Звичайний бутстреп: вибірки з поверненням і метрика на кожній із них."""

import math
import warnings
from collections.abc import Iterable, Iterator

import numpy as np

from konverty.evaluation.intervals.pitfalls import Scoring
from konverty.inputs.columns import Coded, Ints

MAX_UNDEFINED = 0.05


RARE_CLASS = (
    "Так буває, коли якийсь клас є лише в кількох рядках чи групах і вибірка його не містить. "
    "Тоді збільш тест, обʼєднай рідкісні класи або скористайся evaluate."
)


def resamples(
    groups: Coded | None, units: int, repeats: int, rng: np.random.Generator
) -> Iterator[Ints]:
    """Віддає позиції рядків кожної бутстреп-вибірки; усі разом у памʼяті їх не тримає."""
    batch = max(1, 10_000 // units)  # one call of the generator costs as much as a simple metric
    for done in range(0, repeats, batch):
        for drawn in rng.integers(units, size=(min(batch, repeats - done), units)):
            if groups is None:
                yield drawn
            else:  # each row comes as many times as its group was drawn
                times = np.bincount(drawn, minlength=units)[groups.codes]
                yield np.arange(len(times)).repeat(times)


def score(models: list[Scoring], rows: Ints) -> float:
    """Рахує метрику однієї моделі або різницю метрик двох."""
    value, other = models[0].on(rows), models[1].on(rows) if len(models) > 1 else 0
    return 0.0 if math.isclose(value, other) else value - other  # rounding is no advantage


def score_all(
    models: list[Scoring], samples: Iterable[Ints]
) -> tuple[float, list[float], Exception | None]:
    """Рахує метрику на всіх даних і на бутстреп-вибірках; повертає й першу помилку на них."""
    from sklearn.exceptions import UndefinedMetricWarning

    def raise_when_undefined() -> None:
        """Робить помилками попередження, з якими scikit-learn дає 0 замість метрики."""
        warnings.simplefilter("error", UndefinedMetricWarning)
        warnings.filterwarnings("error", "No positive class found")  # average_precision_score

    with warnings.catch_warnings():
        raise_when_undefined()
        try:
            value = score(models, np.arange(len(models[0].truth)))
        except Exception as error:
            raise ValueError(
                f"metric: не вдалося порахувати її на цих даних. Причина: {error!s:.300}\n"
                "Якщо метриці потрібні аргументи, задай їх так: "
                'functools.partial(f1_score, average="macro").'
            ) from error
        # Any other warning has just been shown once.
        warnings.simplefilter("ignore")
        raise_when_undefined()
        scores, failure = [], None
        for rows in samples:
            try:
                scores.append(score(models, rows))
            except Exception as error:
                failure = failure or error
    return value, scores, failure


def describe_dropped(failure: Exception, dropped: int, repeats: int, hints: list[str]) -> str:
    """Каже, як часто й чому метрику не вдалося порахувати; якщо надто часто — відмовляє."""
    # Only the first sentence: scikit-learn goes on to advise zero_division, which skews the bounds.
    cause = f"{type(failure).__name__}: {str(failure).partition('. ')[0]:.200}"
    fact = f"не визначена на {dropped} із {repeats} бутстреп-вибірок ({cause})."
    if dropped <= MAX_UNDEFINED * repeats:
        return f"Метрика {fact} Інтервал пораховано за рештою, тож він може бути завузьким."
    advice = [RARE_CLASS] if isinstance(failure, Warning | ArithmeticError) else []
    raise ValueError(" ".join([f"metric: {fact}", *hints, *advice])) from failure
