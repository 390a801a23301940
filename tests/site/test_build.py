"""The build as a whole: repeatable, read-only, and with the helper's package in it."""

import hashlib
import subprocess
import sys
import tarfile
from urllib.parse import unquote, urljoin
from urllib.request import urlopen

import pytest

from support import ROOT
from support.preview import LOG, previewing, wait_for_text
from support.site import build, copy_project
from support.workshop import require_runner


def digests(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): hashlib.sha256(path.read_bytes()).digest() for path in files}


def before_the_reloader(url):
    """The script that the preview appends holds the time of the build."""
    page, _ = urlopen(url).read().split(b"var livereload")
    return page


def append(path, line):
    with path.open("a", encoding="utf-8") as file:
        file.write(f"\n{line}\n")


@pytest.mark.slow
def test_another_checkout_builds_the_same_bytes_and_leaves_docs_alone(site, tmp_path):
    copy = copy_project(tmp_path / "інша тека")
    build(copy, tmp_path / "site", site.public_url, TZ="LINT-14")
    assert digests(tmp_path / "site") == digests(site.folder)
    assert digests(copy / "docs") == digests(ROOT / "docs")


@pytest.mark.slow
def test_the_preview_shows_an_edit_without_running_an_example_or_a_slow_step(tmp_path):
    require_runner()
    root, trace = copy_project(tmp_path), tmp_path / "an example ran"
    (root / "examples/practice/data.py").write_text(f"open({str(trace)!r}, 'w')", "utf-8")
    with previewing(root) as url:
        first_archive = urlopen(f"{url}konverty-site.zip").read()
        first_untouched = before_the_reloader(f"{url}practice/pipeline/")
        append(root / "docs/practice/accuracy.md", "Щойно дописане речення.")
        wait_for_text(f"{url}practice/accuracy/", "Щойно дописане речення.")
        assert before_the_reloader(f"{url}practice/pipeline/") == first_untouched
        append(root / "examples/practice/pipeline.py", "# a new comment")
        wait_for_text(f"{url}practice/pipeline/", "# a new comment")
        append(root / "src/grader/tasks/wilson/check.py", "# a new rule")
        wait_for_text(f"{url}assets/workshop/grader.json", "# a new rule")
        notebook = wait_for_text(f"{url}practice/notebook/", "Уся практика")
        wait_for_text(f"{url}search/search_index.json", "practice/pipeline/")
        later_archive = urlopen(f"{url}konverty-site.zip").read()
    assert not trace.exists()
    assert "jp-CodeCell" in notebook
    assert (root / LOG).read_text(encoding="utf-8").count("Converting notebook") == 1
    assert first_archive == later_archive


def test_the_sitemap_carries_no_date_of_the_build(site):
    assert "lastmod" not in (site.folder / "sitemap.xml").read_text(encoding="utf-8")
    gzip_timestamp = (site.folder / "sitemap.xml.gz").read_bytes()[4:8]
    assert gzip_timestamp == bytes(4)


def test_the_package_holds_the_helper_alone(site):
    with tarfile.open(site.folder / "konverty.tar.gz") as package:
        names = {name.partition("/")[2] for name in package.getnames()}
    assert "src/konverty/py.typed" in names
    others = {name for name in names if not name.startswith("src/konverty/")}
    assert others == {".gitignore", "LICENSE", "PKG-INFO", "pyproject.toml"}


def test_the_wheel_that_the_page_offers_installs_with_no_network(site, tmp_path):
    [link] = site.page("teachers/").select('a[href$=".whl"]')
    wheel = (site.folder / "teachers" / unquote(link["href"])).resolve()
    assert f"./{wheel.name}" in (site.folder / "requirements.txt").read_text().splitlines()
    offline = ["--offline", "--no-deps", "--target", tmp_path, wheel]
    subprocess.run([sys.executable, "-m", "uv", "pip", "install", *offline], check=True)
    assert (tmp_path / "konverty/__init__.py").is_file()


def test_the_install_lines_point_at_the_package(site):
    lines = [block.text for block in site.page("").select("[data-install] pre")]
    assert [line.split(" install ")[1].split()[0] for line in lines] == 3 * [
        f"{site.public_url}konverty.tar.gz"
    ]


def test_the_citation_gives_the_sites_own_address(site):
    [citation] = site.page("").select("#cite ~ [data-citation] pre")
    assert f"URL: {site.public_url} (дата звернення" in citation.text


@pytest.mark.parametrize(
    ("page", "name", "former"),
    [("", "first-steps", "index"), ("workshop/", "workshop", "workshop/index")],
)
def test_a_notebook_saves_under_a_telling_name_and_keeps_its_old_address(site, page, name, former):
    [link] = site.page(page).select(".notebook-link a")
    assert link["href"].endswith(f"notebooks/{name}.ipynb")
    new, old = (site.folder / f"notebooks/{one}.ipynb" for one in (name, former))
    assert new.read_bytes() == old.read_bytes()


def test_the_notices_quote_the_licences_and_every_page_links_to_them(site):
    notices = (site.folder / "notices.txt").read_text(encoding="utf-8-sig")
    for words in ("Martin Donath", "Permission is hereby granted", "SIL Open Font License"):
        assert words in notices
    link = site.page("practice/pipeline/").select_one('footer a[href$="notices.txt"]')
    assert urljoin(f"{site.url}practice/pipeline/", link["href"]) == f"{site.url}notices.txt"


def test_the_notices_hold_the_texts_for_what_the_runner_holds(site):
    require_runner()
    notices = (site.folder / "notices.txt").read_text(encoding="utf-8-sig")
    quoted = [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Emscripten authors",
        "Rich Felker",
        "For Zstandard software",
        "Julian R Seward",
        "Jean-loup Gailly",
        "Anthony Green",
        "Expat maintainers",
        "Eric Wendelin",
        "Max-Planck-Society",  # pocketfft
        "Ryan Juckett",  # dragon4
        "Dolan",  # docx, and four works inside it
        "Arjun Barrett",
        "Andrey Sitnik",
        "Joyent",
        "James Halliday",
        "TAHRI Ahmed",  # charset-normalizer
        "dimastbk",  # python-calamine
        "Johann Tuffe",
    ]
    assert [words for words in [*quoted, "mpdecimal", "HACL*"] if words not in notices] == []
    # Neighbours of those texts in the packages that carry them.
    assert [name for name in ("OpenBLAS", "svml", "libwebp", "DAV1D") if name in notices] == []
