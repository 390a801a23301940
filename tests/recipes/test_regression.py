"""The regression recipe: the right report on a reader's file, and none on noise."""

from math import pi, sqrt

import numpy as np
import pandas as pd
import pytest
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Ridge

from support.recipe_tables import people
from support.recipes import (
    PAGES,
    Spy,
    add_line,
    advice,
    cook,
    count_claims,
    from_page,
    holds,
    save_excel,
    source,
)

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")
SCRIPT = source("regression")
OWNERS = {"TARGET": "ціна", "NUMBERS": ["сигнал", "слід"], "CATEGORIES": ["місто"], "GROUP": "код"}
FLATS = {"TARGET": "ціна", "NUMBERS": ["площа", "відстань"], "CATEGORIES": []}


def flats(count, *, effect=0.7, seed=0):
    """Skewed prices: each feature changes the price by a percentage."""
    area, distance, luck = np.random.default_rng(seed).normal(size=(3, count))
    price = 50_000 * np.exp(effect * (area - distance) + 0.4 * luck)
    return pd.DataFrame({"площа": area, "відстань": distance, "ціна": price})


def test_prices_of_owners_from_excel(site, tmp_path):
    table = people(400, rows=3)
    file = save_excel(table, tmp_path / "ціни.csv")
    report = cook(from_page(site, "regression"), **OWNERS, DATA=file)
    assert holds(report.interval("mae"), 5000 * sqrt(2 / pi))
    assert "всім називає медіану навчальних даних" in report.saved.section("Метод")
    # The price depends on one feature, so the others must earn no praise.
    assert "краща за модель «медіана»" in report.text
    assert "і «лише сигнал» не доведено" in report.text


def test_owners_stay_whole_and_the_median_comes_from_the_working_rows():
    table, spy = people(150, rows=3).drop_duplicates("сигнал"), Spy("сигнал", DummyRegressor())
    table = table.assign(ціна=table["ціна"] - 200_000)  # so that no logarithm joins the spy
    report, rows = cook(SCRIPT, spy.models, **OWNERS, DATA=table), table.set_index("сигнал")
    for train, held in [*spy.folds, (spy.work, spy.test)]:
        assert not set(rows["код"][train]) & set(rows["код"][held])
    by_median = (rows["ціна"][spy.test] - rows["ціна"][spy.work].median()).abs().mean()
    assert report.interval("mae", "медіана")[0] == round(by_median)


def test_skewed_prices_are_modelled_in_percentages(tmp_path):
    report = cook(SCRIPT, **FLATS, DATA=save_excel(flats(500), tmp_path / "ціни.xlsx"))
    assert "Модель «логарифмічна» краща за модель «лише" in report.text


def test_the_pages_changes_give_rmse():
    script = SCRIPT.replace('"mae"', '"rmse"').replace("y.median()", "y.mean()")
    report = cook(script, {"Ridge": Ridge()}, **OWNERS, DATA=people(300, rows=1))
    assert holds(report.interval("rmse"), 5000)


def test_a_handful_of_firms_proves_nothing():
    report = cook(SCRIPT, **OWNERS | {"CATEGORIES": []}, DATA=people(20, rows=12))
    assert not report.claims
    assert "замало груп" in report.text


def test_copied_rows_stop_the_recipe_until_the_advised_line_drops_them(site):
    table = flats(60)
    copied = pd.concat([table, table])
    with pytest.raises(ValueError, match=r"(?s)Однакові рядки.*CHANCE_MATCHES"):
        cook(SCRIPT, **FLATS, DATA=copied)
    advised = add_line(SCRIPT, advice(site, PAGES["regression"], "drop_duplicates"))
    assert cook(advised, **FLATS, DATA=copied).numbers("У тесті рядків: #") == [18]


def test_the_answer_among_the_features_is_refused():
    with pytest.raises(ValueError, match="це сама відповідь"):
        cook(SCRIPT, **FLATS | {"NUMBERS": ["площа", "ціна"]}, DATA=flats(40))


@pytest.mark.slow
def test_no_advantage_is_claimed_on_skewed_noise():
    assert (
        count_claims(SCRIPT, lambda seed: FLATS | {"DATA": flats(300, effect=0, seed=seed)}, 20)
        <= 1
    )


@pytest.mark.slow
def test_a_skewed_signal_is_found():
    reports = [cook(SCRIPT, **FLATS, DATA=flats(600, seed=seed)) for seed in range(10)]
    assert sum("«логарифмічна» краща за модель «лише" in report.text for report in reports) >= 9
