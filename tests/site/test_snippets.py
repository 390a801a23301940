"""Each block, taken from the built HTML and run the way a reader runs it."""

import os
import subprocess
import sys

import pytest

from sitebuild.core.project import Project
from sitebuild.core.records import VERSIONS
from sitebuild.render.versions import served_example
from support import ROOT
from support.site import page_paths

NAMES = Project(ROOT).script_names()
TYPICAL = "practice/pipeline"
READERS_MACHINE = {
    "OMP_NUM_THREADS": "2",  # the check records with one
    "OMP_WAIT_POLICY": "passive",
    "OPENBLAS_THREAD_TIMEOUT": "4",  # its idle threads too should sleep, not spin
    "MPLBACKEND": "agg",
    "PYTHONWARNINGS": "ignore:FigureCanvasAgg",  # `plt.show()` says that there is no screen
}


@pytest.fixture(scope="module")
def blocks(site):
    found = {}
    for path in page_paths():
        for example in site.page(path).select("[data-example]"):
            script, *output = (block.text for block in example.find_all("pre"))
            warnings = "".join(note.text for note in example.select(".split-warning"))
            found.setdefault(example["data-example"], set()).add(
                (script, "".join(output), warnings)
            )
    return found


def test_every_block_is_the_script_that_the_check_runs_with_its_record(blocks):
    assert TYPICAL in NAMES, "the quick run would paste no block"
    for name in NAMES:
        source, record = served_example(Project(ROOT), name)
        assert blocks[name] == {(source, record.stdout, record.warnings.strip())}, name


# The check forks from a process that has imported the libraries, which can hide a missing import.
@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[] if name == TYPICAL else pytest.mark.slow) for name in NAMES],
)
def test_a_pasted_block_prints_what_the_page_shows(blocks, name, tmp_path):
    [(script, output, warnings)] = blocks[name]
    (tmp_path / "pasted.py").write_text(script, encoding="utf-8")
    result = subprocess.run(
        [sys.executable, "-X", "utf8", "pasted.py"],
        cwd=tmp_path,
        env=os.environ | READERS_MACHINE,
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stderr
    # An editable install goes on naming the version that the helper had when it was installed.
    assert VERSIONS.sub("", result.stdout) == VERSIONS.sub("", output)
    assert bool(result.stderr) == bool(warnings), result.stderr
    assert all(line in result.stderr for line in warnings.splitlines())
