"""Intervals and the comparison of models, checked against statsmodels."""

import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint, samplesize_confint_proportion

from konverty import accuracy_interval, compare_models, required_test_size

pytestmark = pytest.mark.filterwarnings("ignore::konverty.ScoreWarning")
quick = settings(derandomize=True, database=None, deadline=None, max_examples=150)
DAY = np.array(["2024-01-01"], dtype="M8[D]")
levels = st.floats(0.5, 0.9999)


@quick
@given(st.integers(1, 100) | st.integers(1, 10**9), st.floats(0, 1), levels)
def test_the_interval_is_wilsons(total, share, level):
    correct = round(total * share)
    result = accuracy_interval(correct, total, level=level)
    expected = proportion_confint(correct, total, alpha=1 - level, method="wilson")
    assert (result.low, result.high) == pytest.approx(expected, abs=1e-12)
    assert 0 <= result.low <= result.accuracy <= result.high <= 1
    assert (result.accuracy, result.total, result.level) == (correct / total, total, level)


def test_bounds_are_exact_at_the_extremes():
    for total in range(1, 200):
        assert accuracy_interval(0, total).low == 0
        assert accuracy_interval(total, total).high == 1


@pytest.mark.parametrize("number", [np.uint8, np.int64, np.float32, float])
def test_counts_of_any_type_give_the_same_interval(number):
    assert accuracy_interval(number(100), number(200)) == accuracy_interval(100, 200)


def test_the_sentence_shows_the_level_and_never_rounds_an_error_away():
    assert str(accuracy_interval(99_999, 100_000, level=0.999)) == (
        "Точність 0.99999 (99.9% довірчий інтервал від 0.99987 до 1.00000, n = 100000)."
    )


@quick
@given(st.lists(st.integers(0, 12) | st.integers(0, 500), min_size=4, max_size=4).filter(any))
def test_the_comparison_is_mcnemars_exact_test(cells):
    _, only_a, only_b, _ = cells
    y = np.arange(sum(cells)) % 3
    # Where both are wrong they give different answers, which must not count as a disagreement.
    pred_a = (y + np.repeat([0, 0, 1, 1], cells)) % 3
    pred_b = (y + np.repeat([0, 2, 0, 2], cells)) % 3
    result = compare_models(y, pred_a, pred_b)
    assert (result.only_a, result.only_b, result.total) == (only_a, only_b, len(y))
    assert result.difference == pytest.approx(np.mean(pred_a == y) - np.mean(pred_b == y))
    expected = mcnemar(np.reshape(cells, (2, 2)), exact=True).pvalue
    assert result.p_value == pytest.approx(expected, rel=1e-9, abs=0)


def test_models_that_never_disagree_have_p_of_one():
    assert compare_models([0, 1, 1], [0, 1, 0], [0, 1, 0]).p_value == 1


def test_a_small_p_is_not_printed_as_zero():
    assert str(compare_models([1] * 20, [0] * 20, [1] * 20)) == (
        "Різниця точностей A − B: -1.000 "
        "(правильно класифікувала лише A: 0, лише B: 20, n = 20; p < 0.001)."
    )


@pytest.mark.parametrize(
    ("y_true", "pred_a", "pred_b"),
    [
        ([0, 1, 1], [0.0, 1.0, 1.0], np.array([False, False, True])),
        (pd.Series([0, 1, 2], index=[7, 5, 0]), pd.Series([0, 1, 2]), [[0], [7], [2]]),
        (pd.Categorical(list("абв")), np.array(list("абв")), pd.DataFrame(list("аяв"))),
        ([0.5, 4.5, 4.5], [0.5, 4.5, 4.5], [0.5, 3.5, 4.5]),
        ([4, 4.5, 4], [4, 4.5, 4], [4, 4, 4]),
        (np.full(3, 2**60), [2**60] * 3, pd.array([2**60, 2**60 + 1, 2**60], dtype="Int64")),
    ],
)
def test_labels_are_compared_by_value_and_position(y_true, pred_a, pred_b):
    result = compare_models(y_true, pred_a, pred_b)
    assert (result.only_a, result.only_b) == (1, 0)


@quick
@given(st.floats(0.01, 0.99), st.floats(0.001, 0.5), levels)
def test_the_required_size_is_the_normal_one_rounded_up(accuracy, margin, level):
    expected = samplesize_confint_proportion(accuracy, margin, alpha=1 - level)
    assert required_test_size(accuracy, margin, level=level) == math.ceil(expected)


def test_the_required_size_uses_the_exact_quantile():
    assert required_test_size(0.5, 0.001) == 960_365  # 1.96 would give 960 400


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: accuracy_interval(0.9, 80), TypeError, "^correct: .*кількість, а не частку"),
        (lambda: accuracy_interval(1.0, 80), TypeError, "^correct: .*кількість, а не частку"),
        (lambda: accuracy_interval(True, 80), TypeError, "^correct: "),
        (lambda: accuracy_interval(np.ones(80), 80), TypeError, "^correct: "),
        (lambda: accuracy_interval(8, np.inf), TypeError, "^total: "),
        (lambda: accuracy_interval(80, 72), ValueError, "^correct: .*спершу"),
        (lambda: accuracy_interval(-1, 80), ValueError, "^correct: "),
        (lambda: accuracy_interval(0, 0), ValueError, "^total: "),
        (lambda: accuracy_interval(8, 10, level=95), ValueError, "^level: .*0.95"),
        (lambda: accuracy_interval(8, 10, level="95%"), TypeError, "^level: "),
        (lambda: required_test_size(1.0, 0.02), ValueError, "^accuracy: "),
        (lambda: required_test_size(np.nan, 0.02), ValueError, "^accuracy: "),
        (lambda: required_test_size(0.9, 0), ValueError, "^margin: "),
        (lambda: required_test_size(0.9, 2), ValueError, "^margin: .*0.02"),
        (lambda: required_test_size(0.9, 0.02, level=1), ValueError, "^level: "),
        (lambda: compare_models([], [], []), ValueError, "^y_true: "),
        (lambda: compare_models([0, 1], [0], [0, 1]), ValueError, "^pred_a: довжина 1"),
        (lambda: compare_models([0, 1], [0, 1], [0, None]), ValueError, "^pred_b: пропущено"),
        (lambda: compare_models([0, 1], ["0", "1"], [0, 1]), TypeError, "^pred_a: .*текст"),
        (lambda: compare_models(["а"], ["а"], [0]), TypeError, "^pred_b: .*текст"),
        (lambda: compare_models(["a"], [b"a"], ["a"]), TypeError, "^pred_a: "),
        (lambda: compare_models(DAY, DAY, DAY.astype("M8[ns]")), TypeError, "^pred_b: .*тип"),
        (lambda: compare_models([0, 1], [0, 1], [0.0, 0.8]), ValueError, "^pred_b: .*predict"),
        (lambda: compare_models([0.0, 0.8], [0, 1], [0, 1]), ValueError, "^y_true: .*ймовірності"),
        (lambda: compare_models([0, 1], np.eye(2), [0, 1]), ValueError, "^pred_a: .*таблиця"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
