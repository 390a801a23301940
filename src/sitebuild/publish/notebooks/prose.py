"""A page's HTML in the Markdown that Jupyter and Colab understand."""

from html import escape

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

ANCHOR = "data-anchor"  # an empty `div` with it stays in the text, as a place to link to


class _Converter(MarkdownConverter):
    def convert_span(self, tag: Tag, text: str, parent_tags: set[str]) -> str:
        return f"${tag.get_text()[2:-2]}$" if _has_class(tag, "arithmatex") else text

    def convert_div(self, tag: Tag, text: str, parent_tags: set[str]) -> str:
        if _has_class(tag, "arithmatex"):
            text = f"$${tag.get_text()[2:-2]}$$"
        elif tag.has_attr(ANCHOR):
            text = f'<div {ANCHOR}="{tag[ANCHOR]}"></div>\n\n{text}'
        elif _has_class(tag, "strip"):
            text = " · ".join(part.get_text(" ", strip=True) for part in tag.find_all("span"))
        return f"\n\n{text.strip()}\n\n"

    def convert_details(self, tag: Tag, text: str, parent_tags: set[str]) -> str:
        kind = " ".join(tag.get_attribute_list("class"))
        return f'\n\n<details class="{kind}">\n{text.strip()}\n\n</details>\n\n'

    def convert_summary(self, tag: Tag, text: str, parent_tags: set[str]) -> str:
        """Markdown is not parsed here, but formulas are."""
        for formula in tag.select(".arithmatex"):
            formula.replace_with(f"${formula.get_text()[2:-2]}$")
        return f"<summary>{escape(tag.get_text(), quote=False)}</summary>\n\n"


def markdown(soup: BeautifulSoup) -> str:
    converter = _Converter(heading_style="atx", bullets="-", autolinks=False, wrap_width=None)
    return converter.convert_soup(soup)


def _has_class(tag: Tag, name: str) -> bool:
    return name in tag.get_attribute_list("class")
