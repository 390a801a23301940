"""The built site as one file, for a classroom with no network. offline/ holds what it adds."""

import io
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bs4 import BeautifulSoup

from sitebuild.core.project import read_text
from sitebuild.publish.offline.start import HOST, PORTS, address_of

ARCHIVE = "konverty-site.zip"
OFFLINE = Path(__file__).with_name("offline")
LAUNCHER = "start.py"


def zipped(site: Path, site_url: str) -> bytes:
    files = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    del files[ARCHIVE]
    contents = _starting_files() | {name: _content(files[name], site_url) for name in sorted(files)}
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in contents.items():
            entry = ZipInfo(name)  # it carries no date, so builds stay equal
            entry.external_attr = (0o100755 if name == LAUNCHER else 0o100644) << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return buffer.getvalue()


def _starting_files() -> dict[str, bytes]:
    """Windows wants its own line ends, and Notepad, unlike cmd, a byte-order mark."""
    return {
        "README.txt": read_text(OFFLINE / "README.txt").replace("\n", "\r\n").encode("utf-8-sig"),
        "start.bat": read_text(OFFLINE / "start.bat").replace("\n", "\r\n").encode(),
        LAUNCHER: read_text(OFFLINE / LAUNCHER).encode(),
    }


def _content(path: Path, site_url: str) -> bytes:
    content, built_for = path.read_bytes(), urlsplit(site_url)
    if path.suffix in (".html", ".ipynb") and built_for.hostname in (HOST, "localhost"):
        # The launcher puts its own port into this address. A public one is right as it is.
        content = content.replace(site_url.encode(), address_of(PORTS[0]).encode())
    if path.suffix != ".html":
        return content
    if path.name == "404.html":  # shown at any depth, it links by paths from the host's root
        content = content.replace(f'"{built_for.path}'.encode(), b'"/')
    if ARCHIVE.encode() in content:
        content = _without_links_to_itself(content)
    return content.replace(b"</body>", f"{read_text(OFFLINE / 'notice.html')}</body>".encode())


def _without_links_to_itself(html: bytes) -> bytes:
    page = BeautifulSoup(html, "html.parser", from_encoding="utf-8")
    for link in page.select(f'a[href$="{ARCHIVE}"]'):
        link.unwrap()
    return page.encode()
