"""Records as readers get them: a report names the versions that this build serves.

A stored record keeps those of the run that made it, so an edit of the helper re-records nothing.
"""

from dataclasses import replace
from functools import cache
from importlib.metadata import version

from sitebuild.core.project import Project
from sitebuild.core.records import VERSIONS, Record, load_example
from sitebuild.core.version import helper_version


def served_example(project: Project, name: str) -> tuple[str, Record]:
    source, record = load_example(project, name)
    files = {file: with_served_versions(project, text) for file, text in record.files.items()}
    return source, replace(record, files=files)


def with_served_versions(project: Project, text: str) -> str:
    return VERSIONS.sub(lambda _: _served_versions(project), text)


@cache  # a preview goes on serving the package that it built at its start
def _served_versions(project: Project) -> str:
    """The helper's comes from its sources: an editable install keeps the one of its first day."""
    return f"konverty {helper_version(project.root)}, numpy {version('numpy')}"
