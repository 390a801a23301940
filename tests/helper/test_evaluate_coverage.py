"""Seeded simulations: intervals hold the population's value, and equal models stay equal."""

from functools import partial

import numpy as np
import pytest

from konverty import evaluate
from konverty.evaluation.intervals.student import expanded_tail
from konverty.evaluation.metrics.formulas import METRICS
from konverty.evaluation.metrics.tallying import tally_of
from konverty.evaluation.predictions.held_out import read_held_out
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

BINARY, NUMBERS = [*OF_ANSWERS, *OF_SCORES], list(OF_NUMBERS)
MANY = ["accuracy", "balanced_accuracy", "f1_macro", "brier", "log_loss"]
slow = partial(pytest.param, marks=pytest.mark.slow)
TESTS = 600  # a coverage of 0.95 is then measured to within 0.018


def resampled(metrics, truth, predicted, threshold, groups, rng):
    """The bounds that plain resampling of units gives, as in `metric_interval`."""
    sources = {METRICS[name].source for name in metrics}
    test, units = (
        read_held_out(truth, {"м": predicted}, sources, None, threshold, groups),
        groups[-1] + 1,
    )
    times = rng.multinomial(units, np.full(units, 1 / units), size=500)
    times = np.pad(times, [(0, 0), (0, 20)]).astype(float)  # the phantoms weigh nothing
    sums = {s: tally_of(s, test, "м").contributions.weighted(times) for s in sources}
    tail = expanded_tail(0.95, units)
    with np.errstate(all="ignore"):
        draws = [METRICS[name].formula(sums[METRICS[name].source]) for name in metrics]
        return np.nanquantile(draws, [tail, 1 - tail], axis=1)


@pytest.mark.filterwarnings("ignore:All-NaN")
@pytest.mark.parametrize(
    ("population", "metrics"),
    [
        pytest.param(two_classes(170, 0.12, 3.3), ["balanced_accuracy"], id="quick"),
        slow(two_classes(170, 0.12, 3.3), BINARY, id="rare class, good model"),
        slow(two_classes(600, 0.025, 1.8), BINARY, id="rare class, weak model"),
        slow(overconfident(two_classes(100, 0.3, 2.8)), BINARY, id="overconfident"),
        slow(two_classes(60, 0.2, 2, rows=10), BINARY, id="12 sick of 60 patients"),
        slow(two_classes(40, 0.5, 2.5, rows=10), BINARY, id="40 patients"),
        slow(copied(two_classes(30, 0.5, 2.8), rows=10), BINARY, id="right or wrong as a whole"),
        slow(many_classes(150, [40, 30, 15, 10, 5], 3), MANY, id="5 unequal classes"),
        slow(many_classes(100, [1] * 10, 2), MANY, id="10 small classes"),
        slow(many_classes(40, [1] * 3, 2, rows=10), MANY, id="3 classes of patients"),
        slow(numbers(150, skew=0), NUMBERS, id="normal errors"),
        slow(numbers(100, skew=0.8), NUMBERS, id="skewed errors"),
        slow(numbers(40, skew=0.8, rows=10), NUMBERS, id="skewed errors in groups"),
    ],
)
def test_an_interval_covers_or_says_it_may_not_and_is_not_needlessly_wide(population, metrics):
    rng, threshold = np.random.default_rng(2), None if metrics in (MANY, NUMBERS) else 0.5
    truth, [predicted], _ = population(rng, 400_000 // len(population(rng)[0]))
    true = np.array([by_scikit_learn(name, truth, predicted) for name in metrics])
    runs = []
    for seed in range(TESTS):
        truth, [predicted], groups = population(rng)
        options = {"threshold": threshold, "groups": groups, "repeats": 500, "seed": seed}
        report = evaluate(truth, {"м": predicted}, metrics=metrics, **options)
        low, high = report.scores[["low", "high"]].to_numpy().T
        told = [any(METRICS[name].title in text for text in report.caveats) for name in metrics]
        misled = ((true < low) | (high < true)) & ~np.array(told)
        old_low, old_high = resampled(metrics, truth, predicted, threshold, groups, rng)
        runs.append(
            [misled, high - low, (old_low <= true) & (true <= old_high), old_high - old_low]
        )
    misled, width, old_coverage, old_width = np.nanmean(runs, axis=0)
    print(*zip(metrics, (1 - misled).round(3), (width / old_width).round(2), strict=True), sep="\n")
    assert (misled <= 0.08).all()
    assert (width <= 1.3 * old_width)[old_coverage >= 0.92].all()


@pytest.mark.parametrize(
    ("population", "metric"),
    [
        slow(two_classes(80, 0.5, 2, models=2), "accuracy", id="2 models"),
        slow(two_classes(300, 0.5, 1, models=20), "accuracy", id="20 models"),
        slow(two_classes(150, 0.2, 1.5, models=6), "roc_auc", id="6 rankings"),
        slow(two_classes(12, 0.5, 1, rows=10, models=10), "accuracy", id="12 groups"),
        slow(numbers(100, skew=0.8, models=3), "rmse", id="skewed errors"),
        slow(numbers(40, skew=0, models=8), "mae", id="8 regressions"),
    ],
)
def test_among_equal_models_few_reports_prove_a_difference(population, metric):
    rng, proven = np.random.default_rng(2), 0
    for seed in range(TESTS):
        truth, predicted, groups = population(rng)
        threshold = 0.5 if metric == "accuracy" else None
        options = {"threshold": threshold, "groups": groups, "repeats": 500, "seed": seed}
        report = evaluate(truth, dict(enumerate(predicted, 2)), metrics=[metric], **options)
        proven += report.differences["proven"].any()
    print(proven / TESTS)
    assert proven / TESTS <= 0.05 + 1.96 * np.sqrt(0.05 * 0.95 / TESTS)
