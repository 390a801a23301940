"""Суми, з яких складається кожна метрика, і уявні обʼєкти, що до них долучаються.

Метрика залежить від тесту лише через кілька сум: скільки влучань, скільки тривог, яка сумарна
помилка. Внесок кожної одиниці (рядка чи групи) у ці суми рахуємо один раз. Далі будь-яке
зважування одиниць — це лише множення й додавання.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.metrics.contributions import Contributions, RunningTotals, from_table
from konverty.evaluation.predictions.answers import Floats
from konverty.evaluation.predictions.classes import class_sizes
from konverty.inputs.columns import Ints

FURTHER = 1.5  # an unseen error is taken to be this much larger than the largest seen


@dataclass(frozen=True)
class Tally:
    """Внески в суми: спершу від `units` справжніх одиниць, а далі від уявних."""

    contributions: Contributions
    units: int
    chance: float  # that a phantom joins a repeat; it is then weighted like any real unit
    shared: bool = False  # whether all models meet the same phantoms
    is_skewed: bool = False  # whether a few large errors make up the sum

    @property
    def phantoms(self) -> int:
        return self.contributions.width - self.units

    def observed(self) -> Floats:
        """Суми на самому тесті: усі ваги дорівнюють одиниці, уявних обʼєктів немає."""
        weights = np.zeros((1, self.contributions.width))
        weights[:, : self.units] = 1
        return self.contributions.weighted(weights)

    def drawn(self, weights: Floats, rng: np.random.Generator) -> Floats:
        """Суми для кожного рядка ваг. Ваги уявних одиниць дописує в нього за справжніми."""
        shape = self.phantoms, len(weights)
        extra = rng.standard_exponential(shape) * (rng.random(shape) < self.chance)
        weights[:, self.units : self.contributions.width] = extra.T
        return self.contributions.weighted(weights)


def phantom_sizes(truth: Ints, units: Ints, classes: int) -> Floats:
    """Скільки рядків має уявна одиниця кожного класу: один або стільки, як у звичайній групі."""
    rows, holders = class_sizes(truth, units, classes)
    # Whole groups for each of several classes would make the intervals needlessly wide.
    part = 1 if np.count_nonzero(rows) == 1 else 2 / 3
    return np.maximum(1, part * rows / np.maximum(holders, 1))


def with_phantoms(units: Ints, sizes: Floats) -> tuple[Ints, Floats]:
    """Дописує по рядку на кожну уявну одиницю; повертає власника й вагу кожного рядка."""
    return np.r_[units, units.max() + 1 + np.arange(len(sizes))], np.r_[np.ones(len(units)), sizes]


def confusion(truth: Ints, answers: Ints, units: Ints, classes: int) -> Tally:
    """Три суми на клас: влучання, пропуски, хибні тривоги.

    Кожен клас тесту дістає два уявні обʼєкти: один розпізнано, другий сплутано з наступним класом.
    """
    present = np.flatnonzero(np.bincount(truth))
    mistaken = np.roll(present, 1) if len(present) > 1 else (present + 1) % classes
    owners, amounts = with_phantoms(
        units, np.tile(phantom_sizes(truth, units, classes)[present], 2)
    )
    truth, answers = np.r_[truth, present, present], np.r_[answers, present, mistaken]

    wrong = truth != answers  # such a row is a miss of one class and a false alarm of another
    sums = np.r_[truth + classes * wrong, answers[wrong] + 2 * classes]
    rows = np.r_[: len(truth), np.flatnonzero(wrong)]
    contributions = Contributions(sums, owners[rows], 3 * classes, amounts[rows])
    # For one share this is nearly the mid-p interval; more classes share the same two phantoms.
    return Tally(contributions, units.max() + 1, chance=1 / max(2, len(present)))


def ranking(is_positive: NDArray[np.bool_], scores: Floats, units: Ints) -> Tally:
    """Наростальні суми за щаблями балів, від найвищого: спершу негативні, далі позитивні.

    Кожен клас дістає два уявні обʼєкти: над найвищим щаблем і під найнижчим.
    """
    place = np.unique(-scores, return_inverse=True)[1]
    # The order among neighbouring negatives changes no metric, so they share a step.
    holds_positive = np.bincount(place, is_positive) > 0
    step = np.cumsum(holds_positive | np.append(True, holds_positive[:-1]))[place]
    steps, truth = step.max() + 2, is_positive.astype(np.intp)

    sums = np.r_[step + steps * truth, 0, steps - 1, steps, 2 * steps - 1]
    owners, amounts = with_phantoms(units, phantom_sizes(truth, units, 2).repeat(2))
    # An object beyond all others is a rarer surprise than a plain error.
    return Tally(RunningTotals(sums, owners, 2 * steps, amounts), units.max() + 1, chance=1 / 8)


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
    sums = np.array([np.bincount(units, term) for term in terms], dtype=float)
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
    return Tally(
        from_table(np.c_[sums, phantoms]), len(pull), 1 / 2, shared=True, is_skewed=is_skewed
    )
