"""The loading page's advice, taken from the page and tried on files."""

import io

import pandas as pd
import pytest

from konverty import read_table
from support.recipes import advice
from support.tables import read

pytestmark = pytest.mark.filterwarnings("ignore::konverty.ReadWarning")

# The cell that a row of the page's table quotes: the kind of its column and its right value.
MEANINGS = {
    "1,250": ("numbers", 1250),
    "2,375": ("numbers", 2.375),
    "01/02/2024": ("dates", pd.Timestamp(2024, 2, 1)),
    "невідомо": ("numbers", None),
}


def test_each_refusal_in_the_table_happens_and_its_argument_cures_it(site):
    rows = site.page("own-data/loading/").select("article tbody tr")
    cures = dict([code.text for code in row.select("code")] for row in rows)
    assert set(cures) == set(MEANINGS)
    for cell, (kind, right) in MEANINGS.items():
        text = f"n;x\n1;{cell}"
        with pytest.raises(ValueError, match=f"«x», рядок 2: «{cell}»"):
            read_table(io.StringIO(text), **{kind: "x"})
        [value] = read_table(io.StringIO(text), **{kind: "x"}, **eval(f"dict({cures[cell]})"))["x"]
        assert (None if pd.isna(value) else value) == right


def test_what_the_page_leaves_to_the_eye_does_pass_unnoticed():
    table = {"вік": [-999, 30], "місто": ["Київ", "м. Київ"]}
    assert read(pd.DataFrame(table), numbers="вік", categories="місто") == (table, "")


def test_the_pages_gaps_for_one_column_spare_the_labels(site):
    gaps = eval(f"dict({advice(site, 'own-data/loading/', 'тиск')})")
    table, _ = read("тиск;мітка\n0;1\n120;0", numbers="тиск", categories="мітка", **gaps)
    assert table == {"тиск": [None, 120], "мітка": [1, 0]}
