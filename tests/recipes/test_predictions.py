"""From the built page and five theses' files to the values in Word."""

import re
from statistics import stdev

import matplotlib.pyplot as plt
import numpy as np
import pytest
from sklearn import metrics as sk

from konverty import evaluate
from support import prediction_files as files
from support.documents import Saved, shows
from support.recipes import advice, cook, from_page

pytestmark = pytest.mark.filterwarnings("ignore::konverty.ReadWarning", "ignore:.*non-interactive")
PAGE = "own-data/predictions/"
OF_SCORES = ["ROC-криві", "Криві «влучність — повнота»", "Калібрування ймовірностей"]


@pytest.fixture
def write(site, tmp_path, monkeypatch):
    """Runs the page's recipe on a thesis's files and checks what every section must have."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(plt, "show", plt.close)

    def write(make, **options):
        settings, values, details = make(tmp_path, **options)
        cook(from_page(site, "predictions"), **settings)
        saved = Saved(tmp_path / "оцінювання.docx")
        header, *rows = next(iter(saved.tables.values()))
        assert [row[0] for row in rows] == [*values]
        for model, *cells in rows:
            assert header[1:] == [*values[model]]
            assert all(map(shows, cells, values[model].values())), (cells, values[model])
            assert all(re.fullmatch(r"\S+\n\[\S+; \S+\]", cell) for cell in cells)
        assert not saved.unmentioned() and len(saved.word.inline_shapes) == len(saved.figures)
        assert "парно, тобто на тих самих обʼєктах" in saved.section(
            "Метод"
        ) and "Rubin" in saved.section("Джерела")
        return saved, details

    return write


@pytest.mark.parametrize("name", ["прогнози.csv", "прогнози.xlsx"])
def test_three_models(write, name):
    saved, details = write(files.three_models, name=name)
    ill, scores, sex = details.values()
    for subgroup, model, size, value, _ in saved.tables["ROC AUC у підгрупах"][1:]:
        rows = sex == subgroup
        assert size == str(rows.sum()) and shows(
            value, sk.roc_auc_score(ill[rows], scores[model][rows])
        )
    [[_, alarms], [misses, _]] = sk.confusion_matrix(ill, scores["вік"] >= 0.3)
    assert f"моделі «вік» — {misses}, а хибних тривог — {alarms}." in saved.text
    assert "150 груп" in saved.section("Дані") and "«пацієнт»" in saved.section("Дані")
    assert "«ResNet-18» і «ViT 0.1» кращі за базову модель «вік»" in saved.section("Висновок")
    assert saved.figures == [*OF_SCORES, "Матриці помилок"] and "Таблиця 3.1 — " in saved.text
    assert "у стовпці «код» обʼєднано" in saved.section("Метод") and "001а" not in saved.text


def test_seven_classes(write):
    saved, details = write(files.seven_classes)
    for model, table in details["tables"].items():
        right = np.transpose(sk.precision_recall_fscore_support(details["kind"], table.argmax(1)))
        rows = saved.tables[f"Якість моделі «{model}» за класами"][1:]
        assert len(rows) == 7
        for name, *cells in rows:
            assert all(map(shows, cells, np.roll(right[files.LESIONS.index(name)], 1)))
    assert saved.figures[:3] == OF_SCORES and len(saved.figures) == 5
    assert "Найчастіша помилка моделі «EfficientNet» — відповідь «невус»" in saved.text


def assert_spread(rows, values):
    assert [row[0] for row in rows[1:]] == [*values]
    for model, *cells in rows[1:]:
        own = values[model]
        assert all(map(shows, cells, [5, np.mean(own), stdev(own), min(own), max(own)]))


def test_two_methods_by_five_seeds_in_ten_files(write):
    saved, accuracies = write(files.ten_files)
    assert_spread(saved.tables["Розкид метрики «точність» між запусками"], accuracies)
    assert saved.text.count("різниця +") == 1 and "Clark" in saved.section("Джерела")
    assert "«BERT» краща за базову модель «LSTM»" in saved.section("Висновок")
    assert "один запуск" not in saved.text


def test_five_folds(write):
    saved, errors = write(files.five_folds)
    assert_spread(saved.tables["Розкид метрики «MAE» між фолдами"], errors)
    differences = saved.tables["Різниці між моделями за метрикою «MAE»"][1:]
    for model, versus, value, _, verdict in differences:
        assert shows(value, np.mean(errors[model]) - np.mean(errors[versus]))
        assert verdict == ("краща" if versus == "лише площа" else "не доведено")
    assert len(differences) == 6 and "не означає, що моделі однакові" in saved.section("Висновок")
    assert "тест" not in saved.text.lower() and "Nadeau" in saved.section("Джерела")
    assert saved.figures == ["Прогнози проти справжніх значень"]


def test_dice_by_patient(write):
    saved, _ = write(files.dice_by_patient)
    assert "40 груп" in saved.section("Дані") and saved.figures == ["Розподіл оцінок"]
    assert "«nnU-Net» краща за базову модель «U-Net»" in saved.section("Висновок")


def test_the_page_offers_the_word_file_that_its_recipe_saved(site):
    link = site.page(PAGE).select_one('a[download$=".docx"]')
    [_, (model, cell, *_), *_], *_ = Saved(site.folder / PAGE / link["href"]).tables.values()
    shown = " ".join(site.page(PAGE).select_one("pre.output").text.split())
    assert " ".join([model, *cell.replace(",", ".").split()]) in shown


@pytest.mark.parametrize(
    ("page", "words", "models"),
    [
        ("metrics/networks/", "runs=", ["А", "Б"]),
        ("metrics/networks/", '"mean"', ["обраний", "початковий"]),
        ("metrics/failures/", "by=", ["модель", "модель"]),
    ],
)
def test_the_calls_that_end_the_lessons_work(site, page, words, models):
    rng = np.random.default_rng(0)
    truth = rng.integers(2, size=60)
    said = {f"{method}{n}": truth ^ (rng.random(60) < 0.1) for method in "аб" for n in (1, 2, 3)}
    names = {"y_test": truth, "new": said["а1"], "old": said["б1"], "hospital": np.arange(60) % 2}
    names["answers"] = said if words == "runs=" else said["а1"]
    result = eval(advice(site, page, words), {"evaluate": evaluate, **names})
    assert getattr(result, "scores", result)["model"].tolist() == models
