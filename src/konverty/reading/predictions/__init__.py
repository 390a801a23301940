"""Файли прогнозів і ролі їхніх стовпців стають аргументами `evaluate`. pandas тут не потрібен."""

from typing import Any

from konverty.reading.predictions.files import list_files
from konverty.reading.predictions.joining import join
from konverty.reading.predictions.models import assemble
from konverty.reading.predictions.roles import Roles, name_models
from konverty.reading.predictions.sheets import read_sheets
from konverty.reading.predictions.stacking import as_runs
from konverty.reading.predictions.values import Values
from konverty.reading.table import warn_of


def read_predictions(
    source: Any,
    *,
    label: str | None,
    models: Any,
    id: str | None = None,
    group: str | None = None,
    fold: str | None = None,
    seed: str | None = None,
    subgroup: str | None = None,
    **reading: Any,
) -> dict[str, Any]:
    """Читає один чи кілька файлів із прогнозами й готує аргументи для `evaluate`.

    Кожен файл прочитано так, як у `read_table`. Рядки різних файлів зіставлено лише за стовпцем
    `id`, ніколи за порядком. Мітку, групу, фолд і підгрупу досить мати в одному з файлів.

    Args:
        source: Файл, список файлів або словник «назва моделі: її файл». Кілька файлів під однією
            назвою — це запуски з різними зернами: `{"мережа": "net_*.csv"}`. Якщо названо `fold`,
            файли без спільних обʼєктів є фолдами одного запуску, а запуски з різними поділами на
            фолди — повторами крос-валідації.
        label: Стовпець справжніх міток чи значень; `None`, якщо у файлі готові оцінки обʼєктів.
        models: Стовпці прогнозів: назва, список або словник «назва моделі: її стовпці». Зірочка
            замінює будь-які знаки: `"prob_*"`. Стовпці, що дають у сумі 1, — це ймовірності
            класів. Інші стовпці під однією назвою — це запуски; зірочка в них замінює лише номер.
        id: Стовпець, у якому кожен обʼєкт має свій номер чи назву.
        group: Стовпець груп, як-от пацієнтів.
        fold: Стовпець фолдів крос-валідації.
        seed: Стовпець зерна, якщо запуски записано в одному файлі один під одним.
        subgroup: Стовпець підгруп, як-от статі чи лікарні.
        **reading: Аргументи `read_table`: `decimal`, `sheet`, `encoding`, `gaps`, а також
            `numbers`, `categories`, `ids` чи `texts`, щоб прочитати якийсь стовпець інакше.

    Returns:
        Словник із ключами `y_true`, `predictions`, `groups`, `runs`, `folds` і `by`.

    Raises:
        ValueError: Файлу чи стовпця немає; значення пропущено; номер обʼєкта повторюється або є
            не в усіх файлах; файли дають одному обʼєктові різні мітки; у файлі є стовпець
            на зразок «fold» чи «seed», а ролі йому не дано; у файлі є й навчальні рядки.

    Examples:
        >>> import io
        >>> from konverty import evaluate, read_predictions
        >>> forest = io.StringIO("код,ціна,прогноз\\n1,10,11\\n2,20,23")
        >>> network = io.StringIO("код,ціна,прогноз\\n2,20,20\\n1,10,12")
        >>> files = {"ліс": forest, "мережа": network}
        >>> table = read_predictions(files, label="ціна", models="прогноз", id="код")
        >>> evaluate(**table, metrics="mae").scores["value"].tolist()
        [2.0, 1.0]
    """
    roles = Roles(label, id, group, fold, seed, subgroup, name_models(models))
    sheets, changes = read_sheets(list_files(source), roles, reading)
    sheets, shared = join(as_runs(sheets, roles), roles)
    predictions, runs = assemble(sheets, roles, shared.get(label))
    warn_of([f"{file}: {change}" if file else change for file, change in changes])
    attrs = {"changes": "\n".join(change for _, change in changes)}
    for one in predictions.values():
        one.attrs = attrs
    if group is None and id is not None and len(set(shared[id])) < len(shared[id]):
        group = id  # repeated cross-validation
    columns = {"y_true": label, "groups": group, "folds": fold, "by": subgroup}
    given = {key: None if x is None else Values(shared[x], x) for key, x in columns.items()}
    return given | {"predictions": predictions, "runs": runs or None}
