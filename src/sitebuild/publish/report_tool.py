"""What the report tool adds to the site: its libraries, and our own Python for it."""

import os

from mkdocs.exceptions import PluginError

from sitebuild.core.compact import compact_json
from sitebuild.core.project import Project, read_text, visible
from sitebuild.core.runner import Office
from sitebuild.core.version import helper_version

SOURCES = "assets/report/sources.json"


def files(project: Project) -> dict[str, bytes]:
    if libraries := {url: path.read_bytes() for url, path in Office(project).files().items()}:
        return libraries | {SOURCES: compact_json(sources(project))}
    if os.environ.get("CI"):
        raise PluginError("The report tool's libraries are missing: `make runner` fetches them.")
    return {}


def sources(project: Project) -> dict[str, str]:
    """By their paths under src/, and the metadata from which a report takes its version."""
    root, version = project.root / "src", helper_version(project.root)
    paths = [*visible(root, "konverty/**/*.py"), *visible(root, "reporter/*.py")]
    metadata = {f"konverty-{version}.dist-info/METADATA": f"Name: konverty\nVersion: {version}\n"}
    return {path.relative_to(root).as_posix(): read_text(path) for path in paths} | metadata
