"""After Back and Reload a page stands as the reader left it: its folds, and the line being read."""

import pytest
from playwright.sync_api import expect

from support.browser import go_back
from support.explorables import PAGES
from support.site import NOTEBOOK_PAGE

FOLDS = "[...document.querySelectorAll('article details')].map((fold) => fold.open)"
SETTLED = """async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
}"""
# As in Safari, which does not hold the text still when something above it grows.
NO_ANCHORING = """CSS.supports = () => false;
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync("* { overflow-anchor: none }");"""


def top(page, selector):
    """By script: Playwright's locators lose track of a page that the cache restores."""
    page.evaluate(SETTLED)
    return page.evaluate("it => document.querySelector(it).getBoundingClientRect().top", selector)


def scroll(page, selector, to):
    page.evaluate("by => scrollBy(0, by)", top(page, selector) - to)


@pytest.mark.parametrize("way", ["reload", "back", "cached back"])
def test_opened_solutions_stay_open_and_in_place(open_page, site, way):
    page = open_page("practice/exercises/", back_cache=way == "cached back")
    for summary in page.locator("details.success > summary").all()[:3]:
        summary.click()
    solution = "details.success[open] ~ details.success[open] ~ details.success[open]"
    scroll(page, solution, -100)
    folds = page.evaluate(FOLDS)
    if way == "reload":
        page.reload()
    else:
        page.goto(f"{site.url}workshop/")
        page.go_back() if way == "back" else go_back(page)
    assert page.evaluate(FOLDS) == folds
    assert top(page, solution) == pytest.approx(-100, abs=2)


def test_a_new_visit_starts_afresh_and_leaves_the_earlier_one_alone(open_page, site):
    page = open_page("workshop/wilson/")
    page.locator("details.tip > summary").first.click()
    page.locator(".md-sidebar--secondary a, article .headerlink").last.dispatch_event("click")
    folds = page.evaluate(FOLDS)
    page.goto(f"{site.url}workshop/")
    page.goto(f"{site.url}workshop/wilson/")
    assert not any(page.evaluate(FOLDS))
    page.go_back()
    page.go_back()
    assert page.evaluate(FOLDS) == folds


def test_a_tab_left_open_on_an_earlier_release_keeps_its_values(open_page):
    page = open_page(PAGES["calculator"])
    page.evaluate(
        """() => {
            const site = new URL("../..", location).pathname;
            sessionStorage[`${site}.${location.pathname}#Правильних відповідей.v1`] = '"77"';
            history.replaceState(null, "");
        }"""
    )
    page.reload()
    scroll(page, "[data-explorable]", 0)
    assert page.get_by_label("Правильних відповідей").input_value() == "77"


def test_a_fold_that_the_address_opened_stays_shut_once_shut(open_page):
    page = open_page("practice/small-test/#correction")
    page.locator("#correction + details > summary").click()
    scroll(page, "h1", 100)
    page.reload()
    assert not any(page.evaluate(FOLDS))
    assert top(page, "h1") == pytest.approx(100, abs=2)


@pytest.mark.parametrize(
    ("name", "anchoring"),
    [
        ("envelopes", True),
        ("lottery", False),
        *(pytest.param(name, True, marks=pytest.mark.slow) for name in ["calculator", "threshold"]),
    ],
)
def test_a_reload_in_or_below_an_explorable_moves_nothing(open_page, name, anchoring):
    before = None if anchoring else lambda page: page.add_init_script(NO_ANCHORING)
    page = open_page(PAGES[name], phone=True, before=before)
    ready, below = "[data-explorable][data-ready]", "[data-explorable] + *"
    scroll(page, "[data-explorable]", 0)
    page.wait_for_selector(ready)
    held = []
    page.route(f"**/{name}.js", lambda route: held.append(route))
    for wanted in [500, 0]:
        scroll(page, below, wanted)
        left = top(page, below)
        page.reload(wait_until="domcontentloaded")
        page.wait_for_selector(".part-status")
        assert top(page, below) == pytest.approx(left, abs=2), "while it loads"
        held.pop().continue_()
        page.wait_for_selector(ready)
        assert top(page, below) == pytest.approx(left, abs=2)


READ = """() => {
    const lines = [...document.querySelectorAll("article p")];
    return lines.findIndex((one) => one.getBoundingClientRect().bottom > innerHeight / 3);
}"""


@pytest.mark.parametrize("way", ["back", "cached back", "back within the page"])
def test_back_after_turning_the_phone_finds_the_paragraph(open_page, site, way):
    page = open_page(NOTEBOOK_PAGE, phone=True, back_cache=way == "cached back")
    note = 'article a[href="#small-test-correction"]'
    scroll(page, note, 800 / 3)
    scroll(page, note, 800 / 3)  # figures on the way have been drawn
    paragraph = page.evaluate(READ)
    if way == "back within the page":
        page.click(note)
        expect(page.locator("#small-test-correction + details[open] > summary")).to_be_in_viewport()
    else:
        page.get_by_role("button", name="Меню", exact=True).dispatch_event("click")
        page.locator(".menu a").first.dispatch_event("click")
        page.wait_for_url(site.url)
    page.set_viewport_size({"width": 800, "height": 360})
    go_back(page) if way == "cached back" else page.go_back()
    page.wait_for_function(f"({READ})() === {paragraph}")
    page.evaluate(SETTLED)
    assert page.evaluate(READ) == paragraph
