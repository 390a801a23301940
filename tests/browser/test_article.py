"""What the frame does inside a page: folds, paper, code, and the notices of interactive parts."""

import doctest
import re

import pytest
from playwright.sync_api import expect

from support.browser import printed_pages, show_everything

EXPLORABLE_PAGE = "theory/envelopes/"
FAILED_REQUEST = "Failed to load resource"


def letters(text):
    """Paper breaks lines and words where it likes."""
    return re.sub(r"[\W_]", "", text)


def test_a_link_opens_the_fold_that_it_leads_to_or_into(open_page):
    page = open_page("practice/small-test/#correction")
    fold = page.locator("#correction + details")
    expect(fold.locator("p").first).to_be_in_viewport()
    fold.locator("summary").click()
    page.locator('article a[href="#correction"]').first.click()  # the hash does not change
    expect(fold.locator("p").first).to_be_in_viewport()

    inner = page.locator("article details:not([open]) > p").last.element_handle()
    inner.evaluate("inner => { inner.id = 'inner'; location.hash = 'inner' }")
    expect(page.locator("#inner")).to_be_in_viewport()


def test_paper_gets_the_asides_and_leaves_them_folded_on_screen(open_page, site):
    page = open_page("practice/pipeline/")
    printed = letters("".join(printed_pages(page)))
    endings = [fold.select("p")[-1] for fold in site.page("practice/pipeline/").select(".note")]
    endings = [letters(p.text)[-25:] for p in endings if not p.math]
    assert endings
    assert [text for text in endings if text not in printed] == []
    expect(page.locator("article details[open]")).to_have_count(0)


def test_paper_gets_only_the_answers_that_the_reader_opened(open_page):
    page = open_page("practice/self-check/")
    opened, *shut = page.locator("article details.success").all()
    opened.locator("summary").click()
    printed = letters("".join(printed_pages(page)))
    is_printed = [
        letters(fold.locator("p").first.text_content())[:25] in printed for fold in (opened, *shut)
    ]
    assert is_printed == [True] + [False] * len(shut)


def test_paper_gets_the_stand_in_and_no_notice(open_page, site):
    path = "deeper/intervals/"
    stand_in = letters(site.page(path).select_one("[data-explorable] p").text)[:30]
    page = open_page(f"{path}#calculator")
    page.wait_for_selector("[data-explorable][data-ready]")
    for one in (page, open_page(path, java_script_enabled=False)):
        printed = letters("".join(printed_pages(one)))
        assert stand_in in printed
        assert "JavaScript" not in printed


def test_paper_gets_whole_lines_of_a_task_and_no_notice(open_page):
    page = open_page("workshop/wilson/")
    longest_line = "#" * 85 + "end"
    page.fill("textarea", longest_line)
    printed = "".join(printed_pages(page))
    assert longest_line in printed
    assert "Python" not in printed


@pytest.mark.slow
def test_paper_keeps_the_options_of_the_quiz_with_their_question(open_page):
    page = open_page("quiz/")
    page.wait_for_selector("[data-quiz][data-ready]")
    options = page.locator("fieldset label:first-child").all_text_contents()
    starts = tuple(letters(option)[:25] for option in options)
    assert len(starts) == page.locator(".quiz-question").count() > 0
    assert [sheet for sheet in printed_pages(page) if letters(sheet).startswith(starts)] == []


def test_the_cheat_sheet_prints_on_one_sheet(open_page):
    assert len(printed_pages(open_page("cheat-sheet/", scheme="dark"))) == 1


@pytest.mark.parametrize(
    ("width", "height"),
    [
        (1280, 720),
        *(pytest.param(*size, marks=pytest.mark.slow) for size in [(1024, 768), (960, 540)]),
    ],
)
def test_a_projector_shows_whole_lines_of_code_and_whole_figures(open_page, width, height):
    """The smallest is 1920 by 1080 at double zoom."""
    page = open_page("practice/training-accuracy/", width, height=height)
    code = page.locator(".script .highlight code").first
    code.evaluate("code => code.textContent = '#'.repeat(88)")  # the longest line of an example
    assert code.evaluate("code => code.scrollWidth <= code.clientWidth")
    figure = page.locator(".plot svg").first
    assert (
        figure.bounding_box()["height"] <= height - page.locator("header").bounding_box()["height"]
    )
    label_size = "text => parseFloat(getComputedStyle(text).fontSize) * text.getCTM().a"
    assert 14 <= figure.locator("text").first.evaluate(label_size) <= 24


def test_an_example_in_the_reference_is_copied_without_prompts_or_replies(open_page):
    page = open_page("reference/", permissions=["clipboard-read", "clipboard-write"])
    session = page.locator(".language-pycon").first
    examples = doctest.DocTestParser().get_examples(session.locator("code").text_content())
    source = "".join(example.source for example in examples)
    session.get_by_role("button", name="Копіювати").click()
    session.get_by_role("button", name="Скопійовано").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == source
    session.locator("code").select_text()
    assert page.evaluate("String(getSelection())").split() == source.split()


def test_only_a_reader_without_scripts_is_told_about_them(open_page):
    notice = "part => getComputedStyle(part, '::before').content"
    for path, part in [(EXPLORABLE_PAGE, "[data-explorable]"), ("quiz/", "[data-quiz]")]:
        assert "JavaScript" in open_page(path, java_script_enabled=False).locator(part).evaluate(
            notice
        )
        assert open_page(path).locator(part).evaluate(notice) == "none"


def test_a_slow_part_says_that_it_is_loading(open_page):
    held = []
    page = open_page(
        "quiz/", before=lambda page: page.route("**/quiz.js", lambda r: held.append(r))
    )
    expect(page.locator(".part-status")).to_have_text("Завантажуємо інтерактивну частину…")
    held[0].continue_()
    page.wait_for_selector("[data-quiz][data-ready]")
    expect(page.locator(".part-status")).to_have_count(0)


@pytest.mark.parametrize(
    "lost",
    [
        "explorables/controls.js",
        *(pytest.param(one, marks=pytest.mark.slow) for one in ["explorables.css", "*.json"]),
    ],
)
def test_a_failed_part_keeps_its_stand_in_and_can_be_tried_again(open_page, site, lost):
    page = open_page(
        EXPLORABLE_PAGE,
        before=lambda page: page.route(f"**/{lost}", lambda route: route.abort(), times=1),
        expected=FAILED_REQUEST,
    )
    part, notice = page.locator("[data-explorable]"), page.locator(".part-status")
    part.scroll_into_view_if_needed()
    expect(notice).to_contain_text("не завантажилася")
    expect(part).to_have_text(site.page(EXPLORABLE_PAGE).select_one("[data-explorable]").text)

    page.context.set_offline(True)
    notice.get_by_role("button", name="Спробувати ще раз").click()
    expect(notice).to_contain_text("досі немає")
    page.context.set_offline(False)
    notice.get_by_role("button", name="Спробувати ще раз").click()
    page.wait_for_selector("[data-explorable][data-ready]")


@pytest.mark.parametrize("path", ["theory/standard-error/", "deeper/intervals/"])
def test_the_cut_down_font_holds_every_letter_of_a_formula(open_page, path):
    page = open_page(path)
    show_everything(page)
    session = page.context.new_cdp_session(page)
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    session.send("CSS.enable")
    tokens = session.send("DOM.querySelectorAll", {"nodeId": root, "selector": "mi, mn, mtext"})
    drawn = [session.send("CSS.getPlatformFontsForNode", {"nodeId": x}) for x in tokens["nodeIds"]]
    assert {font["isCustomFont"] for token in drawn for font in token["fonts"]} == {True}
