"""Every page in Chromium. `open_page` itself fails on console errors and outside requests."""

from importlib.metadata import version
from urllib.parse import urlsplit

import pytest

from sitebuild.core.project import read_text
from sitebuild.render.embed import printed_html
from support import ROOT
from support.accessibility import NO_CONTRAST, ONLY_CONTRAST, violations
from support.browser import LIGHTHOUSE, lighthouse, show_everything
from support.site import NOTEBOOK_PAGE, Site, page_paths, required_program, serving

CHAPTER_LIMIT, PAGE_LIMIT = 120_000, 150_000
MISSING_PAGE = "404.html"
PAGES = [*page_paths(), MISSING_PAGE]
# The heaviest chapter, the widest tables, and a page with an editor.
AT_RISK_ON_A_PHONE = ["practice/training-accuracy/", "own-data/loading/", "workshop/repair/"]
AT_RISK_IN_LARGE_TEXT = ["theory/cross-validation/", "practice/small-test/"]
# Between them: the frame, cards, code, figures, formulas, folds, tables and an explorable.
TYPICAL = [("", "dark", False), ("practice/selection-leak/", "light", True)]
CUT_RESULTS = """[...document.querySelectorAll("pre > code, .split-warning")]
    .filter(box => !box.closest(".copyable, .language-python") && box.scrollWidth > box.clientWidth)
    .map(box => box.textContent)"""
WRAPPED_ROWS = r"""[...document.querySelectorAll(".output span")]
    .filter(line => line.offsetHeight > 1.5 * parseFloat(getComputedStyle(line).lineHeight))
    .map(line => line.textContent)
    .filter(text => /\S {2,}\S/.test(text))"""


@pytest.fixture
def site(site, request):
    """The missing page is shown at any depth, so it alone finds its assets by the public path."""
    if "path" in request.fixturenames and request.getfixturevalue("path") == MISSING_PAGE:
        with serving(site.folder, urlsplit(site.public_url).path) as url:
            yield Site(site.folder, url)
    else:
        yield site


def shown(open_page, path, scheme, phone):
    page = open_page(path, scheme=scheme, phone=phone)
    show_everything(page)
    theme = page.get_attribute("body", "data-md-color-scheme")
    assert theme == {"light": "default", "dark": "slate"}[scheme]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    return page


@pytest.mark.parametrize(
    ("path", "scheme", "phone"),
    [
        *TYPICAL,
        # On a desktop, the next test takes these pages with all the others.
        *(
            pytest.param(path, scheme, True, marks=pytest.mark.slow)
            for path, _, _ in TYPICAL
            for scheme in ("light", "dark")
            if (path, scheme, True) not in TYPICAL
        ),
    ],
)
def test_a_typical_page_breaks_no_rule_of_accessibility(open_page, path, scheme, phone):
    assert violations(shown(open_page, path, scheme, phone)) == []


@pytest.mark.slow
@pytest.mark.parametrize("path", PAGES)
def test_every_page_is_accessible_in_both_themes(open_page, path):
    page = shown(open_page, path, "light", phone=False)
    assert violations(page) == []
    page.emulate_media(color_scheme="dark")
    page.wait_for_selector("body[data-md-color-scheme=slate]")
    show_everything(page)  # the colours have to settle
    assert violations(page, ONLY_CONTRAST) == []


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, marks=[] if path in AT_RISK_ON_A_PHONE else pytest.mark.slow)
        for path in PAGES
    ],
)
def test_a_page_is_light_and_usable_on_a_phone(open_page, path):
    sizes = {}

    def weigh(response):
        sizes[response.url] = int(response.headers.get("content-length", 0))

    page = open_page(path, phone=True, before=lambda page: page.on("response", weigh))
    show_everything(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert violations(page, NO_CONTRAST) == []
    assert page.evaluate(CUT_RESULTS) == []
    if path != NOTEBOOK_PAGE:
        limit = CHAPTER_LIMIT if path.startswith("practice/") else PAGE_LIMIT
        assert 0 < sum(sizes.values()) <= limit


@pytest.mark.parametrize(
    ("scheme", "phone"),
    [
        ("dark", True),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [("dark", False), ("light", True), ("light", False)]
        ),
    ],
)
def test_the_open_search_is_accessible(open_page, scheme, phone):
    page = open_page("?q=витік", scheme=scheme, phone=phone)
    page.wait_for_selector(".md-search-result__item")
    page.wait_for_function("document.getAnimations().length === 0")
    assert violations(page) == []


@pytest.mark.parametrize("width", [360, pytest.param(1280, marks=pytest.mark.slow)])
def test_the_notebook_keeps_room_for_figures_not_yet_drawn(open_page, width):
    page = open_page(NOTEBOOK_PAGE, width)
    show_everything(page)
    figures = page.locator("figure.plot")
    heights = "figures => figures.map(figure => figure.offsetHeight)"
    kept = figures.evaluate_all(heights)
    assert kept
    figures.evaluate_all("figures => figures.forEach(figure => figure.removeAttribute('style'))")
    assert kept == pytest.approx(figures.evaluate_all(heights), abs=1)


def test_on_a_phone_a_printed_table_keeps_its_rows_and_a_long_line_wraps(open_page):
    page = open_page("theory/cross-validation/", phone=True)
    show_everything(page)
    output = page.locator("details .output")  # a fold leaves the least room
    for columns, wraps in [(44, False), (60, True)]:
        html = printed_html(f"k\n{' 0.034' * 10}"[: 2 + columns])
        output.evaluate("(output, html) => output.outerHTML = html", html)
        short, long = (line.bounding_box()["height"] for line in output.locator("span").all())
        assert (long > 1.5 * short) == wraps
        assert page.evaluate(CUT_RESULTS) == []


@pytest.fixture(scope="module")
def large_text(launch, no_popups):
    """A phone whose owner has set the text to 150%."""
    browser = launch(args=[no_popups, "--blink-settings=defaultFontSize=24"])
    return browser.new_context(viewport={"width": 360, "height": 800}, is_mobile=True)


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, marks=[] if path in AT_RISK_IN_LARGE_TEXT else pytest.mark.slow)
        for path in page_paths()
    ],
)
def test_large_text_widens_no_page_and_wraps_no_row_of_a_table(large_text, site, path):
    with large_text.new_page() as page:
        page.goto(site.url + path)
        show_everything(page)
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "30px"
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.evaluate(WRAPPED_ROWS) == page.evaluate(CUT_RESULTS) == []


@pytest.mark.parametrize("path", ["", "practice/exercises/"])
def test_the_copy_button_copies_exactly_the_script(open_page, path):
    page = open_page(path, 360, permissions=["clipboard-read", "clipboard-write"])
    show_everything(page)
    examples = page.locator("[data-example]").all()
    assert examples
    for example in examples:
        example.get_by_role("button", name="Копіювати").click()
        example.get_by_role("button", name="Скопійовано").wait_for()
        script = read_text(ROOT / f"examples/{example.get_attribute('data-example')}.py")
        assert page.evaluate("navigator.clipboard.readText()") == script


def test_the_install_line_is_copied_without_a_newline_that_would_run_it(open_page, site):
    page = open_page("", permissions=["clipboard-read", "clipboard-write"])
    page.locator("[data-install] button").last.click()
    page.get_by_role("button", name="Скопійовано").wait_for()
    copied = page.evaluate("navigator.clipboard.readText()")
    package = f"{site.public_url}konverty.tar.gz"
    assert copied == f"%pip install {package} scikit-learn=={version('scikit-learn')}"


# Performance is a matter of timing, so `make bench` reports it instead.
@pytest.mark.slow
@pytest.mark.parametrize("path", ["", "practice/pipeline/", "theory/envelopes/", "quiz/"])
def test_lighthouse_finds_nothing_to_mend(site, chromium, path):
    required_program([str(LIGHTHOUSE)], "install Node.js and run: npm ci")
    categories = ["accessibility", "best-practices", "seo"]
    assert lighthouse(site.url + path, chromium, categories) == dict.fromkeys(categories, 100)
