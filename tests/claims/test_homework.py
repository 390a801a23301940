"""What the solutions of the homework say in words."""

import numpy as np
import pytest
from scipy import stats
from sklearn.datasets import load_digits, load_wine

from konverty import accuracy_interval
from support.assignments import ocean_errors, solved
from support.claims import backs
from support.records import numbers, output
from support.variants import run_with

LEAKS = ["копії", "кодування", "вибір k", "масштаб"]


@backs("homework.md", "впорядковано за сортом", "у хвіст потрапив лише третій сорт")
def test_wine_is_sorted_so_its_tail_holds_one_class():
    labels = load_wine().target.tolist()
    assert labels == sorted(labels)
    tail, stratified = output("homework/wine").split("стратифікація")
    assert "[59 71  3]" in tail
    assert "['missing_class']" in tail
    assert "аудит: []" in stratified
    assert numbers("homework/wine", "хвіст")[0] < 1 / 3
    assert numbers("homework/wine", "стратифікація")[0] > 0.9


@backs("homework.md", "поділили перше місце, і ми взяли більше")
def test_two_values_of_k_tie_and_the_larger_is_chosen():
    scores = {k: numbers("homework/tumours", f"k = {k:2}:")[0] for k in (1, 5, 15, 45)}
    best = [k for k, score in scores.items() if score == max(scores.values())]
    assert len(best) == 2
    assert numbers("homework/tumours", "обрано") == [max(best)]


@backs("homework.md", "обіцяти «девʼять із десяти» тут не можна", "пропускає кожну пʼяту")
def test_recall_of_nine_in_ten_is_seen_but_four_in_five_is_not_ruled_out():
    _, _, recall, low, _ = numbers("homework/tumours", "повнота")
    assert low < 0.8 < 0.9 < recall


@backs("homework.md", "«так» правильна лише тоді, коли модель не пропустила жодної")
def test_in_any_variant_only_a_test_without_a_miss_proves_nine_in_ten():
    # A stratified fifth of 212 malignant tumours is rounded either way.
    for total in (42, 43):
        assert accuracy_interval(total - 1, total).low < 0.9 < accuracy_interval(total, total).low


@backs("homework.md", "потрібної повноти не сягає й верхня межа")
def test_some_variant_misses_so_many_that_nine_in_ten_is_refuted():
    found = solved("homework/tumours", VARIANT=3).answers["повнота"]
    assert accuracy_interval(found.sum(), len(found)).high < 0.9


@backs("homework.md", "інтервали перетинаються", "протилежних випадків немає")
def test_the_intervals_overlap_yet_the_paired_test_decides():
    *_, rbf_low, _ = numbers("homework/digits", "rbf    C")
    *_, linear_high = numbers("homework/digits", "linear C")
    assert rbf_low < linear_high
    assert numbers("homework/digits", "лише linear") == [0]
    assert numbers("homework/digits", "p =")[0] < 0.05


@backs("homework.md", "ядро rbf попереду", "довести це вдається лише")
def test_rbf_nearly_always_leads_but_few_variants_prove_it():
    ahead, variants = numbers("homework/digits_power", "попереду")
    proven, _ = numbers("homework/digits_power", "доведено")
    assert 0 < proven < variants / 3 < 0.9 * variants < ahead
    power = [numbers("homework/digits_power", f"із {size:4}")[0] for size in (539, 1000, 1500)]
    assert power == sorted(power)
    assert power[0] < 50


@backs("homework.md", "якщо добирати C щоразу заново")
def test_the_power_is_that_of_the_models_which_the_solution_chose():
    models = run_with("homework/digits_power", VARIANTS=1, REPEATS=1)["models"]
    chosen = {
        kernel: numbers("homework/digits", f"{kernel:6} C")[0] for kernel in ("rbf", "linear")
    }
    assert {model.kernel: model.C for model in models} == chosen


@backs("homework.md", "написали тринадцять людей")
def test_thirteen_people_wrote_the_digits():
    description = " ".join(load_digits().DESCR.split())
    assert "copy of the test set" in description
    assert "different 13 to the test set" in description


@backs(
    "homework.md",
    "обидва інтервали містять нуль",
    "Він вужчий і для інерції ледь оминає нуль",
    "з поправкою на два порівняння дає той самий висновок",
)
def test_the_ocean_model_leads_but_not_convincingly():
    done = solved("homework/ocean")
    yearly = ocean_errors(done).groupby(done.year[done.test]).mean()
    for gain in done.report.differences.itertuples():
        assert gain.low < 0 < gain.value and not gain.proven
        student = stats.ttest_rel(yearly[gain.model], yearly["модель"])
        assert np.ptp(student.confidence_interval()) < gain.high - gain.low
        assert student.pvalue > 0.05 / 2
        assert (student.pvalue < 0.05) == (gain.model == "інерція")


@backs("homework.md", "найбільше її завищують копії", "ціна масштабування близька до нуля")
def test_the_planted_leaks_rank_as_the_solution_says_and_only_scaling_is_free():
    rows = [numbers("homework/suspect_prices", leak) for leak in LEAKS]
    assert rows == sorted(rows, reverse=True)
    assert [abs(price) > error for price, error in rows] == [True, True, True, False]


@backs("homework.md", "менше за суму окремих цін")
def test_all_leaks_cost_less_than_their_sum_and_explain_the_suspect_score():
    together, error = numbers("homework/suspect_prices", "усі разом")
    assert together + error < sum(numbers("homework/suspect_prices", leak)[0] for leak in LEAKS)
    honest, _ = numbers("homework/suspect_prices", "чесно")
    assert abs(honest + together - numbers("homework/suspect", "точність")[0]) < 0.03


@backs("homework.md", "копії лишаться найдорожчими")
@pytest.mark.slow
@pytest.mark.parametrize("variant", [1, 5, 8])
def test_in_other_variants_copies_stay_the_dearest_and_scaling_nearly_free(variant):
    results = solved("homework/suspect_prices", VARIANT=variant).results
    prices = {leak: results[leak].mean() for leak in LEAKS}
    assert max(prices, key=prices.get) == "копії"
    assert abs(prices["масштаб"]) < 0.02
    assert results["усі разом"].mean() < sum(prices.values())


@backs("homework.md", "її знак залежить від варіанта")
@pytest.mark.slow
def test_the_sign_of_the_scaling_price_depends_on_the_variant():
    first, second = (solved("homework/suspect_prices", VARIANT=v).results for v in (5, 8))
    assert first["масштаб"].mean() < 0 < second["масштаб"].mean()
