"""The search engine on the real index, for the tests and the benchmark."""

import tomllib
from contextlib import contextmanager

LOAD_ENGINE = """async () => {
    const { Engine } = await import("./assets/search/engine.js");
    window.engine = new Engine(await (await fetch("search/search_index.json")).json());
}"""
SEARCH = """query => {
    const { results, instead, offer } = engine.search(query);
    const places = results.map(({ hits }) => hits[0].location);
    const pages = places.map((place) => place.split("#")[0]);
    return { instead, offer, places, pages, marked: results[0]?.hits[0].found ?? [] };
}"""


@contextmanager
def searching(browser, url):
    with browser.new_page() as page:
        page.goto(url)
        page.evaluate(LOAD_ENGINE)
        yield lambda query: page.evaluate(SEARCH, query)


def read_queries(path):
    """By language, each query with the pages that answer it."""
    return {
        language: {query: set(pages.split()) for pages, asked in table.items() for query in asked}
        for language, table in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }


def misses(search, queries, among=3):
    """The queries whose first results hold no answer, with what they hold instead."""
    found = {query: search(query)["pages"][:among] for query in queries}
    return {query: pages for query, pages in found.items() if queries[query].isdisjoint(pages)}
