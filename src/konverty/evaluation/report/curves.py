"""Криві за балами моделі: ROC, «влучність — повнота» й калібрування."""

import numpy as np
from numpy.typing import NDArray

from konverty.evaluation.predictions.answers import Floats

Line = tuple[Floats, Floats]  # x never falls; a repeated x is a vertical step
Marks = NDArray[np.bool_]
MOST_CORNERS = 400
MOST_BINS, FEWEST_IN_BIN = 10, 30


def outcomes(is_positive: Marks, scores: Floats) -> Line:
    """Хибні тривоги й влучання за кожного порога, від найвищого."""
    place = np.unique(-scores, return_inverse=True)[1]
    return np.bincount(place, ~is_positive).cumsum(), np.bincount(place, is_positive).cumsum()


def roc(is_positive: Marks, scores: Floats) -> Line:
    false_alarms, hits = outcomes(is_positive, scores)
    return np.append(0, false_alarms / false_alarms[-1]), np.append(0, hits / hits[-1])


def precision_recall(is_positive: Marks, scores: Floats) -> Line:
    """Сходинки, площа під якими дорівнює середній влучності."""
    false_alarms, hits = outcomes(is_positive, scores)
    rises = np.diff(hits, prepend=0) > 0
    recall, precision = hits[rises] / hits[-1], (hits / (hits + false_alarms))[rises]
    return np.append(0, recall.repeat(2)[:-1]), precision.repeat(2)


def distribution(scores: Floats) -> Line:
    """Частка обʼєктів, оцінка яких не більша за `x`."""
    values, counts = np.unique(scores, return_counts=True)
    return values.repeat(2), np.append(0, (counts.cumsum() / len(scores)).repeat(2)[:-1])


def averaged(lines: list[Line]) -> Line:
    """Усереднює криві за висотою, тож і площа під результатом середня. Зайві злами пропускає."""
    corners = np.unique(np.concatenate([x for x, _ in lines]))
    if len(corners) > MOST_CORNERS:
        corners = np.linspace(corners[0], corners[-1], MOST_CORNERS)
    # At a step `interp` gives its end, and in a mirror, its start.
    before = [np.interp(-corners, -x[::-1], y[::-1]) for x, y in lines]
    after = [np.interp(corners, x, y) for x, y in lines]
    return corners.repeat(2), np.c_[np.mean(before, axis=0), np.mean(after, axis=0)].ravel()


def calibration(came_true: Marks, promised: Floats, objects: int) -> Line:
    """Середня ймовірність і справжня частка в рівних за розміром кошиках."""
    bins = min(MOST_BINS, max(3, objects // FEWEST_IN_BIN))
    edges = np.quantile(promised, np.linspace(0, 1, bins + 1)[1:-1])
    place = np.unique(np.searchsorted(edges, promised), return_inverse=True)[1]
    rows = np.bincount(place)
    return np.bincount(place, promised) / rows, np.bincount(place, came_true) / rows
