"""The recipe for two files: the right report on a reader's files, and none on noise."""

import numpy as np
import pandas as pd
import pytest

from support import ROOT
from support.recipe_tables import people
from support.recipes import (
    PAGES,
    add_line,
    advice,
    cook,
    count_claims,
    from_page,
    holds,
    run,
    save_excel,
    source,
)

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")
SCRIPT = source("two_files")
COLUMNS = {"LABEL": "клас", "NUMBERS": ["сигнал", "слід", "відбиток"], "CATEGORIES": ["місто"]}


def compare(train, test, script=SCRIPT, **settings):
    return cook(script, **COLUMNS | settings, TRAIN_DATA=train, TEST_DATA=test)


def strangers(count, **options):
    return people(count, rows=1, **options), people(count, rows=1, seed=1, **options)


def test_files_from_excel_that_share_people_and_rows(site, tmp_path):
    train, test = people(300, distance=0), people(150, distance=0, seed=1, first=1000)
    same_people = test.iloc[:300].assign(сигнал=test["сигнал"][:300] + 0.001)
    same_rows = test.iloc[300:].assign(код="09999с")
    report = compare(
        save_excel(pd.concat([same_people, train, same_rows]), tmp_path / "train.csv"),
        save_excel(test.iloc[:, ::-1], tmp_path / "test.xlsx"),
        from_page(site, "two_files"),
        GROUP="код",
    )
    assert report.numbers("вилучено рядків: #") == [len(test)]
    assert f"вилучено рядків: {len(test)}. Вилучено рядків без мітки" in report.saved.section(
        "Дані"
    )
    for file in ("навчального", "тестового"):
        assert f"у стовпці «клас» {file} файлу обʼєднано" in report.saved.section("Метод")
    test = test.dropna(subset="клас")
    assert report.numbers("У тесті рядків: #, груп: #") == [len(test), test["код"].nunique()]
    assert holds(report.interval("balanced_accuracy"), 0.5)
    assert not report.claims


@pytest.mark.parametrize(("yes", "no"), [(True, False), (1, 0)])
def test_rows_without_a_label_or_a_group_are_left_out_and_change_no_name(yes, no):
    train, test = people(150, rows=1), people(100, rows=1, seed=1, first=1000)
    train, test = (
        x.assign(клас=x["клас"].map({"анемія": yes, "норма": no})) for x in (train, test)
    )
    train.loc[:4, "код"] = None
    report = compare(train, test, GROUP="код")
    blank = len(train) + len(test) - len(pd.concat([train, test]).dropna(subset=["клас", "код"]))
    assert report.numbers("без мітки чи групи: #") == [blank]
    assert f"«{yes}» (рядків" in report.text


def test_a_number_that_excel_has_rounded_stops_it():
    train, test = strangers(100)
    with pytest.raises(ValueError, match="втратили останні цифри"):
        compare(train, test.assign(код="3,80501E+11"), GROUP="код")


def test_copies_and_labels_are_matched_though_each_file_has_its_own_spelling():
    train, test = strangers(200, distance=2)
    train = pd.concat([train, test.head(30)])
    report = compare(train, test.assign(**{c: test[c].str.upper() for c in ["клас", "місто"]}))
    assert report.numbers("вилучено рядків: #") == [30]
    assert holds(report.interval("balanced_accuracy"), 0.84)  # Φ(distance / 2)


def test_a_label_with_a_stray_dot_is_named_and_the_advised_line_mends_it(site):
    train, test = (t.replace({"анемія": "так", "норма": "ні"}) for t in strangers(100, distance=4))
    test = test.replace({"так": "так."})
    with pytest.raises(ValueError, match=r"Міток «так\.» немає в навчанні: там є .*«так»"):
        compare(train, test)
    advised = add_line(SCRIPT, advice(site, PAGES["two_files"], "replace"))
    assert compare(train, test, advised).interval("balanced_accuracy")[0] > 0.9


def test_chance_matches_stop_the_recipe_until_they_are_declared():
    train, test = (table.round() for table in strangers(300))
    with pytest.raises(ValueError, match="CHANCE_MATCHES = True"):
        compare(train, test)
    assert compare(train, test, CHANCE_MATCHES=True).numbers("вилучено рядків: #") == [0]


def test_a_test_file_without_labels_is_still_audited():
    train, test = strangers(300)
    test = test.drop(columns="клас")
    head, _, tail = SCRIPT.partition("\ntest = read_table(")
    advised = head + "\ntest = read_table(" + tail.replace("LABEL, ", "", 1)
    with pytest.raises(ValueError, match="немає міток"):
        compare(train, test, advised)


def test_the_same_file_twice_is_refused():
    table = people(50, rows=1)
    with pytest.raises(ValueError, match="Усі навчальні рядки мають копію"):
        compare(table, table)


def test_the_detector_of_shift_tells_a_moved_feature_from_none():
    script = (ROOT / "examples/own_data/shift.py").read_text(encoding="utf-8")
    sample = script[script.index("# Зразок") : script.index("# Нова мітка")]
    train, test = people(200), people(200, seed=1, first=1000)
    for moved, verdict in [(0, "не вдалося"), (2, "Файли різні")]:
        own = {"train": train, "test": test.assign(слід=test["слід"] + moved), "GROUP": "код"}
        own["FEATURES"] = [*COLUMNS["NUMBERS"], "місто"]
        assert verdict in run(script.replace(sample, ""), own).text


def files(seed, effect):
    """A class of about one in ten, which three features give away together."""
    rng = np.random.default_rng(seed)
    is_rare = rng.random(2000) < 0.1
    table = pd.DataFrame(rng.normal(effect * is_rare, size=(3, 2000)).T, columns=["а", "б", "в"])
    table["клас"] = np.where(is_rare, "так", "ні")
    return {"LABEL": "клас", "NUMBERS": ["а", "б", "в"], "CATEGORIES": []} | {
        "TRAIN_DATA": table[:600],
        "TEST_DATA": table[600:],
    }


@pytest.mark.slow
def test_no_advantage_is_claimed_on_noise():
    assert count_claims(SCRIPT, lambda seed: files(seed, 0), 20) <= 1


@pytest.mark.slow
def test_a_rare_class_is_found():
    assert count_claims(SCRIPT, lambda seed: files(seed, 1.5), 10) >= 9
