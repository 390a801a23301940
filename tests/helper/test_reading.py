"""read_table: a file as people save it gives the clean table, or a refusal that names the cause."""

import io
from datetime import datetime

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from konverty import read_table, split_three
from support.tables import column, read, workbook

pytestmark = pytest.mark.filterwarnings("error")

COLUMNS = {"ids": "код", "dates": "дата", "categories": "клас", "numbers": "сума"}
CLEAN = "код,дата,клас,сума\n7,2024-02-01,так,1250.5\n8,2024-10-27,ні,980\n9,2024-01-31,так,\n"
EXCEL = "код;дата;клас;сума\n7;01.02.2024;так;1 250,50\n8;27.10.2024;ні;980\n9;31.01.2024;так;\n"
RIGHT = {
    "код": ["7", "8", "9"],
    "дата": [datetime(2024, 2, 1), datetime(2024, 10, 27), datetime(2024, 1, 31)],
    "клас": ["так", "ні", "так"],
    "сума": [1250.5, 980, None],
}


@pytest.mark.parametrize(
    "file",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("так", "так\0", 1),
        CLEAN.replace("код,дата", " КОД , Дата") + "\n\n",
        CLEAN.replace("\n", ",\n").replace("сума,", "сума"),
        EXCEL.replace("\n", "\r\n").replace(" ", "\xa0").encode("cp1251"),
        pd.DataFrame(RIGHT, index=[5, 5, 0]).convert_dtypes(),
        EXCEL.replace(";", "|").replace("\n", "\r\r\n"),
    ],
    ids=range(10),
)
def test_a_tidy_table_is_read_in_silence_however_it_was_saved(file):
    assert read(file, **COLUMNS) == (RIGHT, "")


@pytest.mark.parametrize(
    ("file", "told"),
    [
        (f'Звіт ТОВ "Роги, за рік\n\n{EXCEL}', "над назвами стовпців (2): «Звіт ТОВ"),
        (EXCEL.replace("\n8", "\n;;;\n8"), "порожні рядки (1): № 3"),
        (EXCEL.replace("\n7", "\n;;;грн\n7"), "одиниць (1): № 2 — «грн»"),
        (EXCEL.replace("\n7", "\n-;-;-;-\n7"), "одиниць (1): № 2"),
        (EXCEL.replace("\n8", "\nкод;дата;клас;сума\n8"), "повтори назв стовпців (1): № 3"),
        (f"{EXCEL}Разом:;;;2 230,50\n\nДжерело: каса", "підсумки (1): № 5"),
        (f"{EXCEL}```", "примітки (1): № 5"),
        (EXCEL.replace("так;\n", "так;н/д\n"), "«сума»: пропусками стали клітинки (1): «н/д»"),
        (EXCEL.replace("так;\n", "так;#DIV/0!\n"), "«#DIV/0!»"),
        (EXCEL.replace("так;\n", "так ;\n"), "(«так», «так »)"),
    ],
    ids=range(10),
)
def test_what_is_not_data_goes_and_is_named(file, told):
    table, message = read(file, **COLUMNS)
    assert table == RIGHT
    assert told in message


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("", "порожня"),
        ("код;дата;клас;сума\n", "немає жодного рядка"),
        (EXCEL.partition("\n")[2], "немає рядка з назвами"),
        (EXCEL.replace("сума", "ціна"), "«сума». Є такі: «код», «дата», «клас», «ціна»"),
        (EXCEL.replace("сума", "сума;сума"), "кілька стовпців «сума»"),
        (EXCEL.replace("980", "близько 38"), "«сума», рядок 3: «близько 38»"),
        (EXCEL.replace("1 250,50", "багато"), "«сума», рядок 2: «багато»"),
        (EXCEL.replace("клас;сума", "сума;клас"), "«так» не є числом.*в categories"),
        (CLEAN.replace("1250.5", "1250,5"), "рядку 2 більше клітинок"),
        (CLEAN.replace("980", "9,8,0"), "рядку 3 більше клітинок"),
        (CLEAN.replace("1250.5", "1,250,5"), "рядку 2 більше клітинок"),
        (CLEAN.replace("ні", '"ні'), "рядку 3 є лапка"),
        (CLEAN.replace("так", '"так'), "рядку 2 є лапка"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "збережи як XLSX"),
        (b"\x98\x00\xff" * 7, "encoding="),
    ],
    ids=range(15),
)
def test_a_refusal_names_its_cause(file, cause):
    with pytest.raises(ValueError, match=cause):
        read(file, **COLUMNS)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "Назви потрібні стовпці"),
        ({"numbers": "сума", "categories": ["клас", "сума"]}, "двічі: у categories і в numbers"),
        ({"numbers": "сума", "categories": "Сума"}, "двічі"),
        ({"categories": ["код", *"клас"]}, "квадратні дужки"),  # as a recipe unpacks its list
        ({"categories": ["код", *"дата"]}, "квадратні дужки"),
        ({"numbers": "сума", "required": "клас"}, "required"),
        ({"numbers": "сума", "decimal": ";"}, "decimal"),
        ({"numbers": "сума", "encoding": "ascii"}, "ascii"),
        ({"numbers": "сума", "encoding": "no such"}, "no such"),
    ],
)
def test_wrong_arguments_are_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        read(CLEAN, **arguments)


def test_a_path_is_opened_and_a_wrong_source_is_explained(tmp_path):
    (tmp_path / "a.csv").write_bytes("ціна\n36,6\n".encode("koi8-u"))
    assert read(tmp_path / "a.csv", numbers="ціна", ids=None, encoding="koi8-u")[0] == {
        "ціна": [36.6]
    }
    with pytest.raises(ValueError, match=r"b\.csv.*поточна тека"):
        read_table(tmp_path / "b.csv", numbers="x")
    with pytest.raises(TypeError, match="DataFrame"):
        read_table([[1]], numbers="x")
    with pytest.raises(TypeError, match="«x»: у клітинці має бути одне значення"):
        read_table(pd.DataFrame({"x": [[0.1, 0.9]]}), categories="x")
    with pytest.raises(ValueError, match="Передай шлях"):
        read_table(io.TextIOWrapper(io.BytesIO(EXCEL.encode("cp1251")), "utf-8"), **COLUMNS)


def test_a_workbook_is_read_from_the_sheet_that_has_the_columns():
    rows = [["Звіт"], [], [None, "x", "y"], [None, 1.234, "а"], [None, "36,6"], [1, "#DIV/0!"]]
    table, told = read(workbook(Опис=[["текст"]], Дані=rows), numbers="x")
    assert table == {"x": [1.234, 36.6, None]}
    assert "«Звіт»" in told
    assert "формули без значення: «x» — 1" in told
    two = workbook(Дані=rows, Копія=[["x"], [5]])
    with pytest.raises(ValueError, match="sheet='Дані'"):
        read(two, numbers="x")
    assert read(two, numbers="x", sheet="Копія") == ({"x": [5]}, "")


@pytest.mark.parametrize(
    ("cells", "right"),
    [
        (["36,6", "36.6", "−5", "1,5E+03", "1\u202f250", ",5"], [36.6, 36.6, -5, 1500, 1250, 0.5]),
        (["1,250", "36,6"], [1.25, 36.6]),
        (["1,250", "0,125"], [1.25, 0.125]),
        ([" 1,250", "1,250.5"], [1250, 1250.5]),
        (["1.250", "1.250.000"], [1250, 1250000]),
        (["5", "—", "NA", "?"], [5, None, None, None]),
        (["75%", "7,1 %", "0", "н/д"], [0.75, 0.071, 0, None]),
        (["5 247,00 грн", "-3 грн."], [5247, -3]),
        (["$1,250.50", "-$3"], [1250.5, -3]),
        (
            ["tensor(1.250)", "tensor([0.93], device='cuda:0')", "np.float32(1e-05)"],
            [1.25, 0.93, 1e-5],
        ),
        (["TRUE", "БРЕХНЯ"], [1, 0]),
    ],
)
def test_numbers(cells, right):
    assert column("numbers", cells)[0] == right


@pytest.mark.parametrize("cell", ["1,250", "1.250", "12 34", "1_000", "inf", "5%", "1,2,3"])
def test_a_doubtful_number_is_refused(cell):
    with pytest.raises(ValueError, match=f"«x», рядок 3: «{cell}»"):
        column("numbers", ["980", cell])


def test_the_argument_or_the_rest_of_the_table_settles_a_doubtful_number():
    assert column("numbers", ["1,250"], decimal=".") == ([1250], "")
    assert column("numbers", ["1,250"], decimal=",") == ([1.25], "")
    assert read("x;y\n1,250;36,6", numbers=["x", "y"])[0]["x"] == [1.25]
    assert read("x,y\n1.250,3", numbers=["x", "y"])[0]["x"] == [1.25]
    with pytest.raises(ValueError, match="decimal="):
        read("x;y\n1.250;36,6", numbers=["x", "y"])


def test_the_readers_own_gaps_are_blanked_and_told():
    numbers, told = column("numbers", ["-999", "-999,0", "невідомо", "5"], gaps=[-999, "невідомо"])
    assert numbers == [None, None, None, 5]
    assert "(2)" in told
    assert "«невідомо»" in told


@pytest.mark.parametrize(
    ("cells", "right"),
    [
        (["М'яка  ф", "мʼяка ф ", "мʼяка ф", "М’ЯКА Ф"], ["мʼяка ф"] * 4),
        (["1", "0", "1,0"], [1, 0, 1]),
        (["0,73", "1e-120", "н/д"], [0.73, 1e-120, None]),
        (["1", "3+"], ["1", "3+"]),
        (["TRUE", "false"], [True, False]),
        (["ІСТИНА", "БРЕХНЯ"], [True, False]),
        (["істина", "брехня"], ["істина", "брехня"]),
        (["AA", "Aa", "aa"], ["AA", "Aa", "aa"]),
        (["tensor(0.93)", "tensor(1.)"], [0.93, 1.0]),
        (["5%", "10%"], ["5%", "10%"]),
        ([f"{n}%" for n in range(11)], [n / 100 for n in range(11)]),
        (["+", "-", "None", "немає"], ["+", "-", "None", "немає"]),
        (["так", "-"], ["так", None]),
        (["9007199254740993", "9007199254740992"], ["9007199254740993", "9007199254740992"]),
    ],
)
def test_categories(cells, right):
    labels, _ = column("categories", cells)
    assert labels == right
    assert list(map(type, labels)) == list(map(type, right))


@pytest.mark.parametrize(
    ("kind", "cells", "told"),
    [
        ("categories", ["так", "так."], "лишилися різними (1): («так», «так.»)"),
        ("categories", ["0.1", "0.10"], "обʼєднано різні записи значень (1): («0.1», «0.10»)"),
        ("ids", ["s01_3.png"], "читай їх у texts"),
        ("categories", [*range(12), "близько 3"], "лишилися текстом, бо серед них є й інше"),
        ("categories", ["0,2", "помилка", "0,4"], "бо серед них є й інше (1): «помилка»"),
        ("categories", [*[0, 1] * 6, "невідомо"], "бо серед них є й інше (1): «невідомо»"),
        ("ids", ["П-17", "П17"], "лишилися різними (1): («П-17», «П17»)"),
        ("ids", ["3,80671E+11"], "втратили останні цифри"),
    ],
)
def test_a_doubt_about_names_is_told(kind, cells, told):
    assert told in column(kind, cells)[1]


@pytest.mark.parametrize(
    "file",
    [
        "y;a;b\n1;1,000;0,125\n0;0;0,5",  # only «b» shows that 1,000 is one
        "y;a;b\n;;ймовірність\n1;1;0,125\n0;0;0,5",
        "y;a;b\n1;1;0,125\n0;0;0,5\n1;Невідомо ;0,3",
    ],
    ids=range(3),
)
def test_scores_read_as_categories_come_back_as_numbers(file):
    table, _ = read(file, categories=["y", "a", "b"], gaps="невідомо", required="a")
    assert table == {"y": [1, 0], "a": [1, 0], "b": [0.125, 0.5]}


def test_a_first_row_of_negative_results_is_data():
    signs = {"a": ["-", "+"], "b": ["-", "+"]}
    assert read(pd.DataFrame(signs), categories=["a", "b"]) == (signs, "")


@pytest.mark.parametrize(
    ("odd", "right", "told"),
    [
        ("П-0", "П-0", ""),
        ("к-5", "K-5", ""),
        ("п-27", "П-27", "обʼєднано різні записи значень (1): («П-27», «п-27»)"),
        ("П²7", "П27", "лишилися різними (1): («П-27», «П²7»)"),
        ("П-027", "П-027", "лишилися різними (1): («П-27», «П-027»)"),
        ("3,8E+23", "3,8E+23", "втратили останні цифри"),
        ("#DIV/0!", None, "пропусками стали клітинки (1)"),
    ],
)
def test_one_odd_id_is_noticed_in_a_long_column(odd, right, told):
    cells = [f"П-{number}" for number in range(1, 300)]
    table, message = read(pd.DataFrame({"x": [*cells, odd, "П-300"]}), ids="x")
    assert table["x"] == [*cells, right, "П-300"]
    assert told in message if told else not message


def test_an_id_is_spelt_alike_with_any_neighbours():
    spellings = {
        "17": ["017", "17", "17.0", "17,0", " 17"],
        "1012": ["1 012"],
        "PATIENT-1": ["patient-1", "Раtient-1"],
        "ІВАН ЩУР": ["Іван  Щур", "iван щуp"],
        "K-17": ["k-17", "к-17"],
        "12345678901234567891": ["12345678901234567891"],
    }
    for right, cells in spellings.items():
        assert column("ids", cells)[0] == [right] * len(cells)
        assert [column("ids", [cell])[0] for cell in cells] == [[right]] * len(cells)
    assert column("ids", ["1-11", "11-1", "-5", "5"]) == (["1-11", "11-1", "-5", "5"], "")


@pytest.mark.parametrize(
    ("cells", "first"),
    [
        (["1.2.24"], "2024-02-01"),
        (["01.02.2024 8:30"], "2024-02-01 08:30"),
        (["02.2024", "10.2024"], "2024-02-01"),
        (["2024"], "2024-01-01"),
        (["20240201"], "2024-02-01"),
        (["2024/2/1 8:05:03.5"], "2024-02-01 08:05:03.5"),
        (["45323"], "2024-02-01"),
        (["01/02/2024", "13/02/2024"], "2024-02-01"),
        (["01/02/2024", "02/13/2024"], "2024-01-02"),
        (["2024-02-01T00:00:00+02:00"], "2024-02-01"),
        (["2024-02-01T00:00+02:00", "2024-07-01T00:00+03:00"], "2024-01-31 22:00"),
    ],
)
def test_dates(cells, first):
    assert column("dates", cells)[0][0] == pd.Timestamp(first)


@pytest.mark.parametrize(
    "cell", ["01/02/2024", "27.10", "31.02.2024", "01.02.0224", "today", "12.03.65"]
)
def test_a_doubtful_date_is_refused(cell):
    with pytest.raises(ValueError, match=f"«x», рядок 2: «{cell}»"):
        column("dates", [cell])


def test_dayfirst_settles_the_order():
    assert column("dates", ["01/02/2024"], dayfirst=False)[0] == [datetime(2024, 1, 2)]
    assert column("dates", ["01.02.2024"], dayfirst=False)[0] == [datetime(2024, 1, 2)]


def test_the_century_given_to_a_short_year_is_told():
    assert "01.02.99 — це 1999-02-01" in column("dates", ["01.02.99", "12.03.25"])[1]


def test_texts_stay_as_they_are():
    texts = [" н/д ", "NA", 'два\nрядки; "лапки"', "", "007"]
    file = pd.DataFrame({"n": 1, "x": texts}).to_csv(index=False)
    assert read(file, texts="x") == ({"x": texts}, "")


def test_rows_without_a_required_value_are_dropped_and_counted():
    table, told = read("y;t\n1;а\n;б\n0; \n0;в", categories="y", texts="t", required=["y", "t"])
    assert table == {"y": [1, 0], "t": ["а", "в"]}
    assert "«y»: вилучено рядки з пропуском (1): № 3" in told
    assert "«t»: вилучено рядки з пропуском (1): № 4" in told


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # of old scikit-learn on newer pandas
def test_nullable_columns_come_back_fit_for_scikit_learn_and_the_source_is_untouched():
    features = {"x": [1, None, 3, 4], "word": ["а", None, "б", "а"], "flag": [True, None] * 2}
    source = pd.DataFrame({**features, "y": ["так", "ні"] * 2})
    source = pd.concat([source] * 10).assign(id=np.arange(40)).convert_dtypes()
    before = source.copy()
    table = read_table(source, numbers="x", categories=["word", "flag", "y"], ids="id")
    prepare = make_column_transformer((SimpleImputer(), ["x"]), (OneHotEncoder(), ["word", "flag"]))
    model = make_pipeline(prepare, LogisticRegression()).fit(table, table["y"])
    assert model.score(table, table["y"]) == 1
    assert len(split_three(table, stratify=table["y"], groups=table["id"]).test) == 8
    pd.testing.assert_frame_equal(source, before)
