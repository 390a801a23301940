"""The forecast recipe: the right report on a reader's file, and none on noise."""

import re
from math import pi, sqrt

import numpy as np
import pandas as pd
import pytest
from scipy.signal import lfilter
from scipy.stats import ttest_rel
from sklearn.dummy import DummyRegressor

from konverty import evaluate
from support.recipe_tables import shops
from support.recipes import Spy, cook, count_claims, from_page, holds, save_excel, source

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")
SCRIPT = source("forecast")
DAILY = {"DATE": "день", "VALUE": "попит", "SERIES": "код", "STEP": "D", "HORIZON": 4, "SEASON": 7}
WEEKLY = DAILY | {"SERIES": None, "STEP": "W", "SEASON": 52}


def forecast(table, **settings):
    return cook(SCRIPT, **DAILY | settings, DATA=table)


def with_promotions(table, seed=0, effect=4):
    is_on = np.random.default_rng([seed, 1]).random(len(table)) < 0.2
    return table.assign(акція=np.where(is_on, "так", "ні"), попит=table["попит"] + effect * is_on)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_panel_from_excel_gets_the_error_that_its_horizon_allows(site, tmp_path, suffix):
    table = shops(500)
    file = save_excel(table, tmp_path / f"попит.{suffix}")
    report = cook(from_page(site, "forecast"), **DAILY, DATA=file)
    # A random walk errs by √horizon normal shocks; a step ahead it would be half of this.
    assert holds(report.interval("mae"), sqrt(4) * sqrt(2 / pi))
    assert not report.claims

    assert report.numbers("У тесті рядків: …груп: #") == [6]
    for words in ["на 4 дні наперед", "за часом", "за 3 фолдами", "Ібрагімов і Мюллер [2]"]:
        assert words in report.saved.section("Метод")
    assert len(report.saved.tables["MAE у підгрупах"]) == 1 + 6 * 2


def spied(table, **settings):
    """Runs the recipe with a model that notes the number of each day it is shown."""
    spy = Spy("номер", DummyRegressor(strategy="constant", constant=0))
    table = table.assign(номер=(table["день"] - table["день"].min()).dt.days)
    return spy, cook(SCRIPT, spy.models, **DAILY | settings, DATA=table, KNOWN=["номер"])


def test_training_ends_a_horizon_before_each_fold_and_before_the_test():
    table = shops(200, memory=0.3, weekly=1)
    spy, report = spied(table)
    assert [min(held) - max(train) for train, held in [*spy.folds, (spy.work, spy.test)]] == [4] * 4
    assert max(spy.folds[-1][1]) == max(spy.work)

    # A model that foresees no change is the last value known four days before.
    known = table.dropna().sort_values("день")
    test = known[known["день"] >= known["день"].min() + pd.Timedelta(days=min(spy.test))]
    origins = test.assign(день=test["день"] - pd.Timedelta(days=4))
    pairs = pd.merge_asof(origins, known, on="день", by="код")
    naive = (pairs["попит_x"] - pairs["попит_y"]).abs().mean()
    assert report.interval("mae")[0] == pytest.approx(naive, abs=0.001)


def test_nothing_is_chosen_by_what_came_after_the_training():
    table = shops(200, memory=0.3, weekly=1)
    is_later = (table["день"] - table["день"].min()).dt.days > max(spied(table)[0].work)
    before, after = forecast(table), forecast(table.assign(попит=table["попит"] + 50 * is_later))
    assert before.text.partition("У тесті")[0] == after.text.partition("У тесті")[0]
    assert before.interval("mae") != after.interval("mae")


def test_a_promotion_known_in_advance_is_used():
    table = with_promotions(shops(450, memory=0, weekly=1))
    report = forecast(table, KNOWN=["акція"])
    assert report.claims
    assert holds(report.interval("mae"), sqrt(2 / pi))


def weeks(count, seed=0, effect=1.0, memory=0.5):
    """Weekly sales with a yearly season, lasting shocks and promotions."""
    rng = np.random.default_rng(seed)
    shocks, is_on = lfilter([1], [1, -memory], rng.normal(0, 40, count)), rng.random(count) < 0.3
    sales = 1000 + 200 * np.sin(np.arange(count) * 2 * pi / 52) + shocks + 150 * effect * is_on
    table = pd.DataFrame({"день": pd.date_range("2022-01-03", periods=count, freq="7D")})
    return {"DATA": table.assign(попит=sales, акція=is_on), "KNOWN": ["акція"]} | WEEKLY


def test_three_years_of_weeks_can_prove_an_advantage():
    report = cook(SCRIPT, **weeks(156, effect=2))
    assert report.numbers("У тесті рядків: #, груп: #") == [30, 6]
    assert "Вилучено рядків: 56 із 156" in report.saved.section("Дані")
    assert report.claims


def test_blocks_shorter_than_the_horizon_would_be_alike_so_fewer_are_cut_and_nothing_is_proven():
    report = cook(SCRIPT, **weeks(104, effect=2) | {"HORIZON": 3})
    assert report.numbers("У тесті рядків: #, груп: #") == [15, 5]
    assert "Висновок стосується лише часу від 2023-09-18 до 2023-12-31" in report.text
    assert "замало груп" in report.text and not report.claims


def test_days_on_which_the_shop_is_always_closed_cost_no_other_days():
    table = shops(140, count=1, weekly=1).dropna()
    table = table[table["день"].dt.day_of_week < 5]
    spy, _ = spied(table)
    assert len(spy.work) + len(spy.test) >= len(table) - 12 - 3  # less the gap before the test


@pytest.mark.parametrize("crowded", [slice(None, 25), slice(-15, None)], ids=["early", "late"])
def test_an_unbalanced_panel_is_split_by_its_dates_and_not_by_its_rows(crowded):
    table = shops(70, count=20)
    days = np.unique(table["день"])[crowded]
    spy, _ = spied(table[(table["код"] < "00003") | table["день"].isin(days)])
    assert len(set(spy.test)) == round(0.3 * (len(set(spy.work + spy.test)) + 3))


@pytest.mark.parametrize(("horizon", "enough"), [(1, 19), (30, 197)])
def test_the_shortest_history_gets_a_report_and_a_shorter_one_a_reason(horizon, enough):
    days = pd.date_range("2024-01-01", periods=enough)
    table = pd.DataFrame({"день": days, "попит": np.random.default_rng(0).normal(size=enough)})
    settings = {"SERIES": None, "SEASON": 1, "HORIZON": horizon}
    assert "замало груп" in forecast(table, **settings).text
    with pytest.raises(ValueError, match="Історія закоротка"):
        forecast(table[1:], **settings)


def test_two_values_for_one_day_are_refused():
    table = shops(60).dropna()
    with pytest.raises(ValueError, match="кілька значень"):
        forecast(pd.concat([table, table.head(1).assign(попит=0)]))


@pytest.mark.parametrize("setting", [{"HORIZON": -1}, {"HORIZON": 0}, {"SEASON": 0}], ids=str)
def test_a_horizon_or_a_season_below_one_step_is_refused(setting):
    with pytest.raises(ValueError, match="HORIZON і SEASON"):
        forecast(shops(120), **setting)


def skewed(table):
    return table.assign(попит=np.exp(table["попит"] - 100))


NOTHING_TO_LEARN = {
    "noise": lambda seed: shops(450, count=1, memory=0, seed=seed),
    "skewed noise": lambda seed: skewed(shops(450, count=1, memory=0, seed=seed)),
    "seasonal noise": lambda seed: shops(450, count=1, memory=0, weekly=1, seed=seed),
    "random walk": lambda seed: shops(450, count=1, seed=seed),
}


@pytest.mark.slow
@pytest.mark.parametrize("series", NOTHING_TO_LEARN.values(), ids=NOTHING_TO_LEARN)
def test_no_advantage_is_claimed_where_a_simple_rule_is_the_best(series):
    assert count_claims(SCRIPT, lambda seed: DAILY | {"DATA": series(seed)}, 20) <= 1


@pytest.mark.slow
def test_promotions_are_found():
    def settings(seed):
        table = with_promotions(shops(450, memory=0.5, weekly=1, seed=seed), seed)
        return DAILY | {"DATA": table, "KNOWN": ["акція"]}

    assert count_claims(SCRIPT, settings, 10) >= 9


@pytest.mark.slow
@pytest.mark.parametrize("effect", [1, 1.5])
def test_three_years_of_weeks_find_promotions_nearly_as_often_as_a_t_test_on_six_blocks(effect):
    ours, standard = [], []
    for seed in range(60):
        report = cook(SCRIPT, **weeks(156, seed, effect))
        blocks = report.text.partition("Підгрупи")[2]
        errors = np.array(re.findall(r"  (\d+\.\d+)$", blocks, re.MULTILINE), float).reshape(6, 2)
        ours.append(report.claims)
        standard.append(ttest_rel(*errors.T, alternative="less").pvalue < 0.025)
    print(np.mean(ours), np.mean(standard))
    assert np.mean(ours) >= 0.7 * np.mean(standard) > 0


@pytest.mark.slow
@pytest.mark.parametrize("horizon", [1, 4, 12])
def test_equal_forecasts_stay_equal_in_the_shortest_blocks_that_the_recipe_cuts(horizon):
    """Errors a horizon ahead overlap, so neighbouring blocks are not quite independent."""
    [level] = cook(SCRIPT, **weeks(156) | {"HORIZON": 5}).numbers("#% інтервал")
    rng, tests, verdicts = np.random.default_rng(0), 1000, 0
    blocks = np.arange(6).repeat(horizon)
    for seed in range(tests):
        shocks = rng.normal(size=(3, 7 * horizon))
        common, *own = lfilter(np.ones(horizon), [1], shocks)[:, horizon:]
        options = {"metrics": "mae", "groups": blocks, "repeats": 300, "level": level / 100}
        report = evaluate(common, dict(enumerate(own)), seed=seed, **options)
        verdicts += report.differences["proven"].item()
    print(verdicts / tests)
    assert verdicts / tests <= 0.05 + 1.96 * sqrt(0.05 * 0.95 / tests)


@pytest.mark.slow
@pytest.mark.parametrize("memory", [0, 1], ids=["seasonal noise", "random walk"])
def test_nothing_is_claimed_on_three_years_of_weeks_without_an_effect(memory):
    claims = count_claims(SCRIPT, lambda seed: weeks(156, seed, 0, memory), 40)
    print(claims)
    assert claims <= 2
