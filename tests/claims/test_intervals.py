"""What docs/deeper/intervals.md says in words."""

import numpy as np
import pytest
from scipy.stats import binom

from konverty import accuracy_interval, evaluate, required_test_size
from support.claims import backs
from support.records import numbers


@backs("deeper/intervals.md", "на тисячі обʼєктів різниці майже немає")
def test_the_intervals_nearly_agree_on_a_large_test():
    bounds = numbers("intervals/wald_wilson", "850 із 1000")
    assert bounds[:2] == pytest.approx(bounds[2:], abs=0.002)


@backs("deeper/intervals.md", "понад сто відсотків", "інтервал стискається в точку")
def test_wald_passes_one_and_shrinks_to_a_point_while_wilson_does_neither():
    _, wald_high, _, wilson_high = numbers("intervals/wald_wilson", "19 із   20")
    assert wilson_high < 1 < wald_high
    wald_low, wald_high, wilson_low, wilson_high = numbers("intervals/wald_wilson", "20 із   20")
    assert wilson_low < wald_low == wald_high == wilson_high == 1


@backs("deeper/intervals.md", "промахується вдвічі частіше, ніж обіцяв")
def test_wald_misses_twice_as_often_as_promised_on_an_ordinary_test():
    wald, wilson = numbers("intervals/exact_coverage", "100  0.92")
    assert (1 - wald) / 0.05 == pytest.approx(2, abs=0.2)
    assert wilson >= 0.95


@backs("deeper/intervals.md", "95% він дає лише в середньому")
@pytest.mark.parametrize("label", ["n =  20", "n = 100"])
def test_only_wilson_keeps_the_promise_on_average(label):
    wald, wilson = numbers("intervals/exact_coverage", label)
    assert wilson == pytest.approx(0.95, abs=0.005)
    assert wald < 0.94


@backs("deeper/intervals.md", "інтервал для F1 широкий")
def test_few_positives_leave_f1_uncertain_by_about_a_tenth():
    score, low, high = numbers("intervals/bootstrap", "F1")
    assert low < score < high
    assert (high - low) / 2 == pytest.approx(0.1, abs=0.02)


@backs("deeper/intervals.md", "тягнеться далі, ніж угору")
def test_the_interval_of_roc_auc_reaches_further_down_than_up():
    score, low, high = numbers("intervals/bootstrap", "ROC AUC")
    assert score - low > high - score + 0.01


@backs("deeper/intervals.md", "бутстреп обіцяє повноту рівно одиницю", "Покриття зростає")
def test_resampling_cannot_draw_an_error_that_it_never_saw():
    _, low, high, phantom_low, _ = numbers("intervals/unseen_errors", "9 з 9")
    assert low == high == 1 and phantom_low < 0.9
    resampling, with_phantoms = numbers("intervals/unseen_errors", "покриття")
    assert resampling < 70 and with_phantoms >= 95


@backs("deeper/intervals.md", "у великому тесті уявні обʼєкти губляться серед справжніх")
def test_in_a_large_test_evaluate_agrees_with_wilson():
    truth, answers = np.ones(1000, dtype=int), (np.arange(1000) < 900).astype(int)
    [row] = evaluate(truth, {"модель": answers}, metrics=["recall"]).scores.itertuples()
    wilson = accuracy_interval(900, 1000)
    assert (row.low, row.high) == pytest.approx((wilson.low, wilson.high), abs=0.002)


@backs("reference.md", "тоді хибних висновків найбільше")
def test_the_reference_tells_where_false_verdicts_are_likeliest():
    tests = ["12 груп", "40 груп", "ROC AUC", "RMSE"]
    coverage, false, _ = np.transpose(
        [numbers("intervals/evaluate_coverage", x)[-3:] for x in tests]
    )
    assert coverage.min() >= 92
    assert false[:3].max() <= 5 < false[3] <= 10


@backs(
    "own-data/predictions.md", "мережа краща за базову модель", "інтервал для різниці містить нуль"
)
def test_the_sample_of_predictions_shows_one_verdict_of_each_kind():
    assert numbers("recipes/predictions", "Модель «мережа» краща")[1] > 0
    gap, low, high = numbers("recipes/predictions", "Різницю між моделями «ліс»")
    assert low < 0 < gap < high


@backs("deeper/intervals.md", "бери перший рядок: це найгірший випадок")
def test_an_accuracy_of_one_half_needs_the_largest_test():
    worst, *others = (numbers("intervals/planning", p)[0] for p in ["0.50", "0.70", "0.85", "0.95"])
    assert worst > max(others)


@backs("deeper/intervals.md", "більший тест лише зсуває цей провал")
@pytest.mark.parametrize("n", [20, 100, 10_000])
def test_wilson_dips_as_deep_near_one_on_a_test_of_any_size(n):
    # Just above the interval of a test with one mistake, only a flawless test covers the truth.
    truth = accuracy_interval(n - 1, n).high
    assert n * (1 - truth) < 1
    assert truth**n == pytest.approx(0.84, abs=0.005)


@backs("deeper/intervals.md", "за рядками вдвічі вужчий", "як і обіцяє")
def test_only_the_interval_over_patients_comes_near_its_promise():
    row_width, row_coverage, _ = numbers("intervals/grouped_rows", "за рядками")
    width, coverage, error = numbers("intervals/grouped_rows", "за пацієнтами")
    assert width / row_width == pytest.approx(2, abs=0.2)
    assert row_coverage < 0.75
    assert abs(coverage - 0.95) < error


@backs(
    "deeper/intervals.md", r"\frac{k + 1{,}92 \pm 1{,}96 \sqrt{k\,(n - k)/n + 0{,}96}}{n + 3{,}84}"
)
@pytest.mark.parametrize(("k", "n"), [(92, 100), (20, 20), (3, 7)])
def test_the_formula_for_paper_gives_wilsons_interval(k, n):
    half = 1.96 * np.sqrt(k * (n - k) / n + 0.96)
    bounds = (k + 1.92 + np.array([-half, half])) / (n + 3.84)
    interval = accuracy_interval(k, n)
    assert bounds == pytest.approx([interval.low, interval.high], abs=0.0005)


@backs("deeper/intervals.md", r"n = 3{,}84\,p\,(1 - p) / m^2")
def test_the_formula_for_paper_gives_the_size_of_a_test():
    assert pytest.approx(required_test_size(0.9, 0.02), rel=0.002) == 3.84 * 0.9 * 0.1 / 0.02**2


@backs("deeper/intervals.md", r"значуща, якщо |a - b| > 1 + 1{,}96 \sqrt{a + b}")
def test_the_rule_for_paper_nearly_always_agrees_with_the_exact_mcnemar_test():
    a, b = np.mgrid[:100, :100]
    on_paper = abs(a - b) > 1 + 1.96 * np.sqrt(a + b)
    p_value = 2 * binom.cdf(np.minimum(a, b), a + b, 0.5)
    assert p_value[on_paper].max() < 0.05
    assert p_value[~on_paper].min() > 0.045
