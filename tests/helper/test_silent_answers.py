"""Inputs that could get a confident wrong answer get the right one or a refusal."""

import io
from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from sklearn import metrics

from konverty import (
    SplitWarning,
    accuracy_interval,
    audit_split,
    audit_tables,
    compare_models,
    evaluate,
    metric_interval,
    split_three,
)

pytestmark = pytest.mark.filterwarnings("error")
interval = partial(metric_interval, repeats=100)

RNG = np.random.default_rng(0)
Y = RNG.integers(2, size=200)
RISK = 0.2 * Y + 0.8 * RNG.random(200)
GUESS = (RISK > 0.5).astype(int)
WEIGHTS = np.where(Y == GUESS, 1.0, 5.0)
WORDS = np.array(["немає", "діабет"])


def accuracy(truth, guess):
    return np.mean(truth == guess)


def balanced(truth, guess):
    return (guess[truth].mean() + 1 - guess[~truth].mean()) / 2


@pytest.mark.parametrize("groups", [None, np.arange(200) // 3 % 50])
def test_weights_are_resampled_with_their_rows(groups):
    def by_hand(rows, guess):
        return np.average(Y[rows] == guess, weights=WEIGHTS[rows])

    weighted = partial(metrics.accuracy_score, sample_weight=WEIGHTS.tolist())
    result = interval(weighted, Y, GUESS, groups=groups)
    expected = interval(by_hand, np.arange(200), GUESS, groups=groups)
    assert (result.low, result.high) == pytest.approx((expected.low, expected.high))
    assert result.low < result.value < result.high


def test_a_column_taken_from_outside_is_noticed_even_if_the_interval_looks_right():
    def among_women(truth, guess):
        return np.mean((truth == guess)[np.arange(200) % 2 == 0])

    for groups in (None, np.arange(200) % 33):
        with pytest.raises(ValueError, match=r"перестановки рядків.*номери рядків"):
            interval(among_women, Y, GUESS, groups=groups)


def test_the_rounding_of_float32_is_no_dependence_on_order():
    errors = RNG.normal(size=5000).astype(np.float32)
    assert not interval(lambda y, p: (y - p).mean(), errors - errors.mean(), 0 * errors).caveats


def test_a_value_outside_its_own_interval_is_refused():
    macro = partial(metrics.f1_score, average="macro", labels=range(14), zero_division=0)
    with pytest.raises(ValueError, match="поза власним інтервалом"):
        interval(macro, np.r_[Y, 2:14], np.r_[GUESS, 2:14])


def test_the_real_error_on_resamples_is_named_and_not_blamed_on_a_class():
    def fragile(truth, guess):
        return pd.Series(truth, guess).reindex(RISK).mean()

    with pytest.raises(ValueError, match=r"^metric: .*ValueError: cannot reindex") as caught:
        interval(fragile, Y, RISK)
    assert "клас" not in str(caught.value)
    assert "duplicate" in str(caught.value.__cause__)


def test_a_rare_class_is_sent_to_evaluate_and_not_to_zero_division():
    with pytest.raises(ValueError, match=r"клас.*evaluate") as caught:
        interval(lambda *pair: metrics.recall_score(*pair), np.arange(200) == 0, GUESS == 1)
    assert "zero_division" not in str(caught.value)


@pytest.mark.parametrize("scorer", [metrics.make_scorer(accuracy), metrics.get_scorer("f1")])
def test_a_scorer_is_refused_by_name(scorer):
    with pytest.raises(TypeError, match=r"^metric: .*make_scorer"):
        interval(scorer, Y, GUESS)


@pytest.mark.parametrize(
    "call",
    [
        lambda a, b: interval(accuracy, a, b),
        lambda a, b: interval(accuracy, a, GUESS, versus=b),
        lambda a, b: compare_models(Y, a, b),
        lambda a, b: split_three(a.to_frame(), stratify=b),
        lambda a, b: audit_split(split_three(200), X=a, y=b),
        lambda a, b: audit_tables({"a": a, "b": b}, {"a": [7], "b": [7]}),
    ],
)
def test_one_index_in_two_orders_is_refused(call):
    truth, other = pd.Series(Y), pd.Series(RNG.integers(2, size=200))
    with pytest.raises(ValueError, match="той самий індекс pandas у різному порядку"):
        call(truth, other[::-1])
    call(truth[::-1], other[::-1])
    call(truth.set_axis(range(300, 100, -1)), other)  # a test cut from a table, and fresh answers


@pytest.mark.parametrize(
    ("truth", "guess"),
    [(Y, 2 * GUESS - 1), (2 * Y - 1, 1.0 * GUESS), (WORDS[Y], GUESS), (Y + GUESS, Y + GUESS + 1)],
)
def test_classes_numbered_in_another_way_are_refused(truth, guess):
    def hits(truth, guess):
        return np.mean(truth.astype(object) == guess)

    with pytest.raises(ValueError, match=r"^versus: серед справжніх немає таких міток"):
        interval(hits, truth, truth, versus=guess)
    assert interval(hits, truth, truth, versus=guess, exact_labels=True).value > 0.4


def test_whole_scores_and_whole_forecasts_are_not_labels():
    assert not interval(metrics.roc_auc_score, Y, (RISK * 5).astype(int) + 1).caveats
    assert not interval(metrics.mean_absolute_error, 2 * (Y + GUESS), GUESS + 1).caveats
    assert interval(lambda y, p: abs(y - p).mean(), 2 * Y, 2 * Y + 1 + 2 * GUESS * Y).value > 1


def test_a_positive_class_chosen_by_the_alphabet_is_refused():
    with pytest.raises(ValueError, match="y_true == 'діабет'"):
        interval(metrics.roc_auc_score, WORDS[Y], RISK + Y / 5)
    with pytest.raises(ValueError, match="y_true == 1"):
        interval(lambda *pair: metrics.roc_auc_score(*pair), 2 - Y, RISK + Y / 5)
    told = partial(metrics.average_precision_score, pos_label="діабет")
    assert not interval(told, WORDS[Y], RISK).caveats
    assert not interval(metrics.roc_auc_score, WORDS[Y], 1 - RISK).caveats


def test_a_percentage_of_zero_is_refused_but_a_big_error_is_not():
    sales = np.r_[0, 1e6 * RISK[1:]]
    mape = metrics.mean_absolute_percentage_error
    with pytest.raises(ValueError, match=r"нулі \(позиції: 0\)"):
        interval(mape, sales, sales + 1, versus=sales + 2)
    with pytest.raises(ValueError, match=r"нулі \(позиції: 0\)"):
        evaluate(sales, {"м": sales + 1}, metrics=[mape], repeats=100)
    assert not interval(metrics.mean_squared_error, sales, sales[::-1]).caveats


@pytest.mark.parametrize("copies", [1, 5])
def test_an_own_metric_that_saw_no_error_still_allows_for_one(copies):
    people = np.arange(100).repeat(copies)
    result = metric_interval(lambda y, p: p[y].mean(), people < 20, people < 30, groups=people)
    assert result.low == pytest.approx(accuracy_interval(20, 20).low, abs=0.03)
    assert result.high == 1 and not result.caveats


@pytest.mark.parametrize("endless", [{"repeats": 100_001}, {"level": 1 - 1e-5}])
def test_work_that_would_never_end_is_refused(endless):
    with pytest.raises(ValueError, match=f"^{next(iter(endless))}: .*100 000"):
        metric_interval(accuracy, Y, GUESS, **endless)


@pytest.mark.parametrize(
    ("level", "shown"),
    [(1 - 0.05 / 3, "98.3"), (0.9, "90"), (0.9975, "99.75"), (0.99999, "99.999"), (1e-4, "0.01")],
)
def test_a_level_is_printed_short_but_never_as_certainty(level, shown):
    assert f"({shown}% довірчий" in str(accuracy_interval(1, 2, level=level))


@pytest.mark.parametrize("spelling", ["{}.0", "{},00"])
def test_ids_rewritten_as_fractions_are_told_in_a_stable_split(spelling):
    ids = [spelling.format(person) for person in range(200)]
    with pytest.warns(SplitWarning, match="тест тепер інший"):
        split_three(200, groups=ids, stable=True)
    split_three(200, groups=ids)


def through_csv(table, **options):
    return pd.read_csv(io.StringIO(table.to_csv(**{"index": False} | options)))


MEASURED = pd.DataFrame(RNG.normal(size=(60, 4)) * [1e-3, 1, 100, 1e7], columns=list("abcd"))
MEASURED.loc[::7, "b"] = np.nan
SAVED = {
    "float32": lambda table: table.astype("float32"),
    "float32, widened again": lambda table: table.astype("float32").astype(float),
    "float32 in a file": lambda table: through_csv(table.astype("float32")),
    "float32 in polars": lambda table: pl.from_pandas(table.astype("float32")),
    "only the copies": lambda table: pd.concat([table[:20].astype({"b": "float32"}), table[20:]]),
    "csv": through_csv,
    "excel's digits": lambda table: through_csv(table, float_format="%.15g"),
    "lists": lambda table: table.astype("float32").to_dict("list"),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_copies_are_found_however_their_numbers_were_saved(save):
    [finding] = audit_tables(MEASURED[:40], save(MEASURED[20:]))
    assert finding.rows == tuple(range(20, 60))


def test_copies_are_found_behind_saved_row_numbers_and_stray_spaces():
    train = through_csv(pd.DataFrame({"відгук": ["добре", "дуже погано"]}), index=True)
    test = through_csv(pd.DataFrame({"відгук": ["дуже  погано ", "Добре"]}), index=True)
    assert [finding.rows for finding in audit_tables(train, test)] == [(1, 2)]


@pytest.mark.parametrize(
    "column",
    [1.7e9 + np.arange(40) / 1000, 50.450123 + np.arange(40) / 1e6, 1e15 + np.arange(40)],
    ids=["milliseconds", "latitude", "long numbers"],
)
def test_close_measurements_are_not_copies(column):
    assert audit_tables({"a": column[::2]}, {"a": column[1::2]}) == []


@pytest.mark.parametrize("table", [pl.DataFrame, pa.table])
def test_a_gap_does_not_round_big_integers(table):
    X = table({"a": [2**60, None, 2**60 + 1, 5]})
    assert audit_split([[0, 1], [2, 3]], X=X) == audit_split([[0, 1], [2, 3]], X=X["a"]) == []
    assert audit_tables(X[:2], table({"a": [2**60 + 1, 5]})) == []


def test_sorting_is_not_advised_for_an_index_that_repeats():
    truth = pd.Series(Y, np.arange(200) // 2)
    with pytest.raises(ValueError, match="з однієї таблиці"):
        compare_models(truth, truth, truth[::-1])
