"""A table written in any supported form reads back the same."""

import csv
import io
from datetime import datetime, timedelta

import numpy as np
import openpyxl
import pandas as pd
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from support.tables import WORKBOOKS, book_of, read, saved, xlsx

pytestmark = pytest.mark.filterwarnings("error")

KINDS = {"код": "ids", "день": "dates", "місто": "categories", "клас": "categories"}
KINDS |= {"є": "categories", "вік": "numbers", "сума, грн": "numbers", "опис": "texts"}
PIECES = ["так", "NA", "007", "1,5", '"', '55"', ",", ";", "\t", "|", "\n", " ", "ґ", "'", "x"]


def random_table(rng):
    """Some of the columns, in any order, with gaps; the ID is there, so that no row is empty."""
    rows = rng.integers(2, 30)
    table = {
        "день": [datetime(2020, 1, 1) + timedelta(int(n)) for n in rng.integers(2000, size=rows)],
        "місто": rng.choice(["Київ", "Кривий Ріг", "Суми"], rows).tolist(),
        "клас": rng.integers(3, size=rows).tolist(),
        "є": (rng.random(rows) < 0.5).tolist(),
        "вік": rng.integers(18, 90, rows).tolist(),
        "сума, грн": rng.normal(0, 3000, rows).round(2).tolist(),
    }
    table = {name: [x if rng.random() < 0.9 else None for x in table[name]] for name in table}
    table["опис"] = ["".join(rng.choice(PIECES, rng.integers(5))) for _ in range(rows)]
    names = [*rng.choice(list(table), rng.integers(1, 8), replace=False).tolist(), "код"]
    table["код"] = [rng.choice(["П-", ""]) + str(n) for n in rng.integers(1, 99, rows)]
    return {name: table[name] for name in rng.permutation(names).tolist()}


def as_text(rows, rng):
    def pick(*options):
        return options[rng.integers(len(options))]

    mark, thousands = pick((".", ""), (",", ""), (",", "\xa0"), (".", ","), (",", "."))
    day, truth = pick("%Y-%m-%d", "%d.%m.%Y"), pick(["False", "True"], ["БРЕХНЯ", "ІСТИНА"])
    spell = {
        float: lambda x: f"{x:_.2f}".replace(".", mark).replace("_", thousands),
        datetime: lambda x: x.strftime(day),
        bool: truth.__getitem__,
        type(None): lambda _: pick("", "NA", "н/д"),
    }
    style = {"delimiter": pick(*",;\t|"), "quoting": pick(csv.QUOTE_MINIMAL, csv.QUOTE_ALL)}
    writer = csv.writer(file := io.StringIO(), lineterminator=pick("\n", "\r\n"), **style)
    writer.writerows([spell.get(type(x), str)(x) for x in row] for row in rows)
    return file.getvalue().encode(pick("utf-8", "utf-8-sig", "utf-16", "cp1251"))


@pytest.mark.parametrize("form", ["text", "frame", *WORKBOOKS])
def test_a_random_table_reads_back_the_same(form):
    for seed in range(600 if form == "text" else 60):
        rng = np.random.default_rng(seed)
        table = random_table(rng)
        arguments = {kind: [x for x in table if KINDS[x] == kind] for kind in KINDS.values()}
        title = [["Звіт за рік"], []][: rng.integers(3)]
        rows = [*title, list(table), *zip(*table.values(), strict=True)]
        if form == "frame":
            source = pd.DataFrame(table)
        else:
            source = as_text(rows, rng) if form == "text" else form(rows)
        assert read(source, **arguments)[0] == table, seed


@pytest.mark.parametrize("form", WORKBOOKS)
def test_merged_cells_hold_their_value_but_a_title_or_a_note_does_not_spread(form):
    rows = [["Звіт"], ["сезон", "Тиск", None], [None, "верх", "низ"]]
    rows += [["зима", 120, 80], [None, 130, 85], [None, 110, 70], ["Джерело: амбулаторія"]]
    file = form(rows, merged=[(0, 0, 1, 3), (1, 0, 2, 1), (1, 1, 1, 2), (3, 0, 3, 1), (6, 0, 1, 3)])
    table, told = read(file, categories="сезон", numbers="тиск низ")
    assert table == {"сезон": ["зима"] * 3, "тиск низ": [80, 85, 70]}
    assert "їхнім значенням: № 5, 6" in told
    assert read(file, categories="сезон")[0] == {"сезон": ["зима"] * 3}


@pytest.mark.parametrize("form", WORKBOOKS)
def test_a_workbooks_cells_are_spelt_as_the_first_release_spelt_them(form):
    """A sealed test rests on these texts."""
    cells = [17, 1, True, 1.5, 1234567890123450, datetime(2024, 1, 2)]
    right = ["17", "1", "True", "1.5", "1234567890123450", "2024-01-02 00:00:00"]
    assert read(form([["x"], *zip(cells)]), texts="x")[0] == {"x": right}


def test_numbers_that_stand_for_dates_count_from_the_workbooks_own_day():
    book = book_of(Дані=[["x"], [43861], [datetime(2024, 2, 1)]])
    book.epoch = CALENDAR_MAC_1904
    assert read(saved(book), dates="x")[0] == {"x": [datetime(2024, 2, 1)] * 2}


def test_odd_shapes_are_read_or_refused_in_our_words():
    book = book_of(Дані=[["x"], *[[7]] * 2000])
    book.active["XFD1"].font = openpyxl.styles.Font(bold=True)
    assert read(saved(book), numbers="x") == ({"x": [7] * 2000}, "")
    book.active["XFD1048576"] = " "
    with pytest.raises(ValueError, match="далеко від решти"):
        read(saved(book), numbers="x")
    with pytest.raises(ValueError, match="жодного рядка"):
        read(xlsx([["x", "y"]]), numbers="x")
    wide = [[f"ознака_{n}" for n in range(20_000)], map(str, range(5, 20_005))]
    assert read("\n".join(map(",".join, wide)), numbers="ознака_19999")[0] == {
        "ознака_19999": [20_004]
    }
    long = "я" * (csv.field_size_limit() + 1)
    assert read(f"n,x\n1,{long}", texts="x")[0] == {"x": [long]}
    assert csv.field_size_limit() == len(long) - 1


@pytest.mark.parametrize("form", WORKBOOKS)
def test_cells_merged_only_to_be_larger_add_no_row_or_column(form):
    rows = [["ПІБ", None, "x"], ["Іван", None, 5], [None] * 3, ["Оля", None, 6]]
    file = form(rows, merged=[(0, 0, 1, 2), (1, 0, 2, 2), (1, 2, 2, 1), (3, 0, 1, 2)])
    assert read(file, texts="ПІБ", numbers="x")[0] == {"x": [5, 6], "ПІБ": ["Іван", "Оля"]}
