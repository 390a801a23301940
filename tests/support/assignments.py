"""Run a worked solution, and hand its results to the check as a student would."""

import io
import re
from contextlib import redirect_stdout
from functools import cache
from types import SimpleNamespace

import pandas as pd

from support import ROOT


@cache
def solved(name, **constants):
    """The variables of an example that was run with other values of its constants."""
    source = (ROOT / f"examples/{name}.py").read_text(encoding="utf-8")
    for constant, value in constants.items():
        source, found = re.subn(rf"(?m)^{constant} = .*", f"{constant} = {value}", source)
        assert found == 1, f"{name} has no constant {constant}"
    variables = {}
    with redirect_stdout(io.StringIO()):
        exec(source.replace("plt.show()", "plt.close()"), variables)
    return SimpleNamespace(**variables)


def verdict(check, answers):
    with redirect_stdout(io.StringIO()) as printed:
        check(**answers)
    return printed.getvalue()


def ocean_errors(done):
    """The absolute errors of the ocean's three forecasts, a column for each."""
    return pd.DataFrame(done.forecasts).sub(done.anomaly[done.test].to_numpy(), axis=0).abs()
