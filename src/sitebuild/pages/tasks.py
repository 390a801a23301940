"""A workshop task's code, read as text: the build runs no task."""

import ast
from dataclasses import dataclass
from pathlib import Path

from sitebuild.core.project import Project, ProjectError, read_text, visible

GRADER = "src/grader"
STARTER = "starter.py"
ALWAYS_THERE = {"numpy", "collections.abc"}  # all that a solution may import
BLANK = "    # Твій код замість трьох крапок.\n    ...\n"


@dataclass(frozen=True)
class Task:
    name: str
    folder: Path
    function: str
    solution: str
    starter: str


def task_names(project: Project) -> list[str]:
    checks = visible(project.root / GRADER, "tasks/*/check.py")
    return [check.parent.name.replace("_", "-") for check in checks]


def load_task(project: Project, name: str) -> Task:
    """The solution is the first function of the task's example. The starter is that function's
    heading, unless the task has a `starter.py`."""
    if name not in (names := task_names(project)):
        raise ProjectError(f"there is no such task in {GRADER}/tasks, only {', '.join(names)}")
    module = name.replace("-", "_")
    source = read_text(project.script(f"workshop/{module}"))
    statements = ast.parse(source).body
    function = next((node for node in statements if isinstance(node, ast.FunctionDef)), None)
    if not function or not ast.get_docstring(function):
        raise ProjectError(f"examples/workshop/{module}.py needs a function with a docstring")
    imports = "\n\n".join(ast.unparse(node) for node in statements if _is_always_there(node))
    lines = source.splitlines(keepends=True)

    def up_to(last: ast.stmt) -> str:
        return f"{imports}\n\n\n{''.join(lines[function.lineno - 1 : last.end_lineno])}"

    folder = project.root / GRADER / "tasks" / module
    written = folder / STARTER
    starter = read_text(written) if written.exists() else up_to(function.body[0]) + BLANK
    return Task(name, folder, function.name, up_to(function), starter)


def _is_always_there(node: ast.stmt) -> bool:
    if isinstance(node, ast.Import):
        return node.names[0].name in ALWAYS_THERE
    return isinstance(node, ast.ImportFrom) and node.module in ALWAYS_THERE
