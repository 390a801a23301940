"""The report tool in Chromium against `evaluate` here, on the table of evaluate.py's benchmark.

Both are wall times, medians of interleaved rounds. The page's runs from the press of the button
to the drawn report.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd
from playwright.sync_api import Page, sync_playwright

from konverty import evaluate
from support import ROOT
from support.browser import find_chromium
from support.populations import two_classes
from support.report_tool import PAGE, answer, give
from support.site import build, serving

METRICS = ["roc_auc", "average_precision", "balanced_accuracy", "precision", "recall"]
COMPOSE = """async () => {
    const tasks = [], start = performance.now();
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({type: "longtask"});
    document.querySelector("[data-report] [type=submit]").click();
    while (!document.querySelector(".thesis svg")) await new Promise((go) => setTimeout(go, 5));
    const seconds = (performance.now() - start) / 1000;
    await new Promise((go) => setTimeout(go, 200));
    return [seconds, Math.max(0, ...tasks.map((task) => task.duration))];
}"""


def measure(page: Page, file: Path, rows: int, rounds: int) -> None:
    truth, scores = two_classes(rows, share=0.3, gap=2, models=3)(np.random.default_rng(0))[:2]
    models = dict(zip("abc", scores, strict=True))
    pd.DataFrame({"label": truth.astype(int), **models}).to_csv(file, index=False)
    start = time.perf_counter()
    give(page, file)
    reading = time.perf_counter() - start
    answer(page, {"positive": "=1", "others": METRICS[1:]})
    answer(page, {f"threshold:{model}": "0.5" for model in models})
    here, there = [], []
    for _ in range(rounds):
        start = time.perf_counter()
        evaluate(truth, models, metrics=METRICS, threshold=0.5)
        here.append(time.perf_counter() - start)
        there.append(page.evaluate(COMPOSE))
    seconds, longest = (median(column) for column in zip(*there, strict=True))
    print(f"{rows:,} rows: read in {reading:.1f} s, reported in {seconds:.2f} s,", end=" ")
    print(f"{seconds / median(here):.1f} times the package's; longest task {longest:.0f} ms")


def main(folder: Path) -> None:
    with serving(folder / "site") as url, sync_playwright() as playwright:
        build(ROOT, folder / "site", url)
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        page.goto(url + PAGE)
        start = time.perf_counter()
        page.get_by_role("button", name="Спробувати на зразку").click()
        page.get_by_role("button", name="Скласти звіт").wait_for()
        print(f"from the first press to the sample's form: {time.perf_counter() - start:.1f} s")
        measure(page, folder / "predictions.csv", 10_000, rounds=7)
        measure(page, folder / "predictions.csv", 100_000, rounds=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
