"""The recipe for people with several rows."""

import warnings

import pytest
from scipy.stats import norm

from konverty import SplitWarning
from support.recipe_tables import SETTINGS, in_two_spellings, people, three_signals
from support.recipes import PAGES, add_line, advice, cook, from_page, holds, save_excel, source

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")
COLUMNS = SETTINGS["patients"]


def test_an_excel_file_gets_the_right_report(site, tmp_path):
    table = three_signals(500, share=0.2, distance=1)
    file = save_excel(table, tmp_path / "дані.csv")
    result = cook(from_page(site, "patients"), DATA=file, **COLUMNS)

    known, test = table.dropna(subset="клас"), result["test"]
    assert result.numbers("Людей: #, рядків: #") == [known["код"].nunique(), len(known)]
    owners = known["код"].to_numpy()
    assert not set(owners[result["X"].index]) & set(owners[test.index])
    counts = result.numbers("У тесті рядків: #, груп: #")
    assert counts == [len(test), len(set(owners[test.index]))]
    assert holds(result.interval("roc_auc"), norm.cdf(1.5**0.5))
    assert holds(result.interval("roc_auc", result["baseline"]), norm.cdf(0.5**0.5))
    assert result.claims


def test_files_are_not_taken_for_people_and_the_pages_line_finds_their_owners(site):
    table = people(200, rows=12, distance=0).dropna(subset="клас")
    table["код"] += "_" + table.groupby("код").cumcount().astype(str) + ".png"
    table["клас"] = table["клас"].map({"анемія": 2, "норма": 7})
    settings = COLUMNS | {"DATA": table, "POSITIVE": 2}
    with pytest.raises(ValueError, match="Якщо це записи"):
        cook(source("patients"), **settings)

    line = advice(site, PAGES["patients"], "rsplit")
    swap = [advice(site, PAGES["patients"], f"{kind}=PATIENT") for kind in ("ids", "texts")]
    result = cook(add_line(source("patients").replace(*swap), line), **settings)
    assert result["scores"]["ліс"] < 0.65  # folds that part a person would give over 0.9
    assert holds(result.interval("roc_auc"), 0.5)
    assert not result.claims


@pytest.mark.parametrize(("count", "positive"), [(200, "анемия"), (8, "анемія")])
def test_a_misspelt_diagnosis_or_a_handful_of_patients_is_refused(count, positive):
    settings = COLUMNS | {"DATA": people(count, rows=20), "POSITIVE": positive}
    with pytest.raises(ValueError, match=f"по 15 людей із міткою '{positive}'.*'анемія'"):
        cook(source("patients"), **settings)


def test_one_person_in_two_spellings_stops_it_until_they_are_declared_different(site):
    warnings.simplefilter("ignore", SplitWarning)
    table = in_two_spellings(people(200, rows=12, distance=0))
    with pytest.raises(ValueError, match="зі схожими назвами"):
        cook(source("patients"), DATA=table, **COLUMNS)

    line = advice(site, PAGES["patients"], "factorize")
    result = cook(add_line(source("patients"), line), DATA=table, **COLUMNS)
    assert "пораховано разом" not in result.text and "ROC AUC" in result.text
