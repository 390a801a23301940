"""Build a site and serve it the way GitHub Pages does: under a sub-path, gzipped."""

import gzip
import mimetypes
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from sitebuild.core.project import Project, page_address
from support import ROOT

SUB_PATH = "/course/konverty/"
NOTEBOOK_PAGE = "practice/notebook/"
SOURCES = ["docs", "examples", "overrides", "src"]
SETTINGS = [
    "addresses.txt",
    ".gitignore",
    "LICENSE",
    "mkdocs.yml",
    "package.json",
    "pyproject.toml",
]
UNCOMPRESSED = {".woff2", ".gz", ".png", ".whl", ".zip"}
MISSING = "is missing"


@dataclass(frozen=True)
class Site:
    folder: Path
    url: str  # where the tests serve it

    @cached_property
    def public_url(self):
        """The SITE_URL that it was built for. No test sends a request there."""
        return self.page("").select_one("link[rel=canonical]")["href"]

    def page(self, path):
        html = (self.folder / path / "index.html").read_text(encoding="utf-8")
        return BeautifulSoup(html, "html.parser")


def page_paths():
    """The address of every page, known before the build so that each can be its own test."""
    project = Project(ROOT)
    pages = [page.relative_to(project.docs).as_posix() for page in project.pages()]
    return [*map(page_address, pages), NOTEBOOK_PAGE]


def copy_project(folder):
    """Another checkout, with only what the build needs."""
    for name in SOURCES:
        shutil.copytree(ROOT / name, folder / name)
    for name in SETTINGS:
        shutil.copy(ROOT / name, folder)
    (folder / "build").mkdir()
    (folder / "build/runner").symlink_to(ROOT / "build/runner")
    return folder


def build(root, folder, url, **variables):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder]
    environment = os.environ | {"SITE_URL": url} | variables
    result = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def required_program(names, remedy):
    """The path of a program. Without it a test is skipped, except in CI, where it fails."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    refuse = pytest.fail if os.environ.get("CI") else pytest.skip
    return refuse(f"{names[-1]} {MISSING}: {remedy}")


@cache
def gzipped(body):
    return gzip.compress(body, 6)


@contextmanager
def serving(folder, sub_path=SUB_PATH):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            address = unquote(urlsplit(self.path).path)
            path = folder / address.removeprefix(sub_path).lstrip("/")
            path = path / "index.html" if address.endswith("/") else path
            if not (address.startswith(sub_path) and path.is_file()):
                self.send_error(404)
                return
            body = path.read_bytes()
            kind, encoding = mimetypes.guess_type(path)
            self.send_response(200)
            self.send_header("Content-Type", (not encoding and kind) or "application/octet-stream")
            if (
                "gzip" in self.headers.get("Accept-Encoding", "")
                and path.suffix not in UNCOMPRESSED
            ):
                body = gzipped(body)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            if self.command == "GET":
                with suppress(ConnectionError):  # the browser has left the page
                    self.wfile.write(body)

        do_HEAD = do_GET

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{sub_path}"
        server.shutdown()
