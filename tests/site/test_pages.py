"""What every built page owes its reader."""

import re
from copy import copy
from unicodedata import east_asian_width
from urllib.parse import unquote, urldefrag, urljoin

import pytest
from bs4 import BeautifulSoup

import konverty
from konverty import plots
from sitebuild.core.project import Project, page_address, read_text
from sitebuild.core.records import load_example
from sitebuild.pages.dialect import outline
from support import ROOT
from support.site import NOTEBOOK_PAGE, page_paths

PROJECT = Project(ROOT)
SOURCES = {
    page_address(page.relative_to(PROJECT.docs).as_posix()): page for page in PROJECT.pages()
}

every_page = pytest.mark.parametrize("path", page_paths())


@pytest.fixture(scope="module")
def pages(site):
    """Parsed once: a test that changes a page takes a copy."""
    return {path: site.page(path) for path in page_paths()}


@pytest.fixture(scope="module")
def anchors(pages):
    return {path: [tag["id"] for tag in page.find_all(id=True)] for path, page in pages.items()}


@pytest.fixture(scope="module")
def embeds():
    """What each source asks for, so that a selector that finds nothing in the build fails."""
    found = {
        path: outline(read_text(source)).select("[data-example], [data-figure]")
        for path, source in SOURCES.items()
    }
    names = {embed.get("data-example") for page in found.values() for embed in page}
    assert names - {None} == set(PROJECT.script_names())
    return found


def alternatives(page):
    return [figure["aria-label"] for figure in page.select(".plot svg")]


@every_page
def test_links_and_assets_lead_somewhere(site, pages, anchors, path):
    tags = pages[path].select("[href], [src]")
    assert tags
    for tag in tags:
        link = tag.get("href", tag.get("src")).replace(site.public_url, site.url)
        url, anchor = urldefrag(urljoin(site.url + path, link))
        if tag.name == "a" and url.startswith("https://"):
            continue  # a cited source
        assert url.startswith(site.url), tag
        target = unquote(url.removeprefix(site.url))
        assert target in anchors or (site.folder / target).is_file(), tag
        assert not anchor or anchor in anchors[target], tag


@every_page
def test_addresses_are_ascii_and_headings_have_chosen_ids(pages, anchors, path):
    assert all(name.isascii() for name in [path, *anchors[path]])
    assert len(anchors[path]) == len(set(anchors[path]))
    headings = pages[path].select("article :is(h1, h2, h3, h4)")
    assert headings
    for heading in headings:
        assert re.fullmatch(r"[A-Za-z][\w.-]*", heading.get("id", "")), heading


@every_page
def test_no_markup_is_left_unrendered(pages, path):
    article = copy(pages[path].article)
    for verbatim in article.select("code, svg, math"):
        verbatim.decompose()
    assert article.text.strip()
    assert not re.findall(r"\{\{|\$|\\\w|\*\*|\]\(|^\s*(?:!!!|\?\?\?)|\{ [#.]", article.text, re.M)


def test_every_recorded_figure_is_shown_as_a_vector_with_its_written_alternative(pages, embeds):
    for path, placeholders in embeds.items():
        written = []
        for embed in placeholders:
            name = embed.get("data-example") or embed["data-figure"]
            _, record = load_example(PROJECT, name)
            assert len(embed("p")) == len(record.figures), f"{path}: one alt per figure of {name}"
            written += [alt.text for alt in embed("p")]
        assert alternatives(pages[path]) == written, path
        assert not pages[path].select("svg image"), path
    on_pages = {alt for path in embeds for alt in alternatives(pages[path])}
    assert set() < set(alternatives(pages[NOTEBOOK_PAGE])) <= on_pages


def test_every_example_can_be_downloaded_and_says_how_to_get_the_helper(site, pages, embeds):
    for path, placeholders in embeds.items():
        examples = pages[path].select("[data-example]")
        assert len(examples) == sum(one.has_attr("data-example") for one in placeholders), path
        for example in examples:
            links = [urljoin(site.url + path, a["href"]) for a in example.select(".script-bar a")]
            script = (site.folder / links[0].removeprefix(site.url)).read_text(encoding="utf-8")
            assert script == example.pre.text, path
            assert (f"{site.url}#run" in links) == ("from konverty" in script), path


def test_no_page_installs_the_helper_by_its_bare_name(pages):
    assert "pip install" in pages[""].text
    assert [path for path in SOURCES if "pip install konverty" in pages[path].text] == []


def test_figures_and_pages_give_the_parts_the_same_colours():
    styles = (ROOT / "docs/assets/site.css").read_text(encoding="utf-8")
    for name in ("train", "val", "test", "teal", "violet", "grey"):
        assert re.findall(rf"--{name}: (#\w+)", styles) == [getattr(plots, name.upper())]


def test_the_reference_covers_the_whole_helper(anchors):
    assert {f"konverty.{name}" for name in konverty.__all__} <= set(anchors["reference/"])


def test_the_missing_page_is_ours_and_works_at_any_depth(site):
    page = BeautifulSoup((site.folder / "404.html").read_text(encoding="utf-8"), "html.parser")
    assert urljoin(f"{site.public_url}no/such/page/", page.article.a["href"]) == site.public_url


def test_no_page_needs_an_emoji_font(pages):
    """Unicode calls emoji wide, as it does Chinese, which the site has none of."""
    characters = {character for page in pages.values() for character in page.article.text}
    assert "✓" in characters
    assert [one for one in characters if east_asian_width(one) == "W" or one == "\ufe0f"] == []
