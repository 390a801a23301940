"""The report tool, with and without a browser, and a workbook as a clinic would keep it."""

import json
from io import BytesIO
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from scipy.special import expit

from reporter import page as tool
from sitebuild.core.project import Project
from sitebuild.core.runner import Office
from support import ROOT
from support.documents import Saved
from support.workshop import require_runner

PAGE = "own-data/predictions/"
HOSTILE = ["<img src=x onerror=alert(1)>", "\"); raise SystemExit('\\", "</w:t>&amp; $x$ {0} *"]
PATIENCE = 120_000  # ms, for Python to start on a busy machine


def require_tool():
    require_runner()
    if not Office(Project(ROOT)).files():
        pytest.skip("the report tool's libraries are missing: make runner")  # CI's build fails


class Desk:
    """Calls what the page's worker calls, in this Python."""

    def __init__(self, files):
        self.answers, self.seen = {}, []
        self.replace(files)

    def replace(self, files):
        """Takes texts or bytes by their names, or paths."""
        if not isinstance(files, dict):
            files = {Path(path).name: Path(path).read_bytes() for path in files}
        tool.take_files([*files], [x.encode() if isinstance(x, str) else x for x in files.values()])
        return self.answer({})

    def answer(self, answers, wants_report=False):
        self.answers |= answers
        request = {"answers": self.answers, "seen": self.seen, "wants_report": wants_report}
        self.review = json.loads(tool.review(json.dumps(request)))
        self.fields = {x["name"]: x for part in self.review["sections"] for x in part["fields"]}
        return self

    def compose(self):
        if report := self.answer({}, wants_report=True).review["report"]:
            self.seen.append(report["look"])
        return report

    def values(self, *names):
        return [self.fields[name]["value"] for name in names]

    def options(self, name):
        return [value for value, _ in self.fields[name]["options"]]

    def saying(self, key):
        """The fields' faults, lacks or notes. A fault of the files themselves is under ""."""
        said = {"": self.review.get(key)} | {name: x[key] for name, x in self.fields.items()}
        return {name: words for name, words in said.items() if words}


def settled(page):
    page.wait_for_selector(".report-status:not([data-busy])", state="attached", timeout=PATIENCE)


def give(page, *files):
    """Picks files, and waits until they have been read."""
    old = page.evaluate_handle("document.querySelector('[data-report] .caption')")
    page.set_input_files("[data-report] input[type=file]", files)
    is_new = "old => ![null, old].includes(document.querySelector('[data-report] .caption'))"
    page.wait_for_function(is_new, arg=old, timeout=PATIENCE)


def question(page, name):
    return page.locator(f"[data-field={json.dumps(name, ensure_ascii=False)}]")


def answer(page, answers):
    """Gives each answer as a reader would: opens its fold, then picks, ticks or types."""
    for name, value in answers.items():
        field = question(page, name)
        if (fold := page.locator("details:not([open])", has=field)).count():
            fold.locator("summary").click()
        if isinstance(value, list):
            for box in field.locator("input").all():
                box.uncheck()
                settled(page)
            for key in value:
                field.locator(f"input[value={json.dumps(key, ensure_ascii=False)}]").check()
                settled(page)
        elif field.locator("select").count():
            field.locator("select").select_option(value=value)
        else:
            field.locator("input, textarea").fill(value)
        settled(page)


def compose(page):
    page.get_by_role("button", name="Скласти звіт").click()
    settled(page)


def save_word(page, path):
    with page.expect_download() as saving:
        page.get_by_role("button", name="Завантажити Word").click()
    saving.value.save_as(path)
    return Saved(path)


def csv(**columns):
    return pd.DataFrame(columns).to_csv(index=False)


def workbook(sheets):
    with pd.ExcelWriter(file := BytesIO()) as book:
        for title, table in sheets.items():
            table.to_excel(book, sheet_name=title, index=False)
    return file.getvalue()


def hostile_file():
    """Classes and models whose names are markup, code and patterns."""
    rng = np.random.default_rng(0)
    scores = {name: rng.random(40).round(4) for name in HOSTILE[::-1]}
    return csv(label=np.resize(HOSTILE[:2], 40), **scores).encode()


def clinic_workbook():
    """A title, a header of two rows, merged patients, respelt labels, numbers as text, a total."""
    rng, book = np.random.default_rng(7), openpyxl.Workbook()
    notes, sheet = book.active, book.create_sheet("Тест")
    notes.title, notes["A1"] = "Опис", "Прогнози моделей для тестових знімків"
    for row in (["Додаток Б. Результати тестування"], ["Дата:", "12.05.2026"], []):
        sheet.append(row)
    sheet.append(["№", "Код пацієнта", "Стать", "Діагноз", "Ймовірність пневмонії"])
    sheet.append([None] * 4 + ["DenseNet-121", "Випадковий ліс", "Лише вік"])
    for merged in ("A1:G1", "A4:A5", "B4:B5", "C4:C5", "D4:D5", "E4:G4"):
        sheet.merge_cells(merged)
    ill = rng.random(120) < 0.35
    luck = rng.normal(size=(120, 1, 3)) * 0.8 + rng.normal(size=(120, 2, 3)) * 0.6
    risks = expit((ill[:, None, None] - 0.5) * [3, 1.8, 0.7] + luck - 0.4).round(3).reshape(-1, 3)
    for row, (network, *others) in enumerate(risks.tolist()):
        label = "пневмонія" if ill[row // 2] else "норма"
        spelt = [label, label, label.capitalize(), f"{label} "][rng.integers(4)]
        code, sex = f"П-{row // 2 + 1:03}", "жч"[row // 2 % 2]
        sheet.append([row + 1, code, sex, spelt, str(network).replace(".", ","), *others])
        if row % 2:
            sheet.merge_cells(f"B{row + 5}:B{row + 6}")
    for row in ([], ["Разом", None, None, 240], ["Примітка: по два знімки на пацієнта."]):
        sheet.append(row)
    book.save(file := BytesIO())
    return file.getvalue(), ill.repeat(2), risks
