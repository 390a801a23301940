"""What surrounds a page: the theme, the menu, the contents and the glossary's tooltips."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.browser import go_back

CHAPTER = "practice/pipeline/"
FOCUS_IS_IN_MENU = "document.activeElement.matches('.menu *')"


def expect_theme(page, scheme):
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
    expect(page.get_by_role("button", name="Темна тема", pressed=scheme == "slate")).to_be_visible()


@pytest.mark.parametrize(
    ("system", "chosen"),
    [("light", "slate"), pytest.param("dark", "default", marks=pytest.mark.slow)],
)
def test_a_chosen_theme_holds_on_earlier_and_later_pages(open_page, site, system, chosen):
    page = open_page("", scheme=system, back_cache=True)
    page.click(".md-footer__link--next")
    page.wait_for_url(f"{site.url}theory/**")
    page.get_by_role("button", name="Темна тема").click()
    go_back(page)
    expect_theme(page, chosen)
    page.goto(site.url + CHAPTER)
    expect_theme(page, chosen)


def test_the_theme_stored_by_the_first_release_is_read(open_page, site):
    key, value = f"{urlsplit(site.url).path}.__palette", '{"color":{"scheme":"slate"}}'
    script = f"localStorage.setItem({json.dumps(key)}, {json.dumps(value)})"
    expect_theme(open_page(CHAPTER, before=lambda page: page.add_init_script(script)), "slate")


def test_the_theme_switches_where_storage_is_forbidden(open_page):
    script = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })"
    page = open_page(CHAPTER, before=lambda page: page.add_init_script(script))
    page.get_by_role("button", name="Темна тема").click()
    expect_theme(page, "slate")


def test_the_menu_shows_the_current_page_and_unfolds_by_keyboard(open_page):
    page = open_page("own-data/travel/", height=450)
    expect(page.locator('.menu [aria-current="page"]')).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0
    link = page.locator('.menu a[href$="leaks/time/"]')
    expect(link).to_be_hidden()
    page.locator(".menu summary", has_text="Атлас витоків").press("Enter")
    expect(link).to_be_visible()


def test_the_drawer_works_by_keyboard_and_is_no_stop_while_shut(open_page):
    page = open_page(CHAPTER, 1024)
    for _ in range(10):
        page.keyboard.press("Tab")
        assert not page.evaluate(FOCUS_IS_IN_MENU)
    button = page.get_by_role("button", name="Меню", exact=True)
    button.press("Enter")
    expect(button).to_have_attribute("aria-expanded", "true")
    expect(page.locator('.menu [aria-current="page"]')).to_be_focused()
    page.locator(".menu summary").last.press("Tab")
    expect(page.get_by_role("button", name="Закрити меню")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    assert page.evaluate(FOCUS_IS_IN_MENU)
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    expect(page.locator(".menu")).to_be_hidden()


def test_a_phone_has_the_contents_in_its_menu_and_a_link_home(open_page, site):
    page = open_page(CHAPTER, phone=True, height=640)
    button = page.get_by_role("button", name="Меню", exact=True)
    button.tap()
    page.tap('.menu a[href="#report"]')
    expect(page.locator(".menu")).to_be_hidden()
    expect(page.locator("#report")).to_be_in_viewport()
    button.tap()
    current = page.locator('.menu [aria-current="location"]')
    expect(current).to_have_attribute("href", "#report")
    expect(current).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(350, 400)  # the shade beside the drawer
    expect(button).to_have_attribute("aria-expanded", "false")
    page.locator("header").get_by_role("link", name="Три конверти").tap()
    page.wait_for_url(site.url)


@pytest.mark.parametrize(
    ("name", "closer"), [("Меню", ".menu > button"), ("Пошук", "label.md-search__icon")]
)
def test_back_closes_what_covers_a_phone_and_takes_no_extra_step(open_page, site, name, closer):
    page = open_page("", phone=True)
    page.goto(site.url + CHAPTER)
    page.evaluate("scrollTo(0, 900)")
    button = page.locator(f'header button[title="{name}"]').first
    button.tap()
    expect(button).to_have_attribute("aria-expanded", "true")
    page.go_back()
    expect(button).to_have_attribute("aria-expanded", "false")
    assert (page.url, page.evaluate("scrollY")) == (site.url + CHAPTER, 900)
    button.press("Enter")
    page.wait_for_timeout(600)  # or the next tap would be the second half of a double one
    page.tap(closer)
    page.wait_for_function("!history.state.panel")
    page.go_back()
    assert page.url == site.url


@pytest.mark.parametrize("widths", [(448, 998), (998, 448)])
def test_back_closes_the_search_on_a_phone_turned_since(open_page, widths):
    page = open_page(CHAPTER, widths[0], phone=True)
    page.keyboard.press("/")
    page.set_viewport_size({"width": widths[1], "height": widths[0]})
    page.wait_for_function("history.state.panel")
    page.go_back()
    expect(page.locator("#__search")).not_to_be_checked()


def test_back_from_a_page_chosen_in_the_drawer_is_one_step_to_the_living_page(open_page, site):
    page = open_page(CHAPTER, phone=True, back_cache=True)
    page.get_by_role("button", name="Меню", exact=True).tap()
    page.tap('.menu a[href$="by-hand/"]')
    page.wait_for_url("**/by-hand/")
    go_back(page)
    state = "[location.href, document.getElementById('__drawer').checked, history.state.panel]"
    assert page.evaluate(state) == [site.url + CHAPTER, False, None]


def test_going_backwards_the_focus_never_hides_under_the_header(open_page):
    page = open_page("leaks/", 360, height=500)
    page.locator("footer a").first.focus()
    clearance = """new Promise(requestAnimationFrame).then(() =>
        document.activeElement.getBoundingClientRect().top
        - document.querySelector("header").getBoundingClientRect().bottom)"""
    for _ in range(60):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate(clearance) >= 0


def test_without_scripts_the_drawer_still_opens(open_page):
    page = open_page(CHAPTER, phone=True, java_script_enabled=False)
    page.tap('header [for="__drawer"]')
    expect(page.locator('.menu [aria-current="page"]')).to_be_in_viewport()


def test_the_contents_mark_the_section_being_read(open_page):
    page = open_page("theory/cross-validation/", height=2100)
    links = page.locator(".md-sidebar--secondary a").all()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert page.locator("article h2").last.bounding_box()["y"] > 700  # it can rise no higher
    expect(links[-1]).to_have_attribute("aria-current", "location")
    for link in reversed(links):
        link.click()
        expect(link).to_have_attribute("aria-current", "location")
    page.reload()
    expect(links[0]).to_have_attribute("aria-current", "location")


@pytest.mark.parametrize("path", ["workshop/", "teachers/"], ids=["fits", "scrolls"])
def test_the_contents_mark_no_section_at_the_top_of_a_tall_window(open_page, path):
    page = open_page(path, height=2100)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.locator('[aria-current="location"]').count() == 0


def test_only_the_reference_loads_the_styles_of_the_reference(site):
    link = 'link[href$="_mkdocstrings.css"]'
    assert [len(site.page(path).select(link)) for path in ("reference/", CHAPTER)] == [1, 0]


@pytest.mark.parametrize("reach", ["hover", "focus"])
def test_a_term_is_explained_within_the_window_until_escape(open_page, reach):
    page = open_page("practice/training-accuracy/", 360, height=400)
    term = page.locator('a.term[href$="#overfitting"]')
    term.evaluate("term => term.scrollIntoView({ block: 'end' })")
    getattr(term, reach)()
    tip = page.get_by_role("tooltip")
    expect(tip).to_contain_text("модель", ignore_case=True)
    expect(tip).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(tip).to_have_count(0)


def test_back_leaves_no_tooltip_over_the_text(open_page):
    page = open_page("practice/training-accuracy/", back_cache=True)
    first, second = page.locator("p > a.term").all()[:2]
    first.click()
    page.wait_for_url("**/glossary/*")
    go_back(page)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(page.get_by_role("tooltip")).to_have_count(0)
    second.hover()
    expect(page.get_by_role("tooltip")).to_be_visible()


def test_keyboard_focus_is_visible(open_page):
    page = open_page("", 360)
    page.wait_for_selector("code[tabindex]")
    page.keyboard.press("Tab")
    for control in ["article summary", ".theme-switch", ".home", "article pre > code[tabindex]"]:
        page.locator(control).first.focus()
        expect(page.locator(control).first).to_have_css("outline-style", "solid")
