"""How two records differ: text exactly, figures within a tolerance."""

import difflib
import re
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import BadZipFile

import docx
from lxml import etree

from sitebuild.core import svg
from sitebuild.core.records import DOCUMENT, FIGURE, STDOUT, VERSIONS, Record

TOLERANCE_PT = 0.5  # font metrics move things by up to 0.2 pt between platforms
SHAPE_TOLERANCE = 0.011  # angles, scales and marker outlines may only differ by rounding
LONGEST_DIFF = 60


def differences(old: Record, new: Record) -> dict[str, str]:
    """For each file that really differs, a description of how."""
    found = {}
    old_texts, new_texts = _texts(old), _texts(new)
    for name in sorted(old_texts.keys() | new_texts.keys()):
        before, after = old_texts.get(name), new_texts.get(name)
        if before == after:
            continue
        if not FIGURE.fullmatch(name):
            found[name] = _text_difference(name, before, after)
        elif before is None or after is None:
            found[name] = f"{name} {'appeared' if before is None else 'disappeared'}"
        elif change := figure_difference(before, after):
            found[name] = f"{name} changed: {change}"
    return found


def _texts(record: Record) -> dict[str, str]:
    """Without a report's versions: the helper's moves with every edit, and is no result."""
    document = {DOCUMENT: _paragraphs(record.document)} if record.document else {}
    return {name: VERSIONS.sub("", text) for name, text in (record.files | document).items()}


def _paragraphs(document: bytes) -> str:
    """A Word file's text, its tables' cells included. Its bytes hold the time of saving."""
    try:
        body = docx.Document(BytesIO(document)).element
    except BadZipFile:
        return "not a Word file"
    return "\n".join(paragraph.text for paragraph in body.xpath("//w:p"))


def _text_difference(name: str, before: str | None, after: str | None) -> str:
    what = "printed output" if name == STDOUT else name
    verb = "is not in the record" if before is None else "changed"
    old_lines, new_lines = ((text or "").split("\n") for text in (before, after))
    diff = difflib.unified_diff(old_lines, new_lines, f"{name} before", f"{name} now", lineterm="")
    return "\n".join([f"{what} {verb}", *(line[:300] for line in islice(diff, LONGEST_DIFF))])


def figure_difference(before: str, after: str) -> str | None:
    try:
        old, new = list(svg.parse(before).iter()), list(svg.parse(after).iter())
    except etree.XMLSyntaxError as error:
        return f"the record is not valid SVG ({error.msg})"
    old_labels, new_labels = svg.labels(before), svg.labels(after)
    if old_labels != new_labels:
        edits = [line for line in difflib.ndiff(old_labels, new_labels) if line[0] in "+-"]
        return "its text differs\n" + "\n".join(edits[:LONGEST_DIFF])
    if [(e.tag, len(e)) for e in old] != [(e.tag, len(e)) for e in new]:
        return f"its structure differs ({len(old)} elements before, {len(new)} now)"
    return next(filter(None, map(_element_difference, old, new)), None)


def _element_difference(old: Any, new: Any) -> str | None:
    tag = f"<{etree.QName(old).localname}>"
    is_marker = old.get("id", "").startswith("m")
    for name in sorted({*old.attrib, *new.attrib}):
        before, after = old.get(name, ""), new.get(name, "")
        if before == after:
            continue
        if name not in svg.GEOMETRY:
            return f"the style of a {tag} differs: {name} was {before[:200]!r}, now {after[:200]!r}"
        if svg.NUMBER.sub("#", before) != svg.NUMBER.sub("#", after):
            return f"a {tag} has another shape"
        for (a, is_position), (b, _) in zip(_numbers(before), _numbers(after), strict=True):
            tolerance = TOLERANCE_PT if is_position and not is_marker else SHAPE_TOLERANCE
            if abs(a - b) > tolerance:
                return f"a {tag} moved: {a:g} became {b:g} in {name} (tolerance {tolerance})"
    return None


def _numbers(value: str) -> list[tuple[float, bool]]:
    """Each number, and whether it is a position in points rather than an angle or a scale."""
    return [
        (float(number), not (call in ("scale", "matrix") or (call == "rotate" and place == 0)))
        for call, arguments in re.findall(r"(\w+)\(([^)]*)\)", value) or [("", value)]
        for place, number in enumerate(svg.NUMBER.findall(arguments))
    ]
