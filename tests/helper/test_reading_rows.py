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
        ("", ";160;2560\n;40;640\n", "підсумки (2): № 6, 7"),
        ("", "1 Дані попередні;;\n", "примітки (1): № 6"),
        ("", "Разом областей;4;4\n", "підсумки (1): № 6"),
        ("", "All;160;2560\n", "підсумки (1): № 6"),  # pandas' margins
        ("А;1;2\n", f"Продовження табл. 1;;\n{HEADER}А;1;2\n", "номери стовпців (2): № 2, 9"),
    ],
    ids=range(16),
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
        (",x\n0,1\n1,0\n2,1", "categories", 1),  # Series.to_csv
        (
            "x,a\nСкільки буде 2 та ще один?,Буде 3 рівно\nА 5 та один?,Буде 6 рівно",
            "texts",
            "А 5 та один?",
        ),
        ("x,s,y\nP2,S3,sick\nP5,S6,well", "ids", "P5"),
        ("x,a,b\nP2,,\nP5,1,2", "ids", "P5"),
        ("n,x,доза\nІван,немає,плацебо\nОля,2,10", "categories", "2"),
        ("t,x\nДобре,4\nПогано,1\nРазом з чохлом прийшов,5\nОк,3", "numbers", 3),
        ("t,a,x\nShell,20,1\nTotal Quartz,,4\nMobil,30,5", "numbers", 5),
        ("t,a,x\nвища,30,100\nсереднє,,\nвища,40,200", "numbers", 200),
        ("t;x\nВінницька;1\nАвтономна Республіка Крим;\nОдеська;5", "numbers", 5),
        ("id,x,b\n1,2,3\n" + "\n".join(f"{n},1,1" for n in range(2, 9)), "numbers", 1),
        ("x,b\nА,1\nконтроль,5", "categories", "контроль"),
        ("x\n4\n2\n1\n1", "numbers", 1),
    ],
    ids=range(23),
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
        '"id" "age" "w"\n"1" NA 40,0 70\n"2" 2 50 80',
        "# id,age,w\nnan,40,70\n2,50,80",
        "id, age, w, note\n, 40, 70, а\n2, 50, 80",
        "Age;;\nid;age;w\n;40;70\n2;50;80",
    ],
    ids=range(9),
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
    years = "р;Ціна;\n;2020;2021\nа;5;6"
    with pytest.raises(ValueError, match="рядка 2, наприклад «Ціна 2020»"):
        read(years, numbers="Ціна")
    assert read(years, numbers="Ціна 2020")[0] == {"Ціна 2020": [5]}
    with pytest.raises(ValueError, match="Є такі: «Unnamed: 0», «x»"):
        read(",x\n0,5", numbers="номер")


def test_quotes_that_frame_cells_go():
    assert read('id\tx\n"007"\t1\n"008"\t2', ids="id") == ({"id": ["7", "8"]}, "")
    review = 'y,x\nтак,"Плюси: ціна\nМінуси: шум, вага"\nні,погано'
    assert read(review, texts="x") == ({"x": ["Плюси: ціна\nМінуси: шум, вага", "погано"]}, "")
    assert "рядки файлу (3) у записи (2)" in read('x\n"один\nдва"\nтри', texts="x")[1]
    with pytest.raises(ValueError, match="рядку 2 є лапка"):
        read('"y"\t"x"\n1\t"а\n0\tб 55"', texts="x")


def test_a_note_under_a_lone_column_goes_with_the_blank_line_before_it():
    assert read("y\n1\n\n0\n\nДжерело: власні дані", numbers="y")[0] == {"y": [1, None, 0]}


def test_a_heading_among_numbered_rows_goes_and_one_among_names_is_told():
    table, told = read("код;x\nП-1;5\nКонтрольна група;\nП-2;6", ids="код")
    assert table == {"код": ["П-1", "П-2"]} and "примітки (1): № 3" in told
    assert "лише напис (1): № 3" in read("хто;x\nІван;5\nКонтрольна група;\nОля;6", numbers="x")[1]
