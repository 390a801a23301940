"""Fetches the page's Python, its libraries and their licence texts: `make runner`.

npm checks its packages against package-lock.json, and pip checks wheels against pinned hashes.
Without npm or a network nothing is fetched, and the build says what that means.
"""

import json
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from sitebuild.core.project import Project, read_text
from sitebuild.core.runner import Bundle, Office, Runner
from sitebuild.publish import runner_licences

PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
# A wheel's licence file can differ by system, so every machine reads the same wheel.
LICENCE_PLATFORM = ["--platform=manylinux_2_28_x86_64", "--python-version=3.13"]
PIP_DOWNLOAD = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
PIP_DOWNLOAD += ["--retries=1", "--timeout=10"]
# Some servers give .mjs a type that browsers refuse to run.
PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
    "python_stdlib.zip": "python_stdlib.zip",
}
# With the licences of what is built into it. A dot keeps a file off the site.
DOCX_FILES = {
    "dist/index.mjs": "docx.js",
    "LICENSE": ".docx.licence",
    "../fflate/LICENSE": ".fflate.licence",
    "node_modules/nanoid/LICENSE": ".nanoid.licence",
}
# Half of numpy's wheel, and of no use to a reader: tests, type stubs and what compilers need.
UNUSED = re.compile(r"^numpy/(.*/)?(tests|f2py|include|_examples)/|\.(pyi|pxd|a)$")


def fetch(bundle: Bundle, npm_files: dict[str, str]) -> None:
    is_installed, npm = installed_version(bundle.installed) == bundle.version, shutil.which("npm")
    if bundle.files() or not (is_installed or npm):
        return
    bundle.folder.parent.mkdir(parents=True, exist_ok=True)
    # The folder gets its name only when it is whole.
    with TemporaryDirectory(dir=bundle.folder.parent) as scratch:
        run([*PIP_DOWNLOAD, *PLATFORM, "--require-hashes", "-r", str(bundle.pins), "-d", scratch])
        if npm and not is_installed:
            run([npm, "ci", "--fetch-retries=1", "--no-audit", "--no-fund"])
        staged = Path(scratch, "staged")
        staged.mkdir()
        for original, name in npm_files.items():
            shutil.copyfile(bundle.installed / original, staged / name)
        for wheel in Path(scratch).glob("*.whl"):
            slim(wheel, staged / f"{wheel.name.partition('-')[0]}.zip")
        staged.replace(bundle.folder)


def installed_version(package: Path) -> str | None:
    manifest = package / "package.json"
    return json.loads(read_text(manifest))["version"] if manifest.exists() else None


def slim(wheel: Path, archive: Path) -> None:
    with ZipFile(wheel) as whole, ZipFile(archive, "w") as kept:
        for entry in whole.infolist():
            if not UNUSED.search(entry.filename):
                kept.writestr(entry, whole.read(entry))


def fetch_licences(runner: Runner) -> None:
    store, npm = runner_licences.store(runner), shutil.which("npm")
    if store.exists() or not (npm and runner.files()):
        return
    carried = [part for part in runner_licences.parts() if part.package]
    with TemporaryDirectory(dir=store.parent) as scratch:
        packages = {
            package: download_package(package, npm, Path(scratch, str(number)))
            for number, package in enumerate({part.package for part in carried})
        }
        texts = {
            part.name: part.licence_in(member(packages[part.package], part.file).decode())
            for part in carried
        }
        staged = Path(scratch, store.name)
        staged.write_text(json.dumps(texts), encoding="utf-8")
        staged.replace(store)


def download_package(package: str, npm: str, folder: Path) -> Path:
    """Only to read a file in it: nothing is installed or run."""
    folder.mkdir()
    if "==" in package:
        run([*PIP_DOWNLOAD, *LICENCE_PLATFORM, "-d", str(folder), package])
    else:
        run([npm, "pack", "--fetch-retries=1", "--pack-destination", str(folder), package])
    [archive] = folder.iterdir()
    return archive


def member(archive: Path, ending: str) -> bytes:
    if archive.suffix == ".whl":
        with ZipFile(archive) as wheel:
            [name] = [name for name in wheel.namelist() if name.endswith(ending)]
            return wheel.read(name)
    with tarfile.open(archive) as package:
        [name] = [name for name in package.getnames() if name.endswith(ending)]
        file = package.extractfile(name)
        assert file, f"{name} is a folder"
        return file.read()


def run(command: list[str]) -> None:
    subprocess.run(command, check=True, capture_output=True, text=True)


if __name__ == "__main__":
    runner = Runner(Project(Path.cwd()))
    try:
        fetch(runner, PYODIDE_FILES)
        fetch(Office(runner.project), DOCX_FILES)
        fetch_licences(runner)
    except subprocess.CalledProcessError as error:
        causes = re.findall(r"(?im)^.*error.*$", error.stderr) or [error]
        print(f"Could not fetch the page's Python: {causes[0]}", file=sys.stderr)
