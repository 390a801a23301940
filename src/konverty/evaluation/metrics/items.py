"""Готові оцінки обʼєктів, як-от Dice чи бали судді: їхня шкала й суми для середнього."""

import math
from dataclasses import replace

import numpy as np

from konverty.evaluation.metrics.contributions import from_table
from konverty.evaluation.metrics.phantoms import kurtosis
from konverty.evaluation.metrics.tallies import Tally, confusion, loss_sums, loss_tally
from konverty.evaluation.predictions.answers import Floats
from konverty.inputs.columns import Ints


def scale_of(scores: Floats) -> tuple[float, float]:
    """Межі шкали, наскільки їх видно: частки лежать між 0 і 1, а найвищий бал повторюється."""
    least, most = float(scores.min()), float(scores.max())
    floor = 0 if least >= 0 else -math.inf
    if least >= 0 and most <= 1:
        return 0, 1
    return floor, most if least < most and np.sum(scores == most) > 1 else math.inf


def item_scores(scores: Floats, units: Ints) -> Tally:
    """Суми оцінок і рядків. Небачену оцінку чекаємо з боку довшого хвоста."""
    if np.isin(scores, [0, 1]).all():
        return right_or_wrong(scores, units)
    floor, ceiling = scale_of(scores)
    if np.mean((scores - scores.mean()) ** 3) > 0:
        origin, sign = min(0, scores.min()), 1
    else:
        origin, sign = (ceiling if ceiling == 1 else scores.max()), -1
    loss = sign * (scores - origin)
    step = 0 if (scores % 1).any() else 1  # marks that are all alike may still be one off
    sums = loss_sums(loss, units, worst=step, limit=ceiling - floor)
    sums[0] = origin * sums[1] + sign * sums[0]
    return loss_tally(sums, kurtosis(loss))


def right_or_wrong(scores: Floats, units: Ints) -> Tally:
    """Нулі й одиниці — це точність, тож і уявні обʼєкти в них такі самі."""
    accuracy = confusion(np.zeros(len(units), np.intp), (1 - scores).astype(np.intp), units, 2)
    sums = np.array([np.bincount(units, scores), np.bincount(units)])
    return replace(accuracy, contributions=from_table(np.c_[sums, [1, 1], [0, 1]]))
