"""The search box as a reader uses it. What it finds is in test_search_ranking.py."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import go_back

INDEX = "**/search_index.json"


def type_query(page, query):
    page.keyboard.press("/")
    page.keyboard.type(query)
    page.get_by_role("status").filter(has_text=re.compile("знайдено", re.IGNORECASE)).wait_for()


def test_results_say_what_was_searched_for_and_stay_text(open_page):
    page = open_page("")
    type_query(page, "витоками")
    expect(page.locator(".md-search-result__meta")).to_have_text(re.compile(r"^Знайдено"))
    assert "витік" in [text.lower() for text in page.locator("mark").all_inner_texts()]
    page.fill(".md-search__input", "dbnsr")
    expect(page.locator(".md-search-result__meta")).to_contain_text("Натомість шукали «витік»")
    page.fill(".md-search__input", "стратифкація <img src=x>")
    expect(page.locator(".md-search-result__meta")).to_contain_text("«стратифікація")
    expect(page.locator(".md-search-result img")).to_have_count(0)


@pytest.mark.parametrize(
    ("query", "place", "word"),
    [
        ("required_test_size", "reference/#konverty.required_test_size", "required_test_size"),
        ("потужність", "deeper/comparison/", "отужн"),
    ],
)
def test_enter_leads_to_the_marked_hit(open_page, site, query, place, word):
    page = open_page("practice/by-hand/")
    type_query(page, query)
    page.keyboard.press("Enter")
    expect(page.locator("article mark", has_text=word).first).to_be_in_viewport()
    assert page.url.startswith(site.url + place)
    assert "?" not in page.url


def test_an_offer_is_searched_for_only_when_taken(open_page):
    page = open_page("")
    type_query(page, "фолт")
    expect(page.locator(".md-search-result__item")).to_have_text(["Можливо, ти шукаєш «фолд»?"])
    page.keyboard.press("Enter")
    expect(page.locator(".md-search__input")).to_have_value("фолд")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Крос-валідація")

    page.fill(".md-search__input", "дублікати фолт")
    page.keyboard.press("Enter")
    page.wait_for_url("**/leaks/duplicates/*")


@pytest.mark.parametrize(
    ("query", "text"), [("крок 4", "Відкрий тест один раз"), ("питання 12", "Знайди витік: голоси")]
)
def test_enter_brings_a_numbered_thing_into_view(open_page, query, text):
    page = open_page("", 360, phone=True)
    page.get_by_role("button", name="Пошук", exact=True).tap()
    page.keyboard.type(query)
    page.keyboard.press("Enter")
    expect(page.locator("article :is(h2, strong)", has_text=text)).to_be_in_viewport()


def test_a_hit_in_a_fold_opens_that_fold_alone(open_page, site):
    path = "practice/pipeline/"
    title = site.page(path).select("details.note > summary")[-1].text
    text = site.page(path).select("details.note")[-1].p.text
    page = open_page("")
    type_query(page, "витік")
    page.fill(".md-search__input", " ".join(text.split()[:12]))
    page.keyboard.press("Enter")
    expect(page.locator("article details[open] > summary")).to_have_text([title])
    expect(page.locator("article details[open] mark").first).to_be_in_viewport()


def test_enter_waits_for_the_index(open_page, site):
    held = []
    page = open_page("", before=lambda page: page.context.route(INDEX, lambda r: held.append(r)))
    with page.context.expect_event("request", lambda request: "search_index" in request.url):
        page.keyboard.press("/")
    page.keyboard.type("дублікатів")
    page.keyboard.press("Enter")
    expect(page.locator(".md-search-result__meta")).to_have_text("Шукаємо…")
    held[0].continue_()
    page.wait_for_url(f"{site.url}leaks/duplicates/*")


@pytest.mark.parametrize("back_cache", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_back_returns_to_the_results(open_page, site, back_cache):
    page = open_page("practice/by-hand/", back_cache=back_cache)
    type_query(page, "дублікатів")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{site.url}leaks/duplicates/*")
    go_back(page) if back_cache else page.go_back()
    expect(page.locator(".md-search__input")).to_have_value("дублікатів")
    expect(page.locator(".md-search-result__item").first).to_be_visible()


def test_the_shortcut_works_in_any_layout_and_escape_returns_the_focus(open_page):
    page = open_page("practice/by-hand/?faq=1")
    box, link = page.locator(".md-search__input"), page.locator("article p a").first
    expect(page.locator("#__search")).not_to_be_checked()
    link.focus()
    link.dispatch_event("keydown", {"key": ".", "code": "Slash"})  # the Ukrainian layout
    expect(box).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#__search")).not_to_be_checked()
    expect(link).to_be_focused()

    box.click()
    page.keyboard.press("Escape")
    expect(box).to_be_focused()

    page.evaluate("document.querySelector('article').append(document.createElement('textarea'))")
    page.locator("article textarea").press("/")
    expect(page.locator("article textarea")).to_have_value("/")


def test_on_a_phone_the_results_fit_the_screen(open_page, site):
    page = open_page("", 390, phone=True)
    button = page.get_by_role("button", name="Пошук", exact=True)
    button.tap()
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    button.tap()
    page.keyboard.type("дублікатів")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Дублікати")
    page.wait_for_function("document.getAnimations().length === 0")
    assert page.evaluate("[innerWidth, document.documentElement.scrollWidth]") == [390, 390]
    page.locator(".md-search-result__link").first.tap()
    page.wait_for_url(f"{site.url}leaks/duplicates/*")


def test_a_broken_index_is_reported_and_fetched_again(open_page):
    page = open_page("")
    page.context.route(INDEX, lambda route: route.fulfill(body="{"), times=1)
    page.click(".md-search__input")
    page.keyboard.type("в")
    page.get_by_role("status").filter(has_text="не завантажився").wait_for()
    page.keyboard.type("итік")
    page.wait_for_selector(".md-search-result__item")
