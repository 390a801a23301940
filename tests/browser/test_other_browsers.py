"""A reader's main journeys in Firefox and WebKit; every other browser test runs in Chromium."""

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from konverty import accuracy_interval
from support.explorables import PAGES
from support.other_browsers import BROWSERS, find, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=BROWSERS)
def driver(request):
    with BROWSERS[request.param]() as driver:
        yield driver


def wait_for_text(driver, selector, words):
    wait_for(
        driver,
        "document.querySelector(arguments[0])?.textContent.includes(arguments[1])",
        selector,
        words,
    )


def wait_until_on_screen(driver, element):
    """`element` is a JavaScript expression."""
    wait_for(
        driver, f"(top => top > 0 && top < innerHeight)({element}?.getBoundingClientRect().top)"
    )


def start_explorable(driver, site, name):
    driver.get(site.url + PAGES[name])
    find(driver, "[data-explorable]")
    return find(driver, "[data-explorable][data-ready]")


def test_a_chapter_shows_its_formulas_and_figures(driver, site):
    driver.get(f"{site.url}theory/standard-error/")
    fraction = find(driver, "math[display=block] mfrac")
    above, below = (part.rect for part in fraction.find_elements("xpath", "*"))
    assert above["y"] + above["height"] <= below["y"]
    wait_for(
        driver, "[...document.fonts].some((f) => /Maths/.test(f.family) && f.status == 'loaded')"
    )
    assert find(driver, ".plot").rect["height"] > 100
    assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def test_a_theme_chosen_on_a_later_page_holds_after_back(driver, site):
    scheme = "document.body.dataset.mdColorScheme"
    driver.get(f"{site.url}theory/standard-error/")
    before = wait_for(driver, scheme)
    driver.get(f"{site.url}glossary/")
    find(driver, ".theme-switch").click()
    driver.back()
    wait_for(driver, f"location.href.includes('standard-error') && {scheme} != '{before}'")


def test_enter_in_the_search_leads_to_the_hit_and_back_to_the_query(driver, site):
    driver.get(site.url)
    find(driver, ".md-search__input").send_keys("стратифкація", Keys.ENTER)  # with a typo
    wait_for(
        driver,
        """[...document.querySelectorAll("article mark")].some((mark) => {
            const {top} = mark.getBoundingClientRect();
            return /стратиф/i.test(mark.textContent) && top > 0 && top < innerHeight;
        })""",
    )
    driver.back()
    # A restored page holds its old query and results for a moment before the box opens again.
    wait_for(
        driver,
        """document.querySelector(".md-search__input").value == "стратифкація"
            && document.querySelector("#__search").checked""",
    )
    fades_in = WebDriverWait(driver, 30, ignored_exceptions=[StaleElementReferenceException])
    fades_in.until(lambda _: find(driver, ".md-search-result__item > a").is_displayed())


def test_a_link_to_a_fold_opens_it(driver, site):
    driver.get(f"{site.url}practice/small-test/#correction")
    wait_until_on_screen(driver, "document.querySelector('#correction + details[open] > p')")


@pytest.mark.parametrize("name", PAGES)
def test_an_explorable_starts_and_answers_to_a_key(driver, site, name):
    host = start_explorable(driver, site, name)
    opening = host.text
    find(driver, "[data-explorable] input").send_keys("0" if name == "calculator" else Keys.END)
    wait_for(driver, "!document.querySelector('[aria-busy]')")
    assert host.text != opening
    assert "NaN" not in host.text


def test_a_point_is_dragged_and_the_test_is_opened(driver, site):
    start_explorable(driver, site, "envelopes")
    boundary = find(driver, ".plane .region").get_attribute("d")
    ActionChains(driver).drag_and_drop_by_offset(find(driver, ".ring"), 300, 40).perform()
    wait_for(
        driver,
        "document.querySelector('.plane .region').getAttribute('d') != arguments[0]",
        boundary,
    )
    find(driver, "[data-explorable] .action").click()
    wait_for_text(driver, "[data-explorable] .verdict", "У звіт іде")


def test_the_calculator_keeps_its_values_on_back(driver, site):
    start_explorable(driver, site, "calculator")
    find(driver, "[data-explorable] input").send_keys(Keys.END, Keys.BACKSPACE)  # 92 becomes 9
    driver.get(site.url)
    driver.back()
    find(driver, "[data-explorable]")
    assert find(driver, "[data-explorable] input").get_property("value") == "9"
    low = f"{accuracy_interval(9, 100).low:.3f}".replace(".", ",")
    wait_for_text(driver, "[data-explorable] .verdict", f"Від {low}")


def test_the_quiz_keeps_the_answers_and_the_readers_place(driver, site):
    driver.get(f"{site.url}quiz/")
    find(driver, "[data-quiz][data-ready]")
    find(driver, "[name=memory]").send_keys(Keys.ENTER)
    find(driver, "[name=folds]").click()
    find(driver, "#folds ~ fieldset .action").click()
    find(driver, "#folds ~ .chosen p a").click()
    wait_for(driver, "!location.pathname.endsWith('/quiz/') && document.readyState == 'complete'")
    driver.back()
    wait_until_on_screen(driver, "document.querySelector('#folds ~ .chosen a:focus')")

    find(driver, "#rare")
    driver.refresh()
    wait_for(driver, "document.querySelector('[data-quiz][data-ready]')")
    wait_until_on_screen(driver, "document.querySelector('#rare')")

    driver.get(site.url)
    driver.get(f"{site.url}quiz/#hospital")
    wait_for(driver, "document.querySelectorAll('.chosen').length == 2")
    wait_until_on_screen(driver, "document.querySelector('#hospital')")


def test_back_and_reload_keep_the_folds_and_the_line_below_an_explorable(driver, site):
    start_explorable(driver, site, "calculator")
    driver.execute_script("document.querySelector('article details').open = true")
    find(driver, "[data-explorable] + *")
    top = "document.querySelector('[data-explorable][data-ready] + *')?.getBoundingClientRect().top"
    left = wait_for(driver, top)
    is_as_left = f"Math.abs({top} - {left}) < 3 && document.querySelector('article details').open"
    driver.execute_script("window.isOld = true")
    driver.refresh()
    wait_for(driver, f"!window.isOld && document.readyState == 'complete' && {is_as_left}")
    driver.get(site.url)
    driver.back()
    wait_for(driver, is_as_left)


def test_back_closes_the_drawer_and_a_link_in_it_leaves_no_step_behind(driver, site):
    size, is_open = driver.get_window_size(), "document.getElementById('__drawer').checked"
    is_still = "!document.getAnimations().length"
    driver.set_window_size(700, 700)
    try:
        driver.get(f"{site.url}practice/pipeline/")
        find(driver, "header button[for=__drawer]").click()
        driver.back()
        wait_for(driver, f"!{is_open} && location.pathname.endsWith('/pipeline/') && {is_still}")
        find(driver, "header button[for=__drawer]").click()
        driver.refresh()
        wait_for(driver, f"{is_open} && {is_still}")
        find(driver, '.menu a[href="#report"]').click()
        wait_until_on_screen(driver, "document.querySelector('#report')")
        driver.back()
        wait_for(driver, f"!{is_open} && location.href.endsWith('/pipeline/')")
    finally:
        driver.set_window_size(size["width"], size["height"])


def test_going_backwards_the_focus_stays_clear_of_the_header(driver, site):
    driver.get(f"{site.url}leaks/")
    driver.execute_script("document.querySelector('footer a').focus()")
    for _ in range(60):
        ActionChains(driver).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
        wait_for(
            driver,
            """document.activeElement.matches("article *")
                && document.activeElement.getBoundingClientRect().top
                    >= document.querySelector("header").getBoundingClientRect().bottom""",
        )
