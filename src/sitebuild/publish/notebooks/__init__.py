"""Notebooks derived from the pages: which there are, and what each is made of."""

from pathlib import PurePosixPath

from bs4 import BeautifulSoup
from mkdocs.config.defaults import MkDocsConfig
from nbformat import NotebookNode, v4

from sitebuild.core.pins import read_pins
from sitebuild.core.project import PRACTICE_PAGE, Project, download_path, download_paths, read_text
from sitebuild.pages.dialect import outline
from sitebuild.publish.notebooks import tasks
from sitebuild.publish.notebooks.book import assemble
from sitebuild.publish.notebooks.cells import page_cells
from sitebuild.publish.notebooks.prose import ANCHOR

PRACTICE_TITLE = "Уся практика в одному блокноті"
PRACTICE_DOWNLOAD = "notebooks/practice.ipynb"

WORKSHOP = "workshop/"  # its notebooks are made from its tasks


def files(project: Project, config: MkDocsConfig) -> dict[str, bytes]:
    site_url = str(config.site_url)
    # The practice is the section of the menu that the notebook page is listed in.
    sections = [next(iter(entry.values())) for entry in config.nav or [] if isinstance(entry, dict)]
    [practice] = [section for section in sections if PRACTICE_PAGE in section]
    pages = [page.relative_to(project.docs).as_posix() for page in project.pages()]
    chapters = [page for page in practice if page in pages]
    notebooks = {
        path: notebook
        for page in pages
        if not page.startswith(WORKSHOP) and (notebook := page_notebook(project, page, site_url))
        for path in download_paths(page)
    }
    return notebooks | {PRACTICE_DOWNLOAD: practice_notebook(project, chapters, site_url)}


def page_notebook(project: Project, page: str, site_url: str) -> bytes | None:
    """None for a page that has no examples, and never had."""
    soup = _read(project, page)
    is_published = f"/{download_path(page)}" in read_pins(project).lines
    if not (soup.select_one("[data-example]") or is_published):
        return None
    return assemble(_cells(project, soup, page, site_url), site_url)


def practice_notebook(project: Project, pages: list[str], site_url: str) -> bytes:
    """The data from the home page, then each page a heading level lower."""
    cells = [v4.new_markdown_cell(f"# {PRACTICE_TITLE}", metadata={"anchor": "top"})]
    cells += _cells(project, _section(_read(project, "index.md"), "data"), "index.md", site_url)
    for page in pages:
        cells += _chapter(project, page, site_url)
    return assemble(cells, site_url)


def _chapter(project: Project, page: str, site_url: str) -> list[NotebookNode]:
    """Its ids get the page's name before them, since several chapters may use one."""
    soup, name = _read(project, page), PurePosixPath(page).stem
    for anchor in soup.select("div[id]"):
        anchor[ANCHOR] = f"{name}-{anchor['id']}"
    cells = _cells(project, soup, page, site_url)
    for cell in cells:
        if "anchor" in cell.metadata:
            addresses = cell.metadata.addresses
            cell.source = f"#{cell.source}"
            cell.metadata.anchor = f"{name}-{cell.metadata.anchor}"
            cell.metadata.addresses = {one: f"{name}-{addresses[one]}" for one in addresses}
    return cells


def _cells(project: Project, soup: BeautifulSoup, page: str, site_url: str) -> list[NotebookNode]:
    return page_cells(project, soup, page, site_url, tasks.place_work(project, soup, page))


def _read(project: Project, page: str) -> BeautifulSoup:
    return outline(read_text(project.docs / page))


def _section(page: BeautifulSoup, anchor: str) -> BeautifulSoup:
    section = BeautifulSoup("", "html.parser")
    [heading] = page.select(f"h2#{anchor}")
    for tag in [heading, *heading.find_next_siblings()]:
        if tag.name == "h2" and tag is not heading:
            break
        section.append(tag)
    return section
