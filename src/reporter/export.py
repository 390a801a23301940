"""An interview as plain data, which is all that the page's script gets."""

from dataclasses import asdict
from typing import Any

from konverty.evaluation.report.blocks import Block, Heading, Table
from konverty.evaluation.report.document import TITLE
from konverty.evaluation.report.layout import layout
from konverty.evaluation.report.phrases import counted, plain
from konverty.inputs.columns import quote
from reporter.interview import Interview
from reporter.script import DOCUMENT, script
from reporter.uploads import Outline

MOST_PREVIEWS = 3


def export(held: Interview) -> dict[str, Any]:
    return {
        "fault": held.form.fault,
        "previews": previews(held.outlines),
        "sections": [asdict(section) for section in held.form.sections if section.fields],
        "report": report(held),
    }


def previews(outlines: list[Outline]) -> list[dict[str, Any]]:
    """Files with the same columns share one."""
    alike: dict[tuple[str, ...], list[Outline]] = {}
    for outline in outlines:
        alike.setdefault(tuple(column.title for column in outline.columns), []).append(outline)
    found = []
    for first, *others in [*alike.values()][:MOST_PREVIEWS]:
        caption = f"{quote(first.name)}: {counted(first.rows, 'рядок', 'рядки', 'рядків')}."
        if others:
            caption += f" Файлів із такими стовпцями: {1 + len(others)}."
        found.append({"caption": caption, "rows": first.first_rows()})
    return found


def report(held: Interview) -> dict[str, Any] | None:
    if held.report is None or held.calls is None:
        return None
    blocks = held.report.blocks(chapter=held.calls.chapter)
    closing = [isinstance(x, Heading) and x.text.endswith("Висновок") for x in blocks].index(True)
    return {
        "title": TITLE,
        "file": DOCUMENT,
        "blocks": list(map(tagged, blocks)),
        "conclusion": blocks[closing + 1],
        "changes": held.changes,
        "caveats": list(map(plain, held.report.caveats)),
        "script": script(held.calls),
        "look": held.look,
        "peeked": held.peeked,
    }


def tagged(block: Block) -> Any:
    if isinstance(block, str):
        return {"kind": "Paragraph", "text": block}
    return as_data(block) | (layout(block)._asdict() if isinstance(block, Table) else {})


def as_data(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        fields = {name: as_data(own) for name, own in value._asdict().items()}
        return {"kind": type(value).__name__, **fields}
    return list(map(as_data, value)) if isinstance(value, list) else value
