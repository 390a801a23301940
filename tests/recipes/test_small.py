"""The recipe for a table too small to spare a test."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm

from support.recipe_tables import CLASSES, SETTINGS, in_two_spellings, people, three_signals
from support.recipes import cook, count_claims, from_page, holds, save_excel, source

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")


def test_an_excel_file_gets_the_right_report_which_tells_its_limits(site, tmp_path):
    table = three_signals(125, rows=1, share=0.4, distance=1.5)
    result = cook(from_page(site, "small"), DATA=save_excel(table, tmp_path / "t.xlsx"), **CLASSES)
    assert result.numbers("У крос-валідації рядків: #") == [table["клас"].count()]
    assert holds(result.interval("balanced_accuracy"), norm.cdf(1.5 * 0.75**0.5))
    assert holds(result.interval("balanced_accuracy", "одна ознака"), norm.cdf(0.75))
    assert result.claims
    assert "розширено в 1.50 раза" in result.text
    assert "Крос-валідація вкладена" in result.saved.section("Метод")


@pytest.mark.slow
def test_a_few_people_with_many_rows_are_not_recognised():
    table = people(32, rows=12, share=0.5, distance=0)
    result = cook(source("small"), DATA=table, GROUP="код", **CLASSES)
    assert result.numbers("рядків: #, груп: #")[1] == table.dropna(subset="клас")["код"].nunique()
    assert holds(result.interval("balanced_accuracy"), 0.5)
    assert not result.claims


def test_one_person_in_two_spellings_stops_it():
    table = in_two_spellings(three_signals(120, rows=3, distance=0))
    with pytest.raises(ValueError, match="зі схожими назвами"):
        cook(source("small"), **SETTINGS["small"] | {"DATA": table, "GROUP": "код"})


@pytest.mark.slow
@pytest.mark.parametrize("shape", [np.positive, np.exp], ids=["plain", "skewed"])
def test_a_small_table_shows_a_signal_that_six_features_share(shape):
    """Three lead the best of them by 0.13 at most, which 120 rows prove two times in three."""

    def settings(seed):
        rng = np.random.default_rng(seed)
        sick = rng.random(120) < 0.4
        features = pd.DataFrame({name: shape(rng.normal(1.2 * sick)) for name in "абвгде"})
        return {"DATA": features.assign(клас=sick), "LABEL": "клас", "NUMBERS": list(features)}

    assert count_claims(source("small"), settings, 4) >= 3
