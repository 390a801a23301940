"""The textbook tests that our verdicts are measured against, written apart from the helper."""

import numpy as np
from scipy import stats

LOSSES = {
    "accuracy": lambda truth, said: (said >= 0.5) != truth,
    "recall": lambda truth, said: said < 0.5,
    "mae": lambda truth, said: abs(said - truth),
    "rmse": lambda truth, said: (said - truth) ** 2,
    "r2": lambda truth, said: (said - truth) ** 2,
    "brier": lambda truth, said: (said - truth) ** 2,
    "log_loss": lambda truth, said: -np.log(np.where(truth, said, 1 - said)),
}


def finds_a_difference(metric, truth, predicted, units):
    """DeLong's test, or a paired t test over units, which on rows is nearly McNemar's."""
    if metric == "roc_auc":
        return delong(truth == 1, predicted, units)
    if metric not in LOSSES:  # there is no standard test, so take the t test of accuracy
        losses = predicted.argmax(axis=-1) != truth
    else:
        losses = LOSSES[metric](truth, predicted)
    counted = truth == 1 if metric == "recall" else np.ones(len(truth), dtype=bool)
    units = np.unique(units[counted], return_inverse=True)[1]
    gaps = np.bincount(units, (1.0 * losses[0] - losses[1])[counted]) / np.bincount(units)
    return abs(gaps.mean()) > stats.t.ppf(0.975, len(gaps) - 1) * stats.sem(gaps)


def delong(is_ill, scores, units):
    """For units that are wholly ill or wholly well, and of one size."""
    ranks, variance = stats.rankdata(scores, axis=1), 0
    for side in (~is_ill, is_ill):
        passed = (ranks[:, side] - stats.rankdata(scores[:, side], axis=1)) / (~side).sum()
        gaps = (passed[0] - passed[1]).reshape(len(np.unique(units[side])), -1).mean(axis=1)
        variance += stats.sem(gaps) ** 2
    return abs(gaps.mean()) > 1.96 * variance**0.5
