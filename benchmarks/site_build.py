"""Time a prose edit under `make serve`, then a full build, and see how its cost grows."""

import argparse
import re
import tempfile
from pathlib import Path
from statistics import median
from timeit import timeit

from psutil import Process

from sitebuild.check.pagechecks import check_pages
from sitebuild.core.project import Project
from support.preview import previewing, wait_for_text
from support.site import build, copy_project

EDITS = 5
DOWNLOAD_LINK = re.compile(r"(?<=\]\()(?=[\w.-][\w./-]*\.(?:ipynb|zip|whl|txt|py)[#)])")


def time_edits(root: Path) -> None:
    page = root / "docs/practice/pipeline.md"

    def edit(url: str) -> None:
        sentence = f"Довжина сторінки {page.stat().st_size}."
        page.write_text(f"{page.read_text('utf-8')}\n{sentence}\n", "utf-8")
        wait_for_text(f"{url}practice/pipeline/", sentence)

    with previewing(root) as url:
        [server] = Process().children()
        before = sum(server.cpu_times()[:2])
        edits = [timeit(lambda: edit(url), number=1) for _ in range(EDITS)]
        cpu = (sum(server.cpu_times()[:2]) - before) / EDITS
    print(
        f"A prose edit shows in {median(edits):.1f} s (median of {EDITS}, slowest "
        f"{max(edits):.1f}), and takes {cpu:.1f} s of the server's CPU time"
    )


def multiply_pages(root: Path, times: int) -> None:
    """Repeat every page, with its place in the menu, in folders of their own."""
    docs, config = root / "docs", root / "mkdocs.yml"
    pages = [page.relative_to(docs) for page in Project(root).pages()]
    settings, menu = config.read_text("utf-8").split("\nnav:\n")
    entries = [line for line in menu.splitlines(keepends=True) if ".ipynb" not in line]
    for number in range(1, times):
        for page in pages:
            copy = docs / f"copy{number}" / page
            copy.parent.mkdir(parents=True, exist_ok=True)
            # Downloads are not copied, so their links climb out of the copy's folder.
            out = "../" * len(page.parts) + "".join(f"{part}/" for part in page.parent.parts)
            copy.write_text(DOWNLOAD_LINK.sub(out, (docs / page).read_text("utf-8")), "utf-8")
        menu += f"  - Копія {number}:\n"
        menu += "".join("    " + re.sub(r"(\S+\.md)", rf"copy{number}/\1", one) for one in entries)
    config.write_text(f"{settings}\nnav:\n{menu}", "utf-8")


def seconds_to_check_and_build(root: Path) -> tuple[float, float]:
    return (
        timeit(lambda: check_pages(Project(root)), number=1),
        timeit(lambda: build(root, root / "site", "https://example.org/"), number=1),
    )


def time_growth(root: Path) -> None:
    check, full_build = seconds_to_check_and_build(root)
    print(f"The page checks take {check:.1f} s, and a build {full_build:.1f} s")
    multiply_pages(root, 10)
    large_check, large_build = seconds_to_check_and_build(root)
    print(
        f"{len(Project(root).pages())} pages: the page checks take {large_check / check:.1f}x, "
        f"the build {large_build / full_build:.1f}x"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="time only the edit")
    is_quick = parser.parse_args().quick
    with tempfile.TemporaryDirectory() as folder:
        root = copy_project(Path(folder))
        print(f"{len(Project(root).pages())} pages; wall time")
        time_edits(root)
        if not is_quick:
            time_growth(root)


if __name__ == "__main__":
    main()
