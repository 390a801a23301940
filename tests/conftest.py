"""One built site for the whole run, and a plain word about what the run could not test."""

import os
import signal
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from filelock import FileLock

from support import ROOT
from support.site import MISSING, Site, build, serving

SHARED = pytest.StashKey[dict]()
# Not where the tests serve it, as with a build that SITE_FOLDER names.
PUBLIC_URL = "https://example.org/konverty/"


def pytest_configure(config):
    """The main process serves the folder, so that every worker sees the site at one address."""
    if hasattr(config, "workerinput"):
        config.stash[SHARED] = config.workerinput["site"]
        return
    # The workers fill the cores already, and a library's own threads would only wait on each other.
    os.environ["OMP_NUM_THREADS"] = "1"
    # Container images set this, and each start of a test's fresh venv would compile scipy anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # A shell's background job ignores SIGINT, and the tests of an interrupt need it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    stack = ExitStack()
    config.add_cleanup(stack.close)
    scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="site-"))
    folder = Path(os.environ.get("SITE_FOLDER") or f"{scratch}/site").absolute()
    url = stack.enter_context(serving(folder))
    config.stash[SHARED] = {"folder": str(folder), "url": url, "scratch": scratch}


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    node.workerinput["site"] = node.config.stash[SHARED]


@pytest.fixture(scope="session")
def site(pytestconfig):
    """The real site, built by whoever asks first. SITE_FOLDER reuses a build."""
    shared = pytestconfig.stash[SHARED]
    folder, built = Path(shared["folder"]), Path(shared["scratch"], "built")
    with FileLock(built.with_suffix(".lock")):
        if not (built.exists() or os.environ.get("SITE_FOLDER")):
            build(ROOT, folder, PUBLIC_URL)
            built.touch()
    return Site(folder, shared["url"])


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_sessionfinish(session):
    """After pytest's own last line, where a green count would otherwise be the final word."""
    yield
    terminal = session.config.pluginmanager.get_plugin("terminalreporter")
    skipped = terminal.stats.get("skipped", []) if terminal else []
    reasons = [report.longrepr[2].removeprefix("Skipped: ") for report in skipped]
    for reason in sorted({reason for reason in reasons if MISSING in reason}):
        line = f"NOT TESTED: {reasons.count(reason)} test(s) skipped because {reason}"
        terminal.write_line(line, red=True, bold=True)
