"""A task's page around Python: loading, the editor, drafts and hints.

A stand-in takes the worker's place, to spare each test a start of Python.
"""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browser import go_back, press_twice
from support.site import SUB_PATH
from support.workshop import TASKS, hand_in, require_runner, verdict

PAGE = "workshop/wilson/"
STARTER = TASKS["wilson"].starter
RUNNER = re.compile(r"pyodide|grader\.json|worker\.js")
STAND_IN = """onmessage = ({ data }) => postMessage({ answer: data.files ? null : {
    right: data.values[1] === "good", message: "Ось `так`.", lesson: "theory/leakage/", line: 1,
    call: "f(" + "1, ".repeat(200) + ")", output: "x".repeat(3000),
}});"""
TINY_RUNNER = """document.addEventListener("readystatechange", () => {
    document.querySelector("[data-task]")?.setAttribute("data-runner", '{"assets/mark.svg": 1}');
});"""


@pytest.fixture
def open_task(open_page):
    require_runner()

    def open_task(*, downloads=False, before=lambda page: None, **options):
        def prepare(page):
            worker = {"body": STAND_IN, "content_type": "text/javascript"}
            page.route("**/python-worker.js", lambda route: route.fulfill(**worker))
            if not downloads:
                page.add_init_script(TINY_RUNNER)
            before(page)

        return open_page(PAGE, before=prepare, **options)

    return open_task


def button(page, name):
    return page.get_by_role("button", name=name)


def test_python_is_announced_and_waits_for_the_first_check(open_task, site):
    requests = []
    page = open_task(
        downloads=True, before=lambda page: page.on("request", lambda one: requests.append(one.url))
    )
    page.locator("textarea").fill("good")
    page.wait_for_load_state("networkidle")
    assert not list(filter(RUNNER.search, requests))
    [megabytes] = re.findall(r"до (\d+)\sМБ", page.inner_text("[data-task]"))
    assert hand_in(page, "good")[0] == "right"
    files = [site.folder / url.removeprefix(site.url) for url in filter(RUNNER.search, requests)]
    assert sum(file.stat().st_size for file in files) / 1e6 == pytest.approx(int(megabytes), abs=1)


def test_other_pages_load_nothing_of_the_workshop(site):
    assert "assets/workshop" not in str(site.page("practice/by-hand/"))
    assert "workshop" not in (site.folder / "assets/site.js").read_text(encoding="utf-8")


def test_loading_shows_progress_and_after_a_failure_resumes(open_task):
    page, held, requests = open_task(downloads=True, expected="ERR_FAILED"), [], []
    page.route("**/python_stdlib.zip", lambda route: held.append(route), times=1)
    with page.expect_request("**/python_stdlib.zip", timeout=60_000):
        page.locator("textarea").fill("good")
        button(page, "Перевірити").click()
    assert 0.5 < page.locator("progress").evaluate("bar => bar.value") < 1
    held[0].abort()
    expect(page.locator(".task-status")).to_contain_text("Не вдалося завантажити")
    assert page.locator("[data-verdict]").count() == 0
    page.on("request", lambda request: requests.append(request.url))
    button(page, "Спробувати ще раз").click()
    assert verdict(page)[0] == "right"
    assert not [url for url in requests if url.endswith(".wasm")]


@pytest.mark.slow
def test_a_browser_that_cannot_run_python_is_sent_to_the_notebook(open_page, site):
    require_runner()
    [module] = site.folder.glob("assets/pyodide-*/*.wasm")
    page = open_page(PAGE)
    page.route("**/*.wasm", lambda route: route.fulfill(body=bytes(module.stat().st_size)))
    button(page, "Перевірити").click()
    expect(page.locator(".task-status")).to_contain_text("у блокноті", timeout=60_000)
    assert page.locator("[data-verdict]").count() == 0


def test_the_keyboard_indents_undoes_checks_and_leaves(open_task):
    page = open_task()
    field, press = page.locator("textarea"), page.keyboard.press
    field.fill("")
    page.keyboard.type("if a:\nb\n")
    press("Backspace")
    page.keyboard.type("c")
    expect(field).to_have_value("if a:\n    b\nc")
    press("Control+a")
    press("Control+]")
    expect(field).to_have_value("    if a:\n        b\n    c")
    press("Control+z")
    expect(field).to_have_value("if a:\n    b\nc")
    field.evaluate("field => field.setSelectionRange(8, 8)")
    button(page, "Зменшити відступ").click()
    expect(field).to_have_value("if a:\nb\nc")
    assert page.locator(".line-numbers > div").all_inner_texts() == ["1", "2", "3"]
    press("Control+Enter")
    assert verdict(page)[0] == "wrong"
    press("Tab")
    expect(button(page, "Перевірити")).to_be_focused()
    expect(field).to_have_value("if a:\nb\nc")


def test_drafts_and_progress_survive_and_can_be_reset(open_task, site):
    page = open_task()
    hand_in(page, "good")
    page.reload()
    expect(page.locator("textarea")).to_have_value("good")
    expect(page.locator(".task-status")).to_contain_text("вже розвʼязано")
    stored = page.evaluate("key => localStorage[key]", f"{SUB_PATH}.workshop.wilson.v1")
    assert json.loads(stored) == {"draft": "good", "solved": True}

    index = page.context.new_page()
    index.goto(f"{site.url}workshop/")
    count = index.locator("[data-progress] [role=status]")
    expect(index.locator("[data-progress] li:has(.solved) a")).to_have_text("Інтервал Вілсона")
    for tab, reset, undo in [
        (page, "Скинути", "Повернути мій код"),
        (index, "Скинути", "Повернути"),
    ]:
        button(tab, reset).click()
        expect(count).to_have_text(f"Розвʼязано 0 з {len(TASKS)}.")
        expect(page.locator("textarea")).to_have_value(STARTER)
        expect(page.locator(".undo")).to_contain_text("Позначку ✓ знято")
        button(tab, undo).click()
        expect(page.locator(".undo")).to_be_empty()
        expect(count).to_have_text(f"Розвʼязано 1 з {len(TASKS)}.")
        expect(page.locator("textarea")).to_have_value("good")


def test_every_attempt_outlives_a_reset_a_check_and_a_reload(open_task):
    page = open_task()
    field = page.locator("textarea")
    for attempt in ["first", "second"]:
        field.fill(attempt)
        press_twice(page, button(page, "Скинути"))
        assert hand_in(page, STARTER)[0] == "wrong"
    field.fill("third")
    page.reload()
    for attempt in ["second", "first", "third"]:
        press_twice(page, button(page, "Повернути мій код"))
        expect(field).to_have_value(attempt)


@pytest.mark.parametrize("back_cache", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_the_lists_reset_is_undone_after_back_and_spares_newer_work(open_page, site, back_cache):
    require_runner()
    page = open_page("workshop/", back_cache=back_cache)
    released = {  # as the workshop's first release stored them
        f"{SUB_PATH}.workshop.wilson.v1": '{"draft":"# межі\\nold","solved":true}',
        f"{SUB_PATH}.workshop.scaling.v1": '{"draft":"","solved":false}',
        f"{SUB_PATH}.workshop.repair.v1": '{"draft":null,"solved":true}',
    }
    page.evaluate("released => Object.assign(localStorage, released)", released)
    page.reload()
    press_twice(page, button(page, "Скинути"))
    expect(page.locator("[data-progress] [role=status]")).to_contain_text("Розвʼязано 0 з")
    page.get_by_role("article").get_by_role("link", name="Інтервал Вілсона").click()
    expect(page.locator("textarea")).to_be_editable()
    page.locator("textarea").fill("new")
    go_back(page) if back_cache else page.go_back()
    # By script: Playwright's locators lose track of a page that the cache restores.
    page.evaluate("document.querySelector('.undo:not([hidden]) button').click()")

    task = page.context.new_page()
    task.goto(site.url + PAGE)
    expect(task.locator("textarea")).to_have_value("new")
    button(task, "Повернути мій код").click()
    expect(task.locator("textarea")).to_have_value("# межі\nold")
    assert released.items() <= task.evaluate("({...localStorage})").items()


def test_a_reset_that_could_not_be_undone_later_asks_first(open_task):
    page = open_task()
    field = page.locator("textarea")
    field.fill("mine")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException(); } }")
    for reply, code in [("dismiss", "mine"), ("accept", STARTER)]:
        page.once("dialog", lambda dialog, reply=reply: getattr(dialog, reply)())
        button(page, "Скинути").click()
        expect(field).to_have_value(code)


def test_a_verdict_stands_only_beside_the_code_that_earned_it(open_task):
    page = open_task()
    field, status = page.locator("textarea"), page.locator(".task-status")
    hand_in(page, "good")
    field.press("(")
    expect(status).not_to_contain_text("Правильно")
    expect(page.locator("[data-verdict]")).to_have_count(0)

    hand_in(page, "bad")
    field.press("(")
    expect(status).to_contain_text(re.compile("попередньої версії.*Ось так"))
    expect(page.locator("[data-verdict], .at-fault")).to_have_count(0)

    hand_in(page, "good")
    with page.context.new_page() as other:
        other.goto(page.url)
        button(other, "Скинути").click()
    expect(field).to_have_value(STARTER)
    expect(status).to_be_empty()


@pytest.mark.parametrize(
    ("pressed", "upon", "code"),
    [("[name=reset]", "files", STARTER), (".undo button", "values", "bad")],
    ids=["reset while Python starts", "undo while it checks"],
)
def test_a_late_verdict_goes_to_the_attempt_that_earned_it(open_task, pressed, upon, code):
    page = open_task()
    field, status = page.locator("textarea"), page.locator(".task-status")
    field.fill("bad")
    button(page, "Скинути").click()
    field.fill("good")
    page.evaluate(
        """([pressed, upon]) => {
            const {postMessage} = Worker.prototype;
            Worker.prototype.postMessage = function (question) {
                if (question[upon]) document.querySelector(pressed).click();
                postMessage.call(this, question);
            };
        }""",
        [pressed, upon],
    )
    button(page, "Перевірити").click()
    expect(field).to_have_value(code)
    expect(button(page, "Перевірити")).to_be_enabled()
    expect(status).to_be_empty()
    button(page, "Повернути мій код").press("Enter")
    expect(field).to_have_value("good")
    expect(status).to_contain_text("вже розвʼязано")


def test_broken_or_full_storage_leaves_the_task_working(open_task):
    script = f"""localStorage["{SUB_PATH}.workshop.wilson.v1"] = '{{"draft": 5, "solved": "так"}}';
        Storage.prototype.setItem = () => {{ throw new DOMException("", "QuotaExceededError"); }}"""
    page = open_task(before=lambda page: page.add_init_script(script))
    expect(page.locator("textarea")).to_be_editable()
    expect(page.locator("textarea")).to_have_value(STARTER)
    assert hand_in(page, "good")[0] == "right"
    expect(page.get_by_role("alert")).to_contain_text("не дає зберегти")
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("link", name="Про це в уроці").click(no_wait_after=True)
    expect(page.locator("textarea")).to_have_value("good")


def test_hints_come_one_at_a_time_and_the_solution_on_request(open_task):
    page = open_task()
    hints = page.locator("details.tip > summary:visible")
    for shown in (1, 2, 3):
        expect(hints).to_have_count(shown)
        hints.last.click()
    assert "half_width" not in page.inner_text("article")
    page.locator("summary", has_text="Розвʼязок").click()
    assert page.locator("[data-solution] code").text_content() == TASKS["wilson"].solution


@pytest.mark.parametrize("scheme", ["light", pytest.param("dark", marks=pytest.mark.slow)])
def test_a_verdict_fits_a_phone_and_is_accessible(open_task, scheme):
    page = open_task(phone=True, scheme=scheme)
    hand_in(page, "long " * 100)
    expect(page.locator(".verdict")).to_be_in_viewport()
    assert page.evaluate("[innerWidth, document.documentElement.scrollWidth]") == [360, 360]
    assert Axe().run(page, context="[data-task]").response["violations"] == []
    for name in ("autocorrect", "autocapitalize"):
        expect(page.locator("textarea")).to_have_attribute(name, "off")
