"""Fill a page's placeholders from scripts and records. Nothing is run here."""

import logging
import re
from functools import cache
from html import escape
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from sitebuild.core import svg
from sitebuild.core.project import Project, ProjectError
from sitebuild.core.records import Record
from sitebuild.pages.quoted import without_marks
from sitebuild.render.install import INSTALL_PAGE, install_lines, tested_versions
from sitebuild.render.versions import served_example

log = logging.getLogger("mkdocs.sitebuild")  # a warning here fails a strict build

CITATION = "Три конверти : як чесно оцінити модель. URL: {site_url} (дата звернення: ДД.ММ.РРРР)."
IMPORTS_HELPER = re.compile(r"^\s*(from|import) konverty\b", re.MULTILINE)
# Control characters become their visible pictures: Markdown keeps two of them for itself.
VISIBLE_CONTROLS = {code: 0x2400 + code for code in range(32) if chr(code) not in "\n\t"}
# A comment that calls code right or wrong is tinted as an inserted or a deleted line is.
TINTS = {"✓": "gi", "✗": "gd"}
MARKED_COMMENT = re.compile('<span class="c1"># ([✓✗])')
COLUMN_GAP = re.compile(r"\S {2,}\S")
WIDEST_ROW = 48  # a longer line wraps on a phone anyway, so it need not shrink the type


@cache  # the preview renders every page again after each edit
def highlighted(source: str, language: str = "python") -> str:
    lexer = get_lexer_by_name(language, stripnl=False, ensurenl=False)
    html = highlight(source.translate(VISIBLE_CONTROLS), lexer, HtmlFormatter(nowrap=True))
    html = MARKED_COMMENT.sub(lambda mark: f'<span class="{TINTS[mark[1]]}"># {mark[1]}', html)
    html = html if source.endswith("\n") else html.removesuffix("\n")
    return f'<div class="highlight copyable"><pre><code>{html}</code></pre></div>'


def printed_html(stdout: str) -> str:
    """site.css fits the type to `--columns`, and indents the rest of a line that still wraps."""
    lines = stdout.translate(VISIBLE_CONTROLS).splitlines(keepends=True)
    widths = (len(line.rstrip().expandtabs()) for line in lines)
    columns = max((width for width in widths if 0 < width <= WIDEST_ROW), default=1)
    code = "".join(f"<span>{escape(line)}</span>" for line in lines)
    kind = "output table" if COLUMN_GAP.search(stdout) else "output"
    attributes = f'class="{kind}" style="--columns: {columns}" data-search-exclude'
    return f"<pre {attributes}><code>{code}</code></pre>"


def output_html(record: Record) -> str:
    html = printed_html(record.stdout) if record.stdout else ""
    if warnings := escape(record.warnings.translate(VISIBLE_CONTROLS)):
        html += f'<p class="split-warning" data-search-exclude>{warnings.strip()}</p>'
    return html


def figures_html(record: Record, alts: list[str], prefix: str) -> str:
    drawings = (
        svg.inline(figure, f"{prefix}-{number}", alt)
        for number, (figure, alt) in enumerate(svg.described(record.figures, alts))
    )
    return "".join(f'<figure class="plot" data-search-exclude>{one}</figure>' for one in drawings)


class Embeds(Treeprocessor):
    def __init__(self, md: Markdown, project: Project, site_url: str) -> None:
        super().__init__(md)
        self.project = project
        self.site_url = site_url

    def run(self, root: Element) -> None:
        for place, div in enumerate(list(root.iter("div"))):
            if "data-install" in div.attrib:
                self._fill_install(div)
            elif "data-citation" in div.attrib:
                citation = CITATION.format(site_url=self.site_url)
                div.text = self.md.htmlStash.store(highlighted(citation, "text"))
            elif name := div.get("data-example") or div.get("data-figure"):
                try:
                    self._fill_example(div, name, f"plot{place}")
                except ProjectError as error:
                    log.warning("cannot embed %s: %s", name, error)

    def _fill_example(self, div: Element, name: str, prefix: str) -> None:
        source, record = served_example(self.project, name)
        figures = figures_html(record, [without_marks(alt.text or "") for alt in div], prefix)
        del div[:]
        if "data-figure" in div.attrib:
            div.text = self.md.htmlStash.store(figures)
            return
        div.set("class", "script")
        # Links stay elements, so that MkDocs validates them and makes them relative.
        bar = SubElement(div, "p", {"class": "script-bar", "data-search-exclude": ""})
        SubElement(bar, "a", href=f"/examples/{name}.py", download="").text = "завантажити .py"
        if IMPORTS_HELPER.search(source):
            SubElement(bar, "a", href=INSTALL_PAGE).text = "як запустити"
        bar.tail = self.md.htmlStash.store(highlighted(source) + output_html(record) + figures)

    def _fill_install(self, div: Element) -> None:
        html = "".join(
            f"<p>{where}</p>{highlighted(line, 'text')}"
            for where, line in install_lines(self.site_url).items()
        )
        versions = ", ".join(f"{name} {version}" for name, version in tested_versions().items())
        div.text = self.md.htmlStash.store(f"{html}<p>Приклади перевірено на {versions}.</p>")
