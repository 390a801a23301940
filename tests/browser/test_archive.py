"""konverty-site.zip, unpacked and started as its note says, with nothing else in reach."""

import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO
from urllib.parse import urlsplit
from urllib.request import Request, urlopen
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from psutil import Process

from sitebuild.publish.archive import ARCHIVE, zipped
from support import report_tool
from support.workshop import require_runner, try_task

# A Windows whose registry calls scripts plain text, and a browser that says what it was to open.
STUDENTS_PYTHON = """
import mimetypes, runpy, sys, webbrowser
mimetypes.add_type("text/plain", ".js")
webbrowser.open = lambda address: print("opened", address, flush=True)
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


@pytest.fixture(scope="module")
def unpacked(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("offline") / "мій курс (1)"
    with ZipFile(site.folder / "konverty-site.zip") as archive:
        archive.extractall(folder)
    return folder


@contextmanager
def launched(folder, *ports):
    """From another folder, as after a double click. Gives the process, its words, its address."""
    command = [sys.executable, "-I", "-Xutf8", "-c", STUDENTS_PYTHON, folder / "start.py"]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*command, *map(str, ports)], encoding="utf-8", **streams) as process:
        try:
            said = ""
            for line in process.stdout:
                said += line
                if line.startswith("opened"):
                    break
            yield process, said, said.partition("opened ")[2].strip()
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def origin(unpacked):
    with launched(unpacked, 0) as (_, _, address):
        yield address


@pytest.fixture
def offline(browser, origin):
    faults = []

    def block(route):
        faults.append(f"outside request: {route.request.url}")
        route.abort()

    with browser.new_context(base_url=origin) as context:
        context.route(re.compile(f"^(?!{re.escape(origin)}|blob:|data:)"), block)
        context.on("response", lambda answer: answer.status < 400 or faults.append(answer.url))
        context.on("weberror", lambda error: faults.append(error.error))
        yield context.new_page()
    assert faults == []


def test_the_archive_holds_the_whole_site_and_does_not_link_to_itself(site):
    built = {path.relative_to(site.folder).as_posix() for path in site.folder.rglob("*.*")}
    built = {name for name in built if (site.folder / name).is_file()}
    with ZipFile(site.folder / "konverty-site.zip") as archive:
        added = {"README.txt", "start.bat", "start.py"}
        assert set(archive.namelist()) == built - {"konverty-site.zip"} | added
        assert b'konverty-site.zip"' not in archive.read("teachers/index.html")
    assert site.page("teachers/").select('a[href$="konverty-site.zip"]')


def test_search_and_an_explorable_work_offline(offline):
    offline.goto("theory/envelopes/")
    offline.locator("[data-explorable]").scroll_into_view_if_needed()
    offline.wait_for_selector("[data-explorable][data-ready]")
    offline.goto("?q=стратифікація")
    offline.locator(".md-search-result__item a").first.click()
    offline.wait_for_url(re.compile("stratif"))
    expect(offline.locator(".offline-notice")).to_have_count(0)


def test_a_second_double_click_opens_the_running_course(unpacked, origin):
    with launched(unpacked, urlsplit(origin).port, 0) as (process, _, address):
        assert address == origin
        assert process.wait() == 0


def test_a_busy_port_is_passed_over_with_a_word_about_saved_work(unpacked):
    with socket.socket() as other_program:
        other_program.bind(("127.0.0.1", 0))
        busy = other_program.getsockname()[1]
        with launched(unpacked, busy, 0) as (_, said, address):
            assert urlsplit(address).port != busy and "окремо для кожної адреси" in said
            assert "Три конверти" in urlopen(address).read().decode()


def test_only_this_computer_can_reach_the_course(unpacked):
    with launched(unpacked, 0) as (process, _, _):
        assert [one.laddr.ip for one in Process(process.pid).net_connections()] == ["127.0.0.1"]


def test_a_launcher_taken_out_alone_asks_for_the_whole_archive(unpacked, tmp_path):
    shutil.copy(unpacked / "start.py", tmp_path)
    with launched(tmp_path, 0) as (process, said, _):
        assert "Розпакуй увесь архів" in said and process.wait() == 1


def test_a_newer_archive_is_not_hidden_by_the_browsers_cache(origin):
    script = f"{origin}assets/site.js"
    date = urlopen(script).headers["Last-Modified"]
    for address in (origin, script):
        answer = urlopen(Request(address, headers={"If-Modified-Since": date}))
        assert (answer.status, answer.headers["Cache-Control"]) == (200, "no-cache")


@pytest.mark.parametrize("path", ["theory/немає/", "assets/", "index.html/", "x" * 300])
def test_a_wrong_address_shows_our_page_whose_links_work(browser, origin, path):
    with browser.new_page() as page:
        failed = []
        page.on("response", lambda answer: answer.status < 400 or failed.append(answer.status))
        page.goto(origin + path)
        expect(page.locator("h1")).to_have_text("Цей конверт порожній")
        page.get_by_role("link", name="повернися на початок").click()
        page.wait_for_url(origin)
        assert failed == [404]


@pytest.mark.parametrize(
    ("built_for", "is_local"),
    [("http://127.0.0.1:8000/site/", True), ("https://example.org/", False)],
)
def test_a_local_install_line_names_the_port_in_use(tmp_path, built_for, is_local):
    for name in ("index.html", "one.ipynb", ARCHIVE):
        (tmp_path / name).write_text(f"pip install {built_for}konverty.tar.gz")
    ZipFile(BytesIO(zipped(tmp_path, built_for))).extractall(tmp_path / "unpacked")
    with launched(tmp_path / "unpacked", 0) as (_, _, address):
        lines = {urlopen(address + path).read().decode() for path in ("", "one.ipynb")}
    assert lines == {f"pip install {address if is_local else built_for}konverty.tar.gz"}


def test_windows_launcher_is_told_the_version_so_that_it_reads_no_first_line(unpacked):
    assert re.findall(r"set python=(.+)", (unpacked / "start.bat").read_text("utf-8")) == [
        "python",
        "py -3",
    ]


def test_a_page_opened_as_a_file_says_what_to_do_and_leads_to_pages(browser, unpacked):
    with browser.new_page() as page:
        page.goto((unpacked / "index.html").as_uri())
        expect(page.locator(".offline-notice")).to_contain_text("start.py")
        page.locator('article a[href*="theory/envelopes/"]').first.click()
        expect(page).to_have_url(re.compile(r"theory/envelopes/index\.html"))
        expect(page.locator(".offline-notice")).to_be_in_viewport()


def test_a_server_that_calls_scripts_plain_text_is_noticed(offline):
    offline.route("**/*.js", lambda route: route.fulfill(content_type="text/plain", body=""))
    offline.goto("quiz/")
    expect(offline.locator(".offline-notice")).to_contain_text("start.py")


@pytest.mark.slow
def test_a_wrong_solution_is_explained_and_a_right_one_accepted_offline(offline):
    """All tasks load the same files, and test_workshop_python.py tries each in this runtime."""
    require_runner()
    offline.goto("workshop/repair/")
    try_task(offline, "repair")


@pytest.mark.slow
def test_the_sample_becomes_a_word_file_offline(offline, tmp_path):
    report_tool.require_tool()
    offline.goto(report_tool.PAGE)
    offline.get_by_role("button", name="Спробувати на зразку").click()
    report_tool.settled(offline)
    report_tool.answer(offline, {"positive": "=діабет"})
    report_tool.compose(offline)
    assert "150 груп" in report_tool.save_word(offline, tmp_path / "звіт.docx").text
