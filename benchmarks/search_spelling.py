"""Count the real words that search replaces, and the typos that it mends."""

import json
import random
import re
import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from pymorphy3 import MorphAnalyzer

from sitebuild.publish.search import INDEX
from support import ROOT
from support.browser import find_chromium
from support.search import LOAD_ENGINE
from support.site import build, serving

UKRAINIAN = Path("/usr/share/hunspell/uk_UA.dic")  # Debian's hunspell-uk
ENGLISH = Path("/usr/share/dict/american-english")  # Debian's wamerican
REAL_WORDS, TYPOS = 1500, 200  # of each kind
WORD = re.compile(r"\b(?:[a-z]{3,}|[а-щьюяєіїґ]{3,})\b")
LATIN_ROWS = ["qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,."]
CYRILLIC_ROWS = ["йцукенгшщзхї", "фівапролджє", "ячсмитьбю"]
LATIN, CYRILLIC = "".join(LATIN_ROWS), "".join(CYRILLIC_ROWS)
OTHER_LAYOUT = str.maketrans(LATIN + CYRILLIC, CYRILLIC + LATIN)

# What becomes of a word, if it was typed for `meant`.
FATE = """async ([typed, meant]) => {
    const { stem } = await import("./assets/search/stem.js");
    const { instead, offer } = engine.search(typed);
    const isMeant = (word) => stem(word) === stem(meant);
    if (instead) return isMeant(instead) ? "understood" : "replaced by another word";
    if (offer) return isMeant(offer) ? "offered the right word" : "offered another word";
    return typed !== meant && isMeant(typed) ? "understood" : "left alone";
}"""


def real_words(index_text: str) -> dict[str, list[str]]:
    """Words of the dictionaries that the index does not hold."""
    rng, ours = random.Random(0), set(WORD.findall(index_text.lower()))

    def sample(words: list[str]) -> list[str]:
        return rng.sample(sorted(set(filter(WORD.fullmatch, words)) - ours), REAL_WORDS)

    lemmas = [line.partition("/")[0] for line in UKRAINIAN.read_text("utf-8").splitlines()]
    parse = MorphAnalyzer(lang="uk").parse
    forms = [form.word for lemma in sample(lemmas) for form in parse(lemma)[0].lexeme]
    return {
        "Ukrainian lemmas": sample(lemmas),
        "Ukrainian forms": sample(forms),
        "English words": sample(ENGLISH.read_text("utf-8").split()),
    }


def slips(word: str, rng: random.Random) -> dict[str, str]:
    place = rng.randrange(len(word) - 1)
    start, letter, end = word[:place], word[place], word[place + 1 :]
    pairs = (row[i : i + 2] for row in LATIN_ROWS + CYRILLIC_ROWS for i in range(len(row) - 1))
    beside = [pair.replace(letter, "") for pair in pairs if letter in pair and pair.isalpha()]
    return {
        "dropped": start + end,
        "doubled": start + letter * 2 + end,
        "swapped": start + end[0] + letter + end[1:],
        "neighbouring key": start + rng.choice(beside or [letter]) + end,
        "и for і": word.replace("і", "и", 1),
        "Russian letters": word.translate(str.maketrans("иіїє", "ыиие")),
        "other layout": word.translate(OTHER_LAYOUT),
    }


def typos(index_text: str) -> dict[str, list[tuple[str, str]]]:
    """By kind of slip, mistyped words of the pages, each with the word that was meant."""
    rng = random.Random(0)
    prose = " ".join(section["text"] for section in json.loads(index_text)["docs"]).lower()
    words = sorted({word for word in WORD.findall(prose) if len(word) >= 5})
    rng.shuffle(words)
    made: dict[str, list[tuple[str, str]]] = {}
    for word in words:
        for kind, typed in slips(word, rng).items():
            if typed != word:
                made.setdefault(kind, []).append((typed, word))
    return {kind: pairs[:TYPOS] for kind, pairs in made.items()}


def report(page: Page, kind: str, pairs: list[tuple[str, str]]) -> None:
    fates = Counter(page.evaluate(FATE, list(pair)) for pair in pairs)
    print(f"{kind}: of {len(pairs)},", ", ".join(f"{n} {fate}" for fate, n in fates.most_common()))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as url:
        build(ROOT, folder, url)
        index_text = (Path(folder) / INDEX).read_text("utf-8")
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
            page.goto(url)
            page.evaluate(LOAD_ENGINE)
            for kind, words in real_words(index_text).items():
                report(page, kind, [(word, word) for word in words])
            for kind, pairs in typos(index_text).items():
                report(page, kind, pairs)


if __name__ == "__main__":
    main()
