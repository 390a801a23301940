"""The report tool in its real runtime."""

import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from sklearn.metrics import roc_auc_score

from konverty import Study, evaluate
from sitebuild.core.records import VERSIONS
from support import prediction_files as files
from support.documents import Saved, shows
from support.recipes import cook, from_page
from support.report_tool import (
    HOSTILE,
    PAGE,
    answer,
    clinic_workbook,
    compose,
    csv,
    give,
    hostile_file,
    question,
    require_tool,
    save_word,
    settled,
)

pytestmark = pytest.mark.filterwarnings("ignore::konverty.ReadWarning", "ignore:.*non-interactive")
TOLD = {"data": "Знімки зібрано в одній клініці.", "method": "Поріг обрано на валідації."}
THREE = {"positive": "=рак", "subgroup": "стать", "others": ["recall", "precision"]}
THREE |= {"baseline": "вік", "chapter": "3", **TOLD}
THREE |= {f"threshold:{model}": "0,3" for model in ["ResNet-18", "ViT 0.1", "вік"]}
SEVEN = {"name:p_*": "EfficientNet", "name:rf_*": "ліс", "baseline": "rf_*"}
SEVEN |= {"others": ["roc_auc", "average_precision", "accuracy", "mcc"]}
TEN = {"file:bert_seed*.csv": "BERT", "file:lstm_seed*.csv": "LSTM", "positive": "=1"}
TEN |= {"main": "accuracy", "others": ["f1"], "baseline": "lstm_seed*.csv"}
# All that a reader has to say beyond the likely answers.
ANSWERS = {
    files.three_models: THREE,
    files.seven_classes: SEVEN,
    files.ten_files: TEN,
    files.five_folds: {"label": "ціна", "others": ["mape", "r2"], "baseline": ""},
    files.dice_by_patient: {"label": "", "main": "mean", "baseline": "U-Net", "score": "Dice"},
}
STORED = """async () => JSON.stringify([
    {...localStorage}, {...sessionStorage}, document.cookie, location.href, history.state,
    await indexedDB.databases(), await caches.keys(),
])"""


@pytest.fixture(scope="module")
def running(browser, site):
    """One start of Python serves the whole module, and no request may follow it."""
    require_tool()
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        requests, errors = [], []
        context.on("request", lambda request: requests.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        page = context.new_page()
        page.on("dialog", lambda dialog: errors.append(dialog.message))
        page.goto(site.url + PAGE)
        stored = page.evaluate(STORED)
        page.get_by_role("button", name="Спробувати на зразку").click()
        settled(page)
        context.set_offline(True)
        requests.clear()
        yield page
        assert page.evaluate(STORED) == stored
    assert not errors
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == []


@pytest.fixture
def page(running, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield running
    answer(running, {"group": ""})  # or the button may be the one that undoes a reset
    running.get_by_role("button", name="Скинути відповіді").click()
    settled(running)


def without_versions(saved):
    return [VERSIONS.sub("", text) for text in saved.paragraphs]


def looks(saved):
    """What ДСТУ prescribes, for each style in use."""
    page, styles = (
        saved.word.sections[0],
        {p.style.name.lower(): p.style for p in saved.word.paragraphs},
    )
    sheet = [page.page_width, page.left_margin, page.right_margin, page.top_margin]
    widths = [column.width for table in saved.word.tables for column in table.columns]
    return [round(length.mm) for length in sheet + widths], {
        name: (x.font.name, x.font.size, bool(x.font.bold), x.paragraph_format.line_spacing)
        for name, x in styles.items()
    }


@pytest.mark.parametrize("make", ANSWERS)
def test_the_page_and_the_package_write_the_same_word_file(page, site, tmp_path, make):
    settings = make(tmp_path).settings
    give(page, *tmp_path.iterdir())
    answer(page, ANSWERS[make])
    compose(page)
    ours = save_word(page, tmp_path / "page.docx")
    told = {"STUDY": Study(**TOLD)} if make is files.three_models else {}
    cook(from_page(site, "predictions").replace("report.plot()", ""), **settings | told)
    theirs = Saved(tmp_path / "оцінювання.docx")
    assert without_versions(ours) == without_versions(theirs)
    assert ours.tables == theirs.tables and ours.tables
    assert looks(ours) == looks(theirs)

    pictures = [part for part in ours.word.part.package.iter_parts() if "png" in part.content_type]
    assert len(pictures) == len(ours.figures) == page.locator(".thesis figure svg").count()
    for picture in pictures:
        (tmp_path / "figure.png").write_bytes(picture.blob)
        assert 0.005 < np.mean(np.asarray(Image.open("figure.png").convert("L")) < 128) < 0.5
    shown = page.locator(".thesis :is(h3, h4, p, figcaption)").all_text_contents()
    assert shown == ours.paragraphs


def test_names_stay_text_in_the_page_in_word_and_in_the_copied_script(page, tmp_path):
    give(page, {"name": f"{HOSTILE[0]}.csv", "mimeType": "text/csv", "buffer": hostile_file()})
    answer(page, {"positive": f"={HOSTILE[0]}"})
    compose(page)
    assert page.locator("[data-report] img").count() == 0
    assert page.locator(".thesis td.name").all_text_contents() == HOSTILE[::-1]
    [[_, *rows]] = save_word(page, tmp_path / "page.docx").tables.values()
    assert [row[0] for row in rows] == HOSTILE[::-1]
    page.get_by_text("Той самий звіт скриптом").click()
    page.locator(".report-result").get_by_role("button", name="Копіювати").click()
    page.get_by_role("button", name="Скопійовано").wait_for()
    assert all(repr(x)[1:-1] in page.evaluate("navigator.clipboard.readText()") for x in HOSTILE)


@pytest.mark.slow
def test_a_large_test_is_right_in_32_bits_and_can_be_cancelled(page, tmp_path):
    rng = np.random.default_rng(0)
    truth = rng.integers(2, size=60_000)
    scores = (1 / (1 + np.exp(-rng.normal(truth)))).round(7)
    (tmp_path / "large.csv").write_text(csv(y_true=truth, score=scores))
    give(page, tmp_path / "large.csv")
    answer(page, {"positive": "=1", "others": []})
    page.get_by_role("button", name="Скласти звіт").click()
    page.get_by_role("button", name="Скасувати").click()
    expect(page.locator(".report-status")).to_have_text("Скасовано.")
    expect(page.get_by_role("button", name="Скласти звіт")).to_be_focused()
    compose(page)
    cell = page.locator(".thesis td.value").first.text_content()
    expected = evaluate(truth, {"score": scores}, metrics="roc_auc").scores.iloc[0, 2:]
    assert all(map(shows, re.findall(r"\d,\d+", cell), expected))
    assert shows(cell, roc_auc_score(truth, scores))


def test_a_fault_opens_its_fold_and_answers_outlive_a_dropped_file_and_a_reset(page):
    text = csv(y=[0, 1] * 20, p=np.linspace(0.01, 0.99, 40), вік=np.arange(40) % 4)
    give(page, {"name": "а.csv", "mimeType": "text/csv", "buffer": text.encode()})
    answer(page, {"positive": "=1", "subgroup": "вік", "data": "Мій текст."})
    page.get_by_text("Інші стовпці").click()
    drop = """(text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "б.csv"));
        const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
        return document.querySelector("h1").dispatchEvent(event);
    }"""
    assert not page.evaluate(drop, text.removesuffix("3\n"))  # the browser would open the file
    expect(question(page, "subgroup").get_by_role("alert")).to_be_visible()
    expect(question(page, "subgroup")).to_contain_text("рядки файлу: 41")
    page.evaluate(drop, text)
    expect(page.get_by_label("Позитивний клас")).to_have_value("=1")
    page.get_by_role("button", name="Скинути відповіді").click()
    expect(page.get_by_label("Про дані")).to_have_value("")
    page.get_by_role("button", name="Повернути мої відповіді").click()
    expect(page.get_by_label("Про дані")).to_have_value("Мій текст.")


def test_a_new_threshold_takes_the_report_away_and_is_called_choosing_on_the_test(page, tmp_path):
    (tmp_path / "клініка.xlsx").write_bytes(clinic_workbook()[0])
    give(page, tmp_path / "клініка.xlsx")
    answer(page, {"models": ["Лише вік"], "positive": "=пневмонія", "main": "recall"})
    threshold = page.get_by_label("Поріг для «Лише вік»")
    threshold.press_sequentially("0,35", delay=20)
    page.keyboard.press("Enter")
    expect(page.locator(".report-result")).to_be_focused()
    assert "менший за 0,35" in page.inner_text(".thesis")
    assert "вибір за тестом" not in page.inner_text("[data-report]")
    threshold.fill("0,2")
    expect(question(page, "threshold:Лише вік")).to_contain_text("вибір за тестом")
    expect(page.locator(".report-result")).to_have_count(0)
    compose(page)
    expect(page.locator(".report-result")).to_contain_text("вибір за тестом")
