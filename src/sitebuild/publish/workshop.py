"""What the workshop adds to the site: its runner, its grader and the students' notebooks."""

import logging
import os
from pathlib import Path

from mkdocs.exceptions import PluginError
from nbformat import NotebookNode, v4

from sitebuild.core.compact import compact_json
from sitebuild.core.project import Project, download_path, download_paths, read_text, visible
from sitebuild.core.runner import Runner
from sitebuild.pages.dialect import outline
from sitebuild.pages.tasks import GRADER, STARTER, Task, load_task, task_names
from sitebuild.publish.notebooks.book import assemble
from sitebuild.publish.notebooks.cells import page_cells
from sitebuild.publish.notebooks.tasks import STUDENT, carrying, with_imports

log = logging.getLogger("mkdocs.sitebuild")

INDEX = "workshop/index.md"
NO_RUNNER = "The workshop was built without its runner: `make runner` needs npm and a network."
HOW_TO_WORK = (
    "Допиши функцію в клітинці під умовою й виконай цю клітинку. Наступна клітинка перевірить "
    "функцію й пояснить, що не так."
)


def files(project: Project, site_url: str) -> dict[str, bytes]:
    tasks = [load_task(project, name) for name in in_order(project)]
    notebooks = {
        download_path(f"workshop/{task.name}.md"): notebook(project, [task], site_url)
        for task in tasks
    }
    notebooks |= dict.fromkeys(download_paths(INDEX), notebook(project, tasks, site_url))
    runner = {url: path.read_bytes() for url, path in Runner(project).files().items()}
    if runner:
        runner["assets/workshop/grader.json"] = compact_json(grader_files(project, tasks))
    elif os.environ.get("CI"):
        raise PluginError(f"{NO_RUNNER} Under CI that is an error.")
    else:
        log.info(NO_RUNNER)
    return notebooks | runner


def in_order(project: Project) -> list[str]:
    """The tasks, as the workshop's first page lists them."""
    page = outline(read_text(project.docs / INDEX))
    listed = [Path(str(link["href"])).stem for link in page.select("[data-progress] li a")]
    if odd := sorted(set(listed) ^ set(task_names(project))):
        raise PluginError(f"{INDEX} and {GRADER}/tasks must hold the same tasks; see {odd}")
    return listed


def grader_files(project: Project, tasks: list[Task]) -> dict[str, str]:
    """Sources by their paths under src/. Solutions and attempts stay behind."""
    grader = project.root / GRADER
    checks = [path for task in tasks for path in visible(task.folder, "*.py")]
    paths = [*visible(grader, "*.py"), *(path for path in checks if path.name != STARTER)]
    return {path.relative_to(grader.parent).as_posix(): read_text(path) for path in paths}


def notebook(project: Project, tasks: list[Task], site_url: str) -> bytes:
    cells = [cell for task in tasks for cell in task_cells(project, task, site_url)]
    if len(tasks) > 1:
        for cell in cells:
            cell.source = f"#{cell.source}" if "anchor" in cell.metadata else cell.source
        cells.insert(0, v4.new_markdown_cell("# Майстерня"))
    cells[1:1] = [carrier(project, tasks, site_url), v4.new_markdown_cell(HOW_TO_WORK)]
    return assemble(cells, site_url)


def task_cells(project: Project, task: Task, site_url: str) -> list[NotebookNode]:
    page = f"workshop/{task.name}.md"
    soup = outline(read_text(project.docs / page))
    for editor in soup.select("[data-task]"):
        editor.attrs = {"data-work": "task"}
    sources = [task.starter.rstrip(), f'check("{task.name}", {task.function})']
    work = [v4.new_code_cell(source, metadata={"tags": [STUDENT]}) for source in sources]
    return page_cells(project, soup, page, site_url, {"task": work})


def carrier(project: Project, tasks: list[Task], site_url: str) -> NotebookNode:
    checks = [f"grader.tasks.{task.folder.name}.check" for task in tasks]
    modules = with_imports(project, ["grader.notebook", *checks])
    return carrying(modules, f'check = sys.modules["grader.notebook"].checker({site_url!r})')
