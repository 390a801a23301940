"""Суми, з яких складається кожна метрика, і уявні обʼєкти, що до них долучаються.

Метрика залежить від тесту лише через кілька сум: скільки влучань, скільки тривог, яка сумарна
помилка. Внесок кожної одиниці (рядка чи групи) у ці суми рахуємо один раз. Далі будь-яке
зважування одиниць — це одне множення матриць.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from konverty.evaluation.predictions.answers import Floats
from konverty.evaluation.predictions.classes import class_sizes
from konverty.inputs.columns import Ints

FURTHER = 1.5  # an unseen error is taken to be this much larger than the largest seen


@dataclass(frozen=True)
class Tally:
    """Внески в суми: рядок матриці — сума, стовпець — справжня або уявна одиниця."""

    real: csr_array
    phantoms: csr_array
    chance: float  # that a phantom joins a repeat; it is then weighted like any real unit
    shared: bool = False  # whether all models meet the same phantoms
    is_skewed: bool = False  # whether a few large errors make up the sum

    def observed(self) -> Floats:
        """Суми на самому тесті: усі ваги дорівнюють одиниці, уявних обʼєктів немає."""
        return np.asarray(self.real @ np.ones((self.real.shape[1], 1)))

    def drawn(self, weights: Floats, rng: np.random.Generator) -> Floats:
        """Суми для кожного стовпця ваг, разом з уявними обʼєктами."""
        shape = self.phantoms.shape[1], weights.shape[1]
        extra = rng.standard_exponential(shape) * (rng.random(shape) < self.chance)
        return np.asarray(self.real @ weights + self.phantoms @ extra)


def count(cells: Ints, owners: Ints, height: int, amounts: Floats | None = None) -> csr_array:
    """Складає таблицю «клітинка × власник»: скільки рядків власника потрапило в клітинку."""
    amounts = np.ones(len(cells)) if amounts is None else amounts
    return csr_array((amounts, (cells, owners)), shape=(height, owners.max() + 1))


def phantom_sizes(truth: Ints, units: Ints, classes: int) -> Floats:
    """Скільки рядків має уявна одиниця кожного класу: один або стільки, як у звичайній групі."""
    rows, holders = class_sizes(truth, units, classes)
    # Whole groups for each of several classes would make the intervals needlessly wide.
    part = 1 if np.count_nonzero(rows) == 1 else 2 / 3
    return np.maximum(1, part * rows / np.maximum(holders, 1))


def confusion(truth: Ints, answers: Ints, units: Ints, classes: int) -> Tally:
    """Три суми на клас: влучання, пропуски, хибні тривоги.

    Кожен клас тесту дістає два уявні обʼєкти: один розпізнано, другий сплутано з наступним класом.
    """

    def contributions(truth: Ints, answers: Ints, owners: Ints, amounts: Floats) -> csr_array:
        wrong = truth != answers
        hits_and_misses = count(truth + classes * wrong, owners, 3 * classes, amounts)
        return hits_and_misses + count(answers + 2 * classes, owners, 3 * classes, amounts * wrong)

    present = np.flatnonzero(np.bincount(truth))
    mistaken = np.roll(present, 1) if len(present) > 1 else (present + 1) % classes
    phantoms = contributions(
        np.tile(present, 2),
        np.concatenate([present, mistaken]),
        np.arange(2 * len(present)),
        np.tile(phantom_sizes(truth, units, classes)[present], 2),
    )
    real = contributions(truth, answers, units, np.ones(len(truth)))
    # For one share this is nearly the mid-p interval; more classes share the same two phantoms.
    return Tally(real, phantoms, chance=1 / max(2, len(present)))


def ranking(is_positive: NDArray[np.bool_], scores: Floats, units: Ints) -> Tally:
    """Дві суми на щабель балів, від найвищого: негативні й позитивні обʼєкти.

    Кожен клас дістає два уявні обʼєкти: над найвищим щаблем і під найнижчим.
    """
    place = np.unique(-scores, return_inverse=True)[1]
    # The order among neighbouring negatives changes no metric, so they share a step.
    holds_positive = np.bincount(place, is_positive) > 0
    step = np.cumsum(holds_positive | np.append(True, holds_positive[:-1]))[place]
    steps, truth = step.max() + 2, is_positive.astype(np.intp)

    ends = np.array([0, steps - 1, steps, 2 * steps - 1])
    phantoms = count(ends, np.arange(4), 2 * steps, phantom_sizes(truth, units, 2).repeat(2))
    # An object beyond all others is a rarer surprise than a plain error.
    return Tally(count(step + steps * truth, units, 2 * steps), phantoms, chance=1 / 8)


def losses(
    loss: Floats,
    units: Ints,
    *,
    worst: float = 0,
    limit: float = np.inf,
    truth: Floats | None = None,
) -> Tally:
    """Суми помилок і рядків, а для R² — ще відхилень `truth` від середнього та їхніх квадратів.

    Два уявні обʼєкти — це одиниці, що найдужче тягнуть метрику вгору і вниз, тільки ще далі.
    Верхня помиляється щонайменше на `worst`; помилка одного рядка не перевищує `limit`.
    """
    terms = [loss, np.ones(len(loss))]
    if truth is not None:
        terms += [truth - truth.mean(), (truth - truth.mean()) ** 2]
    sums = np.array([np.bincount(units, term) for term in terms])
    expected = sums[-1] * sums[0].sum() / (sums[-1].sum() or 1)
    pull = sums[0] - expected

    extremes = [pull.argmax(), pull.argmin()]
    phantoms = sums[:, extremes]
    least = [worst, 0]
    phantoms[0] = np.clip(expected[extremes] + FURTHER * pull[extremes], least, limit * phantoms[1])
    excess = sums[0] - sums[1] * loss.mean()
    skewness = np.mean(excess**3) / (np.mean(excess**2) ** 1.5 or 1)
    is_foreseen = worst > 0 and len(pull) == len(loss)  # `worst` is one row's, not a group's
    is_skewed = bool(not is_foreseen and len(pull) < 25 * skewness**2)  # Cochran's rule
    return Tally(csr_array(sums), csr_array(phantoms), 1 / 2, shared=True, is_skewed=is_skewed)
