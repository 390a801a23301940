"""The core needs only numpy, so that it can run in a browser."""

import subprocess
import sys
from datetime import datetime

import pytest
from scipy import stats

from konverty.evaluation.intervals.student import student_quantile
from support.tables import xlsx

ONLY = """
import sys

class Only:
    def find_spec(self, name, *_):
        allowed = {*sys.stdlib_module_names, "numpy", "konverty", *sys.argv[2:]}
        if name.partition(".")[0] not in allowed:
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, Only())
"""
REPORT = """
import numpy as np
from konverty import evaluate

rng, people = np.random.default_rng(0), [f"П-{row // 3}" for row in range(90)]
ill = rng.random(90) < 0.4
risks = {"а": 0.5 * ill + rng.random(90) / 2, "б": 0.1 * ill + rng.random(90) * 0.9}
options = {"positive": "так", "threshold": 0.5, "groups": people}
truth = ["так" if one else "ні" for one in ill]
print(evaluate(truth, risks, metrics=["roc_auc", "f1_macro", "log_loss"], **options))
print(evaluate(risks["а"], {"б": risks["б"]}, metrics=["rmse", "r2"])._repr_html_())
"""
FILES = """
import io, json
from konverty import evaluate, read_predictions

rows = [f"{n},{'абв'[n % 3]},{0.2 + n / 100},0.3,{0.5 - n / 100}" for n in range(30)]
files = [io.StringIO("\\n".join(["id,y,p_а,p_б,p_в", *rows[::step]])) for step in (1, -1)]
table = read_predictions({"м": files}, label="y", models="p_*", id="id")
print(json.dumps(evaluate(**table, metrics="roc_auc").blocks(), ensure_ascii=False))
"""
READING = """
from konverty.reading.columns import read_columns
from konverty.reading.request import Request

for path in sys.argv[1].split("|"):
    print(read_columns(path, Request({"сума": "numbers", "день": "dates"})).columns)
"""


def run(script, argument="", libraries=()):
    command = [sys.executable, "-X", "utf8", "-c", ONLY + script, argument, *libraries]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_files_are_read_without_pandas(tmp_path):
    text, book = tmp_path / "a.csv", tmp_path / "a.xlsx"
    text.write_text("сума;день\n1 250,5;01.02.2024", encoding="cp1251")
    book.write_bytes(xlsx([["сума", "день"], [1250.5, datetime(2024, 2, 1)]]))
    done = run(READING, f"{text}|{book}", ["charset_normalizer", "python_calamine"])
    assert done.stdout == f"{ {'сума': [1250.5], 'день': [datetime(2024, 2, 1)]} }\n" * 2, (
        done.stderr
    )


def test_files_become_a_documents_blocks_without_pandas_or_matplotlib():
    done = run(FILES, libraries=["charset_normalizer", "python_calamine"])
    assert "Рисунок 1 — ROC-криві" in done.stdout and "запущено 2 рази" in done.stdout, done.stderr


def test_a_report_is_printed_with_nothing_but_numpy():
    done = run(REPORT)
    assert "«а» краща за модель «б»" in done.stdout and "RMSE" in done.stdout, done.stderr


@pytest.mark.parametrize("freedom", [1, 2, 3.5, 9, 59, 10**6])
def test_students_quantiles_are_scipys(freedom):
    for tail, tolerance in [(0.4, 1e-6), (0.025, 1e-6), (1e-5, 1e-4)]:
        expected = stats.t.isf(tail, freedom)
        assert student_quantile(tail, freedom) == pytest.approx(expected, rel=tolerance)
