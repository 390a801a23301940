"""What the notebooks hold and what they keep back, as downloads and as a page."""

import ast
import io
import re
import sys
from base64 import b64decode
from urllib.parse import urljoin

import nbformat
import pytest
from PIL import Image

from sitebuild.publish.notebooks.figures import png
from sitebuild.render.versions import served_example
from support.notebooks import (
    EXERCISES,
    HOMEWORK,
    PROJECT,
    download,
    examples,
    pages_with_examples,
    pictures,
    prose,
)
from support.site import NOTEBOOK_PAGE, page_paths

PRACTICE = "practice.ipynb"
PRACTICE_PAGES = [p for p in page_paths() if p.startswith("practice/") and p != NOTEBOOK_PAGE]
ANSWERS = "details.success, details.option, details:is(.question, .tip):has([data-example])"
HELPER_BRINGS = {"konverty", "matplotlib", "numpy", "pandas", "scipy", "sklearn"}


def words(text):
    """Only the Ukrainian, which no markup alters."""
    return " ".join(re.findall(r"[а-яєіїґ]+", text.lower()))


def answers_of(page):
    """Takes the answers out of the page, and returns the words of their longer paragraphs."""
    folds = [fold.extract() for fold in page.select(ANSWERS)]
    texts = [words(tag.text) for fold in folds for tag in fold.select(":scope > p, li")]
    return [text for text in texts if len(text) > 40]


def imports(script):
    nodes = list(ast.walk(ast.parse(script)))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.partition(".")[0] for name in names} - sys.stdlib_module_names


@pytest.mark.parametrize(("path", "name"), pages_with_examples().items())
def test_a_notebook_holds_its_page_but_not_the_answers(site, path, name):
    page, notebook = site.page(path), download(site, name)
    assert urljoin(f"/{path}", page.select_one(".notebook-link a")["href"]) == f"/notebooks/{name}"
    nbformat.validate(notebook)
    text = prose(notebook)
    said = words(text)
    assert page.select("[data-example]")  # before the answers, which may hold them all, are cut
    assert [answer for answer in answers_of(page) if answer in said] == []
    scripts = [example.pre.text for example in page.select("[data-example]")]
    assert [f"{cell.source}\n" for cell in examples(notebook)] == scripts
    assert text.count("\n## ") == len(page.select("article h2"))
    leftovers = ("{{", "](=", ".md)", ".md#", "\0", "\\(", "JavaScript")
    assert [sign for sign in leftovers if sign in text] == []
    assert not re.search(r"!\[[^]]*\]\((?!data:image/png)", text), "a picture needs the network"


@pytest.mark.parametrize(("path", "name"), pages_with_examples().items())
def test_a_notebook_installs_what_its_examples_and_the_students_solutions_import(site, path, name):
    notebook = download(site, name)
    scripts = [cell.source for cell in examples(notebook)]
    if any("check" in cell.metadata for cell in notebook.cells):
        scripts = [example.pre.text for example in site.page(path).select("[data-example]")]
    installed = {
        word
        for cell in notebook.cells
        if "install" in cell.metadata.get("tags", [])
        for word in cell.source.partition("%pip")[2].split()
    }
    if f"{notebook.metadata.site_url}konverty.tar.gz" in installed:
        installed |= HELPER_BRINGS
    assert {module for script in scripts for module in imports(script)} <= installed


@pytest.mark.parametrize("path", ["homework/", "practice/exercises/", "practice/self-check/"])
def test_each_solution_gives_way_to_a_link_to_its_own_fold(site, path):
    page, text = site.page(path), prose(download(site, pages_with_examples()[path]))
    anchors = re.findall(rf"— на сайті\]\(\S+/{path}#([\w-]+)", text)
    folds = [page.find(id=anchor).find_next_sibling() for anchor in anchors]
    assert folds == page.select("details.success") != []


def test_a_notebook_tells_to_unfold_only_a_hint_which_stays_a_fold(site):
    paths = list((site.folder / "notebooks").rglob("*.ipynb"))
    assert paths
    for path in paths:
        text = prose(nbformat.read(path, as_version=4))
        folded = {"підказку"} if '<details class="tip">' in text else set()
        assert set(re.findall(r"(?:розгорни|розгортай) (\w+)", words(text))) <= folded, path.name


def test_the_quiz_lists_its_options_in_order_and_marks_none(site):
    options = [words(tag.text) for tag in site.page("quiz/").select("details.option > summary")]
    text = prose(download(site, "quiz.ipynb"))
    assert [words(line) for line in text.splitlines() if line.startswith("- ")] == options != []
    assert "<details" not in text


@pytest.mark.parametrize("name", [EXERCISES, HOMEWORK])
def test_each_task_has_an_empty_cell_and_a_check_that_spoils_nothing(site, name):
    cells = download(site, name).cells
    tasks = [cell.metadata.anchor for cell in cells if cell.source.startswith("### ")]
    checks = [place for place, cell in enumerate(cells) if "check" in cell.metadata]
    assert [cells[place].metadata.check for place in checks] == tasks != []
    assert {cells[place - 1].source for place in checks} == {"# Твій код\n"}
    assert not [cell for cell in cells if "Mistake" in cell.source]


def test_a_stored_figure_is_a_labelled_png_which_an_untrusted_notebook_draws(site):
    figures = [out.data for cell in examples(download(site, PRACTICE)) for out in pictures(cell)]
    assert all(b64decode(figure["image/png"]).startswith(b"\x89PNG") for figure in figures)
    drawing, stored = figures[0]["image/svg+xml"], figures[0]["image/png"]
    assert png(drawing) == stored
    assert png(re.sub(r"<text.*?</text>", "", drawing)) != stored, "the font was not found"
    assert Image.open(io.BytesIO(b64decode(stored))).convert("RGBA").getpixel((0, 0)) == (255,) * 4


def test_the_practice_notebook_and_its_page_hold_the_chapters_but_not_the_answers(site):
    notebook, page = download(site, PRACTICE), site.page(NOTEBOOK_PAGE)
    chapters = [site.page(path) for path in PRACTICE_PAGES]
    answers = [answer for chapter in chapters for answer in answers_of(chapter)]
    said = words(prose(notebook) + page.article.text)
    assert answers
    assert [answer for answer in answers if answer in said] == []
    shown = {tag["data-example"] for one in chapters for tag in one.select("[data-example]")}
    assert {cell.metadata.example for cell in examples(notebook)} == shown | {"practice/data"}
    outputs = [block.text for block in page.select(".jp-OutputArea pre")]
    records = [served_example(PROJECT, cell.metadata.example)[1] for cell in examples(notebook)]
    assert outputs == [record.stdout for record in records if record.stdout]


def test_the_notebook_page_has_formulas_figures_and_a_table_of_contents(site):
    page = site.page(NOTEBOOK_PAGE)
    assert page.select(".jp-RenderedMarkdown math")
    assert page.select(".jp-OutputArea .plot svg")
    assert not page.article.select("script, style")
    assert "SOURCES" not in page.article.text
    contents = [link["href"] for link in page.select(".md-sidebar--secondary a")]
    assert contents == [f"#{heading['id']}" for heading in page.select("article h2")] != []


def test_the_notebook_page_leaves_for_a_chapter_only_to_reach_what_it_lacks(site):
    page = site.page(NOTEBOOK_PAGE)
    links = page.select(".jp-RenderedMarkdown a[href]")
    inner = {link["href"][1:] for link in links if link["href"].startswith("#")}
    assert "by-hand-split" in inner
    assert inner <= {tag["id"] for tag in page.select("[id]")}
    leaving = [link.text for link in links if link["href"].startswith("../../practice/")]
    assert leaving
    assert [text for text in leaving if not text.endswith("на окремій сторінці")] == []
    site_url = download(site, PRACTICE).metadata.site_url
    assert not [link for link in links if link["href"].startswith(site_url)]
