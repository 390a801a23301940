"""`read_table`: його аргументи й порядок кроків."""

import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal

from konverty.inputs import origin
from konverty.reading.columns import read_columns
from konverty.reading.request import Request, as_list, name_kinds

if TYPE_CHECKING:
    import pandas as pd

Names = str | Iterable[str | None] | None


class ReadWarning(UserWarning):
    """Таблицю прочитано, але дещо в ній обʼєднано, пропущено або варто перевірити."""


def read_table(
    source: Any,
    *,
    numbers: Names = (),
    categories: Names = (),
    ids: Names = (),
    dates: Names = (),
    texts: Names = (),
    required: Names = (),
    gaps: str | float | Iterable[str | float] | Mapping[str, Any] = (),
    decimal: Literal[",", "."] | None = None,
    dayfirst: bool | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> "pd.DataFrame":
    """Читає названі стовпці з файлу, який зберегла людина.

    Кодування, роздільник і рядок із назвами знаходить сама. Заголовок, порожні рядки, одиниці,
    номери стовпців, підсумки й примітки пропускає. Про все змінене каже в одному попередженні
    `ReadWarning`, а якщо рядок чи клітинку можна зрозуміти двояко, зупиняється й радить, що робити.

    Стовпці називай списком або однією назвою; регістр і пробіли в назвах не важать. Стовпець без
    назви зветься, як у pandas: `"Unnamed: 0"`. У шапці з двох рядків назви можна поєднати:
    `"тиск верхній"`.

    Args:
        source: Шлях до CSV, TSV, XLSX, XLS чи ODS, відкритий файл або `DataFrame`. Файл може
            мати до 200 МБ без стиснення і до 20 млн клітинок; `DataFrame` межі не має.
        numbers: Числа з десятковою комою чи крапкою, можна з пробілами між тисячами. Якщо так
            записано весь стовпець, `75%` стає 0,75, `5 грн` — 5, а `tensor(0.93)` — 0,93.
        categories: Мітки й категорії. Записи, що різняться регістром, пробілами чи апострофом,
            стають найчастішим із них. Стовпець із самих чисел лишається числовим.
        ids: Ідентифікатори. Стають текстом із великих літер, який не залежить від інших рядків:
            017, 17 і 17.0 — це «17». Літери, однакові на вигляд у двох абетках, стають
            латинськими, якщо в ідентифікаторі немає жодної суто кириличної.
            Для рецепта таблиці, що росте, читай їх у `texts` і застосовуй `stable_key`.
        dates: Дати: `2024-01-31` і `31.01.2024` (можна з часом), `01.2024`, `2024`, дати Excel.
        texts: Тексти без жодних змін. Порожня клітинка стає порожнім текстом.
        required: Стовпці, без яких рядок непотрібний, як-от мітка. Рядки з пропуском
            у них буде вилучено; тут пропуском є і текст із самої позначки, як-от «н/д».
        gaps: Твої позначки пропуску, як-от `[-999]` чи `{"тиск": [0]}`.
            «н/д», риска, `NA` і `#DIV/0!` відомі й так.
        decimal: Десятковий знак, якщо з таблиці не видно, що означає `1,250`.
        dayfirst: Чи стоїть день першим, якщо зі стовпця не видно, що означає `01/02/2024`.
        sheet: Аркуш книги, якщо названі стовпці є на кількох.
        encoding: Кодування, якщо це не UTF-8, UTF-16 чи cp1251.

    Returns:
        Лише названі стовпці під твоїми назвами. Рядки пронумеровано з нуля, пропуски — `NaN`.
            Перелік змін лишається в `attrs["changes"]`. Там само є номери рядків файлу, тож
            `evaluate` назве рядок із пропущеною міткою чи прогнозом.

    Raises:
        ValueError: Файлу чи стовпця немає, або клітинку не можна прочитати однозначно.
        TypeError: `source` не є ні файлом, ні `DataFrame`.

    Examples:
        >>> import io
        >>> file = io.StringIO("Код;Вага\\n017;1 250,5\\n18;980")
        >>> read_table(file, ids="код", numbers="вага")
          код    вага
        0  17  1250.5
        1  18   980.0
    """
    import pandas as pd  # the rest of reading runs without it, as it must in a browser

    kinds = name_kinds(ids=ids, dates=dates, categories=categories, numbers=numbers, texts=texts)
    request = Request(kinds, as_list(required), gaps, decimal, dayfirst, sheet, encoding)
    columns, lines, changes = read_columns(source, request)
    table = pd.DataFrame(
        {
            name: pd.DatetimeIndex(values).as_unit("ns") if kinds[name] == "dates" else values
            for name, values in columns.items()
        }
    )
    table.attrs["changes"] = "\n".join(changes)
    if not isinstance(source, pd.DataFrame):
        # No column is taken from `table` itself: pandas 2 would cache it without these `attrs`.
        blank = table.filter([name for name in kinds if kinds[name] == "texts"]).eq("")
        table.attrs |= origin.record(lines, dict(table.isna().items()) | dict(blank.items()))
    warn_of(changes)
    return table


def warn_of(changes: list[str]) -> None:
    """Каже про всі зміни разом тому, хто викликав читання."""
    if changes:
        warnings.warn("\n- ".join(["Таблицю прочитано так:", *changes]), ReadWarning, stacklevel=3)
