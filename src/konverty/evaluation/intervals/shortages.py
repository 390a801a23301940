"""Коли інтервалу не можна довіряти."""

from collections import defaultdict
from collections.abc import Hashable

import numpy as np

from konverty.evaluation.intervals.bayesian import Cell
from konverty.evaluation.metrics.formulas import METRICS, Metric
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.evaluation.predictions.slips import misspelling
from konverty.inputs.columns import Ints, listing, quote

# Below these, intervals fell short of their level in tests/helper/test_evaluate_coverage.py.
FEW_UNITS = 10
FEW_IN_CLASS = 5


def effective_units(units: Ints) -> int:
    """Скільком однаковим одиницям рівноцінні ці, якщо вони різні за розміром (формула Кіша)."""
    sizes = np.bincount(units).astype(float)
    return round(float(sizes.sum() ** 2 / (sizes**2).sum()))


def supports(test: HeldOut, metric: Metric) -> list[tuple[object, Ints]]:
    """Класи тесту, на яких тримається метрика, і одиниці їхніх рядків."""
    if test.classes is None or metric.rests_on == "rows":
        return []
    classes = test.classes if metric.rests_on == "each class" else test.classes.against_rest()
    codes = {"positives": [0], "negatives": [1]}.get(metric.rests_on, range(len(classes.names)))
    units = test.units
    held = [(classes.names[code], units[classes.codes == code]) for code in codes]
    return [(name, owners) for name, owners in held if len(owners)]


def units_behind(test: HeldOut, metric: Metric) -> int:
    """Скільки одиниць насправді стоїть за метрикою. Що їх менше, то дужче розширюємо інтервал."""
    units = max(2, effective_units(test.units))
    if metric.source == "scores":  # the phantoms alone make these wide enough
        return units
    in_classes = [np.count_nonzero(np.bincount(owners)) for _, owners in supports(test, metric)]
    return min(units, max(FEW_UNITS, int(min(in_classes, default=units))))


def shortage(test: HeldOut, metric: Metric) -> str:
    """Каже, чого в тесті замало для цієї метрики. Якщо всього досить, повертає порожній текст."""
    noun, units = "рядків" if test.groups is None else "груп", test.units
    if units.max() + 1 < FEW_UNITS:
        return f"в тесті замало {noun}: {units.max() + 1}"
    if effective_units(units) < FEW_IN_CLASS:
        return "більшість рядків тесту належить кільком великим групам"
    scarce = [name for name, own in supports(test, metric) if effective_units(own) < FEW_IN_CLASS]
    if not scarce:
        return ""
    where = (
        "має менше ніж пʼять рядків"
        if test.groups is None
        else "майже весь припадає на кілька груп"
    )
    if len(scarce) == 1:
        return f"клас {quote(scarce[0])} у тесті {where}"
    return f"кожен із класів {listing(scarce)} у тесті {where}"


def shortages(test: HeldOut, metrics: dict[str, Metric]) -> list[str]:
    """Дає по одному застереженню на кожну причину, хоч би скількох метрик вона стосувалася."""
    titles = defaultdict(list)
    for metric in metrics.values():
        titles[shortage(test, metric)].append(metric.title)
    return [
        f"{', '.join(affected)}: інтервали ненадійні, бо {reason}."
        for reason, affected in titles.items()
        if reason
    ]


def heavy_tails(test: HeldOut, cells: list[Cell]) -> list[str]:
    """Застерігає, що помилки, ще більші за побачені, могли не потрапити в тест."""
    models = defaultdict(list)
    for model, name in cells:
        models[name].append(model)
    return [
        f"{METRICS[name].title} ({listing(affected, 20)}): інтервал може бути завузьким, "
        "бо в тест такого розміру могли не потрапити рідкісні великі помилки."
        for name, affected in models.items()
        if not shortage(test, METRICS[name])  # already called unreliable
    ]


def doubts_about(test: HeldOut, metric: object) -> dict[Hashable, str]:
    """Каже для кожної моделі, чому порівняння з нею нічого не доводить, або дає порожній текст."""
    if not isinstance(metric, Metric):
        return dict.fromkeys(test.predictions, "для власної метрики надійність інтервалу невідома")
    of_test = shortage(test, metric)
    return {model: of_test or misspelling(test, model) for model in test.predictions}
