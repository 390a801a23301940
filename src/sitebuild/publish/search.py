"""The index that `docs/assets/search/` searches: the built pages' text, and a vocabulary."""

import re
import tomllib
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

import lxml.html
from lxml import etree

from sitebuild.core.compact import compact_json
from sitebuild.core.project import Project, page_address, read_text
from sitebuild.pages.glossary import Term, read_terms
from sitebuild.publish.search_series import numbered

INDEX = "search/search_index.json"
VOCABULARY = Path(__file__).with_name("search_vocabulary.toml")

IDENTIFIER = re.compile(r"\b[A-Za-z_]\w{2,}", re.ASCII)
TITLES = {"h1", "h2", "h3", "h4", "dt"}
BLOCKS = ["p", "li", "dd", "th", "td", "br", "div", "summary"]
# The part of the menu that a page is in: theory, practice and the workshop share their subjects.
PART = etree.XPath('string(.//nav[@class = "menu"]//details[@open]/summary)')
SUMMARY = etree.XPath('string(.//meta[@name = "description"]/@content)')
REFERENCE_ENTRY = "reference/#konverty."
# Folds other than these two kinds hold hints and answers. docs/assets/search/hit.js skips the same.
UNSEARCHED = etree.XPath(
    """.//*[
        @data-search-exclude or @data-quiz or @data-explorable or @hidden
        or self::details[not(contains(@class, "note") or contains(@class, "question"))]
        or self::button or self::textarea or self::script or self::noscript
        or @class = "headerlink" or @class = "notebook-link" or @class = "footnote-backref"
    ]"""
)


@dataclass
class Section:
    location: str
    title: str
    prose: list[str] = field(default_factory=list)
    identifiers: set[str] = field(default_factory=set)

    def entry(self) -> dict[str, str]:
        return {
            "location": self.location,
            "title": _spaced(self.title),
            "text": _spaced("".join(self.prose)),
            "code": " ".join(sorted(self.identifiers)),
        }


def rebuilt_index(site: Path, project: Project) -> bytes:
    """Covers the Markdown pages. The notebook's page only repeats them."""
    addresses = (
        page_address(page.relative_to(project.docs).as_posix()) for page in project.pages()
    )
    pages = {one: lxml.html.fromstring(read_text(site / one / "index.html")) for one in addresses}
    vocabulary = tomllib.loads(read_text(VOCABULARY))
    terms = read_terms(project)
    series = [numbered(one, pages) for one in vocabulary["series"]]  # before the quiz is cut out
    docs = [one for address, page in pages.items() for one in sections(page, address)]
    topics = [
        {"location": _location(term.page), "names": term.ukrainian + term.english}
        for term in terms
        if term.page
    ]
    questions = [
        {"location": _location(page), "names": [one for text in texts for one in _wordings(text)]}
        for page, texts in vocabulary["questions"].items()
    ]
    synonyms = {
        theirs: ours for ours, words in vocabulary["synonyms"].items() for theirs in words.split()
    }
    translations = defaultdict(list)
    for ours, words in vocabulary["translations"].items():
        for theirs in words.split():
            translations[theirs].append(ours)
    return compact_json(
        {
            "docs": [one.entry() for one in docs],
            "parts": {address: PART(page) for address, page in pages.items()},
            "summaries": {address: SUMMARY(page) for address, page in pages.items()},
            "topics": topics,
            "questions": questions,
            "synonyms": synonyms,
            "translations": translations,
            "entries": _entries(docs, terms),
            "series": series,
            "ordinals": _numbers(vocabulary["ordinals"]),
            "cardinals": _numbers(vocabulary["cardinals"]),
        }
    )


def sections(page: Any, address: str) -> list[Section]:
    """A built page, cut at its headings and glossary terms. The first section is its opening."""
    [article] = page.iter("article")
    _reduce_to_searched(article)
    found = [Section(address, "")]
    walk = etree.iterwalk(article, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            found[-1].prose.append(element.tail or "")
        elif element.tag == "h1":
            found[0].title = element.text_content()
            walk.skip_subtree()
        elif element.tag in TITLES and element.get("id"):
            found.append(Section(f"{address}#{element.get('id')}", element.text_content()))
            walk.skip_subtree()
        elif element.tag == "pre":
            found[-1].identifiers.update(IDENTIFIER.findall(element.text_content()))
            walk.skip_subtree()
        else:
            found[-1].prose.append(element.text or "")
    return found


def _numbers(names: list[str]) -> dict[str, int]:
    return {word: number for number, words in enumerate(names, start=1) for word in words.split()}


def _entries(docs: list[Section], terms: list[Term]) -> dict[str, str]:
    """`konverty.Split.work`, `Split.work` and `work`; but a bare `cv` is the glossary's."""
    taken = {name for term in terms for name in term.english}
    entries: dict[str, str] = {}
    for location in (one.location for one in docs if one.location.startswith(REFERENCE_ENTRY)):
        path = location.partition("#")[2].split(".")
        names = (".".join(path[start:]) for start in range(len(path)))
        entries |= {name: location for name in names if name not in taken}
    return entries


def _reduce_to_searched(article: Any) -> None:
    etree.strip_tags(article, etree.Comment)
    for element in UNSEARCHED(article):
        element.drop_tree()
    for formula in article.findall(".//math"):
        is_flat = all(len(part) == 0 for part in formula)  # `k = 1` reads as text; a fraction not
        text = formula.text_content() if is_flat else "…"
        formula.clear(keep_tail=True)
        formula.text = text
    for block in article.iter(*BLOCKS):
        block.tail = f" {block.tail or ''}"


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _location(link: str) -> str:
    page, sign, anchor = link.partition("#")
    return page_address(page) + sign + anchor


def _wordings(text: str) -> list[str]:
    """`a|b c` stands for `a c` and `b c`."""
    return [" ".join(words) for words in product(*(word.split("|") for word in text.split()))]
