"""Styles and scripts that only some pages load."""

from xml.etree.ElementTree import Element, SubElement

from markdown.treeprocessors import Treeprocessor


def link_assets(parent: Element, *paths: str) -> None:
    """They start as links, for MkDocs to validate and make relative."""
    for path in paths:
        tag = "script" if path.endswith(".js") else "link"
        SubElement(parent, "a", {"href": f"/assets/{path}", "data-becomes": tag})


class AssetTags(Treeprocessor):
    def run(self, root: Element) -> None:
        for link in root.findall(".//a[@data-becomes]"):
            link.tag, url = link.attrib["data-becomes"], link.attrib["href"]
            is_script = link.tag == "script"
            link.attrib = (
                {"type": "module", "src": url} if is_script else {"rel": "stylesheet", "href": url}
            )
