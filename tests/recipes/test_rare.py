"""The recipe for a rare class."""

import numpy as np
import pytest
from scipy.stats import norm

from support.recipe_tables import SETTINGS, people, three_signals
from support.recipes import cook, from_page, holds, save_excel, source

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")
COLUMNS = SETTINGS["rare"]


def test_an_excel_file_gets_a_threshold_near_the_cheapest_and_the_right_report(site, tmp_path):
    share, apart = 0.03, 1.3 * 3**0.5
    file = save_excel(three_signals(8000, rows=1, share=share, distance=1.3), tmp_path / "t.csv")
    result = cook(from_page(site, "rare"), DATA=file, MISS_COST=20, ALARM_COST=1, **COLUMNS)

    best, baseline = result.chosen
    [threshold] = result.numbers(f"Поріг: «{best}» — #")
    assert 0.5 / 21 < threshold < 2 / 21
    # What the true probabilities would give at that threshold.
    cut = np.log(threshold / (1 - threshold) * (1 - share) / share) / apart + apart / 2
    caught, disturbed = share * norm.sf(cut - apart), (1 - share) * norm.sf(cut)
    assert holds(result.interval("recall"), caught / share)
    assert holds(result.interval("precision"), caught / (caught + disturbed))
    assert holds(result.interval("cost"), 20 * (share - caught) + disturbed)
    assert result.claims

    own, rival = result.interval("cost")[0], result.interval("cost", baseline)[0]
    saving, _, high = result.numbers(f"між моделями «{best}» і «{baseline}»: # (від # до #)")
    assert saving == pytest.approx(own - rival, abs=0.002) and high < 0
    assert "Різниця збитків" in result.saved.section("Результати")
    for words in ["дорівнює 20, а хибної тривоги — 1", "він дає найменші збитки"]:
        assert words in result.saved.section("Метод")


def test_large_losses_are_written_in_full():
    costs = {"MISS_COST": 500_000, "ALARM_COST": 20_000}
    result = cook(source("rare"), DATA=three_signals(1500, rows=1, share=0.05), **costs, **COLUMNS)
    _, misses, alarms, _ = result.numbers("норма анемія # # норма # #")
    [rows] = result.numbers("У тесті рядків: #")
    assert result.interval("cost")[0] == round((500_000 * misses + 20_000 * alarms) / rows)
    assert "e+" not in result.text + result.saved.text


def test_recognising_a_client_sets_neither_the_threshold_nor_the_score():
    table = people(600, rows=8, share=0.1, distance=0)
    result = cook(source("rare"), DATA=table, GROUP="код", MISS_COST=2, ALARM_COST=1, **COLUMNS)
    assert result.numbers("ліс: #")[0] < 0.2  # folds that part a client would give over 0.8
    assert result.numbers("рядків: #, груп: #")[1] == pytest.approx(0.3 * 600, rel=0.15)
    assert holds(result.interval("precision"), 0.1)  # the share of the class
    assert not result.claims


def test_a_handful_of_the_class_is_refused():
    with pytest.raises(ValueError, match="хоча б 15 міток «Анемія», а є"):
        cook(source("rare"), DATA=people(100, rows=1, share=0.05), **COLUMNS)
