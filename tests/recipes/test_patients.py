"""The recipe for people with several rows."""

import warnings

import pytest
from scipy.stats import norm
from sklearn.dummy import DummyClassifier

from konverty import SplitWarning
from support.recipe_tables import SETTINGS, in_two_spellings, people, three_signals
from support.recipes import PAGES, Spy, add_line, advice, cook, from_page, holds, save_excel, source

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")
COLUMNS = SETTINGS["patients"]


def test_an_excel_file_gets_the_right_report(site, tmp_path):
    table = three_signals(500, share=0.2, distance=1)
    file = save_excel(table, tmp_path / "дані.csv")
    result = cook(from_page(site, "patients"), DATA=file, **COLUMNS)

    known = table.dropna(subset="клас")
    assert result.numbers("Людей: #, рядків: #") == [known["код"].nunique(), len(known)]
    assert holds(result.interval("roc_auc"), norm.cdf(1.5**0.5))
    assert holds(result.interval("roc_auc", result.chosen[1]), norm.cdf(0.5**0.5))
    assert result.claims
    # The sum of the two is greatest at the class's share; a threshold of a half would miss most.
    assert 0.1 < result.numbers(f"Поріг: «{result.chosen[0]}» — #")[0] < 0.35
    both = result.interval("recall")[0] + result.interval("specificity")[0]
    assert both == pytest.approx(2 * norm.cdf(0.75**0.5), abs=0.1)

    [tested] = result.numbers("У тесті рядків: …груп: #")
    for words in [
        "не розриваючи груп",
        f"для вибору дані містять {known['код'].nunique() - tested:.0f} груп",
        "за прогнозами поза фолдом: на них він дає найбільшу суму повноти й специфічності",
    ]:
        assert words in result.saved.section("Метод")


def test_neither_the_split_nor_a_fold_parts_a_person():
    table, spy = people(200).drop_duplicates("сигнал"), Spy("сигнал", DummyClassifier())
    cook(source("patients"), spy.models, DATA=table, **COLUMNS)
    owner = table.set_index("сигнал")["код"]
    assert len(spy.folds) == 5
    for train, held in [*spy.folds, (spy.work, spy.test)]:
        assert not set(owner[train]) & set(owner[held])


def test_the_threshold_does_not_depend_on_the_test():
    table, spy = three_signals(200).dropna(subset="клас"), Spy("сигнал", DummyClassifier())
    cook(source("patients"), spy.models, DATA=table, **COLUMNS)
    moved = table.assign(сигнал=table["сигнал"] + 2 * table["сигнал"].isin(spy.test))
    before, after = (cook(source("patients"), DATA=x, **COLUMNS) for x in (table, moved))
    assert before.numbers("Поріг: … — #; … — #") == after.numbers("Поріг: … — #; … — #")
    assert before.interval("specificity") != after.interval("specificity")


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
    assert result.numbers("ліс: #")[0] < 0.65  # folds that part a person would give over 0.9
    assert holds(result.interval("roc_auc"), 0.5)
    assert not result.claims


def test_a_handful_of_patients_is_sent_to_the_recipe_for_small_tables():
    with pytest.raises(ValueError, match=r"по 15 людей із міткою «Анемія».*малої таблиці"):
        cook(source("patients"), DATA=people(8, rows=20), **COLUMNS)


def test_one_person_in_two_spellings_stops_it_until_they_are_declared_different(site):
    warnings.simplefilter("ignore", SplitWarning)
    table = in_two_spellings(people(200, rows=12, distance=0))
    with pytest.raises(ValueError, match="зі схожими назвами"):
        cook(source("patients"), DATA=table, **COLUMNS)

    line = advice(site, PAGES["patients"], "factorize")
    result = cook(add_line(source("patients"), line), DATA=table, **COLUMNS)
    assert "пораховано разом" not in result.text and "ROC AUC" in result.text
