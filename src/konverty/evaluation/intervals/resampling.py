"""Звичайний бутстреп для власної метрики: вибірки з поверненням і метрика на кожній із них."""

import math
import warnings
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from konverty.evaluation.intervals.differences import gap
from konverty.evaluation.intervals.estimate import Estimate, percentile_bounds
from konverty.evaluation.intervals.pitfalls import refuse_if_order_matters
from konverty.evaluation.intervals.scoring import Scoring, classes_if_labels
from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.intervals.unseen import with_unseen_errors
from konverty.evaluation.predictions.answers import Floats
from konverty.inputs.columns import Coded, Ints
from konverty.progress import progress

MAX_UNDEFINED = 0.05
RARE_CLASS = (
    "Так буває, коли якийсь клас є лише в кількох рядках чи групах і вибірка його не містить. "
    "Тоді збільш тест, обʼєднай рідкісні класи або передай у evaluate назву метрики."
)


class Undefined(ValueError):
    """Метрики не існує на самому тесті, як-от влучності без жодної тривоги."""


class Resampled(NamedTuple):
    """Інтервал, кількість відкинутих вибірок і застереження."""

    estimate: Estimate
    dropped: int
    caveats: list[str]


def resample(models: list[Scoring], groups: Coded | None, settings: Settings) -> Resampled:
    """Будує інтервал для метрики однієї моделі або для різниці двох."""
    values, always_warns = on_whole_test(models)
    owners = np.arange(len(models[0].truth)) if groups is None else groups.codes
    rng, units, repeats = np.random.default_rng(settings.seed), owners.max() + 1, settings.repeats
    samples = progress(resamples(groups, units, repeats, rng), repeats)
    draws, failure = on_samples(models, samples, always_warns)
    refuse_if_order_matters(models[0], spread=float(np.std(draws[0])) if draws.size else 0)
    dropped = repeats - draws.shape[1]
    caveats = [] if failure is None else [describe_dropped(failure, dropped, repeats)]

    widened = [with_unseen_errors(*pair, owners, rng) for pair in zip(models, draws, strict=True)]
    value, spread = (x[0] if len(x) == 1 else gap(*x) for x in (values, widened))
    low, high = percentile_bounds(np.asarray(spread), settings.level, units)
    if classes_if_labels(models[0].truth) and not math.isclose(value, np.clip(value, low, high)):
        raise ValueError(
            "metric: на бутстреп-вибірках вона так зміщена, що значення лежить поза власним "
            f"інтервалом. {RARE_CLASS}"
        )
    # A metric of numbers may sit at its own limit, as an absolute bias does near zero.
    estimate = Estimate(float(value), min(low, float(value)), max(high, float(value)))
    if math.isclose(estimate.low, estimate.high):
        caveats.append("Інтервал не має ширини, бо на всіх бутстреп-вибірках значення те саме.")
    return Resampled(estimate, dropped, caveats)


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


def on_whole_test(models: list[Scoring]) -> tuple[list[float], bool]:
    """Рахує метрику на самому тесті й каже, чи вона при цьому про щось попереджає."""
    try:
        with warnings.catch_warnings(record=True, action="always") as caught:
            values = [model.on(np.arange(len(model.truth))) for model in models]
    except Exception as error:
        raise ValueError(
            f"metric: не вдалося порахувати її на цих даних. Причина: {error!s:.300}\n"
            "Якщо метриці потрібні аргументи, задай їх так: "
            'functools.partial(f1_score, average="macro").'
        ) from error
    for warning in {str(warning.message): warning for warning in caught}.values():
        if issubclass(warning.category, undefined_warning()):
            raise Undefined(f"metric: не визначена на цих даних. Причина: {warning.message!s:.300}")
        warnings.warn_explicit(warning.message, warning.category, warning.filename, warning.lineno)
    return values, any(issubclass(warning.category, UserWarning) for warning in caught)


def undefined_warning() -> type[Warning]:
    """Попередження, з яким scikit-learn дає 0 замість метрики. Потрібне, лише коли є якесь."""
    from sklearn.exceptions import UndefinedMetricWarning

    category: type[Warning] = UndefinedMetricWarning
    return category


def on_samples(
    models: list[Scoring], samples: Iterable[Ints], always_warns: bool
) -> tuple[Floats, Exception | None]:
    """Рахує метрику кожної моделі там, де вона визначена; повертає й першу помилку."""
    draws, failure = [], None
    with warnings.catch_warnings(action="ignore"):
        # A warning that the whole test did not cause says that this sample lacks something.
        warnings.simplefilter("error", undefined_warning() if always_warns else UserWarning)
        for rows in samples:
            try:
                draws.append([model.on(rows) for model in models])
            except Exception as error:
                failure = failure or error
    return np.reshape(draws, (-1, len(models))).T, failure


def describe_dropped(failure: Exception, dropped: int, repeats: int) -> str:
    """Каже, як часто метрику не вдалося порахувати; якщо надто часто — відмовляє."""
    # scikit-learn's warning would advise zero_division, which skews the bounds.
    is_undefined = isinstance(failure, Warning | ArithmeticError)
    cause = type(failure).__name__ + ("" if is_undefined else f": {failure!s:.200}")
    fact = f"не визначена на {dropped} із {repeats} бутстреп-вибірок ({cause})."
    if dropped <= MAX_UNDEFINED * repeats:
        return f"Метрика {fact} Інтервал пораховано за рештою."
    raise ValueError(f"metric: {fact} {RARE_CLASS * is_undefined}".rstrip()) from failure
