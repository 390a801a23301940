"""The recipe for texts: the right report on a reader's file, and none on noise."""

import numpy as np
import pandas as pd
import pytest
from sklearn.dummy import DummyClassifier

from support.recipe_tables import MAIL, letters
from support.recipes import Spy, cook, count_claims, from_page, holds, save_excel, source

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")
SCRIPT = source("texts")


def spied(script, table, **settings):
    spy = Spy(None, DummyClassifier())
    report = cook(script, spy.models, **MAIL | {"DATA": table} | settings)
    return spy, report


def test_letters_with_copies_from_excel(site, tmp_path):
    file = save_excel(letters(300).dropna(subset="лист"), tmp_path / "листи.xlsx")
    report = cook(from_page(site, "texts"), **MAIL, DATA=file)
    assert holds(report.interval("balanced_accuracy"), 0.75)
    # One word tells all there is to know, so the model must not be praised for beating it.
    assert report.chosen[1] == "слово на клас"
    assert not report.claims
    assert "схожість четвірок літер становить щонайменше 80%" in report.saved.section("Дані")


def test_neither_the_split_nor_a_fold_parts_copies():
    table = letters(150).dropna()
    spy, report = spied(SCRIPT, table)
    original = table.drop_duplicates("лист").set_index("лист")["оригінал"]
    for train, held in [*spy.folds, (spy.work, spy.test)]:
        assert not set(original[train]) & set(original[held])
    counts = [len(spy.test), original[spy.test].nunique()]
    assert report.numbers("У тесті рядків: #, груп: #") == counts


def test_a_word_for_each_of_six_classes_is_all_there_is_to_know():
    table, topics = letters(300).dropna(), ["спорт", "погода", "ринок", "кіно", "б", "в"]
    topic = np.array(topics)[table["оригінал"] % 6]
    report = cook(SCRIPT, **MAIL, DATA=table.assign(клас=topic, лист=table["лист"] + " " + topic))
    assert report.interval("balanced_accuracy", "слово на клас")[0] == 1  # one split reaches 1/3
    assert not report.claims


def test_a_given_test_stays_whole_and_its_copies_leave_the_training(tmp_path):
    table = letters(150).dropna()
    train, test = table[100:], table[:100]
    shouting = test.assign(клас=test["клас"].str.upper())
    spy, report = spied(SCRIPT, save_excel(train, tmp_path / "train.csv"), TEST_DATA=shouting)
    copies = train["оригінал"].isin(test["оригінал"])
    assert (spy.work, spy.test) == (list(train["лист"][~copies]), list(test["лист"]))
    assert report.numbers("копій тестових текстів: #") == [copies.sum()]
    assert f"із груп готового тесту: {copies.sum()}." in report.saved.section("Дані")
    assert "у навчальному файлі пропущено рядки над назвами" in report.saved.section("Метод")


def test_labels_that_the_two_files_spell_differently_are_named():
    train, test = letters(30), letters(30, seed=1).replace({"спам": "спам."})
    with pytest.raises(ValueError, match=r"Міток «спам\.» немає в навчанні"):
        cook(SCRIPT, **MAIL, DATA=train, TEST_DATA=test)


def test_the_advised_lines_split_by_author():
    table = letters(100).dropna()
    script = SCRIPT.replace("read_table(DATA,", 'read_table(DATA, ids="автор",')
    script = script.replace("\n# 2. ", 'table["_group"] = table["автор"]\n# 2. ')
    table = table.assign(автор=table["оригінал"] // 2)
    (spy, _), author = spied(script, table), table.set_index("лист")["автор"]
    assert not set(author[spy.work]) & set(author[spy.test])


def test_a_signature_that_glues_the_texts_together_is_named():
    table = letters(40)
    signature = " ".join(letters(8, seed=1)["лист"].dropna())
    with pytest.raises(ValueError, match="прибери шаблон"):
        cook(SCRIPT, **MAIL, DATA=table.assign(лист=table["лист"] + signature))


@pytest.mark.slow
def test_no_advantage_is_claimed_on_copies_with_random_labels():
    def settings(seed):
        table = letters(150, seed=seed)
        labels = np.random.default_rng([seed, 1]).choice(["спам", "лист"], 150, p=[0.3, 0.7])
        return MAIL | {"DATA": table.assign(клас=labels[table["оригінал"]])}

    assert count_claims(SCRIPT, settings, 20) <= 1


@pytest.mark.slow
def test_a_rare_class_that_many_words_give_away_is_found():
    def settings(seed):
        rng = np.random.default_rng(seed)
        words = np.array(["".join(rng.choice(list("абвгдежзиклмно"), 6)) for _ in range(220)])
        is_rare = rng.random(800) < 0.1
        texts = [
            " ".join([*rng.choice(words[20:], 6), *rng.choice(words[:20] if rare else words, 2)])
            for rare in is_rare
        ]
        return MAIL | {"DATA": pd.DataFrame({"лист": texts, "клас": is_rare.astype(int)})}

    assert count_claims(SCRIPT, settings, 10) >= 9
