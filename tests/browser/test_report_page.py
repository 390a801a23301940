"""The way to the report tool and through it: before Python starts, on a phone, in other engines."""

import base64
import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from selenium.webdriver.support.select import Select
from sklearn.metrics import roc_auc_score

from support.accessibility import ONLY_CONTRAST, violations
from support.browser import press_twice
from support.documents import Saved, shows
from support.other_browsers import BROWSERS, find, wait_for
from support.report_tool import PAGE, clinic_workbook, require_tool, settled

PYTHON = re.compile(r"pyodide|docx-|sources\.json|worker\.js")
WORKBOOK, ILL, RISKS = clinic_workbook()
# Selenium cannot say where a download lands in every engine, so this takes the link's content.
CATCH_DOWNLOAD = """HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => (window.saved = reader.result);
    reader.readAsDataURL(await (await fetch(this.href)).blob());
}"""


@pytest.fixture(autouse=True)
def _tool():
    require_tool()


@pytest.fixture
def workbook(tmp_path):
    (path := tmp_path / "Прогнози (остаточні).xlsx").write_bytes(WORKBOOK)
    return path


def assert_right(saved):
    [[_, *rows]] = saved.tables.values()
    assert all(shows(row[1], roc_auc_score(ILL, x)) for row, x in zip(rows, RISKS.T, strict=True))
    assert len(saved.word.inline_shapes) == 3 and "120 груп" in saved.section("Дані")


def test_a_file_that_is_not_for_the_page_is_refused_with_no_python(open_page, tmp_path):
    requests = []
    page = open_page(PAGE, before=lambda page: page.on("request", lambda x: requests.append(x.url)))
    limit = int(re.search(r"разом до (\d+)\sМБ", page.inner_text("[data-report]"))[1]) * 10**6
    page.wait_for_selector("[data-report][data-ready]")
    for sizes, words in [
        ({"а.csv": limit + 1}, "«а.csv» більший"),
        ({"а.csv": limit // 2, "б.XLSX": limit // 2 + 1}, "разом більші.*скрипт"),
        ({"модель.pkl": 1}, "не таблиця"),
    ]:
        for name, size in sizes.items():
            (tmp_path / name).write_bytes(bytes(size))
        page.set_input_files("input[type=file]", [tmp_path / name for name in sizes])
        expect(page.locator("[data-report] .fault")).to_contain_text(re.compile(words))
    assert not list(filter(PYTHON.search, requests))


def test_the_download_shows_progress_and_can_be_cancelled_or_tried_again(open_page, site):
    page, held = open_page(PAGE, expected="ERR_FAILED"), []
    page.route("**/python_stdlib.zip", lambda route: held.append(route))
    sample, status = page.get_by_role("button", name="на зразку"), page.locator(".report-status")
    with page.expect_request("**/python_stdlib.zip", timeout=60_000) as asked:
        sample.click()
    assert 0.5 < page.locator("progress").evaluate("bar => bar.value") < 1
    workshop = site.page("workshop/wilson/").select_one("[data-task]")["data-runner"]
    assert asked.value.url.removeprefix(site.url) in workshop  # so one cache serves both
    page.get_by_role("button", name="Скасувати").click()
    expect(status).to_have_text("Скасовано.")
    page.route("**/python_stdlib.zip", lambda route: route.abort())
    sample.click()
    expect(status).to_contain_text("Не вдалося завантажити")
    with page.expect_request("**/python_stdlib.zip"):
        status.get_by_role("button", name="Спробувати ще раз").click()
    page.unroute_all(behavior="ignoreErrors")


def test_without_scripts_the_recipe_remains(open_page):
    page = open_page(PAGE, java_script_enabled=False)
    expect(page.locator(".drop-zone")).to_be_hidden()
    page.get_by_role("link", name="скрипт нижче").click()
    expect(page.locator("[data-example]")).to_be_in_viewport()


@pytest.mark.slow
def test_from_the_home_page_to_word_on_a_phone_by_keyboard(open_page, workbook):
    page, saved = open_page("", scheme="dark", phone=True), []
    page.on("download", lambda download: saved.append(download))

    def tab_to(control, key):
        for _ in range(30):
            if control.evaluate("control => control === document.activeElement"):
                return page.keyboard.press(key)
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {control}")

    page.get_by_role("link", name="Звіт із мого файлу").tap()
    page.wait_for_selector("[data-report][data-ready]")
    with page.expect_file_chooser() as choosing:
        tab_to(page.get_by_role("button", name="Обрати файли"), "Enter")
    choosing.value.set_files(workbook)
    page.get_by_label("Позитивний клас").wait_for(timeout=120_000)
    tab_to(page.get_by_role("button", name="Скласти звіт"), "Enter")
    expect(page.get_by_label("Позитивний клас")).to_be_focused()
    page.keyboard.press("End")
    settled(page)
    tab_to(page.get_by_role("button", name="Скласти звіт"), "Space")
    word = page.get_by_role("button", name="Завантажити Word")
    word.wait_for()
    with page.expect_download():
        tab_to(word, "Enter")
    expect(word).to_be_enabled()
    with page.expect_download():
        press_twice(page, word, finger=True)

    page.evaluate("document.querySelectorAll('[data-report] details').forEach(x => x.open = true)")
    assert violations(page) == []
    page.emulate_media(color_scheme="light")
    page.wait_for_selector("body[data-md-color-scheme=default]")
    page.wait_for_function("document.getAnimations().length === 0")
    assert violations(page, ONLY_CONTRAST) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert len(saved) == 2 and saved[0].suggested_filename == "оцінювання.docx"
    assert_right(Saved(saved[0].path()))

    page.locator(".thesis figure").last.scroll_into_view_if_needed()
    page.reload()
    expect(page.locator(".drop-zone")).to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.parametrize("name", BROWSERS)
def test_a_workbook_becomes_word_in_another_browser(site, name, workbook):
    with BROWSERS[name]() as driver:
        driver.get(site.url + PAGE)
        picker = find(driver, "[data-report][data-ready] input")
        driver.execute_script(f"arguments[0].hidden = false; {CATCH_DOWNLOAD}", picker)
        picker.send_keys(str(workbook))
        positive = find(driver, "[data-field=positive] select", seconds=180)
        Select(positive).select_by_visible_text("пневмонія")
        find(driver, "[data-report] [type=submit]").click()
        assert find(driver, ".thesis svg").rect["height"] > 200
        find(driver, ".report-result .primary").click()
        content = base64.b64decode(wait_for(driver, "window.saved").partition(",")[2])
    assert_right(Saved(BytesIO(content)))
