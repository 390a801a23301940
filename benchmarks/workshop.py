"""The workshop in Chromium: what Python weighs, how long it starts, and how long a check takes."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from support import ROOT
from support.browser import find_chromium
from support.site import build, serving
from support.workshop import TASKS, right_solutions

ROUNDS = 5
CHECK = """async (code) => {
    const task = document.querySelector("[data-task]"), start = performance.now();
    task.querySelector("textarea").value = code;
    task.querySelector("[name=check]").click();
    while (!task.dataset.verdict) await new Promise((done) => setTimeout(done, 5));
    if (task.dataset.verdict !== "right") throw new Error(task.textContent);
    return (performance.now() - start) / 1000;
}"""


def measure(page: Page, url: str, task: str) -> None:
    page.goto(f"{url}workshop/{task}/")
    first = page.evaluate(CHECK, TASKS[task].solution)
    times = [
        median(page.evaluate(CHECK, code) for _ in range(ROUNDS)) for code in right_solutions(task)
    ]
    print(f"{task:<18}{first:>12.1f}{max(times):>16.2f}")


def main(folder: Path) -> None:
    with serving(folder) as url, sync_playwright() as playwright:
        build(ROOT, folder, url)
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        files = sorted(folder.glob("assets/pyodide-*/*"))
        sent = [page.request.get(url + file.relative_to(folder).as_posix()) for file in files]
        gzipped = sum(int(response.headers["content-length"]) for response in sent)
        plain = sum(file.stat().st_size for file in files)
        print(f"Python: {plain / 1e6:.1f} MB, {gzipped / 1e6:.1f} MB gzipped")
        print(f"{'task':<18}first check, s  slowest later, s")
        for task in TASKS:
            measure(page, url, task)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
