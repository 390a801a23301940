"""Wherever the site shows a report, it names the helper that the site itself serves."""

import re
from importlib.metadata import PathDistribution
from io import BytesIO
from zipfile import Path as ZipPath

import docx
import nbformat
import pytest
from bs4 import BeautifulSoup, SoupStrainer

from support import ROOT
from support.notebooks import printed

# Looser than the build's own pattern, so that a line which the build overlooks is still found.
VERSIONS = re.compile(r"konverty \d+\..*\w")


def page_text(content):
    blocks = BeautifulSoup(content.decode(), "lxml", parse_only=SoupStrainer("pre"))
    return "\n".join(block.text for block in blocks("pre"))


def notebook_text(content):
    cells = nbformat.reads(content.decode(), as_version=4).cells
    return "\n".join(printed(cell) for cell in cells if cell.cell_type == "code")


def document_text(content):
    return "\n".join(paragraph.text for paragraph in docx.Document(BytesIO(content)).paragraphs)


def files_in(folder):
    for path in folder.iterdir():
        yield from files_in(path) if path.is_dir() else [path]


@pytest.fixture(scope="module")
def served_line(site):
    [wheel] = site.folder.glob("*.whl")
    [about] = [path for path in ZipPath(wheel).iterdir() if path.name.endswith(".dist-info")]
    lock = (ROOT / "requirements.lock").read_text(encoding="utf-8")
    [numpy] = re.findall(r"^numpy==(\S+)", lock, re.MULTILINE)
    return f"konverty {PathDistribution(about).version}, numpy {numpy}"


@pytest.mark.parametrize(
    ("suffix", "text_of"),
    [(".html", page_text), (".ipynb", notebook_text), (".docx", document_text)],
)
def test_a_report_names_the_served_wheel_online_and_offline(site, served_line, suffix, text_of):
    for folder in (site.folder, ZipPath(site.folder / "konverty-site.zip")):
        paths = [path for path in files_in(folder) if path.suffix == suffix]
        lines = {line for path in paths for line in VERSIONS.findall(text_of(path.read_bytes()))}
        assert lines == {served_line}, folder
