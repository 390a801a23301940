"""Ukrainian spelling in pages, scripts and messages: hunspell, with our terms in terms/."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from sitebuild.core.project import Project
from support import ROOT
from support.site import required_program

CYRILLIC_WORD = re.compile(r"[а-яёєіїґ]+(?:[ʼ'’][а-яёєіїґ]+)*", re.IGNORECASE)
TERMS = sorted(Path(__file__).with_name("terms").glob("*.txt"))
PATTERNS = [
    "examples/*/*.py",
    "src/konverty/**/*.py",
    "src/assignments/*.py",
    "src/grader/**/*.py",
    "src/reporter/*.py",
    "src/sitebuild/publish/notebooks/*.py",
    "src/sitebuild/publish/offline/*.*",
    "src/sitebuild/publish/workshop.py",
    "src/sitebuild/render/*.py",
    "docs/assets/**/*.js",
    "overrides/**/*.html",
    "mkdocs.yml",
]
SOURCES = [*Project(ROOT).pages(), *(path for pattern in PATTERNS for path in ROOT.glob(pattern))]
# Calques that a dictionary lets through.
CALQUES = (
    r"\b(співпад|значим[иаоі]|слідуюч|існуюч|являєть|заключаєть|вірн(ий|а|е|і|о)\b|в якості"
    r"|датасет|пайплайн|контрольн\w+ вибір)"
)


def texts():
    return {path.relative_to(ROOT): path.read_text(encoding="utf-8") for path in SOURCES}


def misspelt(words):
    remedy = "on Debian: apt-get install hunspell hunspell-uk"
    result = subprocess.run(
        [required_program(["hunspell"], remedy), "-d", "uk_UA", "-i", "utf-8", "-l"],
        input="\n".join(words).replace("ʼ", "'"),
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, f"{result.stderr}{remedy}"
    lines = [line for path in TERMS for line in path.read_text(encoding="utf-8").splitlines()]
    ours = re.compile("|".join(line for line in lines if not line.startswith("#")), re.IGNORECASE)
    return {word for word in result.stdout.replace("'", "ʼ").split() if not ours.fullmatch(word)}


def test_the_checker_catches_typos_and_russian_words():
    assert misspelt(["обʼєкт", "фолдами", "виборка", "похипка"]) == {"виборка", "похипка"}


def test_every_pattern_still_finds_files_to_check():
    assert [pattern for pattern in PATTERNS if not any(ROOT.glob(pattern))] == []


def test_every_word_is_known():
    used = {word: path for path, text in texts().items() for word in CYRILLIC_WORD.findall(text)}
    assert {word: str(used.get(word)) for word in misspelt(used)} == {}


@pytest.mark.parametrize(
    "pattern",
    [r"[а-яєіїґ]['’][а-яєіїґ]", r"(?<!\\)[a-z][а-яєіїґ]|[а-яєіїґ][a-z]", CALQUES],
    ids=["another apostrophe", "mixed alphabets", "calque"],
)
def test_the_house_style_holds(pattern):
    search = re.compile(pattern, re.IGNORECASE).search
    assert {str(path): match[0] for path, text in texts().items() if (match := search(text))} == {}
