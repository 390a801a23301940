"""STIX Two Math, cut down to the characters that the site's headings and formulas use."""

import io
from functools import lru_cache
from importlib.metadata import distribution

import lxml.html
from fontTools import subset
from fontTools.ttLib import TTFont

SOURCE = "ziamath/fonts/STIXTwoMath-Regular.ttf"
HEADINGS_FONT = "assets/fonts/headings.woff2"
MATHS_FONT = "assets/fonts/maths.woff2"

ALPHABET = "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"
HEADING_CHARACTERS = ALPHABET + ALPHABET.upper() + "ʼ«»—–…²\u00a0" + bytes(range(32, 127)).decode()
# A browser draws a lone letter with its italic twin from another Unicode block.
ITALIC = {
    chr(plain + offset): chr(italic + offset)
    for plain, italic, size in [(0x41, 0x1D434, 26), (0x61, 0x1D44E, 26), (0x3B1, 0x1D6FC, 25)]
    for offset in range(size)
} | {"h": "ℎ"}


def files(in_formulas: set[str]) -> dict[str, bytes]:
    return {
        HEADINGS_FONT: subset_font(frozenset(HEADING_CHARACTERS), maths=False),
        MATHS_FONT: subset_font(frozenset(in_formulas), maths=True),
    }


@lru_cache(maxsize=256)  # a preview asks about every page after each edit
def formula_characters(html: str) -> set[str]:
    drawn = {"√"}
    for token in lxml.html.fromstring(f"<div>{html}</div>").xpath("//math//*[text()]"):
        is_variable = token.tag == "mi" and "mathvariant" not in token.attrib
        drawn.update(ITALIC.get(token.text, token.text) if is_variable else token.text_content())
    return drawn


@lru_cache(maxsize=2)
def subset_font(characters: frozenset[str], *, maths: bool) -> bytes:
    font = TTFont(str(distribution("ziamath").locate_file(SOURCE)), recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=["ssty", "dtls"] if maths else ["kern"])
    options.name_IDs += [13, 14]  # the licence travels with the font
    options.drop_tables += [] if maths else ["MATH"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(sorted(characters)))
    subsetter.subset(font)
    font.flavor = "woff2"
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
