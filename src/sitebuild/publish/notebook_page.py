"""Fit mkdocs-jupyter's HTML to the site: anchors, links, formulas, figures, none of its assets."""

import re
from html import escape
from typing import Any

from bs4 import BeautifulSoup, Tag
from markdown.extensions.toc import nest_toc_tokens
from mkdocs.structure.toc import TableOfContents, get_toc
from nbformat import NotebookNode

from sitebuild.core import svg
from sitebuild.core.project import PRACTICE_PAGE, page_address
from sitebuild.publish.notebooks.cells import HEADINGS
from sitebuild.publish.notebooks.prose import ANCHOR
from sitebuild.publish.notebooks.site_only import LEAVES, WHERE
from sitebuild.publish.notebooks.tasks import STUDENT
from sitebuild.render.embed import printed_html
from sitebuild.render.maths import typeset

FORMULA = re.compile(r"(\$\$?)(.+?)\1", re.DOTALL)
# 600 KB of styles, scripts from other hosts, and the controls that need them.
UNWANTED = (
    "style, script, .anchor-link, .celltoolbar, .zeroclipboard-container, .clipboard-copy-txt, "
    ".jp-Collapser, .jp-InputPrompt, .jp-OutputPrompt"
)
# Names, spaces, punctuation and operators: half of the page's elements, for next to no colour.
PLAIN_TOKENS = "pre span:is(.n, .w, .p, .o)"


def adapt(html: str, notebook: NotebookNode) -> tuple[str, TableOfContents]:
    page = BeautifulSoup(html, "html.parser")
    for unwanted in page.select(UNWANTED):
        unwanted.decompose()
    for tag in page.find_all():
        for attribute in ("id", "tabindex"):
            tag.attrs.pop(attribute, None)
    headings: list[Any] = []
    for element, cell in zip(page.select(".jp-Notebook > .jp-Cell"), notebook.cells, strict=True):
        if STUDENT in cell.metadata.get("tags", []):
            element.decompose()
            continue
        if cell.cell_type == "code":
            _adapt_code(element, cell)
            continue
        _adapt_prose(page, element)
        for heading in element.find_all(HEADINGS):
            heading["id"] = cell.metadata.anchor
            level, name = int(heading.name[1]), heading.get_text()
            headings.append({"level": level, "id": heading["id"], "name": name})
    for anchor in page.select(f"[{ANCHOR}]"):
        anchor["id"] = anchor.attrs.pop(ANCHOR)
    _adapt_links(page, notebook)
    contents: list[Any] = nest_toc_tokens(
        [heading for heading in headings if heading["level"] <= 2]
    )
    return str(page), get_toc(contents)


def _fragment(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def _adapt_links(page: BeautifulSoup, notebook: NotebookNode) -> None:
    """A link to what the notebook holds stays on this page; other links become relative."""
    here = {
        address: f"#{anchor}"
        for cell in notebook.cells
        for address, anchor in cell.metadata.get("addresses", {}).items()
    }
    site_url, to_root = notebook.metadata.site_url, "../" * page_address(PRACTICE_PAGE).count("/")
    for link in page.select(f'a[href^="{site_url}"]'):
        address = str(link["href"])
        link["href"] = to_root + address.removeprefix(site_url)
        if link.attrs.pop("title", None) == LEAVES:
            link.string = link.get_text().replace(WHERE, "на окремій сторінці")
        elif address in here:
            link["href"] = here[address]


def _adapt_prose(page: BeautifulSoup, element: Tag) -> None:
    def formula(match: re.Match[str]) -> str:
        is_block = match[1] == "$$"
        mathml = typeset(_fragment(match[2]).get_text(), is_block=is_block)
        return f'<span class="formula{" scrolls" * is_block}">{mathml}</span>'

    for text in element.find_all(string=FORMULA):
        if not text.find_parent(["code", "pre"]):
            text.replace_with(_fragment(FORMULA.sub(formula, escape(text))))
    for table in element.find_all("table"):
        table["class"] = "data"
        table.wrap(page.new_tag("div", attrs={"class": "scrolls"}))


def _adapt_code(element: Tag, cell: NotebookNode) -> None:
    element["class"] = "jp-Cell jp-CodeCell script"
    element.insert(0, _fragment('<p class="script-bar"></p>'))
    for token in element.select(PLAIN_TOKENS):
        token.unwrap()
    for block in element.find_all("pre"):
        if block.find_parent(class_="jp-OutputArea"):
            block.replace_with(_fragment(printed_html(block.get_text())))
        else:
            block.name = "code"
            block.wrap(Tag(name="pre", attrs={"class": "highlight copyable"}))
    figures = [output.data for output in cell.outputs if output.output_type == "display_data"]
    pairs = zip(element.select(".jp-RenderedSVG"), figures, strict=True)
    for number, (holder, data) in enumerate(pairs):
        drawing = svg.inline(data["image/svg+xml"], f"{cell.id}-{number}", data["text/plain"])
        # Laid out only near the screen. Till then the ratio keeps room ("auto": inside padding).
        style = f"content-visibility: auto; aspect-ratio: auto {svg.ratio(drawing):.4f}"
        holder.replace_with(_fragment(f'<figure class="plot" style="{style}">{drawing}</figure>'))
