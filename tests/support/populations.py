"""Populations with a known truth: scikit-learn's metric on a very large sample, not our estimates.

A population is a function of a generator and a scale. At scale 1 it gives one test, as the
arguments of `evaluate`; at a large scale, the same thing many times over.
"""

from functools import partial

import numpy as np
from scipy.special import expit, logit, softmax
from sklearn import metrics as sk

OF_ANSWERS = {
    "accuracy": sk.accuracy_score,
    "balanced_accuracy": sk.balanced_accuracy_score,
    "precision": sk.precision_score,
    "recall": sk.recall_score,
    "specificity": partial(sk.recall_score, pos_label=0),
    "npv": partial(sk.precision_score, pos_label=0),
    "f1": sk.f1_score,
    "mcc": sk.matthews_corrcoef,
    "f1_macro": partial(sk.f1_score, average="macro"),
}
OF_SCORES = {
    "roc_auc": sk.roc_auc_score,
    "average_precision": sk.average_precision_score,
    "brier": sk.brier_score_loss,
    "log_loss": sk.log_loss,
}
OF_NUMBERS = {
    "mae": sk.mean_absolute_error,
    "rmse": lambda *columns: sk.mean_squared_error(*columns) ** 0.5,  # 1.3 has no function for it
    "r2": sk.r2_score,
    "mape": sk.mean_absolute_percentage_error,
}


def by_scikit_learn(metric, truth, predicted, threshold=0.5):
    if truth is None:
        return predicted.mean()
    if metric in ("roc_auc", "average_precision") and predicted.ndim == 2:
        truth = np.eye(predicted.shape[1])[truth]
    if metric in OF_ANSWERS:
        answers = predicted.argmax(axis=1) if predicted.ndim == 2 else predicted >= threshold
        return OF_ANSWERS[metric](truth, answers.astype(int))
    return (OF_SCORES | OF_NUMBERS)[metric](truth, predicted)


def owners(rng, units, rows):
    """Each unit's rows: one, or a skewed number with that mean."""
    return np.arange(units).repeat(
        1 if rows == 1 else 1 + rng.negative_binomial(2, 2 / (rows + 1), units)
    )


def noise(rng, groups, models, columns=()):
    """Standard normal, half of it a unit's own; half of either part is common to all models."""

    def common_and_own(n):
        return (rng.normal(size=(n, *columns)) + rng.normal(size=(models, n, *columns))) / 2**0.5

    return (common_and_own(groups[-1] + 1)[:, groups] + common_and_own(len(groups))) / 2**0.5


def two_classes(units, share, gap, rows=1, models=1):
    """Calibrated probabilities from normal scores, with the classes `gap` apart."""

    def sample(rng, scale=1):
        groups = owners(rng, units * scale, rows)
        truth = (rng.random(units * scale) < share).astype(int)[groups]
        scores = noise(rng, groups, models) + gap * (truth - 0.5)
        return truth, expit(gap * scores + np.log(share / (1 - share))), groups

    return sample


def many_classes(units, shares, gap, rows=1, models=1):
    shares = np.asarray(shares) / np.sum(shares)

    def sample(rng, scale=1):
        groups = owners(rng, units * scale, rows)
        truth = rng.choice(len(shares), units * scale, p=shares)[groups]
        scores = noise(rng, groups, models, shares.shape) + gap * np.eye(len(shares))[truth]
        return truth, softmax(gap * scores + np.log(shares), axis=-1), groups

    return sample


def numbers(units, skew, rows=1, models=1):
    """Normal errors, or with `skew`, prices and their errors that are normal once logged."""

    def sample(rng, scale=1):
        groups = owners(rng, units * scale, rows)
        signal, luck = noise(rng, groups, 1)[0], noise(rng, groups, 1)[0]
        truth, predicted = signal + luck / 2, signal + noise(rng, groups, models) / 3
        if skew:
            truth, predicted = np.exp(skew * truth), np.exp(skew * predicted)
        return truth, predicted, groups

    return sample


def copied(population, rows):
    """The hardest groups: all rows of a unit are the same, so it is right or wrong as a whole."""

    def sample(rng, scale=1):
        truth, predicted, units = population(rng, scale)
        groups = owners(rng, len(units), rows)
        return truth[groups], predicted[:, groups], groups

    return sample


def overconfident(population):
    """The same answers with probabilities pushed towards 0 and 1, as a network gives them."""

    def sample(rng, scale=1):
        truth, predicted, groups = population(rng, scale)
        return truth, expit(3 * logit(predicted)), groups

    return sample
