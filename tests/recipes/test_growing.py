"""The recipe for a growing table keeps the test that it has always given."""

import hashlib
import warnings

import pytest
from scipy.stats import norm
from sklearn.dummy import DummyClassifier

from konverty import SplitWarning
from support.recipe_tables import SETTINGS, in_two_spellings, three_signals
from support.recipes import Spy, cook, from_page, holds, run, save_excel, source, with_block
from support.variants import run_with

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")
COLUMNS = SETTINGS["growing"]


def is_tested(code):
    """The released rule, written apart from the helper."""
    digest = hashlib.sha256(f"42:{code.zfill(12)}".encode()).digest()
    return int.from_bytes(digest[:6]) / 2**48 < 0.25


def expected_test(table):
    known = table.dropna(subset="клас")
    return list(known["сигнал"][known["код"].map(is_tested)])


def spied(script, **settings):
    spy = Spy("сигнал", DummyClassifier())
    return spy, cook(script, spy.models, **COLUMNS | settings)


def test_a_grown_and_retyped_file_keeps_its_test_and_never_trains_on_it(site, tmp_path):
    table = three_signals(2000, rows=3)
    early = table[table["код"] < "00200"].sort_values("сигнал")
    for rows, name in [(early, "торік.xlsx"), (table, "тепер.csv")]:
        spy, _ = spied(from_page(site, "growing"), DATA=save_excel(rows, tmp_path / name))
        assert spy.test == expected_test(rows)
        assert sorted(spy.work + spy.test) == sorted(rows.dropna(subset="клас")["сигнал"])
        assert [train + val for train, val in spy.folds] == [spy.work]

    result = cook(from_page(site, "growing"), DATA=tmp_path / name, **COLUMNS)
    assert holds(result.interval("balanced_accuracy"), norm.cdf(1.2 * 0.75**0.5))
    assert result.claims
    [leaf] = result.numbers("(min_samples_leaf=#)")
    for words in ["за хешем", "на валідаційній вибірці", f"min_samples_leaf = {leaf:.0f}."]:
        assert words in result.saved.section("Метод")


def test_a_block_that_reads_with_pandas_gets_the_same_test():
    table = three_signals(150).dropna(subset="клас")
    variables = COLUMNS | {"table": table.copy(), "CHANCE_MATCHES": False}
    result = run(with_block(source("growing"), ""), variables)
    tested = table[table["код"].map(is_tested)]
    assert result.numbers("У тесті рядків: #, груп: #") == [len(tested), tested["код"].nunique()]


def test_the_call_taught_above_the_recipe_tests_the_same_people():
    lesson = run_with("own_data/new_rows")
    tested = set(lesson["after"].iloc[lesson["new"].test].index)
    assert tested == {client for client in range(201) if is_tested(str(client))}


def test_one_person_in_two_spellings_stops_it_until_they_are_declared_different():
    warnings.simplefilter("ignore", SplitWarning)
    table = in_two_spellings(three_signals(300, rows=3, distance=0))
    with pytest.raises(ValueError, match=r"(?s)був у таблиці першим.*SIMILAR_IDS_DIFFER"):
        cook(source("growing"), DATA=table, **COLUMNS)

    spy, result = spied(source("growing"), DATA=table, SIMILAR_IDS_DIFFER=True)
    assert spy.test == expected_test(table.assign(код=table["код"].str.lower()))
    assert "пораховано разом" not in result.text


def test_a_number_that_excel_has_rounded_stops_it():
    table = three_signals(300, rows=3)
    table.loc[table.index[:3], "код"] = "3,80501E+11"
    with pytest.raises(ValueError, match="втратили останні цифри"):
        cook(source("growing"), DATA=table, **COLUMNS)
