"""The recipe for a table too small to spare a test."""

import pytest
from scipy.stats import norm

from support.recipe_tables import CLASSES, SETTINGS, in_two_spellings, people, three_signals
from support.recipes import cook, from_page, holds, save_excel, source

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
