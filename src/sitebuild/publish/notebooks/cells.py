"""A page as cells: prose becomes Markdown cells, and examples become code cells."""

import re
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag
from nbformat import NotebookNode, v4

from sitebuild.core import svg
from sitebuild.core.project import Project, ProjectError, page_address
from sitebuild.core.records import Record
from sitebuild.pages.quoted import MARK_PREFIX
from sitebuild.publish.notebooks.figures import png
from sitebuild.publish.notebooks.prose import markdown
from sitebuild.publish.notebooks.site_only import leave_on_site
from sitebuild.render.versions import served_example

HEADINGS = ["h1", "h2", "h3", "h4", "h5"]
CELL_BREAK = re.compile(r"^.*\x00(\d+)\x00.*$", re.MULTILINE)

Work = Mapping[str, list[NotebookNode]]


def page_cells(
    project: Project, soup: BeautifulSoup, page: str, site_url: str, work: Work
) -> list[NotebookNode]:
    """A cell starts at each heading and example; `<div data-work="key">` becomes `work[key]`."""
    page_url = urljoin(site_url, page_address(page))
    _resolve_links(soup, page, site_url)
    leave_on_site(soup, page_url)
    _draw_figures(project, soup)
    _simplify_asides(soup)
    for number, heading in enumerate(soup.find_all(HEADINGS, id=False)):
        heading["id"] = f"_{number}"  # the check asks for a real one; a preview need not wait
    addresses = _addresses(soup, page_url)
    starts = soup.select(", ".join([*HEADINGS, "[data-example]", "[data-work]"]))
    for number, tag in enumerate(starts):
        tag.insert_before(soup.new_tag("p", string=f"\0{number}\0"))
        if tag.name not in HEADINGS:
            tag.extract()
    opening, *pieces = CELL_BREAK.split(markdown(soup))
    cells = [v4.new_markdown_cell(opening.strip())] if opening.strip() else []
    for place, prose in zip(pieces[::2], pieces[1::2], strict=True):
        tag, metadata = starts[int(place)], {}
        if tag.has_attr("data-work"):
            cells += work[str(tag["data-work"])]
        elif tag.has_attr("data-example"):
            with suppress(ProjectError):  # rendering the page reports it, and fails a strict build
                cells.append(_code_cell(project, tag))
        elif anchor := str(tag.get("id", "")):
            metadata = {"anchor": anchor, "addresses": addresses[anchor]}
        if prose.strip():
            cells.append(v4.new_markdown_cell(prose.strip(), metadata=metadata))
    return cells


def _resolve_links(soup: BeautifulSoup, page: str, site_url: str) -> None:
    for link in soup.select("a[href]"):
        href = str(link["href"])
        if href.startswith(MARK_PREFIX):
            link.unwrap()
        elif "://" not in href:
            path, sign, anchor = urljoin(f"/{page}", href).lstrip("/").partition("#")
            address = path if link.has_attr("download") else page_address(path)
            link["href"] = urljoin(site_url, address) + sign + anchor


def _addresses(soup: BeautifulSoup, page_url: str) -> dict[str, dict[str, str]]:
    """For each heading's id, the addresses on the site that lie under it, with their ids."""
    addresses: dict[str, dict[str, str]] = {}
    section: dict[str, str] = {}
    for tag in soup.select("[id]"):
        anchor = str(tag["id"])
        if tag.name in HEADINGS:
            section = addresses[anchor] = {page_url: anchor} if tag.name == "h1" else {}
        section[f"{page_url}#{anchor}"] = anchor
    return addresses


def _draw_figures(project: Project, soup: BeautifulSoup) -> None:
    """The picture goes into the text itself: Colab reads no attachments."""
    for embed in soup.select("[data-figure]"):
        with suppress(ProjectError):
            _, record = served_example(project, str(embed["data-figure"]))
            figures = _described(record, embed)
            embed.clear()
            for figure, alt in figures:
                picture = f"data:image/png;base64,{png(figure)}"
                embed.append(soup.new_tag("img", src=picture, alt=re.sub(r"[][]", "", alt)))


def _simplify_asides(soup: BeautifulSoup) -> None:
    """A folded block cannot hold a code cell, so it opens up."""
    for title in soup.select("details:has([data-example]) > summary, .admonition-title"):
        [block] = title.find_parents(limit=1)
        block.name = "div" if block.select_one("[data-example]") else "blockquote"
        title.name = "strong"
        title.wrap(soup.new_tag("p"))


def _described(record: Record, embed: Tag) -> list[tuple[str, str]]:
    return svg.described(record.figures, [alt.get_text() for alt in embed.find_all("p")])


def _code_cell(project: Project, embed: Tag) -> NotebookNode:
    name = str(embed["data-example"])
    source, record = served_example(project, name)
    streams = {"stdout": record.stdout, "stderr": record.warnings}
    outputs = [
        v4.new_output("stream", name=key, text=text) for key, text in streams.items() if text
    ]
    for figure, alt in _described(record, embed):
        data = {"image/png": png(figure), "image/svg+xml": figure, "text/plain": alt}
        outputs.append(v4.new_output("display_data", data, metadata={"needs_background": "light"}))
    metadata = {"example": name}
    return NotebookNode(v4.new_code_cell(source.rstrip("\n"), outputs=outputs, metadata=metadata))
