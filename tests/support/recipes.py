"""Use a recipe as a reader does: replace its marked block, run it, read the report."""

import ast
import io
import re
from contextlib import chdir, redirect_stdout
from functools import cached_property
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

from konverty.evaluation.metrics.formulas import METRICS
from support import ROOT
from support.documents import Saved
from support.variants import assigned

SAMPLE = re.compile(r"^# Зразок.*?(?=^\w+ = read_(table|predictions)\()", re.MULTILINE | re.DOTALL)
BLOCK = re.compile(r"^# ═+ ТВОЇ ДАНІ.*?^# ═+ Кінець блоку ═+$", re.MULTILINE | re.DOTALL)
NUMBER = r"([-+]?\d+(?:\.\d+)?)"
PAGES = {
    "predictions": "own-data/predictions/",
    "independent": "own-data/",
    "patients": "own-data/patients/",
    "regression": "own-data/regression/",
    "forecast": "own-data/forecasts/",
    "texts": "own-data/texts/",
    "two_files": "own-data/two-files/",
    "growing": "own-data/growing/",
    "rare": "own-data/rare/",
    "small": "own-data/small/",
}


class Report:
    """What a recipe printed and saved."""

    def __init__(self, text, save=None):
        self.text, self._save = text, save

    @cached_property
    def saved(self):
        """The Word file. Drawing it takes a second, so the recipe's last line runs on demand."""
        with TemporaryDirectory() as folder, chdir(folder), redirect_stdout(io.StringIO()):
            self._save()
            return Saved("оцінювання.docx")

    def numbers(self, pattern):
        """The numbers that stand in place of each `#`; `…` skips any text."""
        wanted = re.escape(pattern).replace(r"\#", NUMBER).replace("…", ".*?")
        found = re.search(wanted, " ".join(self.text.split()))
        assert found, self.text
        return [float(number) for number in found.groups()]

    def interval(self, metric, model=None):
        """The value and its bounds; by default the first model's, which is the chosen one."""
        title = METRICS[metric].title
        return tuple(self.numbers(f"% інтервал… {title} …{model or ''} # [#; #]"))

    @property
    def chosen(self):
        """The winners' names: the model, then the baseline."""
        return re.findall("обрала «(.*)»", self.text)

    @property
    def claims(self):
        """Whether the reader is told that a model beats the baseline."""
        return " краща за модель " in self.text


class Spy:
    """A reader's model that notes which rows it is shown, by their values in one column."""

    def __init__(self, column, model):
        self.shown = shown = []

        def note(rows):
            shown.append(list(rows if column is None else rows[column]))
            return np.zeros((len(rows), 1))

        first = FunctionTransformer(note)
        if column is not None:
            first = make_column_transformer((first, [column]))
        self.models = {"шпигун": make_pipeline(first, model)}

    @property
    def folds(self):
        return list(zip(self.shown[:-2:2], self.shown[1:-2:2], strict=True))

    @property
    def work(self):
        return self.shown[-2]

    @property
    def test(self):
        return self.shown[-1]


def with_block(script, block):
    swapped, count = BLOCK.subn(lambda _: block, script)
    assert count == 1
    return swapped


def source(name):
    return (ROOT / f"examples/recipes/{name}.py").read_text(encoding="utf-8")


def from_page(site, name):
    return site.page(PAGES[name]).select_one(f'[data-example="recipes/{name}"] pre').text


def cook(script, models=None, **settings):
    """Runs a recipe with its sample cut out and `settings` in its place: `DATA=path, LABEL=…`.

    The page's own `read_table` call stays, so it gets no reading arguments. `models` replace the
    recipe's own.
    """
    if models:
        [given] = (node for node in ast.parse(script).body if "models" in assigned(node))
        lines = script.split("\n")
        lines[given.lineno - 1 : given.end_lineno] = ["models = dict(own_models)"]
        script = "\n".join(lines)
    lines = "".join(f"{name} = settings[{name!r}]\n" for name in settings)
    swapped, count = SAMPLE.subn(lambda _: lines, script)
    assert count == 1
    return run(swapped, {"settings": settings, "own_models": models})


def add_line(script, line):
    """Follows a page's advice to add a line at the end of the block."""
    block, _, end = BLOCK.search(script)[0].rpartition("\n")
    return with_block(script, f"{block}\n{line}\n{end}")


def advice(site, page, words):
    """The one piece of code in a page's prose that holds these words."""
    [line] = {
        code.text
        for code in site.page(page).select("article :not(pre) > code")
        if words in code.text
    }
    return line


def count_claims(script, settings_for, seeds):
    """In how many runs a recipe claims an advantage; `settings_for(seed)` goes to `cook`."""
    return sum(cook(script, **settings_for(seed)).claims for seed in range(seeds))


def holds(interval, truth):
    _, low, high = interval
    return low <= truth <= high


def run(script, variables):
    steps, line, rest = script.partition('print("Розділ для роботи:"')
    with redirect_stdout(io.StringIO()) as printed:
        exec(steps, variables)
    return Report(printed.getvalue(), lambda: exec(line + rest, variables))


def save_excel(table, path):
    """Saves a table as people do in Ukrainian Excel, as CSV or XLSX by the path's suffix.

    It gets a title, empty rows and «н/д»; `код`, `клас` and `місто` are respelt in every row.
    """
    rng = np.random.default_rng(0)
    table = table.copy()
    for column in table.filter(["код", "клас", "місто"]):
        table[column] = [retype(c, rng) if isinstance(c, str) else c for c in table[column]]
    if path.suffix == ".xlsx":
        with pd.ExcelWriter(path) as book:
            table.to_excel(book, sheet_name="Аркуш1", startrow=2, index=False, na_rep="н/д")
            book.sheets["Аркуш1"]["A1"] = "Вивантаження"
        return path
    style = {"sep": ";", "decimal": ",", "date_format": "%d.%m.%Y", "lineterminator": "\r\n"}
    text = table.to_csv(index=False, na_rep="н/д", **style)
    empty = ";" * (table.shape[1] - 1) + "\r\n"
    path.write_bytes(f"Вивантаження{empty}{text}{empty * 2}".encode("cp1251"))
    return path


def retype(cell, rng):
    spellings = [cell, f"{cell} ", f"\N{NO-BREAK SPACE}{cell}", cell.upper()]
    if re.fullmatch(r"\d+[ас]", cell):  # an ID: zeros lost, or typed in the Latin layout
        spellings += [cell.lstrip("0"), cell.translate(str.maketrans("ас", "ac"))]
    return spellings[rng.integers(len(spellings))]
