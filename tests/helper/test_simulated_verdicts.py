"""Seeded simulations that hold coverage, false verdicts and power together.

Coverage alone rewards width, and power alone rewards recklessness. The truth is scikit-learn's
metric on a very large sample, and no caveat excuses a miss.
"""

from typing import NamedTuple

import numpy as np
import pytest

from konverty import evaluate
from support.populations import by_scikit_learn, numbers, two_classes
from support.rivals import answers, dice, errors, items, labels, marks, rankings, tables
from support.standard_tests import finds_a_difference

ZIPF = 1 / np.arange(1, 51)
SEVEN = [12, 4, 4, 3, 2, 1, 1]


class Case(NamedTuple):
    metric: str
    equal: object
    different: object
    false_verdicts: float = 0.05  # 0.1 where only one model has a heavy tail or a wider spread
    is_tame: bool = True  # and so deserves no caveat
    tests: int = 500


CASES = {
    "12 large groups": Case(
        "accuracy", answers(0.9, 12, 100, 0.05), answers((0.97, 0.95), 12, 100)
    ),
    "10 huge groups": Case("accuracy", answers(0.75, 10, 300), answers((0.75, 0.72), 10, 300)),
    "6 groups": Case("accuracy", answers(0.85, 6, 50, 0.3), answers((0.87, 0.77), 6, 50, 0.02)),
    "clumped errors": Case(
        "accuracy", answers(0.97, 20, 30, 0.9), answers((0.9, 0.72), 15, 30, 0.6)
    ),
    "one clumped, one not": Case(
        "accuracy", answers(0.97, 20, 30, (0.9, 0)), answers((0.95, 0.91), 40, 30, 0.2), 0.1
    ),
    "uneven groups": Case(
        "recall",
        answers(0.9, 15, 40, 0.3, uneven=True),
        answers((0.9, 0.72), 15, 40, 0.2, uneven=True),
    ),
    "rows": Case("accuracy", answers(0.8, 80), answers((0.98, 0.88), 80), tests=1500),
    "ROC AUC, unequal spreads": Case(
        "roc_auc", rankings(0.97, 30, 270, (1, 3)), rankings((0.99, 0.95), 30, 270), 0.1
    ),
    "ROC AUC, large groups": Case(
        "roc_auc", rankings(0.97, 8, 12, rows=20), rankings((0.9, 0.86), 5, 5, 1, 100, 0.005)
    ),
    "high ROC AUC in groups": Case(
        "roc_auc",
        rankings(0.97, 15, 30, (1, 3), 10),
        rankings((0.99, 0.95), 10, 20, 1, 10, 0.2),
        0.1,
    ),
    "log-loss": Case("log_loss", rankings(0.9, 50, 50), rankings((0.95, 0.87), 50, 50)),
    "RMSE": Case("rmse", errors(1, 100), errors((1, 1.3), 100)),
    "RMSE, one heavy tail": Case(
        "rmse", errors(1, 100, (0.9, 0)), errors((1, 1.45), 100, (0.5, 0)), 0.1, is_tame=False
    ),
    "R², one heavy tail in 500 rows": Case(
        "r2", errors(1, 500, (0.9, 0)), errors((1, 1.24), 500, (0.7, 0)), 0.1, is_tame=False
    ),
    "MAE, 6 periods": Case("mae", errors(1, 6, 0.3, 10), errors((1, 1.7), 6, 0.1, 10)),
    "50 classes": Case("f1_macro", labels(0.8, 500, ZIPF), labels((0.85, 0.7), 500, ZIPF, 0.4)),
    "a class of four rows": Case(
        "f1_macro", labels(0.7, 300, [49, 49, 1.3]), labels((0.9, 0.65), 300, [30, 30, 20, 18, 1.3])
    ),
    "MCC": Case("mcc", answers(0.85, 100), answers((0.92, 0.77), 100)),
    "macro ROC AUC": Case("roc_auc", tables(2, 200, SEVEN), tables((2.2, 1.75), 200, SEVEN)),
    "Dice, 30 scans": Case("mean", items(dice, 2, 30), items(dice, (2.3, 1.75), 30)),
    "Dice, 12 patients": Case("mean", items(dice, 2, 12, 10), items(dice, (2.3, 1.6), 12, 10)),
    "marks near the top": Case("mean", items(marks, 5, 60), items(marks, (5, 4.4), 60)),
    "skewed losses": Case("mean_loss", items(np.exp, 0, 80), items(np.exp, (0, 0.5), 80)),
    "rewards of either sign": Case(
        "mean", items(np.positive, 0, 25), items(np.positive, (0.3, -0.25), 25)
    ),
}
QUICK = "12 large groups"


def error_of(share, tests):
    """How far a simulation may stray from a true share by chance alone."""
    return 1.96 * np.sqrt(share * (1 - share) / tests)


def report_on(metric, population, rng, seed):
    truth, predicted, units = test = population(rng)
    are_labels = predicted.dtype == bool
    models = dict(enumerate(predicted.argmax(-1) if are_labels else predicted, 100))
    threshold = 0.5 if predicted.ndim == 2 else None
    options = {"threshold": threshold, "groups": units, "repeats": 500, "seed": seed}
    return evaluate(truth, models, metrics=metric, **options), test


def simulate(metric, population, tests):
    """Shares of tests: three intervals that cover, our verdicts, the standard's, caveats."""
    rng = np.random.default_rng(2)
    truth, predicted, _ = population(rng, 10**6 // len(population(rng)[2]))
    first, second = (by_scikit_learn(metric, truth, one) for one in predicted)
    true, runs = np.array([first, second, first - second]), []
    for seed in range(tests):
        report, test = report_on(metric, population, rng, seed)
        low, high = (np.r_[report.scores[x], report.differences[x]] for x in ("low", "high"))
        verdicts = report.differences["proven"].item(), finds_a_difference(metric, *test)
        runs.append([*((low <= true) & (true <= high)), *verdicts, bool(report.caveats)])
    *coverage, ours, standard, caveats = np.mean(runs, axis=0)
    print(
        f"coverage {np.round(coverage, 3)}, verdicts {ours} against {standard}, caveats {caveats}"
    )
    return coverage, ours, standard, caveats


@pytest.mark.filterwarnings("ignore::konverty.ScoreWarning")
@pytest.mark.parametrize(
    "name",
    [name if name == QUICK else pytest.param(name, marks=pytest.mark.slow) for name in CASES],
)
def test_intervals_cover_equals_stay_equal_and_a_real_difference_is_found(name):
    case = CASES[name]
    among_equals, false_verdicts, _, caveats = simulate(case.metric, case.equal, case.tests)
    among_others, power, standard_power, _ = simulate(case.metric, case.different, case.tests)
    # Between equal models, a difference that misses its zero is a false verdict, bounded below.
    assert min(*among_equals[:2], *among_others) >= 0.92 - error_of(0.92, case.tests)
    assert false_verdicts <= case.false_verdicts + error_of(case.false_verdicts, case.tests)
    assert standard_power >= 0.7, "the case is too hard to say anything about power"
    assert power >= 0.7 * standard_power
    assert caveats <= 0.1 if case.is_tame else caveats > 0.5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("metric", "population"),
    [
        pytest.param("accuracy", two_classes(300, 0.5, 1, models=20), id="20 models"),
        pytest.param("roc_auc", two_classes(150, 0.2, 1.5, models=6), id="6 rankings"),
        pytest.param("accuracy", two_classes(6, 0.5, 1, rows=30, models=6), id="6 groups"),
        pytest.param("rmse", numbers(100, skew=0.8, models=4), id="skewed errors"),
    ],
)
def test_among_many_equal_models_few_reports_prove_any_difference(metric, population):
    rng, tests = np.random.default_rng(2), 300
    reports = (report_on(metric, population, rng, seed)[0] for seed in range(tests))
    false_verdicts = np.mean([report.differences["proven"].any() for report in reports])
    print(false_verdicts)
    assert false_verdicts <= 0.05 + error_of(0.05, tests)


def test_a_model_that_wins_in_all_of_twelve_groups_is_proven_better():
    for accuracy in (0.97, 1):
        population = answers((accuracy, 0.81), 12, 100, 0.05)
        report, _ = report_on("accuracy", population, np.random.default_rng(0), 0)
        assert "«100» краща за модель «101»" in str(report) and not report.caveats
