"""Суми, з яких складається кожна метрика, і уявні обʼєкти, що до них долучаються.

Метрика залежить від тесту лише через кілька сум: скільки влучань, скільки тривог, яка сумарна
помилка. Внесок кожної одиниці (рядка чи групи) у ці суми рахуємо один раз. Далі будь-яке
зважування одиниць — це лише множення й додавання.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.metrics.contributions import (
    Contributions,
    RunningTotals,
    SideBySide,
    Weights,
    from_table,
)
from konverty.evaluation.metrics.phantoms import (
    NEAREST,
    Prior,
    group_phantoms,
    kurtosis,
    phantom_weights,
    unseen_error,
)
from konverty.evaluation.predictions.answers import Floats
from konverty.inputs.arrays import midranks
from konverty.inputs.columns import Ints

USUAL_WEIGHT = 2**32  # a billion rows of it still add up in 64 bits


@dataclass(frozen=True)
class Tally:
    """Внески в суми: спершу від справжніх одиниць, а далі від уявних."""

    contributions: Contributions
    phantoms: Floats  # how many times each phantom counts
    prior: Prior
    kurtosis: float = 0  # of the losses

    @property
    def units(self) -> int:
        return self.contributions.width - len(self.phantoms)

    def observed(self) -> Floats:
        """Суми на самому тесті."""
        return self.without_phantoms(np.ones((1, self.units), dtype=bool))

    def without_phantoms(self, marks: NDArray[np.bool_]) -> Floats:
        """Суми за позначеними одиницями, окремо для кожного рядка позначок."""
        weights = np.zeros((len(marks), self.contributions.width), dtype=np.int64)
        weights[:, : self.units] = marks
        return self.contributions.weighted(weights)

    def with_phantoms(self, weights: Weights, rng: np.random.Generator) -> Floats:
        """Суми для кожного рядка ваг. Ваги уявних одиниць дописує в нього за справжніми."""
        lots = phantom_weights(self.prior.chance, rng, len(weights), len(self.phantoms))
        weights[:, self.units : self.contributions.width] = USUAL_WEIGHT * self.phantoms * lots
        return self.contributions.weighted(weights)


def add_phantoms(units: Ints, count: int, skip: int = 0) -> Ints:
    """Дописує по рядку на кожну уявну одиницю."""
    return np.append(units, units.max() + 1 + skip + np.arange(count))


def confusion(truth: Ints, answers: Ints, units: Ints, classes: int) -> Tally:
    """Три суми на клас: влучання, пропуски, хибні тривоги.

    Кожен клас тесту дістає два уявні обʼєкти: один розпізнано, другий сплутано з наступним класом.
    """
    present = np.flatnonzero(np.bincount(truth))
    mistaken = np.roll(present, 1) if len(present) > 1 else (present + 1) % classes
    sizes, _, whole = group_phantoms(truth, (truth != answers).astype(float), units, present)
    owners = add_phantoms(units, 2 * len(present))
    truth, answers = np.r_[truth, present, present], np.r_[answers, present, mistaken]

    wrong = truth != answers  # such a row is a miss of one class and a false alarm of another
    sums = np.r_[truth + classes * wrong, answers[wrong] + 2 * classes]
    rows = np.r_[np.arange(len(truth)), np.flatnonzero(wrong)]
    contributions = Contributions(sums, owners[rows], 3 * classes)
    # For one share this is nearly the mid-p interval; more classes share the same two phantoms.
    chance = 1 / max(2, len(present))
    prior = Prior(
        chance, plausible=float(sizes.sum() / whole.sum()), certain=float(1 / sizes.max())
    )
    return Tally(contributions, np.tile(sizes, 2), prior)


def ranking(is_positive: NDArray[np.bool_], scores: Floats, units: Ints, skip: int = 0) -> Tally:
    """Наростальні суми за щаблями балів, від найвищого: спершу негативні, далі позитивні.

    Кожен клас дістає два уявні обʼєкти: над найвищим щаблем і під найнижчим. Перші `skip` місць
    для уявних обʼєктів лишаються вільними.
    """
    place = np.unique(-scores, return_inverse=True)[1]
    # The order among neighbouring negatives changes no metric, so they share a step.
    holds_positive = np.bincount(place, is_positive) > 0
    step = np.cumsum(holds_positive | np.append(True, holds_positive[:-1]))[place]
    steps, truth = step.max() + 2, is_positive.astype(np.intp)

    sizes, clumps, _ = group_phantoms(truth, misplacement(is_positive, scores), units, np.arange(2))
    sums = np.r_[step + steps * truth, 0, steps - 1, steps, 2 * steps - 1]
    # An object beyond all others is a rarer surprise than a plain error.
    # A whole group of them is rarer still, unless errors are seen to come together.
    prior = Prior(chance=1 / 8, plausible=float(clumps.sum() / sizes.sum()) ** 2 / 8)
    totals = RunningTotals(sums, add_phantoms(units, 4, skip), 2 * steps)
    return Tally(totals, sizes.repeat(2), prior)


def rankings(truth: Ints, probabilities: Floats, units: Ints) -> Tally:
    """Те саме для кожного класу тесту проти решти. Уявних обʼєктів на всіх стільки, як на два."""
    parts = [
        ranking(truth == code, probabilities[:, code], units, skip=4 * place)
        for place, code in enumerate(np.unique(truth))
    ]
    chance = parts[0].prior.chance * min(1, 2 / len(parts))
    prior = Prior(chance, plausible=max(part.prior.plausible for part in parts))
    phantoms = np.concatenate([part.phantoms for part in parts])
    return Tally(SideBySide([part.contributions for part in parts]), phantoms, prior)


def misplacement(is_positive: NDArray[np.bool_], scores: Floats) -> Floats:
    """Для кожного рядка — частка обʼєктів іншого класу, з якими він стоїть у хибному порядку."""
    below = midranks(scores)
    for own in (is_positive, ~is_positive):
        below[own] = (below[own] - midranks(scores[own])) / (np.sum(~own) or 1)
    return np.where(is_positive, 1 - below, below)


def loss_sums(
    loss: Floats,
    units: Ints,
    *,
    worst: float = 0,
    limit: float = np.inf,
    truth: Floats | None = None,
) -> Floats:
    """Суми помилок і рядків, а для R² — ще відхилень `truth` від середнього та їхніх квадратів.

    Два останні стовпці — уявні одиниці: ті, що найдужче тягнуть метрику вгору і вниз, тільки ще
    далі. Верхня помиляється щонайменше на `worst`; помилка одного рядка не перевищує `limit`.
    """
    terms = [loss, np.ones(len(loss))]
    if truth is not None:
        terms += [truth - truth.mean(), (truth - truth.mean()) ** 2]
    sums = np.array([np.bincount(units, term) for term in terms], dtype=float)
    expected = sums[-1] * sums[0].sum() / (sums[-1].sum() or 1)
    pull = sums[0] - expected

    extremes = [pull.argmax(), pull.argmin()]
    further = [unseen_error(loss), NEAREST]
    phantoms = sums[:, extremes]
    unseen = expected[extremes] + further * pull[extremes]
    phantoms[0] = np.clip(unseen, [worst, 0], limit * phantoms[1])
    return np.asarray(np.c_[sums, phantoms])


def loss_tally(sums: Floats, tail: float) -> Tally:
    """Внески із сум, які дає `loss_sums`; `tail` — наскільки важкий хвіст у втрат."""
    # The larger the test, the less of a heavy tail it hides.
    prior = Prior(chance=1 / 2, plausible=4 / max(100, sums.shape[1] - 2) ** 0.5, shared=True)
    return Tally(from_table(sums), np.ones(2), prior, tail)


def losses(loss: Floats, units: Ints, **options: Any) -> Tally:
    return loss_tally(loss_sums(loss, units, **options), kurtosis(loss))
