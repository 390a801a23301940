"""Where the page's third-party programs wait between their fetching and the build."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from sitebuild.core.project import Project, read_text, visible


@dataclass
class Bundle:
    """One npm package, pinned in package.json, and some wheels, pinned by hash."""

    project: Project
    package: ClassVar[str]
    wheel_list: ClassVar[str]

    @property
    def pins(self) -> Path:
        return self.project.root / self.wheel_list

    @property
    def installed(self) -> Path:
        return self.project.root / "node_modules" / self.package

    @cached_property
    def version(self) -> str:
        manifest = json.loads(read_text(self.project.root / "package.json"))
        return str(manifest["devDependencies"][self.package])

    @cached_property
    def name(self) -> str:
        """Holds every version, so neither a build nor a browser's cache can mix old with new."""
        wheels = re.findall(r"^(\S+)==(\S+)", read_text(self.pins), re.MULTILINE)
        return "-".join(map("-".join, [(self.package, self.version), *wheels]))

    @property
    def folder(self) -> Path:
        return self.project.root / "build/runner" / self.name

    def files(self) -> dict[str, Path]:
        """By their addresses on the site. Empty if the bundle has not been fetched."""
        return {f"assets/{self.name}/{path.name}": path for path in visible(self.folder, "*")}

    def sizes(self) -> dict[str, int]:
        return {url: path.stat().st_size for url, path in self.files().items()}


class Runner(Bundle):
    """Pyodide with numpy, for the workshop and the report tool."""

    package, wheel_list = "pyodide", "src/grader/runner-numpy.txt"


class Office(Bundle):
    """What the report tool adds to it, to read spreadsheets and to write Word files."""

    package, wheel_list = "docx", "src/reporter/runner-wheels.txt"
