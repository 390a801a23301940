"""Time the full check beside plain Python, a Jupyter kernel per script, and the floor.

With --quick, only beside plain Python, which then runs a random quarter of the scripts.
"""

import argparse
import io
import os
import random
import runpy
import subprocess
import sys
import warnings
from collections.abc import Callable
from contextlib import chdir, redirect_stdout
from functools import partial
from pathlib import Path
from statistics import mean, median, stdev
from tempfile import TemporaryDirectory
from timeit import timeit

import matplotlib.pyplot as plt
from nbclient import NotebookClient
from nbformat import v4
from threadpoolctl import threadpool_limits

from konverty import ScoreWarning, SplitWarning
from sitebuild.core.project import Project, read_text
from sitebuild.run.pool import cores
from sitebuild.run.preload import preload
from support import ROOT

PROJECT = Project(ROOT)
SCRIPTS = [PROJECT.script(name) for name in PROJECT.script_names()]
ROUNDS = 5


def seconds(job: Callable[[], object]) -> float:
    return timeit(job, "gc.enable()", number=1)


def python(*arguments: str | Path, folder: Path | None = None) -> None:
    environment = os.environ | {"MPLBACKEND": "agg"}
    command = [sys.executable, *arguments]
    subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True)


def in_plain_python() -> None:
    for script in SCRIPTS:
        python(script)


def in_kernels() -> None:
    for script in SCRIPTS:
        notebook = v4.new_notebook(cells=[v4.new_code_cell(read_text(script))])
        NotebookClient(notebook).execute(stderr=subprocess.DEVNULL)


def draw_figures() -> None:
    for number in plt.get_fignums():
        plt.figure(number).savefig(io.StringIO(), format="svg")
    plt.close("all")


def own_computing() -> None:
    """Every script in this process, on one thread, with the libraries already imported."""
    with threadpool_limits(1), redirect_stdout(io.StringIO()):
        for script in SCRIPTS:
            runpy.run_path(str(script), run_name="__main__")


def check_seconds() -> float:
    return seconds(lambda: python("-m", "sitebuild", "check", folder=ROOT))


def estimate_plain_python() -> tuple[float, float]:
    """The seconds for all scripts, and the half-width of their 95% interval."""
    sample = random.Random(0).sample(SCRIPTS, len(SCRIPTS) // 4)
    times = [seconds(partial(python, script)) for script in sample]
    error = stdev(times) * ((1 - len(sample) / len(SCRIPTS)) / len(sample)) ** 0.5
    return len(SCRIPTS) * mean(times), len(SCRIPTS) * 1.96 * error


def quick_comparison() -> None:
    check, (plain, margin) = check_seconds(), estimate_plain_python()
    print(f"One check takes {check:.1f} s, and plain python {plain:.0f} ± {margin:.0f} s")
    low, high = check / (plain + margin), check / (plain - margin)
    print(f"The ratio is {check / plain:.2f} (by the sample, {low:.2f} to {high:.2f})")


def full_comparison() -> None:
    for shown_on_purpose in (ScoreWarning, SplitWarning):
        warnings.simplefilter("ignore", shown_on_purpose)
    plt.switch_backend("agg")
    plt.show = draw_figures
    preload([*SCRIPTS, *ROOT.glob("src/konverty/**/*.py")])
    # The two take turns, so that a change in the machine's pace touches both.
    rounds = [(check_seconds(), seconds(own_computing) / cores()) for _ in range(ROUNDS)]
    check, floor = map(median, zip(*rounds, strict=True))
    print("Check / floor in each round:", *(f"{ours / least:.2f}" for ours, least in rounds))
    print(f"The median check takes {check:.1f} s, which is")

    def compare(title: str, other: float) -> None:
        print(f"  {check / other:.2f} of {title} ({other:.1f} s)", flush=True)

    compare("the floor", floor)
    compare("plain python, one script after another", seconds(in_plain_python))
    compare("a Jupyter kernel per script", seconds(in_kernels))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    comparison = quick_comparison if parser.parse_args().quick else full_comparison
    print(f"{len(SCRIPTS)} examples, {cores()} cores; wall time", flush=True)
    with TemporaryDirectory() as folder, chdir(folder):  # recipes save their Word files there
        comparison()


if __name__ == "__main__":
    main()
