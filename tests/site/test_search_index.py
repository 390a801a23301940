"""What the search index holds, and what it must not."""

import json
import re

import lxml.html
import pytest
from pymorphy3 import MorphAnalyzer

from sitebuild.publish import search
from support.site import NOTEBOOK_PAGE, page_paths

ANSWERS = "details:is(.tip, .success, .option, [data-spoiler])"


@pytest.fixture(scope="module")
def index(site):
    return json.loads((site.folder / search.INDEX).read_bytes())


def test_a_page_is_cut_into_sections_of_plain_text():
    html = """<article><h1>Назва<a class="headerlink">¶</a></h1><p>Вступ.</p>
        <h2 id="one">Дослід</h2><p>Для <math><mi>k</mi><mo>=</mo><mn>1</mn></math>:</p>
        <pre>model.fit(X)</pre><pre data-search-exclude>output</pre>
        <details class="note"><summary>Чому?</summary><p>Бо так.</p></details>
        <details class="success"><p>Відповідь.</p><pre>solution</pre></details>Кінець.
        <dl><dt id="fold">Фолд</dt><dd>Частина.</dd></dl></article>"""
    assert [
        list(one.entry().values()) for one in search.sections(lxml.html.fromstring(html), "page/")
    ] == [
        ["page/", "Назва", "Вступ.", ""],
        ["page/#one", "Дослід", "Для k=1: Чому? Бо так. Кінець.", "fit model"],
        ["page/#fold", "Фолд", "Частина.", ""],
    ]


def test_no_hint_or_answer_is_indexed(site, index):
    checked = 0
    for path in set(page_paths()) - {NOTEBOOK_PAGE}:
        indexed = " ".join(
            doc["text"] for doc in index["docs"] if doc["location"].partition("#")[0] == path
        )
        assert indexed, path
        for paragraph in site.page(path).select(f"{ANSWERS} > p"):
            text = " ".join(paragraph.text.split())
            if len(text) > 60:
                assert text[:60] not in indexed, path
                checked += 1
    assert checked > 100


def test_outputs_figures_and_repeats_are_not_indexed(site, index):
    label, output = site.page("").select_one(".plot text"), site.page("").select_one(".output")
    home = " ".join(doc["text"] for doc in index["docs"] if doc["location"][:1] in ("", "#"))
    assert home
    assert label.text not in home
    assert " ".join(output.text.split()) not in home
    locations = [doc["location"] for doc in index["docs"]]
    assert not [one for one in locations if one.startswith((NOTEBOOK_PAGE, "quiz/#"))]


def test_every_question_leads_to_an_indexed_section(index):
    locations = {doc["location"] for doc in index["docs"]}
    assert set() < {question["location"] for question in index["questions"]} <= locations


def test_every_numbered_heading_is_in_a_series_with_no_gaps(site, index):
    listed = set()
    for series in index["series"]:
        things = series["things"]
        assert things, series
        assert sorted(map(int, things)) == list(range(1, len(things) + 1))
        listed |= {thing["location"] for thing in things.values()}
    numbered = {
        f"{path}#{heading['id']}".removesuffix("#top")
        for path in set(page_paths()) - {NOTEBOOK_PAGE}
        for heading in site.page(path).select("article :is(h1, h2, h3)[id]")
        if re.match(r"(\w+ )?\d+\. ", heading.text)
    }
    assert set() < numbered <= listed


def test_a_translation_leads_to_one_real_word(index):
    """A phrase or a mistyped word would find nothing, and nobody would notice."""
    is_known = MorphAnalyzer(lang="uk").word_is_known
    titles = " ".join(doc["title"] for doc in index["docs"]).lower().split()
    ours = {word for meanings in index["translations"].values() for word in meanings}
    assert len(ours) > 100
    assert {word for word in ours if not is_known(word.replace("ʼ", "'"))} <= set(titles)
