"""Seeds, folds, subgroups and classes, held to the same bounds as a plain test.

Their power is printed beside the usual shortcut's, with no bound: the shortcut buys its own with
false verdicts.
"""

import numpy as np
import pytest
from scipy.stats import norm
from sklearn.metrics import precision_recall_fscore_support

from konverty import evaluate
from support.populations import by_scikit_learn, many_classes, two_classes
from support.standard_tests import t_test

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::konverty.ScoreWarning")]
TESTS = 600
LEAST = 0.92 - 1.96 * np.sqrt(0.92 * 0.08 / TESTS)  # less the simulation's own error
MOST = 0.05 + 1.96 * np.sqrt(0.05 * 0.95 / TESTS)


def holds(frame, true):
    return ((frame["low"] <= true) & (true <= frame["high"])).tolist()


def simulate(one_test, true):
    """The least coverage, and the shares of our verdicts and of the shortcut's."""
    rng, runs = np.random.default_rng(2), []
    for seed in range(TESTS):
        report, shortcut = one_test(rng, {"repeats": 400, "seed": seed})
        covered = holds(report.scores, true) + holds(report.differences, true[0] - true[1])
        runs.append([*covered, report.differences["proven"].item(), shortcut])
    *coverage, ours, shortcut = np.mean(runs, axis=0)
    print(f"coverage {np.round(coverage, 3)}, verdicts {ours:.3f} against {shortcut:.3f}")
    return min(coverage), ours


def seeded(accuracies, seeds, rows, spread, group=1):
    """Each run's skill strays from its method's by `spread`; the shortcut takes one run each."""

    def one_test(rng, options):
        units = np.arange(rows) // group
        truth, runs, said = rng.integers(2, size=rows), {}, {}
        hardness = 0.5 * rng.normal(size=rows)[units] + 0.5 * rng.normal(size=rows)
        for method, accuracy, count in zip("аб", accuracies, seeds, strict=True):
            own = 0.5 * rng.normal(size=rows)
            wobble = spread if count > 1 else 0  # a method that is run once has no seed
            runs[method] = [f"{method}{seed}" for seed in range(count)]
            for run in runs[method]:
                skill = norm.ppf(accuracy) * np.hypot(1, wobble) + rng.normal(0, wobble)
                is_right = hardness + own + 0.5 * rng.normal(size=rows) < skill
                said[run] = np.where(is_right, truth, 1 - truth)
        report = evaluate(truth, said, metrics="accuracy", runs=runs, groups=units, **options)
        return report, t_test(1.0 * (said["а0"] == truth) - (said["б0"] == truth), units)

    return one_test


SEEDS = {
    "five seeds": ((5, 5), 1000, 0.08),
    "three seeds": ((3, 3), 1000, 0.08),
    "two seeds": ((2, 2), 1000, 0.08),
    "three seeds against a fixed model": ((3, 1), 1000, 0.08),
    "three seeds that outweigh the test": ((3, 3), 4000, 0.15),
    "two seeds that outweigh the test, against a fixed model": ((2, 1), 4000, 0.15),
    "three seeds that outweigh the test, against a fixed model": ((3, 1), 4000, 0.1),
    "three seeds, 15 groups": ((3, 3), 300, 0.08, 20),
}


@pytest.mark.parametrize("name", SEEDS)
def test_methods_are_compared_through_their_seeds(name):
    among_equals, false_verdicts = simulate(seeded((0.85, 0.85), *SEEDS[name]), [0.85, 0.85])
    among_others, _ = simulate(seeded((0.88, 0.81), *SEEDS[name]), [0.88, 0.81])
    assert min(among_equals, among_others) >= LEAST and false_verdicts <= MOST


def nearest_mean(train, labels, test):
    means = np.array([train[labels == label].mean(axis=0) for label in (0, 1)])
    return ((test[:, None] - means) ** 2).sum(axis=2).argmin(axis=1)


def two_views(rng, gaps, rows):
    """Each model sees ten features of its own, in which the classes stand `gaps` apart."""
    truth = rng.integers(2, size=rows)
    return truth, [rng.normal(size=(rows, 10)) + gap / 10**0.5 * truth[:, None] for gap in gaps]


def crossed(gaps, rows, repeats):
    """Real five-fold cross-validation; the shortcut pools the rows as if they were a test."""

    def one_test(rng, options):
        truth, views = two_views(rng, gaps, rows)
        folds = np.array([rng.permutation(rows) % 5 for _ in range(repeats)])
        said = np.empty((2, repeats, rows), dtype=int)
        for model, repeat, fold in np.ndindex(2, repeats, 5):
            out, view = folds[repeat] == fold, views[model]
            said[model, repeat, out] = nearest_mean(view[~out], truth[~out], view[out])
        truth, said = np.tile(truth, repeats), said.reshape(2, -1)
        design = {"folds": folds.ravel(), "groups": np.tile(np.arange(rows), repeats)}
        report = evaluate(
            truth, {"а": said[0], "б": said[1]}, metrics="accuracy", **design, **options
        )
        return report, t_test(1.0 * (said[0] == truth) - (said[1] == truth), design["groups"])

    return one_test


def accuracy_of_training(gap, rows):
    """The mean over training sets of a fold's size, each judged on new rows."""
    rng, scores = np.random.default_rng(0), []
    for _ in range(1000):
        truth, [view] = two_views(rng, [gap], rows + 1000)
        scores.append(np.mean(nearest_mean(view[:rows], truth[:rows], view[rows:]) == truth[rows:]))
    return np.mean(scores)


@pytest.mark.parametrize("repeats", [1, 3])
def test_folds_speak_of_the_way_of_training(repeats):
    results = [
        simulate(crossed(gaps, 120, repeats), [accuracy_of_training(gap, 96) for gap in gaps])
        for gaps in [(0.7, 0.7), (2.4, 1)]
    ]
    assert min(coverage for coverage, _ in results) >= LEAST and results[0][1] <= MOST


def test_every_subgroup_and_every_class_is_covered():
    rng, covered = np.random.default_rng(2), []
    kinds, ill = many_classes(60, [8, 3, 1], 2, rows=3), two_classes(150, 0.3, 2, rows=2)
    truth, [table], _ = kinds(rng, 3000)
    of_classes = np.transpose(precision_recall_fscore_support(truth, table.argmax(axis=1))[:3])
    truth, [risk], _ = ill(rng, 2000)
    area = by_scikit_learn("roc_auc", truth, risk)
    for seed in range(TESTS):
        truth, [table], people = kinds(rng)
        options = {"groups": people, "repeats": 400, "seed": seed}
        classes = evaluate(truth, {"м": table}, metrics="accuracy", **options).classes
        truth, [risk], options["groups"] = ill(rng)
        by = np.digitize(options["groups"], [20, 60])
        parts = evaluate(truth, {"м": risk}, metrics="roc_auc", by=by, **options).subgroups
        if len(classes) == 9:
            known = np.r_[classes["value"].notna(), parts["value"].notna()]
            covered.append(
                np.where(known, holds(classes, of_classes.ravel()) + holds(parts, area), np.nan)
            )
    print(coverage := np.nanmean(covered, axis=0).round(3))
    assert coverage.min() >= LEAST
