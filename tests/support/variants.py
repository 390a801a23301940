"""Run an example with another model or constant, for claims that its record does not settle."""

import ast
import io
from contextlib import redirect_stdout
from unittest.mock import patch

import matplotlib.pyplot as plt

from support import ROOT

plt.switch_backend("agg")


def run_with(name, **values):
    """The example's globals after a run in which `values` replace its top-level assignments."""
    path = ROOT / "examples" / f"{name}.py"
    script = ast.parse(path.read_text(encoding="utf-8"))
    replaced = [node for node in script.body if assigned(node) & set(values)]
    names = {name for node in replaced for name in assigned(node)}
    assert names == set(values), f"these lines of {name} assign {names}, not {set(values)}"
    script.body = [node for node in script.body if node not in replaced]
    with redirect_stdout(io.StringIO()), patch.object(plt, "show", plt.close):
        exec(compile(script, path, "exec"), values)
    return values


def assigned(node):
    """The names that a statement such as `X, y = ...` assigns."""
    targets = ast.walk(node.targets[0]) if isinstance(node, ast.Assign) else []
    return {target.id for target in targets if isinstance(target, ast.Name)}
