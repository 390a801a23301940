"""Populations of two models whose quality is set apart, as `support.populations` gives them."""

import numpy as np
from scipy.special import expit, softmax
from scipy.stats import norm

from support.populations import owners


def alike(rng, n, share):
    """Standard normal for each of two models, with `share` of the variance in common."""
    return share**0.5 * rng.normal(size=n) + (1 - share) ** 0.5 * rng.normal(size=(2, n))


def pair(values):
    return np.broadcast_to(values, 2)[:, None]


def answers(accuracies, groups, rows=1, clumping=0.0, shared=0.5, uneven=False):
    """Right or wrong answers. `clumping` is the part of a model's luck that its group holds."""

    def sample(rng, scale=1):
        units = (
            owners(rng, groups * scale, rows) if uneven else np.arange(groups * scale).repeat(rows)
        )
        of_group, of_row = alike(rng, groups * scale, shared), alike(rng, len(units), shared)
        luck = pair(clumping) ** 0.5 * of_group[:, units] + (1 - pair(clumping)) ** 0.5 * of_row
        truth = rng.integers(2, size=len(units))
        return truth, 1.0 * np.where(luck < norm.ppf(pair(accuracies)), truth, 1 - truth), units

    return sample


def rankings(areas, ill, well, spreads=1.0, rows=1, clumping=0.5):
    """Scores with these ROC AUCs; among the ill they are `spreads` times as varied."""

    def sample(rng, scale=1):
        units = np.arange((ill + well) * scale).repeat(rows)
        truth = (units < ill * scale).astype(int)
        of_person, of_row = alike(rng, units[-1] + 1, 0.5), alike(rng, len(units), 0.5)
        luck = clumping**0.5 * of_person[:, units] + (1 - clumping) ** 0.5 * of_row
        gaps = norm.ppf(pair(areas)) * np.hypot(1, pair(spreads))
        return truth, expit(luck * np.where(truth, pair(spreads), 1) + gaps * (truth - 0.5)), units

    return sample


def errors(rmses, groups, tails=0.0, rows=1):
    """Normal errors whose scale differs from group to group by a lognormal factor of `tails`."""

    def sample(rng, scale=1):
        units = np.arange(groups * scale).repeat(rows)
        scales = np.exp(pair(tails) * rng.normal(size=(2, groups * scale)) - pair(tails) ** 2)
        truth = rng.normal(0, 3, len(units))
        return truth, truth + pair(rmses) * scales[:, units] * alike(rng, len(units), 0.3), units

    return sample


def labels(recalls, rows, shares, fall=0.0):
    """One-hot answers among many classes; the rarest is recalled less often by `fall`."""
    shares = np.asarray(shares) / np.sum(shares)

    def sample(rng, scale=1):
        n, classes = rows * scale, len(shares)
        truth = rng.choice(classes, n, p=shares)
        knows = alike(rng, n, 0.5) < norm.ppf(pair(recalls) - fall * truth / classes)
        said = np.where(knows, truth, rng.choice(classes, (2, n), p=shares))
        return truth, np.eye(classes, dtype=bool)[said], np.arange(n)

    return sample


def tables(gaps, rows, shares):
    """Probabilities of many classes; a model scores the true class `gaps` above the others."""
    shares = np.asarray(shares) / np.sum(shares)

    def sample(rng, scale=1):
        n, classes = rows * scale, len(shares)
        truth = rng.choice(classes, n, p=shares)
        scores = alike(rng, n * classes, 0.5).reshape(2, n, classes)
        scores += pair(gaps)[..., None] * np.eye(classes)[truth]
        return truth, softmax(2 * scores + np.log(shares), axis=-1), np.arange(n)

    return sample


def items(scale_of, skills, groups, rows=1):
    """A score for each item, with no truth: `scale_of` turns a normal luck into it."""

    def sample(rng, scale=1):
        units = np.arange(groups * scale).repeat(rows)
        luck = (alike(rng, groups * scale, 0.6)[:, units] + alike(rng, len(units), 0.6)) / 2**0.5
        return None, scale_of(pair(skills) + luck), units

    return sample


def dice(luck):
    return expit(1.2 * luck)


def marks(luck):
    return np.clip(np.round(luck), 1, 5)
