"""The helper installs into an empty environment, without the site's tooling."""

import json
import os
import shutil
import subprocess
import sys
import tomllib

import docx
import pytest

from sitebuild.core.project import Project
from sitebuild.core.version import helper_version
from sitebuild.publish.downloads import packages
from sitebuild.render.install import SOME_EXAMPLES_NEED, pinned_scikit_learn
from support import ROOT
from support.site import serving

UV = [sys.executable, "-m", "uv"]
PROBE = """
import json, sys
from importlib.util import find_spec
from pathlib import Path

import konverty

X, y = konverty.moons()
split = konverty.split_three(X, stratify=y)
print(json.dumps({
    "in the venv": Path(konverty.__file__).is_relative_to(sys.prefix),
    "typed": Path(konverty.__file__).with_name("py.typed").exists(),
    "extras": [name for name in ("sitebuild", "polars", "mkdocs") if find_spec(name)],
    "imports matplotlib": "matplotlib" in sys.modules,
    "sizes": [len(part) for part in split.take(X)],
    "findings": [f.kind for f in konverty.audit_split([split.train, split.test], X=X, y=y)],
    "accuracy": konverty.accuracy_interval(72, 80).accuracy,
    "only A": konverty.compare_models(y, y, 1 - y).only_a,
}))
"""


def run(*command, cwd):
    # Under a git hook, GIT_DIR and GIT_INDEX_FILE would point git back at the checkout.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env["MPLBACKEND"] = "agg"  # or plt.show() would wait for someone to close its window
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def declared_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return project["dependencies"]


def cells(document):
    return [cell.text for row in docx.Document(document).tables[0].rows for cell in row.cells]


def wheel(project):
    run(*UV, "build", "--wheel", "--python", sys.executable, cwd=project)
    [built] = project.glob("dist/*.whl")
    return built


def git_url(project):
    author = ["-c", "user.name=Reader", "-c", "user.email=reader@example.org"]
    run("git", "init", cwd=project)
    run("git", "add", ".", cwd=project)
    run("git", *author, "commit", "--no-gpg-sign", "--message", "Add the helper", cwd=project)
    return f"git+{project.as_uri()}"


@pytest.fixture
def project(tmp_path):
    project = tmp_path / "project"
    shutil.copytree(ROOT / "src", project / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "LICENSE"):
        shutil.copy(ROOT / name, project)
    return project


@pytest.mark.parametrize("source", [wheel, pytest.param(git_url, marks=pytest.mark.slow)])
def test_installs_and_works_on_its_own(source, project, tmp_path):
    venv = tmp_path / "venv"
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    run(*UV, "venv", "--python", sys.executable, venv, cwd=tmp_path)
    run(*UV, "pip", "install", "--python", python, source(project), cwd=tmp_path)

    assert json.loads(run(python, "-I", "-c", PROBE, cwd=tmp_path)) == {
        "in the venv": True,
        "typed": True,
        "extras": [],
        "imports matplotlib": False,
        "sizes": [240, 80, 80],
        "findings": ["lost"],
        "accuracy": 0.9,
        "only A": 400,
    }
    report = run(python, "-I", "-Xutf8", ROOT / "examples/recipes/predictions.py", cwd=tmp_path)
    assert f"Версії: konverty {helper_version(project)}, numpy " in report
    saved, offered = tmp_path / "оцінювання.docx", ROOT / "docs/outputs/recipes/predictions"
    assert cells(saved) == cells(offered / "document.docx")
    assert not list(venv.glob("**/konverty-*.dist-info/entry_points.txt"))


def test_any_change_of_the_helper_changes_its_version(project):
    before = helper_version(project)
    assert before == helper_version(ROOT)
    with (project / "src/konverty/datasets.py").open("a", encoding="utf-8") as file:
        file.write("CHANGED = True\n")
    assert helper_version(project) != before


@pytest.mark.slow
def test_rerunning_the_install_line_brings_a_changed_helper(project, tmp_path):
    published, python = tmp_path / "site/konverty.tar.gz", tmp_path / "venv/bin/python"
    published.parent.mkdir()
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    with serving(published.parent) as url:
        for edition in ("first", "second"):
            (project / "src/konverty/__init__.py").write_text(f"print({edition!r})")
            published.write_bytes(packages(Project(project))[published.name])
            run(python, "-m", "pip", "install", "--no-deps", url + published.name, cwd=tmp_path)
            assert run(python, "-c", "import konverty", cwd=tmp_path) == f"{edition}\n"


@pytest.mark.slow
@pytest.mark.parametrize("python", ["3.11", "3.15"])
def test_the_install_line_needs_no_compiler(python, tmp_path):
    needs = [pinned_scikit_learn(), *declared_needs(), *SOME_EXAMPLES_NEED]
    (tmp_path / "needs.txt").write_text("\n".join(needs))
    wheels_only = ["--only-binary", ":all:", "--python-version", python]
    assert "numpy==" in run(*UV, "pip", "compile", *wheels_only, "needs.txt", cwd=tmp_path)


@pytest.mark.slow
def test_the_helper_and_the_recipes_work_on_the_oldest_declared_libraries(tmp_path):
    oldest = [f"{need.replace('>=', '==')}.*" for need in declared_needs()]
    tools = ["pytest", "hypothesis", "beautifulsoup4", "polars", "pyarrow<21", "statsmodels"]
    tools += ["openpyxl", "xlwt"]
    python = tmp_path / "venv/bin/python"
    run(*UV, "venv", "--python", "3.11", "venv", cwd=tmp_path)
    run(*UV, "pip", "install", "--python", python, *oldest, *tools, ROOT, cwd=tmp_path)
    # The site's fixtures need the site's tooling, which is not there.
    options = ["--confcutdir=tests/helper", "--ignore", __file__, "-o", "pythonpath=src tests"]
    quick = ["-m", "not slow", "-p", "no:cacheprovider"]
    run(python, "-m", "pytest", "tests/helper", *options, *quick, cwd=ROOT)
    # A recipe can swallow an old library's error and still print a report, so no warning passes.
    strict = ["-Werror::UserWarning", "-Werror::RuntimeWarning", "-Wignore::DeprecationWarning"]
    recipes = sorted((ROOT / "examples/recipes").glob("*.py"))
    assert recipes
    for recipe in recipes:
        where = "за крос-валідацією" if recipe.stem == "small" else "на тесті"
        assert f"Якість моделей {where}" in run(python, *strict, recipe, cwd=tmp_path)
