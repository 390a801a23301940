"""What CONTRIBUTING.md gives a newcomer: a page to copy, and a map."""

import re

import pytest
from bs4 import BeautifulSoup
from markdown import markdown

from support import ROOT


def test_the_page_to_copy_passes_the_check(course):
    guide = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
    blocks = BeautifulSoup(markdown(guide, extensions=["fenced_code"]), "html.parser")
    course.write("examples/deeper/coin.py", blocks.select_one(".language-python").text)
    course.write("docs/deeper/coin.md", blocks.select_one(".language-markdown").text)
    course.append("mkdocs.yml", "  - deeper/coin.md")
    course.run("update", "deeper/coin")
    assert course.problems() == ""


@pytest.mark.parametrize(
    "folder",
    ["src", "src/konverty", "src/konverty/evaluation", "src/sitebuild", "docs/assets", "tests"],
)
def test_the_map_of_the_code_is_whole(folder):
    guide = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
    spans = re.findall(r"`(.+?)`", guide.partition("## A map of the code")[2])
    named = set(re.findall(r"\w+", " ".join(spans)))
    parts = {path.stem for path in (ROOT / folder).glob("[a-z]*") if path.suffix in ("", ".py")}
    assert parts
    assert parts - named - {"conftest"} == set()
