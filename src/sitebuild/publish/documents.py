"""The Word files that examples saved, as the site serves them."""

from io import BytesIO
from zipfile import ZipFile

import docx

from sitebuild.core.project import Project, visible
from sitebuild.core.records import DOCUMENT
from sitebuild.render.versions import with_served_versions


def files(project: Project) -> dict[str, bytes]:
    return {
        path.relative_to(project.docs).as_posix(): _served(project, path.read_bytes())
        for path in visible(project.outputs, f"*/*/{DOCUMENT}")
    }


def _served(project: Project, recorded: bytes) -> bytes:
    body = docx.Document(BytesIO(recorded)).part
    for words in body.element.xpath("//w:t[text()]"):
        words.text = with_served_versions(project, words.text)
    # python-docx would date each part by the clock, and no two builds would be equal.
    served = BytesIO()
    with ZipFile(BytesIO(recorded)) as old, ZipFile(served, "w") as new:
        for entry in old.infolist():
            is_body = entry.filename == body.partname.membername
            new.writestr(entry, body.blob if is_body else old.read(entry))
    return served.getvalue()
