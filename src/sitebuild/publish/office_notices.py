"""The notices of the report tool's libraries, quoted from their own packages."""

import json
import re
from zipfile import ZipFile

from sitebuild.core.project import read_text
from sitebuild.core.runner import Office

CRATES = """\
Its compiled part is built from these Rust crates, as its own bill of materials lists them.
The wheel holds none of their licence texts, so they are only named."""
LICENCE_COMMENT = re.compile(r"/\*\*\n\* @license (.*?)\*/", re.DOTALL)


def notices(office: Office) -> dict[str, str]:
    if not office.files():
        return {}
    found = {
        f"{licence.stem[1:]}, in assets/{office.name}/docx.js": read_text(licence)
        for licence in sorted(office.folder.glob(".*.licence"))
    }
    comments = LICENCE_COMMENT.findall(read_text(office.folder / "docx.js"))
    found["Node.js streams and events, in docx.js"] = re.sub(r"(?m)^\* ?", "", "\n".join(comments))
    for path in sorted(office.folder.glob("*.zip")):
        with ZipFile(path) as wheel:
            found[f"{path.stem}, in {path.name} there"] = _wheel_notice(wheel)
    return found


def _wheel_notice(wheel: ZipFile) -> str:
    parts = [wheel.read(x).decode() for x in wheel.namelist() if ".dist-info/licenses/" in x]
    for bill in (name for name in wheel.namelist() if ".dist-info/sboms/" in name):
        parts += [CRATES, ""]
        for crate in json.loads(wheel.read(bill))["components"]:
            if crate["scope"] == "required":
                terms = crate["licenses"][0]["expression"]
                authors = re.sub(r" <.*?>", "", crate.get("author", ""))
                parts.append(f"{crate['name']} {crate['version']} ({terms}) {authors}".rstrip())
    return "\n".join(parts)
