"""The notices of the third-party material in the site, quoted from the packages that supply it."""

import logging
import os
from importlib.metadata import distribution, version
from zipfile import ZipFile

from fontTools.ttLib import TTFont
from mkdocs.exceptions import PluginError

from sitebuild.core.project import Project, read_text
from sitebuild.core.runner import Office, Runner
from sitebuild.publish import fonts, office_notices, runner_licences

log = logging.getLogger("mkdocs.sitebuild")

NOTICES = "notices.txt"
ICONS = "material/templates/.icons"
# What the site holds, the package that it comes from, and the end of the licence's path there.
MATERIAL = [
    ("Material for MkDocs: page templates and assets/stylesheets/", "mkdocs-material", "LICENSE"),
    ("Material Design Icons, in its styles", "mkdocs-material", f"{ICONS}/material/LICENSE"),
    ("Octicons, in its styles", "mkdocs-material", f"{ICONS}/octicons/LICENSE"),
    ("Font Awesome, in its styles", "mkdocs-material", f"{ICONS}/fontawesome/LICENSE.txt"),
    ("The reference's markup and assets/_mkdocstrings.css", "mkdocstrings-python", "LICENSE"),
    ("The notebook page's markup", "mkdocs-jupyter", "LICENSE.txt"),
    ("DejaVu Sans, drawn into the notebooks' pictures", "matplotlib", "ttf/LICENSE_DEJAVU"),
]
DATA = """\
Real data sets come with scikit-learn and statsmodels, and are credited on the pages that use them.
The build uses pymorphy3 and its Ukrainian dictionary to find glossary terms in the pages, and
publishes none of that dictionary."""
PYODIDE = """\
The workshop and the report tool run Pyodide, whose parts follow. Its package holds no licence
texts, so they are quoted from other packages that carry them, perhaps from another release and with
other years in the copyright line. A part whose text we found in no package is named and linked."""
NO_TEXTS = "The notices lack the runner's licence texts: `make runner` needs npm and a network."
# numpy's wheel lists what its builds for x86 hold. These are not in the one for WebAssembly.
NUMPY_BUNDLES = "This binary distribution of NumPy also bundles"
NOT_IN_WASM = ("/highway/", "/svml/", "/x86-simd-sort/")


def files(project: Project) -> dict[str, bytes]:
    notices = {
        "This site's own text and code": read_text(project.root / "LICENSE"),
        "Data": DATA,
        "STIX Two Math, cut down in assets/fonts/": _font_notice(),
    }
    for what, package, ending in MATERIAL:
        notices[f"{what} ({package} {version(package)})"] = _licence(package, ending)
    notices |= _runner_notices(Runner(project)) | office_notices.notices(Office(project))
    parts = [f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in notices.items()]
    # With no charset from the server, only the mark tells a browser how to read a text file.
    return {NOTICES: "\n\n".join(parts).encode("utf-8-sig")}


def _licence(package: str, ending: str) -> str:
    """A bare name is the package's own licence, which lies with its metadata."""
    ending = ending if "/" in ending else f".dist-info/licenses/{ending}"
    [file] = [file for file in distribution(package).files or [] if str(file).endswith(ending)]
    return file.read_text(encoding="utf-8")


def _font_notice() -> str:
    names = TTFont(str(distribution("ziamath").locate_file(fonts.SOURCE)))["name"]
    copyright_id, licence_id = 0, 13
    return f"{names.getDebugName(copyright_id)}\n{names.getDebugName(licence_id)}"


def _runner_notices(runner: Runner) -> dict[str, str]:
    if not runner.files():
        return {}
    if not (texts := runner_licences.texts(runner)):
        if os.environ.get("CI"):
            raise PluginError(f"{NO_TEXTS} Under CI that is an error.")
        log.info(NO_TEXTS)
    notices = {f"The page's Python, in assets/{runner.name}/": PYODIDE}
    for part in runner_licences.parts():
        notices[part.name] = f"{part.terms}\n{part.link}"
        if part.name in texts:
            notices[part.name] += f"\nAs {part.package} carries it:\n\n{texts[part.name]}"
    return notices | _numpy_notices(runner)


def _numpy_notices(runner: Runner) -> dict[str, str]:
    with ZipFile(runner.folder / "numpy.zip") as wheel:
        licences = {
            path: wheel.read(name).decode()
            for name in wheel.namelist()
            if (path := name.partition(".dist-info/licenses/")[2])
            and not any(folder in path for folder in NOT_IN_WASM)
        }
    own = licences.pop("LICENSE.txt").partition(NUMPY_BUNDLES)[0].rstrip("\n -")
    parts = {f"Within NumPy: {path}": text for path, text in licences.items()}
    return {"NumPy, in numpy.zip there, without its tests": own, **parts}
