"""The textbook tests that our verdicts are measured against, written apart from the helper."""

import numpy as np
from scipy import stats

LOSSES = {
    "accuracy": lambda truth, said: (said >= 0.5) != truth,
    "recall": lambda truth, said: said < 0.5,
    "mae": lambda truth, said: abs(said - truth),
    "mape": lambda truth, said: abs(said / truth - 1),
    "mcc": lambda truth, said: (said >= 0.5) != truth,
    "rmse": lambda truth, said: (said - truth) ** 2,
    "r2": lambda truth, said: (said - truth) ** 2,
    "brier": lambda truth, said: (said - truth) ** 2,
    "log_loss": lambda truth, said: -np.log(np.where(truth, said, 1 - said)),
}


def finds_a_difference(metric, truth, predicted, units):
    """DeLong's test, or a paired t test over units, which on rows is nearly McNemar's."""
    if truth is None:
        return t_test(predicted[0] - predicted[1], units)
    if metric == "roc_auc" and predicted.ndim == 3:
        return macro_delong(truth, predicted)
    if metric == "roc_auc":
        return delong(truth == 1, predicted, units)
    if metric not in LOSSES:  # there is no standard test, so take the t test of accuracy
        losses = predicted.argmax(axis=-1) != truth
    else:
        losses = LOSSES[metric](truth, predicted)
    counted = truth == 1 if metric == "recall" else np.ones(len(truth), dtype=bool)
    return t_test((1.0 * losses[0] - losses[1])[counted], units[counted])


def t_test(gaps, units):
    units = np.unique(units, return_inverse=True)[1]
    gaps = np.bincount(units, gaps) / np.bincount(units)
    return abs(gaps.mean()) > stats.t.ppf(0.975, len(gaps) - 1) * stats.sem(gaps)


def delong(is_ill, scores, units):
    """For units that are wholly ill or wholly well, and of one size."""
    ranks, variance = stats.rankdata(scores, axis=1), 0
    for side in (~is_ill, is_ill):
        passed = (ranks[:, side] - stats.rankdata(scores[:, side], axis=1)) / (~side).sum()
        gaps = (passed[0] - passed[1]).reshape(len(np.unique(units[side])), -1).mean(axis=1)
        variance += stats.sem(gaps) ** 2
    return abs(gaps.mean()) > 1.96 * variance**0.5


def macro_delong(truth, tables):
    """Each row's pull on every class's ROC AUC, added up over the classes."""
    lead, pulls = 0, np.zeros(len(truth))
    for code in np.unique(truth):
        scores = tables[..., code]
        ranks = stats.rankdata(scores, axis=1)
        for side, sign in ((truth != code, -1), (truth == code, 1)):
            passed = (ranks[:, side] - stats.rankdata(scores[:, side], axis=1)) / (~side).sum()
            gaps = sign * (passed[0] - passed[1])
            pulls[side] += (gaps - gaps.mean()) / side.sum()
        lead += gaps.mean()
    return abs(lead) > 1.96 * np.sqrt(pulls @ pulls)
