"""Скільки незалежних одиниць стоїть за метрикою і коли їх замало для висновку."""

from typing import Any

import numpy as np

from konverty.evaluation.intervals.estimate import ENOUGH_UNITS
from konverty.evaluation.metrics.formulas import Metric
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.inputs.columns import Ints, listing

# One of two equal models wins in all of five units once in sixteen tests, and in six, once in 32.
FEWEST_UNITS = 6
FEWEST_IN_CLASS = 5  # its phantoms make up for the sixth


def effective_units(units: Ints) -> float:
    """Скільком однаковим одиницям рівноцінні ці, якщо вони різні за розміром (формула Кіша)."""
    sizes = np.bincount(units).astype(float)
    return float(sizes.sum() ** 2 / (sizes**2).sum())


def supports(test: HeldOut, metric: Metric) -> list[tuple[Any, Ints]]:
    """Класи тесту, на яких тримається метрика, і одиниці їхніх рядків."""
    if test.classes is None or metric.rests_on == "rows":
        return []
    classes = test.classes if metric.rests_on == "each class" else test.classes.against_rest()
    codes = {"positives": [0], "negatives": [1]}.get(metric.rests_on, range(len(classes.names)))
    units = test.units
    held = [(classes.names[code], units[classes.codes == code]) for code in codes]
    return [(name, owners) for name, owners in held if len(owners)]


def units_behind(test: HeldOut, metric: Metric) -> float:
    """Скільки одиниць насправді стоїть за метрикою. Що їх менше, то дужче розширюємо інтервал."""
    units = effective_units(test.units)
    if sizes := [effective_units(owners) for _, owners in supports(test, metric)]:
        # Satterthwaite's degrees of freedom for a sum of equally varied classes.
        shares, freedoms = 1 / np.array(sizes), np.maximum(np.array(sizes) - 1, 1)
        in_classes = 1 + shares.sum() ** 2 / (shares**2 / freedoms).sum()
        units = min(units, max(in_classes, ENOUGH_UNITS))  # phantoms widen a scarcer class
    return max(2, round(units, 1))


def shortage(test: HeldOut, metric: Metric) -> str:
    """Каже, чого в тесті замало, щоб довести перевагу. Якщо всього досить, дає порожній текст."""
    noun = "рядків" if test.groups is None else "груп"
    if (count := test.units.max() + 1) < FEWEST_UNITS:
        return f"{test.where} замало {noun}: {count}"
    held = supports(test, metric)
    scarce = [name for name, owners in held if len(np.unique(owners)) < FEWEST_IN_CLASS]
    # In a mean over several classes a scarce one only widens the interval.
    if not scarce or (metric.rests_on == "each class" and len(held) > 2):
        return ""
    return f"{test.where} менше пʼяти {noun} класу {listing(scarce)}"
