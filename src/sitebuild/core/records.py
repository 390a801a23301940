"""What an example shows, and how that is kept on disk."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from sitebuild.core.project import Project, ProjectError, read_text, visible

STDOUT = "stdout.txt"
WARNINGS = "warnings.txt"
DOCUMENT = "document.docx"
FIGURE = re.compile(r"figure-(\d+)\.svg")
# In a printed report and in its Word file. The check ignores them, and the build puts in its own.
VERSIONS = re.compile(
    r"(?:(?<=^Версії: )|(?<=Оцінювання виконано засобами ))konverty \S+, numpy \S+?(?=\.?$)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Record:
    """File names and their text: stdout.txt, and warnings.txt and figure-N.svg if there are any."""

    files: dict[str, str]
    document: bytes = b""  # the Word file that the example saved, which readers can download

    @property
    def stdout(self) -> str:
        return self.files.get(STDOUT, "")

    @property
    def warnings(self) -> str:
        return self.files.get(WARNINGS, "")

    @property
    def printed(self) -> str:
        return self.stdout + self.warnings

    @property
    def figures(self) -> list[str]:
        numbered = [
            (int(match[1]), svg)
            for name, svg in self.files.items()
            if (match := FIGURE.fullmatch(name))
        ]
        return [svg for _, svg in sorted(numbered)]


def read_record(folder: Path) -> Record:
    paths = {path.name: path for path in visible(folder, "*") if path.is_file()}
    document = paths.pop(DOCUMENT).read_bytes() if DOCUMENT in paths else b""
    return Record({name: read_text(path) for name, path in paths.items()}, document)


def load_example(project: Project, name: str) -> tuple[str, Record]:
    """The source and the record of an example that a page wants to show."""
    source = read_text(project.script(name))
    record = read_record(project.record(name))
    if not record.files:
        raise ProjectError(f"{name} has no record; run: {update_command(name)}")
    return source, record


def update_command(name: str) -> str:
    return f"python -m sitebuild update {name}"


def write_record(folder: Path, record: Record) -> None:
    """Write the record aside, then swap folders, so that old and new files never mix."""
    staged = folder.with_name(f".{folder.name}.new")
    try:
        staged.mkdir(parents=True, exist_ok=True)
        for name, text in record.files.items():
            (staged / name).write_text(text, encoding="utf-8", newline="\n")
        if record.document:
            (staged / DOCUMENT).write_bytes(record.document)
        if folder.exists():
            folder.rename(folder.with_name(f".{folder.name}.old"))
        staged.rename(folder)
    finally:
        _settle(folder)


def remove_record(folder: Path) -> None:
    for path in visible(folder, "*"):
        if path.is_file():
            path.unlink()
    if not visible(folder, "*"):
        shutil.rmtree(folder)


def recover_records(outputs: Path) -> None:
    """Finish the swaps of an update that was killed outright."""
    for leftover in [*outputs.glob("*/.*.old"), *outputs.glob("*/.*.new")]:
        _settle(leftover.with_name(leftover.stem.removeprefix(".")))


def _settle(folder: Path) -> None:
    retired, staged = (folder.with_name(f".{folder.name}.{age}") for age in ("old", "new"))
    if retired.exists() and not folder.exists():
        retired.rename(folder)
    for leftover in (retired, staged):
        shutil.rmtree(leftover, ignore_errors=True)
