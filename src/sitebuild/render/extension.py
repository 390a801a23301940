"""The Markdown extension that turns the dialect into what the reader sees."""

import re
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from sitebuild.core.project import Project
from sitebuild.pages.quoted import MARK_PREFIX
from sitebuild.render.assets import AssetTags
from sitebuild.render.bars import Bars
from sitebuild.render.embed import Embeds
from sitebuild.render.maths import Maths
from sitebuild.render.report_tool import ReportTool
from sitebuild.render.tooltips import Tooltips
from sitebuild.render.workshop import Tasks

# Before a dash, around ±, and within «5 в. п.».
BAD_BREAK = re.compile(r"\s(?=—)|(?<=\d)\s(?=±|в\.\sп\.)|(?<=±)\s|(?<=\bв\.)\s(?=п\.)")


class Marks(Treeprocessor):
    """A mark is for the check; the reader gets its text."""

    def run(self, root: Element) -> None:
        for link in list(root.iter("a")):
            if link.get("href", "").startswith(MARK_PREFIX):
                link.tag = "span"
                link.attrib = {"data-printed-by": link.attrib["href"].removeprefix(MARK_PREFIX)}


class ScrollingTables(Treeprocessor):
    """A wide table scrolls by itself. The class keeps Material from wrapping it again."""

    def run(self, root: Element) -> None:
        for wrapper in list(root.iter("table")):
            rows = list(wrapper)
            del wrapper[:]
            SubElement(wrapper, "table", {"class": "data"}).extend(rows)
            wrapper.tag = "div"
            wrapper.set("class", "scrolls")


class NoBreakSpaces(Treeprocessor):
    """Keeps together what a Ukrainian typesetter would not part at the end of a line."""

    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.text and element.tag != "code":
                element.text = BAD_BREAK.sub("\u00a0", element.text)
            if element.tail:
                element.tail = BAD_BREAK.sub("\u00a0", element.tail)


class Render(Extension):
    def __init__(self, **config: Any) -> None:
        self.config = {
            "root": [".", "The folder with docs/ and examples/"],
            "site_url": ["", "The address that install lines are built from"],
        }
        super().__init__(**config)

    def extendMarkdown(self, md: Markdown) -> None:
        project = Project(Path(self.getConfig("root")).absolute())
        # Inline Markdown is parsed at 20: alternatives are taken as plain text before that.
        md.treeprocessors.register(Embeds(md, project, self.getConfig("site_url")), "embeds", 25)
        md.treeprocessors.register(Tasks(md, project), "tasks", 24)
        md.treeprocessors.register(ReportTool(md, project), "report_tool", 23)
        md.treeprocessors.register(Marks(md), "marks", 19)
        md.treeprocessors.register(Bars(md), "bars", 18.5)
        md.treeprocessors.register(Maths(md), "maths", 18)
        md.treeprocessors.register(Tooltips(md, project), "tooltips", 7.5)
        md.treeprocessors.register(ScrollingTables(md), "scrolling_tables", 7)
        md.treeprocessors.register(NoBreakSpaces(md), "no_break_spaces", 6.5)
        # MkDocs makes links relative at 0.
        md.treeprocessors.register(AssetTags(md), "asset_tags", -1)


def makeExtension(**config: Any) -> Render:
    return Render(**config)
