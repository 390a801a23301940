"""Every metric's interval holds the population's value, on tests that show few of its errors."""

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from konverty import Study, evaluate, metric_interval
from support.populations import (
    OF_ANSWERS,
    OF_NUMBERS,
    OF_SCORES,
    by_scikit_learn,
    copied,
    many_classes,
    numbers,
    overconfident,
    two_classes,
)
from support.rivals import rankings

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::konverty.ScoreWarning")]
TESTS = 500
LEAST = 0.92 - 1.96 * np.sqrt(0.92 * 0.08 / TESTS)  # less the simulation's own error
BINARY, NUMBERS = [*OF_ANSWERS, *OF_SCORES], list(OF_NUMBERS)
MANY = ["accuracy", "balanced_accuracy", "f1_macro", "mcc", *OF_SCORES]
CASES = {
    "rare class, good model": (two_classes(170, 0.12, 3.3), BINARY),
    "rare class, weak model": (two_classes(600, 0.025, 1.8), BINARY),
    "overconfident": (overconfident(two_classes(100, 0.3, 2.8)), BINARY),
    "12 sick of 60 patients": (two_classes(60, 0.2, 2, rows=10), BINARY),
    "right or wrong as a whole": (copied(two_classes(30, 0.5, 2.8), rows=10), BINARY),
    "10 small classes": (many_classes(100, [1] * 10, 2), MANY),
    "3 classes of patients": (many_classes(40, [1] * 3, 2, rows=10), MANY),
    "7 uneven classes, good model": (many_classes(200, [12, 4, 4, 3, 2, 1, 1], 3.3), MANY),
    "30 classes by Zipf's law": (many_classes(400, 1 / np.arange(1, 31), 2.5), MANY),
    "skewed errors": (numbers(100, skew=0.8), NUMBERS),
    "skewed errors in groups": (numbers(40, skew=0.8, rows=10), NUMBERS),
    "4 groups": (numbers(4, skew=0, rows=10), NUMBERS[:-1]),  # near zero, MAPE has no mean
}


@pytest.mark.parametrize("name", CASES)
def test_every_metric_covers(name):
    population, metrics = CASES[name]
    rng, threshold = np.random.default_rng(2), 0.5 if metrics == BINARY else None
    truth, [predicted], _ = population(rng, 400_000 // len(population(rng)[0]))
    true, runs = np.array([by_scikit_learn(metric, truth, predicted) for metric in metrics]), []
    for seed in range(TESTS):
        truth, [predicted], groups = population(rng)
        options = {"threshold": threshold, "groups": groups, "repeats": 500, "seed": seed}
        scores = evaluate(truth, {"м": predicted}, metrics=metrics, **options).scores
        covers = (scores["low"] <= true) & (true <= scores["high"])
        runs.append(covers.where(scores["value"].notna()).astype(float))
    coverage = dict(zip(metrics, np.nanmean(runs, axis=0).round(3).tolist(), strict=True))
    print(coverage)
    assert min(coverage.values()) >= LEAST


def test_metric_interval_covers_a_high_roc_auc_of_twelve_positives():
    rng, covered = np.random.default_rng(2), 0
    for seed in range(TESTS):
        truth, (scores, _), _ = rankings(0.97, 12, 100)(rng)
        result = metric_interval(roc_auc_score, truth, scores, repeats=500, seed=seed)
        covered += result.low <= 0.97 <= result.high and not result.caveats
    assert covered / TESTS >= LEAST


@pytest.mark.parametrize("name", ["rare class, weak model", "12 sick of 60 patients"])
def test_the_cost_of_errors_covers_and_so_does_a_saving(name):
    population, rng, costs = CASES[name][0], np.random.default_rng(2), (20, 1)

    def losses(truth, scores):
        alarms = scores >= np.array([[0.1], [0.5]])
        return np.mean(costs[0] * (truth > alarms) + costs[1] * (truth < alarms), axis=1)

    truth, scores, _ = population(rng, 400_000 // len(population(rng)[0]))
    true, runs = losses(truth, scores), []
    true = np.append(true, true[0] - true[1])
    options = {"threshold": {"а": 0.1, "б": 0.5}, "study": Study(costs=costs), "repeats": 500}
    for seed in range(TESTS):
        truth, [scores], groups = population(rng)
        models = {"а": scores, "б": scores}
        report = evaluate(truth, models, metrics="cost", groups=groups, seed=seed, **options)
        low, high = (np.r_[report.scores[x], report.differences[x]] for x in ("low", "high"))
        runs.append((low <= true) & (true <= high))
    print(np.mean(runs, axis=0))
    assert np.mean(runs, axis=0).min() >= LEAST
