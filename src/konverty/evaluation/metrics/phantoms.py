"""Уявні одиниці: помилки, які могли б трапитися в тесті, але не трапилися.

Їхні розміри — наше власне припущення. Його перевіряє моделювання: інтервали мають накривати
справжнє значення, рівні моделі — лишатися рівними, а справжню різницю має бути видно.
"""

from typing import NamedTuple

import numpy as np

from konverty.evaluation.predictions.answers import Floats
from konverty.inputs.columns import Ints

NEAREST, FURTHEST = 1.5, 5  # how many times an unseen error may exceed the largest seen


class Prior(NamedTuple):
    """Як часто уявні одиниці долучаються до тесту і скільки важать у висновку про перевагу."""

    chance: float  # that a phantom joins a repeat; it is then weighted like any real unit
    plausible: float  # the part of the phantoms' widening that a lead must outlast
    certain: float = 0  # the part that even an obvious lead must outlast: one more wrong row
    shared: bool = False  # whether all models meet the same phantoms


def phantom_weights(chance: float, rng: np.random.Generator, *shape: int) -> Floats:
    """З імовірністю `chance` дає таку саму експоненційну вагу, як у справжніх одиниць, інакше 0."""
    return np.maximum(0, np.log(chance / (1 - rng.random(shape))))


class Sizes(NamedTuple):
    """Розміри в рядках, окремо для кожного класу."""

    phantom: Floats
    clump: Floats  # how many errors come together
    whole: Floats  # a usual group


def group_phantoms(truth: Ints, errors: Floats, units: Ints, classes: Ints) -> Sizes:
    """Обирає розмір уявної групи для кожного з класів; `errors` лежать між 0 і 1."""
    if units.max() + 1 == len(units):
        return Sizes(*np.ones((3, len(classes))))
    return Sizes(*np.transpose([sizes_in(errors[truth == c], units[truth == c]) for c in classes]))


def sizes_in(errors: Floats, units: Ints) -> tuple[float, float, float]:
    """Якщо помилки ходять гуртом, уявна група завбільшки з такий гурт.

    Що менше груп мають помилки, то ближча вона до цілої групи: без жодної помилки не видно, чи не
    бувають групи хибними цілком.
    """
    sizes = np.bincount(units)
    wrong, sizes = np.bincount(units, errors)[sizes > 0], sizes[sizes > 0]
    if len(sizes) == len(units):
        return 1, 1, 1
    whole = sizes.mean()
    design_effect = np.sum((wrong - errors.mean() * sizes) ** 2) / (len(errors) * errors.var() or 1)
    clump = np.clip(design_effect, 1, whole)
    one_error = np.sum(errors**2) / errors.sum() if errors.any() else 1
    witnesses = min(np.minimum(wrong / one_error, 1).sum(), np.minimum(sizes - wrong, 1).sum())
    return clump + (whole - clump) / (1 + witnesses), clump, whole


def unseen_error(loss: Floats) -> float:
    """У скільки разів небачена помилка більша за найбільшу: що важчий хвіст, то більша."""
    return float(np.clip(kurtosis(loss) - NEAREST, NEAREST, FURTHEST))


def kurtosis(loss: Floats) -> float:
    """Наскільки важкий хвіст у втрат. Для квадратів нормальних помилок виходить 3."""
    return float(np.mean((loss / (loss.mean() or 1)) ** 2))
