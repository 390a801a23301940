"""The workshop in the build: with and without its runner, in search and in notebooks."""

import json
import logging
import shutil
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup
from markdown import markdown
from mkdocs.exceptions import PluginError

from sitebuild.core.project import Project
from sitebuild.core.runner import Runner
from sitebuild.pages.dialect import Dialect
from sitebuild.publish import notices, report_tool, workshop
from sitebuild.render.extension import Render
from support import ROOT
from support.notebooks import download
from support.workshop import TASKS, wrong_solutions

# Runs a notebook's cells, read from stdin, where only numpy can be imported.
NUMPY_ALONE = """
import json, sys
sys.modules.update(dict.fromkeys(["konverty", "scipy", "sklearn", "sitebuild", "socket"]))
sys.path[:] = [folder for folder in sys.path if not folder.endswith("src")]
names = {}
for number, cell in enumerate(json.load(sys.stdin)):
    exec(compile(cell, f"cell {number}", "exec"), names)
"""


@pytest.fixture
def unfetched(tmp_path):
    """A checkout on a machine with no npm."""
    for name in ("docs/workshop", "examples/workshop", "src/grader", "src/reporter"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("package.json", "docs/glossary.md"):
        shutil.copy(ROOT / name, tmp_path / name)
    return Project(tmp_path)


def fetch(project, **variables):
    command = [sys.executable, "-m", "sitebuild.publish.fetch_runner"]
    environment = {"PATH": "", "PYTHONPATH": str(ROOT / "src"), **variables}
    return subprocess.run(
        command, cwd=project.root, env=environment, capture_output=True, text=True
    )


def render(project, text):
    html = markdown(text, extensions=[Dialect(), Render(root=str(project.root))])
    return BeautifulSoup(html, "html.parser")


def test_without_npm_the_build_says_one_line_and_offers_the_notebook(
    unfetched, caplog, monkeypatch
):
    fetched = fetch(unfetched)
    assert (fetched.returncode, fetched.stdout, fetched.stderr) == (0, "", "")
    monkeypatch.delenv("CI", raising=False)
    with caplog.at_level(logging.INFO):
        files = workshop.files(unfetched, "https://example.org/")
    assert [(one.levelname, one.message) for one in caplog.records] == [
        ("INFO", workshop.NO_RUNNER)
    ]
    notebooks = ["workshop", *(f"workshop/{name}" for name in [*TASKS, "index"])]
    assert set(files) == {f"notebooks/{name}.ipynb" for name in notebooks}
    task = render(unfetched, "{{ task wilson }}")
    assert not task.select("textarea, button, script")
    assert task.a["href"] == "/notebooks/workshop/wilson.ipynb"


def test_without_the_runner_the_report_tool_points_to_the_recipe(unfetched, monkeypatch):
    tool = render(unfetched, "<div data-report markdown></div>")
    assert not tool.select("input, button, script") and tool.a["href"] == "#recipe"
    monkeypatch.delenv("CI", raising=False)
    assert report_tool.files(unfetched) == {}
    monkeypatch.setenv("CI", "true")
    with pytest.raises(PluginError, match="make runner"):
        report_tool.files(unfetched)


def test_a_failed_download_is_one_line_and_leaves_no_half_runner(unfetched):
    installed = unfetched.root / "node_modules/pyodide/package.json"
    installed.parent.mkdir(parents=True)
    installed.write_text(json.dumps({"version": Runner(unfetched).version}))
    fetched = fetch(unfetched, PIP_NO_INDEX="1")
    [said] = fetched.stderr.splitlines()
    assert fetched.returncode == 0 and "Could not fetch" in said and "numpy" in said
    assert list(Runner(unfetched).folder.parent.iterdir()) == []


def test_ci_refuses_a_build_without_the_runner(unfetched, monkeypatch):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(PluginError, match="without its runner"):
        workshop.files(unfetched, "https://example.org/")


def test_ci_refuses_a_runner_without_its_licence_texts(unfetched, monkeypatch):
    monkeypatch.setenv("CI", "true")
    shutil.copy(ROOT / "LICENSE", unfetched.root)
    Runner(unfetched).folder.mkdir(parents=True)
    (Runner(unfetched).folder / "pyodide.js").touch()
    with pytest.raises(PluginError, match="licence texts"):
        notices.files(unfetched)


def test_a_mistyped_task_is_named_among_the_real_ones(unfetched, caplog):
    render(unfetched, "{{ task wilsn }}")
    [warning] = caplog.records
    assert warning.levelname == "WARNING"
    assert "wilsn" in warning.message and "wilson" in warning.message


def test_a_task_left_off_the_list_fails_the_build(unfetched):
    index = unfetched.docs / "workshop/index.md"
    index.write_text(index.read_text("utf-8").replace("(wilson.md)", ""), "utf-8")
    with pytest.raises(PluginError, match="wilson"):
        workshop.files(unfetched, "https://example.org/")


def test_search_finds_the_statement_but_no_hint_or_solution(site):
    index = json.loads((site.folder / "search/search_index.json").read_bytes())
    found = str([doc for doc in index["docs"] if doc["location"].startswith("workshop/k-folds/")])
    assert "k_folds" in found
    assert "array_split" not in found and "KFold" not in found


def test_each_page_holds_its_own_task_and_keeps_the_solution_folded(site):
    for name in TASKS:
        page = site.page(f"workshop/{name}/")
        assert [task["data-task"] for task in page.select("[data-task]")] == [name]
        solution, example = page.select("[data-solution], [data-example]")
        assert solution["data-solution"] == name
        assert example["data-example"] == f"workshop/{name.replace('-', '_')}"
        assert all(one.find_parent("details", open=False) for one in (solution, example))


def run(notebook, replacing):
    cells = [
        replacing.get(cell.source, cell.source)
        for cell in notebook.cells
        if cell.cell_type == "code" and "install" not in cell.metadata.get("tags", [])
    ]
    command = [sys.executable, "-I", "-X", "utf8", "-c", NUMPY_ALONE]
    result = subprocess.run(command, input=json.dumps(cells), capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_the_notebook_of_all_tasks_checks_them_with_numpy_alone(site):
    notebook = download(site, "workshop.ipynb")
    assert run(notebook, {}).count("❌") == len(TASKS)
    solved = {task.starter.rstrip(): task.solution for task in TASKS.values()}
    assert run(notebook, solved).count("✅") == len(TASKS)


def test_a_tasks_notebook_names_the_mistake_and_the_lesson(site):
    wrong = wrong_solutions("scaling")["mean-with-the-test"]
    notebook = download(site, "workshop/scaling.ipynb")
    said = run(notebook, {TASKS["scaling"].starter.rstrip(): wrong.code})
    assert wrong.says in said and "standardize(" in said
    assert f"{notebook.metadata.site_url}practice/scaling-leak/#extremes" in said


def test_no_notebook_holds_a_line_of_a_solution(site):
    checks = "".join(workshop.grader_files(Project(ROOT), list(TASKS.values())).values())
    given = {line for task in TASKS.values() for line in task.starter.splitlines()}
    for name, task in TASKS.items():
        lines = set(task.solution.splitlines()) - given
        telling = [line.strip() for line in lines if len(line.strip()) > 30]
        assert telling
        for notebook in (download(site, f"workshop/{one}.ipynb") for one in (name, "index")):
            text = "".join(cell.source for cell in notebook.cells) + checks
            assert [line for line in telling if line in text] == []
