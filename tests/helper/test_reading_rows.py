"""read_table loses no row, gains no false one and shifts no column."""

import pytest

from support.tables import read

pytestmark = pytest.mark.filterwarnings("error")

HEADER = "область;лікарів;ліжок\n"
BODY = "Вінницька;40;700\nВолинська;25;410\nСумська;31;520\nОдеська;64;930\n"
COLUMNS = {"categories": "область", "numbers": ["лікарів", "ліжок"]}
CLEAN = read(HEADER + BODY, **COLUMNS)[0]


@pytest.mark.parametrize(
    ("above", "below", "told"),
    [
        ("1;2;3\n", "", "номери стовпців (1): № 2"),
        (";осіб;на 100 тис. осіб\nА;1;2\n", "", "номери стовпців (1): № 3"),
        (";-;-\n", "", "рядок одиниць (1): № 2"),
        ("Усього;160;2 560\n", "", "підсумки (1): № 2"),
        ("", "Разом пацієнтів;4;\n", "підсумки (1): № 6 — «Разом пацієнтів»"),
        ("", "Разом;160;640\n", "підсумки (1): № 6"),  # a sum and a mean
        ("", ";160;2560\n", "підсумки (1): № 6"),
        ("", "* попередні дані;;\n¹ Без Криму\nПримітка\n", "примітки (3): № 6, 7, 8"),
        ("", "Джерело:;Держстат;\n", "примітки (1): № 6"),
        ("", "Примітка. Ліжка; лікарі; медсестри; усі інші\n", "примітки (1): № 6"),
        ("", ";;\nДані попередні;;\n", "примітки (1): № 7"),
        ("Лікарні всіх форм власності;;\n", "", "примітки (1): № 2"),
    ],
    ids=range(12),
)
def test_a_statistics_offices_extra_rows_go_and_are_named(above, below, told):
    table, message = read(HEADER + above + BODY + below, **COLUMNS)
    assert table == CLEAN
    assert told in message


def test_subtotals_go_wherever_their_caption_stands():
    rows = ["Київ;ч;5", "Київ;ж;7", "Київ;Разом;12", "Суми;ч;1", "Суми;ж;3", "Суми;Разом;4"]
    table, told = read("\n".join(["місто;стать;x", *rows, "Усього;;16"]), numbers="x")
    assert table == {"x": [5, 7, 1, 3]}
    assert "підсумки (3): № 4, 7, 8" in told


def test_a_row_that_numbers_columns_of_numbers_goes():
    rows = [f"{n};{20 + 7 * n};{60 + n},5" for n in range(1, 9)]
    table, told = read("\n".join(["n;вік;вага", "1;2;3", *rows]), numbers="вік")
    assert table["вік"] == list(range(27, 77, 7))
    assert "номери стовпців" in told


@pytest.mark.parametrize(
    ("text", "kind", "last"),
    [
        ("x,y\nсереднє,0\nвища,1\nсереднє,1", "categories", "середнє"),
        ("x,y\nразом,1\nокремо,1\nокремо,1\nразом,2\nразом,7", "categories", "разом"),
        ("x,y\nчудово,1\nнудно,0\nTotal garbage,0", "texts", "Total garbage"),
        ("x,y\nчудово,1\nцей відгук ніхто не розмітив,", "texts", "цей відгук ніхто не розмітив"),
        ("x,y\nКиїв,1\nСуми,2\nКривий Ріг,", "categories", "Кривий Ріг"),
        ("x,y\nП-1,1\nП-2,2\nП-3,", "ids", "П-3"),
        ("x,b,c\n1,2,3\n4,5,6", "numbers", 4),
        ("x,b,c\n1,2,3\n2,1,5\n5,4,4", "numbers", 5),
        ("x,b\nА,1\nБ,0", "categories", "Б"),
        ("x,b\nNA,NA\n1,0", "numbers", 1),
        ("x\n1\n\n0", "numbers", 0),  # in a lone column an empty line is a gap
    ],
    ids=range(11),
)
def test_data_that_look_like_extra_rows_stay(text, kind, last):
    table, _ = read(text, **{kind: "x"})
    assert (len(table["x"]), table["x"][-1]) == (text.count("\n"), last)


@pytest.mark.parametrize(
    "text",
    [
        "id;age;w\r;40;70\r2;50;80",
        '"id"\t"age"\t"w"\n"1"\tNA\t40\t70\n"2"\t2\t50\t80',  # R's write.table
        '"id" "age" "w"\n"1" NA 40 70\n"2" 2 50 80',
        '"","id","age","w"\n"1",NA,40,70\n"2",2,50,80',  # R's write.csv
        "# id age w\nnan 4.0e+01 7.0e+01\n2.0e+00 5.0e+01 8.0e+01",  # numpy.savetxt
        "# id,age,w\nnan,40,70\n2,50,80",
        "id, age, w, note\n, 40, 70, а\n2, 50, 80",
        "Age;;\nid;age;w\n;40;70\n2;50;80",
    ],
    ids=range(8),
)
def test_columns_stay_under_their_names(text):
    table, _ = read(text, numbers=["id", "age", "w"])
    assert table == {"id": [None, 2], "age": [40, 50], "w": [70, 80]}
    assert read(text, numbers="age")[0] == {"age": [40, 50]}


@pytest.mark.parametrize(
    "texts",
    [
        ['"Кобзар купив', "два", 'екран 55"', "чотири"],
        ['"Кобзар" Шевченка', "два", "три", "чотири"],
        ['"Чудово"', "два", "три", "чотири"],
    ],
    ids=range(3),
)
def test_quotes_stay_in_a_tsv_that_does_not_quote(texts):
    text = "n\tx\n" + "".join(f"{n}\t{one}\n" for n, one in enumerate(texts))
    table, told = read(text, texts="x")
    assert table == {"x": texts}
    assert "Лапки лишилися" in told


def test_a_column_is_found_under_two_rows_of_names_or_under_none():
    text = ";код;Тиск;;Пульс;\n;;ранок;вечір;ранок;вечір\n0;7;120;130;60;70\n1;8;110;115;65;75"
    table, _ = read(text, ids=["Unnamed: 0", "код"], numbers=["тиск вечір", "пульс ранок"])
    assert list(table.values()) == [["0", "1"], ["7", "8"], [130, 115], [60, 65]]
    assert read(text, ids="код")[0] == {"код": ["7", "8"]}
    with pytest.raises(ValueError, match="«Тиск ранок», «Пульс ранок»"):
        read(text, numbers="ранок")
    with pytest.raises(ValueError, match="Є такі: «Unnamed: 0», «x»"):
        read(",x\n0,5", numbers="номер")
