"""What the report tool asks about a file, and which answers it offers."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, softmax

from reporter.uploads import MOST_ROWS
from support import ROOT
from support.report_tool import PAGE, Desk, clinic_workbook, csv, workbook

rng = np.random.default_rng(0)
ILL = rng.random(60) < 0.4
LABELS = np.where(ILL, "рак", "норма")
RISKS = expit(rng.normal(2 * ILL - 1, size=(3, 60))).round(4)
PRICES = rng.lognormal(4, 0.3, 60).round(2)
KINDS = np.arange(60) % 3
TABLE = softmax(2 * np.eye(3)[KINDS] + rng.normal(size=(60, 3)), axis=1)
SCORES = csv(діагноз=LABELS, ліс=RISKS[0], мережа=RISKS[1])


def test_a_clinics_workbook_needs_one_answer():
    desk = Desk({"а.xlsx": clinic_workbook()[0]})
    [preview] = desk.review["previews"]
    models = ["DenseNet-121", "Випадковий ліс", "Лише вік"]
    assert preview["rows"][0] == ["№", "Код пацієнта", "Стать", "Діагноз", *models]
    assert "240 рядків" in preview["caption"] and len(preview["rows"]) == 6
    likely = desk.values("label", "models", "group", "subgroup", "main", "baseline")
    assert likely == ["Діагноз", models, "Код пацієнта", "", "roc_auc", "Лише вік"]
    unfolded = [x["name"] for s in desk.review["sections"] if not s["fold"] for x in s["fields"]]
    assert unfolded == ["label", "models", "positive", "main"]
    assert desk.compose() is None and [*desk.saying("lack")] == ["positive"]
    assert desk.answer({"positive": "=пневмонія"}).compose()


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Звіт, травень\ny;а;б\n1,5;2,5;3,5\n2,5;3,5;1,5\n3,5;1,5;2,5", ["y", "а", "б"]),
        ('текст,y,а\n"так; ні",1,0.2\n"ні; так",0,0.3\n"о; ні",1,0.9', ["текст", "y", "а"]),
        (",y,а\nа.png,кіт,пес\nб.png,кіт,кіт\nв.png,пес,пес", ["Unnamed: 0", "y", "а"]),
        ("Лікарня:;№5;\ny;а;б\nкіт;0,1;0,2\nпес;0,3;0,4\nкіт;0,5;0,6", ["y", "а", "б"]),
        ("y;Імовірність;\n;0;1\n0;0,9;0,1\n1;0,3;0,7\n1;0,2;0,8", ["y", "0", "1"]),
        (
            "№;хто;де;y;Бал;\n;;;;а;б\n1;я;тут;0;0,9;0,1\n2;ти;тут;1;0,3;0,7",
            ["№", "хто", "де", "y", "а", "б"],
        ),
        ("y;а;б\n;грн;грн\n10;11;12\n20;21;22\n30;31;32", ["y", "а", "б"]),
        ("dice\n0,93\n0,81\n0,77", ["dice"]),
    ],
)
def test_the_names_of_columns_are_found_before_any_is_known(text, titles):
    assert Desk({"а.csv": text}).review["previews"][0]["rows"][0] == titles


@pytest.mark.parametrize("truth", [LABELS, ILL, ILL.astype(int)])
def test_neither_the_positive_class_nor_a_threshold_is_guessed(truth):
    desk = Desk({"а.csv": csv(y_true=truth, ліс=RISKS[0])}).answer({"main": "recall"})
    assert desk.values("positive", "threshold:ліс") == [None, ""]
    desk.answer({"positive": desk.options("positive")[1]})
    assert desk.compose() is None and [*desk.saying("lack")] == ["threshold:ліс"]
    assert "валідаційній" in desk.fields["threshold:ліс"]["hint"]


SAID = np.where(RISKS[0] > 0.5, "рак", "норма")
SURE = np.maximum(RISKS[0], 1 - RISKS[0])
PEOPLE = np.arange(60) // 4


@pytest.mark.parametrize(
    ("columns", "likely"),
    [
        ({"label": LABELS, "prediction": SAID, "score": SURE}, {"models": ["prediction"]}),
        ({"label": LABELS, "prediction": SAID, "score": RISKS[0]}, {"models": ["score"]}),
        ({"y": LABELS, "ліс": SAID, "loss": RISKS[1], "conf": SURE}, {"models": ["ліс"]}),
        ({"bmi": RISKS[1], "target": LABELS, "pred": SAID}, {"models": ["pred"]}),
        ({"true": KINDS, "pred": KINDS[::-1], "score": RISKS[0]}, {"models": ["pred"]}),
        ({"area": PRICES, "actual": PRICES, "pred": PRICES, "upper": PRICES}, {"models": ["pred"]}),
        ({"y": LABELS, "S1": RISKS[0], "S2": RISKS[1]}, {"models": ["S1", "S2"]}),
        ({"model_label": SAID, "human_label": LABELS}, {"label": "human_label"}),
        ({"Клас моделі": SAID, "Клас лікаря": LABELS}, {"label": "Клас лікаря"}),
        ({"label_a": SAID, "label_b": LABELS}, {"label": None}),
        ({"true_0": ~ILL, "true_1": ILL, "pred": RISKS[0]}, {"label": None}),
        ({"class": LABELS, "dice": RISKS[0]}, {"label": None}),
        ({"PatientID": PEOPLE, "y": LABELS, "p": RISKS[0]}, {"group": "PatientID"}),
        ({"subject": KINDS, "y": LABELS, "p": RISKS[0]}, {"group": "subject"}),
        ({"Purchase": LABELS, "Label": SAID, "Score": SURE}, {"label": None}),
        (
            {"y": KINDS, "pred": KINDS, **{f"p{k}": TABLE[:, k] for k in range(3)}},
            {"models": ["p*"]},
        ),
        ({"actual": KINDS, "predicted": RISKS[0]}, {"task": None}),
        ({"y": PEOPLE, "class_id": PEOPLE, "pred": PEOPLE}, {"group": ""}),
        ({"y": LABELS, "p": RISKS[0], "loss_s1": SURE, "loss_s2": SURE}, {"models": ["p"]}),
        ({"група": KINDS, "y": LABELS, "p": RISKS[0]}, {"group": ""}),
    ],
)
def test_a_likely_answer_is_right_or_is_not_given(columns, likely):
    assert Desk({"а.csv": csv(**columns)}).values(*likely) == [*likely.values()]


def test_ready_scores_get_no_likely_direction_and_two_measures_are_not_two_models():
    desk = Desk({"а.csv": csv(dice=RISKS[0], iou=RISKS[1])}).answer({"label": ""})
    assert desk.values("models") == [[]]
    assert desk.answer({"models": ["dice"]}).values("main") == [None]


def test_a_repeating_column_with_no_telling_title_is_pointed_out():
    desk = Desk({"а.csv": csv(хто=PEOPLE, y=LABELS, p=RISKS[0])})
    assert "«хто»" in desk.saying("note")["group"] and not desk.answer({"group": ""}).saying("note")


@pytest.mark.parametrize(
    ("columns", "name"),
    [
        ({"y": [*LABELS[1:], "нрма"], "pred": SAID}, "typo:нрма"),
        ({"y": [*LABELS[1:], "уточнити"], "pred": RISKS[0]}, "typo:уточнити"),
        ({"clf": np.arange(180) // 60, "y": np.tile(LABELS, 3)}, "parts:clf"),
    ],
)
def test_what_may_be_a_slip_stops_the_report_until_the_reader_says_it_is_meant(columns, name):
    desk = Desk({"а.csv": csv(**{"pred": np.tile(SAID, 3)} | columns)}).answer({"positive": "=рак"})
    assert desk.compose() is None and [*desk.saying("lack")] == [name]
    assert desk.answer({name: "slip"}).compose() is None and [*desk.saying("fault")] == [name]
    assert desk.answer({name: "meant"}).compose()


def test_numbers_with_no_telling_title_are_not_taken_for_the_truth():
    desk = Desk({"а.csv": csv(пацієнт=np.arange(60) // 3, unet=RISKS[0], vnet=RISKS[1])})
    assert desk.values("label") == [None]
    assert desk.answer({"label": ""}).values("models", "group") == [["unet", "vnet"], "пацієнт"]


@pytest.mark.parametrize(
    ("columns", "positive", "has", "lacks"),
    [
        ({"y": LABELS, "pred": LABELS[::-1]}, "=рак", "recall mcc", "roc_auc brier mae"),
        ({"y": LABELS, "pred": LABELS[::-1]}, "", "f1_macro", "recall"),
        ({"y": LABELS, "score": 9 * RISKS[0] - 4}, "=рак", "roc_auc cost", "brier log_loss"),
        ({"y": KINDS, **{f"p{k}": TABLE[:, k] for k in range(3)}}, "", "roc_auc brier", "recall"),
        ({"y": KINDS, "pred": RISKS[0]}, "=2", "roc_auc accuracy", "mae"),
        ({"y": PRICES, "pred": PRICES[::-1]}, None, "mae mape", "accuracy mean"),
        ({"y": PRICES - PRICES[0], "pred": PRICES}, None, "r2", "mape"),
    ],
)
def test_every_metric_on_offer_can_be_computed(columns, positive, has, lacks):
    desk = Desk({"а.csv": csv(**columns)}).answer({"positive": positive, "task": "classes"})
    offered = desk.options("main")
    assert set(has.split()) <= set(offered) and not set(lacks.split()) & set(offered)
    desk.answer({"others": offered, "miss": "5", "alarm": "1"})
    desk.answer({name: "0,5" for name in desk.fields if name.startswith("threshold:")})
    blocks = desk.compose()["blocks"]
    tables = [
        x["rows"] for x in blocks if x.get("caption", "").count("Якість модел") and x["names"]
    ]
    cells = [cell for rows in tables if rows[0][0] == "Модель" for cell in rows[1][1:]]
    assert len(cells) == len(offered) and "—" not in cells


def test_the_main_metric_fits_all_models_and_the_others_fit_some():
    desk = Desk({"а.csv": csv(y=LABELS, ліс=RISKS[0], лікар=LABELS[::-1])})
    desk.answer({"models": ["ліс", "лікар"]})
    assert "roc_auc" not in desk.options("main") and "roc_auc" in desk.options("others")
    assert "threshold:ліс" in desk.fields and "threshold:лікар" not in desk.fields


def test_whole_numbers_may_be_classes_or_amounts():
    marks = Desk({"а.csv": csv(y_true=KINDS + 3, y_pred=KINDS[::-1] + 3)})
    assert marks.values("task", "main") == ["classes", "f1_macro"]
    assert marks.answer({"task": "numbers"}).values("main") == ["mae"]
    ages = Desk({"а.csv": csv(y_true=PRICES.astype(int), y_pred=PRICES[::-1])})
    assert ages.values("task", "main") == ["numbers", "mae"]


def test_columns_of_classes_and_of_seeds_make_one_model_but_numbered_models_do_not():
    columns = {"y": ILL.astype(int), "p_0": 1 - RISKS[0], "p_1": RISKS[0]}
    columns |= {"model_0": RISKS[1], "model_1": RISKS[2], "net_s1": RISKS[1], "net_s2": RISKS[2]}
    desk = Desk({"а.csv": csv(**columns)})
    assert desk.options("models") == ["p_*", "model_0", "model_1", "net_s*"]
    desk.answer({"positive": "=1", "name:model_0": "ліс", "name:model_1": "ліс"})
    assert desk.options("baseline") == ["", "p_*", "model_0", "net_s*"]


def test_an_ambiguous_sheet_and_decimal_mark_become_questions():
    table = pd.DataFrame({"y": ["1,250", "2,500", "4,125"], "pred": ["1,500", "2,250", "4,000"]})
    desk = Desk({"а.xlsx": workbook({"валідація": table[:2], "тест": table})})
    assert [*desk.fields] == ["sheet"] and desk.options("sheet") == ["валідація", "тест"]
    desk.answer({"sheet": "тест", "task": "numbers"})
    assert [*desk.saying("lack")] == ["decimal"] and not desk.saying("fault")
    comma, point = desk.options("decimal")
    assert "0,208" in desk.answer({"decimal": comma}).compose()["conclusion"]
    assert "дорівнює 208" in desk.answer({"decimal": point}).compose()["conclusion"]
    assert "decimal" not in desk.replace({"а.csv": SCORES}).fields


def test_alike_labels_and_a_western_encoding_become_questions():
    genes = np.array(["AA", "Aa", "aa"])[KINDS]
    desk = Desk({"а.csv": csv(y=genes, pred=["Aa"] * 60)}).answer({"main": "accuracy"})
    assert "0,333" in desk.answer({"alike labels": "ні, різні"}).compose()["conclusion"]
    desk = Desk({"а.csv": csv(y=["München", "Köln"] * 9, pred=["Köln"] * 18).encode("cp1252")})
    assert "=München" in desk.answer({"encoding": "латиницею"}).options("positive")


def test_choices_survive_a_fault_and_the_mended_file():
    broken = csv(діагноз=[*LABELS[:-1], ""], ліс=RISKS[0], мережа=RISKS[1])
    answers = {"models": ["мережа"], "positive": "=рак", "main": "f1", "threshold:мережа": "0,4"}
    desk = Desk({"а.csv": SCORES}).answer(answers)
    assert "61" in desk.replace({"а.csv": broken}).saying("fault")["label"]
    assert desk.replace({"б.csv": SCORES}).values(*answers) == [*answers.values()]
    renamed = desk.replace({"б.csv": SCORES.replace("мережа", "net")})
    assert "«мережа»" in renamed.saying("note")["models"]


@pytest.mark.parametrize(
    ("typed", "key"), [("30", "fault"), ("30%", "lack"), ("0,3,", "lack"), ("nan", "lack")]
)
def test_a_mistyped_threshold_gives_no_report(typed, key):
    desk = Desk({"а.csv": SCORES}).answer({"positive": "=рак", "main": "f1"})
    desk.answer({"threshold:ліс": typed, "threshold:мережа": " ,5 "})
    assert desk.compose() is None and [*desk.saying(key)] == ["threshold:ліс"]


def test_a_change_after_the_results_is_called_choosing_on_the_test():
    desk = Desk({"а.csv": SCORES}).answer({"positive": "=рак", "main": "brier"})
    cuts = {"threshold:ліс": "0,4", "threshold:мережа": "0,5"}
    assert not desk.answer({"main": "f1", **cuts}).compose()["peeked"]
    assert not desk.answer({"others": ["mcc"], "threshold:ліс": "0.40"}).compose()["peeked"]
    assert "0,4" in desk.answer({"threshold:ліс": "0,45"}).saying("note")["threshold:ліс"]
    assert [*desk.answer({"name:ліс": "RF"}).saying("note")] == ["threshold:ліс"]
    assert not desk.answer(cuts).saying("note")
    assert "«F1»" in desk.answer({"main": "recall"}).saying("note")["main"]
    assert "вибір за тестом" in desk.compose()["peeked"]
    assert desk.answer({"main": "f1"}).replace({"б.csv": SCORES}).compose()["peeked"]
    assert not desk.replace({"в.csv": SCORES.rsplit("\n", 9)[0]}).compose()["peeked"]


def test_the_stated_limit_of_rows_is_the_real_one(site):
    stated = re.search(r"(\d+)\sтисяч рядків", site.page(PAGE).select_one("[data-report]").text)
    assert int(stated[1]) * 1000 == MOST_ROWS
    half = "y,p\n" + "1,0\n" * (MOST_ROWS // 2)
    assert "скрипт" in Desk({"а.csv": half, "б.csv": f"{half}0,1\n"}).review["fault"]


def test_the_page_reads_with_the_libraries_that_the_package_is_tested_with():
    pins = re.findall(r"^\S+==\S+", (ROOT / "src/reporter/runner-wheels.txt").read_text(), re.M)
    locked = (ROOT / "requirements.lock").read_text()
    assert len(pins) == 2 and all(f"\n{pin} " in locked for pin in pins)
