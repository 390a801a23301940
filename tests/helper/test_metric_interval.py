"""metric_interval: its bounds against scipy, its coverage, and what it will not vouch for."""

import tracemalloc
import warnings
from dataclasses import FrozenInstanceError
from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse, stats
from scipy.special import expit
from sklearn.metrics import (
    average_precision_score,
    f1_score,
    log_loss,
    precision_score,
    recall_score,
    roc_auc_score,
)

from konverty import MetricInterval, ScoreWarning, accuracy_interval, metric_interval

pytestmark = pytest.mark.filterwarnings("error")
interval = partial(metric_interval, repeats=100)

RNG = np.random.default_rng(0)
Y = RNG.integers(2, size=60)
SCORES = 0.3 * Y + 0.7 * RNG.random(60)
GUESSES = (SCORES > 0.5).astype(int)
GROUPS = np.sort(RNG.integers(15, size=60))


def mae(truth, guess):
    return np.abs(truth - guess).mean()


def accuracy(truth, guess):
    return (truth == guess).mean()


def f1(truth, guess):
    return 2 * (truth & guess).sum() / (truth.sum() + guess.sum())


def numbers(result):
    return result.value, result.low, result.high


def by_scipy(statistic, units, level):
    """scipy's percentile bounds over the units' numbers, at the expanded level."""
    t = stats.t.ppf((1 + level) / 2, units - 1)
    return stats.bootstrap(
        [np.arange(units)],
        statistic,
        confidence_level=2 * stats.norm.cdf(t * (units / (units - 1)) ** 0.5) - 1,
        n_resamples=2000,
        method="percentile",
        random_state=np.random.default_rng(7),
    ).confidence_interval


@pytest.mark.parametrize("level", [0.8, 0.95])
def test_bounds_over_rows_are_scipys(level):
    result = metric_interval(mae, Y, SCORES, level=level, seed=7)
    expected = by_scipy(lambda rows: mae(Y[rows], SCORES[rows]), 60, level)
    assert numbers(result) == pytest.approx((mae(Y, SCORES), *expected))
    assert (result.units, result.level, result.caveats) == (60, level, ())


def test_bounds_of_a_difference_over_whole_groups_are_scipys():
    members = [np.flatnonzero(group == GROUPS) for group in np.unique(GROUPS)]

    def difference(drawn):
        rows = np.concatenate([members[group] for group in drawn])
        return mae(Y[rows], SCORES[rows]) - mae(Y[rows], GUESSES[rows])

    result = metric_interval(mae, Y, SCORES, versus=GUESSES, groups=GROUPS, seed=7)
    expected = difference(range(len(members))), *by_scipy(difference, len(members), 0.95)
    assert numbers(result) == pytest.approx(expected)
    assert result.units == len(members)


def patients(count):
    """Ten rows a patient, each patient with an accuracy of their own."""

    def draw(rng):
        groups = np.arange(count).repeat(10)
        right = rng.random(len(groups)) < expit(1.5 + 2 * rng.normal(size=count))[groups]
        return accuracy, np.ones_like(right), right, groups

    return draw, stats.norm.expect(lambda z: expit(1.5 + 2 * z))


def rare_class(rng):
    truth = rng.random(400) < 0.1
    return f1, truth, rng.random(400) < np.where(truth, 0.7, 0.05), None


def five_positives(rng):
    truth = rng.random(200) < 0.025
    guess = rng.random(200) < np.where(truth, 0.7, 0.3 / 39)  # precision and recall are both 0.7
    refused = (truth | guess).sum() < 4  # F1 would be undefined in too many resamples
    return five_positives(rng) if refused else (f1, truth, guess, None)


def strong_ranking(rng):
    def auc(truth, risk):
        return np.searchsorted(np.sort(risk[~truth]), risk[truth]).mean() / (~truth).sum()

    truth = np.arange(112) < 12
    return auc, truth, rng.normal(truth * stats.norm.ppf(0.97) * 2**0.5), None


def regression(rng):
    return mae, np.zeros(90), rng.normal(size=90), None


def coverage(draw, truth, studies, repeats):
    rng = np.random.default_rng(0)
    covered = 0
    for seed in range(studies):
        metric, y_true, y_pred, groups = draw(rng)
        result = metric_interval(metric, y_true, y_pred, groups=groups, repeats=repeats, seed=seed)
        covered += result.low <= truth <= result.high
    return covered / studies


def test_whole_groups_cover_the_truth_where_wilson_over_rows_does_not():
    draw, truth = patients(40)
    rng = np.random.default_rng(0)
    wilsons = [accuracy_interval(draw(rng)[2].sum(), 400) for _ in range(200)]
    assert np.mean([each.low <= truth <= each.high for each in wilsons]) < 0.75
    assert coverage(draw, truth, studies=200, repeats=200) > 0.9


@pytest.mark.slow
@pytest.mark.parametrize(
    ("draw", "truth"),
    [
        patients(10),
        patients(5),
        (rare_class, 2 * 0.07 / (0.1 + 0.07 + 0.045)),
        (regression, (2 / np.pi) ** 0.5),
        (strong_ranking, 0.97),
        (five_positives, 0.7),
    ],
    ids=["10 groups", "5 groups", "F1", "MAE", "high AUC", "F1 of five"],
)
def test_an_own_metrics_interval_covers(draw, truth):
    with warnings.catch_warnings(action="ignore", category=ScoreWarning):  # five groups are few
        covered = coverage(draw, truth, studies=500, repeats=500)
    print(covered)
    assert covered >= 0.92 - 1.96 * np.sqrt(0.92 * 0.08 / 500)


SHUFFLED = RNG.permutation(60)
STORES = {
    "list": np.ndarray.tolist,
    "shuffled index": lambda column: pd.Series(column, SHUFFLED),
    "nullable": lambda column: pd.Series(column, SHUFFLED).convert_dtypes(),
    "objects": lambda column: pd.Series(column, dtype=object),
    "categorical": pd.Categorical,
    "one-column table": pd.DataFrame,
    "polars": pl.Series,
}


@pytest.mark.parametrize("store", STORES.values(), ids=STORES)
def test_the_metric_gets_plain_arrays_however_the_columns_are_stored(store):
    def strict(truth, guess):
        assert (truth.dtype.kind, guess.dtype.kind, truth.ndim, guess.ndim) == ("i", "f", 1, 1)
        return mae(truth, guess)

    result = interval(strict, store(Y), store(SCORES), groups=store(GROUPS))
    assert result == interval(strict, Y, SCORES, groups=GROUPS)


def test_text_labels_with_a_column_of_probabilities_per_class():
    labels = pd.Series(np.array(["ні", "так"])[Y], SHUFFLED, dtype="category")
    table = pd.DataFrame({"ні": 1 - SCORES, "так": SCORES}, SHUFFLED).convert_dtypes()
    for metric in (log_loss, own(log_loss)):
        expected = interval(metric, Y, np.c_[1 - SCORES, SCORES])
        assert numbers(interval(metric, labels, table)) == pytest.approx(numbers(expected))


def test_several_labels_per_row():
    truth, guess = np.c_[Y, 1 - Y], np.c_[GUESSES, 1 - Y]
    assert interval(mae, sparse.csr_array(truth), guess) == interval(mae, truth, guess)
    tags = [np.arange(row % 3 + 1) for row in range(60)]
    assert interval(lambda a, _: np.mean([len(row) for row in a]), tags, tags).value == 2


def test_a_metric_cannot_spoil_the_data():
    def careless(truth, guess):
        guess -= truth
        return np.abs(guess).mean()

    scores = SCORES.copy()
    assert numbers(interval(careless, Y, scores)) == numbers(interval(mae, Y, SCORES))
    assert scores.tolist() == SCORES.tolist()


def test_memory_does_not_grow_with_the_resamples():
    column = np.arange(10_000.0)
    tracemalloc.start()
    metric_interval(mae, column, -column, repeats=500)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20 * column.nbytes


@pytest.mark.parametrize(
    ("result", "sentence"),
    [
        (
            MetricInterval(0.8, 0.7, 0.9, 21, 0.95, "f1_score", grouped=True),
            "Значення метрики f1_score: 0.800 (95% довірчий інтервал від 0.700 до 0.900, "
            "бутстреп за 21 групою).",
        ),
        (
            MetricInterval(24222.2, 18694.1, 30741.3, 111, 0.9),
            "Значення метрики: 24222 (90% довірчий інтервал від 18694 до 30741, "
            "бутстреп за 111 рядками).",
        ),
        (
            MetricInterval(0.0002, -0.000001, 0.0004, 101, 0.95, "mae", paired=True),
            "Різниця метрики mae між першою і другою моделями: +0.00020 (95% довірчий інтервал "
            "від +0.00000 до +0.00040, бутстреп за 101 рядком).",
        ),
    ],
)
def test_the_sentence_suits_the_scale_and_the_count(result, sentence):
    assert str(result) == sentence
    with pytest.raises(FrozenInstanceError):
        result.low = 0


def test_the_sentence_names_the_metric_and_the_units():
    assert "mae:" in str(interval(partial(mae), Y, SCORES))
    assert "метрики:" in str(interval(lambda *pair: mae(*pair), Y, SCORES))
    assert "за 10 групами" in str(interval(mae, Y, SCORES, groups=np.arange(60) % 10))


def own(metric):
    """The same metric, which the helper does not recognise."""
    return lambda *pair: metric(*pair)


def raising(truth, guess):
    if not truth.any():
        raise ValueError("one class")
    return guess[truth].mean()


FOUR = np.arange(60) < 4
WORDS = np.array(["Низький", "Дуже низький"])
TOWNS = ["Львів", "Львів ", *"абвгдежзик"] * 5


@pytest.mark.parametrize(
    ("call", "caveat"),
    [
        (lambda: interval(mae, Y, SCORES, groups=np.arange(60) % 5), "одиниць лише 5"),
        (lambda: interval(mae, Y[:5], SCORES[:5]), "одиниць лише 5"),
        (lambda: interval(recall_score, FOUR, FOUR, versus=~FOUR), "менше пʼяти рядків класу"),
        (lambda: interval(mae, SCORES, SCORES + 0.1), "не має ширини"),
        (lambda: interval(mae, Y, SCORES, versus=SCORES), "не має ширини"),
        (lambda: interval(mae, SCORES, SCORES + 0.1, versus=SCORES - 0.1), "не має ширини"),
        (
            lambda: interval(own(average_precision_score), FOUR, SCORES),
            r"не визначена на \d із 100",
        ),
        (lambda: interval(raising, FOUR, SCORES), r"не визначена на \d із 100"),
        (lambda: interval(lambda y, p: p[y].mean(), FOUR, SCORES), r"не визначена на \d із 100"),
        (lambda: interval(own(roc_auc_score), FOUR, SCORES), r"не визначена на \d із 100"),
        (lambda: interval(own(precision_score), Y, FOUR), r"не визначена на \d із 100"),
        (lambda: interval(mae, Y, SCORES, groups=TOWNS), "«Львів», «Львів »"),
        (lambda: interval(accuracy, WORDS[Y], np.char.upper(WORDS[GUESSES])), "Як один клас"),
    ],
)
def test_a_doubt_is_one_warning_and_part_of_the_sentence(call, caveat):
    with pytest.warns(ScoreWarning, match=caveat) as caught:
        result = call()
    [warning] = caught
    assert warning.filename == __file__
    assert str(result).endswith(f"). {warning.message}")
    assert np.isfinite(numbers(result)).all()


def test_five_percent_of_the_resamples_may_be_dropped_and_no_more():
    def failing(times):
        answers = iter([0.5, *[np.inf] * times, *np.linspace(0, 1, 100)])
        return lambda *_: next(answers)

    with pytest.warns(ScoreWarning):
        assert interval(failing(5), Y, Y).dropped == 5
    with pytest.raises(ValueError, match=r"^metric: не визначена на 6 із 100.*клас"):
        interval(failing(6), Y, Y)


def test_another_warning_of_the_metric_is_shown_once():
    def noisy(truth, guess):
        warnings.warn("old", FutureWarning, stacklevel=1)
        return mae(truth, guess)

    with pytest.warns(FutureWarning) as caught:
        interval(noisy, Y, SCORES)
    assert len(caught) == 1


def test_free_text_has_no_labels_to_misspell():
    truth = [f"речення {row}" for row in range(60)]
    assert interval(accuracy, truth, truth[:30] + ["інше"] * 30).caveats == ()


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"metric": "f1"}, TypeError, "^metric: .*не функція"),
        ({"metric": lambda *_: np.nan}, ValueError, "^metric: .*скінченного числа.*nan"),
        ({"metric": partial(f1_score, average=None)}, ValueError, "^metric: .*одного"),
        ({"metric": f1_score, "y_pred": SCORES}, ValueError, "^metric: .*continuous"),
        ({"metric": precision_score, "versus": 0 * Y}, ValueError, "^metric: .*zero_division"),
        ({"y_true": [1], "y_pred": [1]}, ValueError, "^y_true: .*принаймні дві"),
        ({"y_true": [], "y_pred": []}, ValueError, "^y_true: .*принаймні дві"),
        ({"groups": ["Оля"] * 60}, ValueError, "^groups: .*принаймні дві"),
        ({"groups": ["", *range(59)]}, ValueError, r"^groups: пропущено.*: 0\)"),
        ({"y_true": pd.array([*Y[1:], None])}, ValueError, r"^y_true: пропущено.*: 59\)"),
        ({"y_pred": np.c_[Y, [np.nan, *Y[1:]]]}, ValueError, r"^y_pred: пропущено.*: 0\)"),
        ({"versus": Y[1:]}, ValueError, "^versus: довжина 59"),
        ({"level": 95}, ValueError, "^level: "),
        ({"repeats": 99}, ValueError, "^repeats: .*100"),
        ({"level": 0.999}, ValueError, "^repeats: .*repeats=5000"),
        ({"seed": None}, TypeError, "^seed: "),
    ],
)
def test_bad_arguments_are_named(arguments, error, message):
    with pytest.raises(error, match=message):
        metric_interval(**{"metric": mae, "y_true": Y, "y_pred": GUESSES} | arguments)
