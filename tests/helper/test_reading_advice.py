"""Each refusal of read_table names the file's row, and its advice ends in the right table."""

import ast
import io
import re
from datetime import datetime

import pandas as pd
import pytest

from konverty import evaluate, read_table, split_three
from konverty.reading import delimited, sources
from konverty.reading import workbook as workbooks
from support.tables import read, workbook, xls, xlsx

pytestmark = pytest.mark.filterwarnings("error", "ignore::konverty.ReadWarning")

ARGUMENT = re.compile(r"""\b(gaps|decimal|dayfirst|sheet|encoding)=(\{.*\}|"[^"]*"|'[^']*'|\w+)""")
XY = {"numbers": ["x", "y"]}


def refusal(source, **arguments):
    with pytest.raises(ValueError) as raised:
        read(source, **arguments)
    return str(raised.value)


def advised(message, choice=0):
    """The arguments that a message offers; of two values, the first or the last."""
    offered = {}
    for name, value in ARGUMENT.findall(message):
        offered.setdefault(name, []).append(ast.literal_eval(value))
    return {name: values[choice] for name, values in offered.items()}


@pytest.mark.parametrize(
    ("text", "arguments", "line", "first", "second"),
    [
        ("x;y\n36,6;1\n1.250;2", XY, 3, [[36.6, 1250], [1, 2]], [[36.6, 1.25], [1, 2]]),
        # The argument leaves alone a column that speaks for itself.
        ("x;y\n1.250;2,375\n9;3,5", XY, 2, [[1250, 9], [2.375, 3.5]], [[1.25, 9], [2.375, 3.5]]),
        (
            "a;b\n01/02/2024;31.01.2024",
            {"dates": ["a", "b"]},
            2,
            [[datetime(2024, 2, 1)], [datetime(2024, 1, 31)]],
            [[datetime(2024, 1, 2)], [datetime(2024, 1, 31)]],
        ),
        # All doubts come at once; a category and the reader's own gaps survive the advice.
        (
            "c;x;y\nневідомо;5;-9\nтак;невідомо;1,250\nні;відмова;inf",
            {"categories": "c", "gaps": [-9], **XY},
            3,
            [["невідомо", "так", "ні"], [5, None, None], [None, 1.25, None]],
            [["невідомо", "так", "ні"], [5, None, None], [None, 1250, None]],
        ),
        (
            "c;x\n1;0\n0;120",
            {"categories": "c", "numbers": "x", "gaps": [0]},
            3,
            [[1, 0], [None, 120]],
            None,
        ),
    ],
    ids=range(5),
)
def test_the_advised_arguments_give_the_table(text, arguments, line, first, second):
    message = refusal(text, **arguments)
    assert f"рядок {line}:" in message
    for choice, right in [(0, first), (-1, second or first)]:
        assert list(read(text, **arguments | advised(message, choice))[0].values()) == right


SUMMED = "x;y\n10;1\n25;2\n40;7\n"


@pytest.mark.parametrize(
    ("text", "line", "advice", "mended", "x"),
    [
        ("id,x,y,n\n1,36,6,1,", 2, "клітинку в лапки", 'id,x,y,n\n1,"36,6",1,', [36.6]),
        (
            '"x","y","n"\n"1",5,6,\n"2",7,8,',
            2,
            "на початок рядка з назвами",
            ',"x","y","n"\n"1",5,6,\n"2",7,8,',
            [5, 7],
        ),
        ("x;y\n5;6\n7;8;", 3, "в кінець рядка з назвами", "x;y;\n5;6\n7;8;", [5, 7]),
        ("a, b,x,y\n1,5,6", 2, "візьми її в лапки", '"a, b",x,y\n1,5,6', [5]),
        ('x,y,t\n5,6,"а\n7,8,55"', 2, "як «…»", "x,y,t\n5,6,«а\n7,8,55»", [5, 7]),
        ('x,y,t\n5,6,"а\n7,8,55"', 2, "як XLSX", xlsx([["x", "y", "t"], [5, 6, "а\n7,8,55"]]), [5]),
        (f"{SUMMED}75;10", 5, "вилучи його", SUMMED, [10, 25, 40]),
        (f"{SUMMED}75;10", 5, "із сусіднім", "x;y\n10;1\n25;2\n75;10\n40;7", [10, 25, 75, 40]),
        (
            "c;x;y\nвища;5;0\nбазова;7;1\nсереднє;6;1",
            4,
            "із сусіднім",
            "c;x;y\nвища;5;0\nсереднє;6;1\nбазова;7;1",
            [5, 6, 7],
        ),
        ("n;x;y\n1;2;3\n1;40;70", 2, "вилучи його", "n;x;y\n1;40;70", [40]),
        ("x;y\n75%;1\n0,5;2", 2, "без одиниць або з тією самою", "x;y\n75%;1\n50%;2", [0.75, 0.5]),
        ("x;y\n5;1\nблизько 38;2", 3, "саме число", "x;y\n5;1\n38;2", [5, 38]),
        ("x;y\n5;1\ny;x\n2;7", 3, "окремих файлів", "y;x\n2;7", [7]),
        ("x;y;x\n5;1;6", 1, "Перейменуй", "x;y;z\n5;1;6", [5]),
    ],
    ids=range(14),
)
def test_the_advised_edit_gives_the_table(text, line, advice, mended, x):
    message = refusal(text, **XY)
    assert re.search(rf"ряд(ок|ку|ка) {line}\b", message, re.IGNORECASE)
    assert advice in message
    assert "gaps=" not in message  # it would erase what the cells say
    assert read(mended, **XY)[0]["x"] == x


@pytest.mark.parametrize(
    ("cells", "kind", "right"),
    [
        (["1.1", "1.10"], "categories", {"texts": ["1.1", "1.10"], "numbers": [1.1, 1.1]}),
        (["так", "ні"], "numbers", {"categories": ["так", "ні"]}),
    ],
)
def test_the_advised_kind_of_column_gives_the_table(cells, kind, right):
    text = "\n".join(["x", *cells])
    kinds = re.findall(r" [ув] (texts|numbers|categories)", refusal(text, **{kind: "x"}))
    assert {other: read(text, **{other: "x"})[0]["x"] for other in kinds} == right


@pytest.mark.parametrize(
    ("rows", "advice"),
    [
        ([["12.03.65"]], "як 2024-01-31"),
        ([["03/13/1965"], ["13/03/1965"]], "як 2024-01-31"),
        ([[23813]], "формат дати"),
    ],
)
def test_a_date_written_as_advised_is_read(rows, advice):
    message = refusal(xls([["x"], *rows]), dates="x")
    assert advice in message and not advised(message)
    day = datetime(1965, 3, 12)
    assert read(xls([["x"], ["1965-03-12"], [day]]), dates="x")[0] == {"x": [day, day]}


def test_the_advised_sheet_and_encoding_give_the_table():
    book = workbook(Перший=[["x"], [5]], Другий=[["x"], [7]])
    assert read(book, numbers="x", **advised(refusal(book, numbers="x"))) == ({"x": [5]}, "")
    file = "x\nMünchen\nBerlin".encode("cp1252")
    _, told = read(file, texts="x")
    assert "cp1251" in told and "«Mьnchen»" in told
    assert read(file, texts="x", **advised(told)) == ({"x": ["München", "Berlin"]}, "")
    assert read("x\nКиїв".encode("utf-8-sig"), texts="x", encoding="utf-8-sig")[0] == {
        "x": ["Київ"]
    }


@pytest.mark.parametrize(
    ("module", "limit", "size"),
    [
        (sources, "MOST_BYTES", 10),
        (delimited, "MOST_CELLS", 5),
        (workbooks, "MOST_BYTES", 6000),  # more than the file, less than its contents
        (workbooks, "MOST_CELLS", 5),
    ],
)
def test_a_table_past_the_limit_is_refused_and_comes_through_pandas(
    monkeypatch, module, limit, size
):
    monkeypatch.setattr(module, limit, size)
    rows = [["x", "y"], ["017", "NA"], ["1.10", "5"]]
    text = "\n".join(map(",".join, rows))
    file = xlsx(rows) if module is workbooks else text
    assert "dtype=str, keep_default_na=False" in refusal(file, texts=["x", "y"])
    frame = pd.read_csv(io.StringIO(text), dtype=str, keep_default_na=False)
    assert read(frame, texts=["x", "y"])[0] == {"x": ["017", "1.10"], "y": ["NA", "5"]}


PREDICTIONS = "Звіт\nкод;y;м\n1;1;0,9\n\n2;0;0,2\n3;;0,4\n4;1;н/д\n;0;0,1\n6;0;0,3"


def predictions(**arguments):
    return read_table(io.StringIO(PREDICTIONS), texts="код", categories=["y", "м"], **arguments)


def test_a_missing_label_prediction_or_group_is_named_by_its_row_in_the_file():
    table = predictions()
    with pytest.raises(ValueError, match=r"y_true: .*рядки файлу: 6\)"):
        evaluate(table["y"], table[["м"]], metrics="roc_auc")
    with pytest.raises(ValueError, match=r"groups: .*рядки файлу: 8\)"):
        split_three(table, groups=table["код"])
    for table in [predictions(required="y"), predictions().dropna(subset="y")[::-1]]:
        with pytest.raises(ValueError, match=r"«м»\]: .*рядки файлу: 7\)"):
            evaluate(table["y"], table[["м"]], metrics="roc_auc")


def test_no_row_of_the_file_is_named_once_the_index_has_lost_track_of_it():
    table = predictions()[1:].reset_index(drop=True)
    with pytest.raises(ValueError, match=r"позиції: 1\)"):
        evaluate(table["y"], table[["м"]], metrics="roc_auc")


def test_the_changes_travel_with_the_table_and_do_not_hinder_saving_or_joining(tmp_path):
    table = predictions()
    assert "порожні рядки (1): № 4" in table[["y"]].dropna().attrs["changes"]
    table.to_parquet(tmp_path / "t.parquet")
    assert (
        len(pd.concat([pd.read_parquet(tmp_path / "t.parquet"), predictions(required="y")])) == 11
    )
