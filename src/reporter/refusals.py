"""The helper's refusals in the page's terms, each beside the choice that it concerns."""

from konverty.inputs.refusal import Fault
from reporter.form import Form

TO_THE_SCRIPT = "Для такої таблиці візьми скрипт, що нижче на сторінці."
RENAME = "Якщо це щось інше, перейменуй стовпець у файлі."
# By a fault's kind: the field that it concerns, if its column does not tell, and what to do.
ADVICE = {
    "size": ("", TO_THE_SCRIPT),
    "undecodable": ("", "Збережи таблицю як XLSX або «CSV UTF-8»."),
    "no sheet": ("sheet", "Назви аркуші з прогнозами однаково в усіх книгах."),
    "reordered": ("", "Постав стовпці в усіх частинах таблиці однаково."),
    "words": ("", "Тут потрібні числа: обери інший стовпець."),
    "codes": ("", "Якщо це одне число, запиши його однаково, а якщо різні коди — додай літеру."),
    "idle file": ("models", "Познач його стовпець або обери файли заново, без нього."),
    "repeated id": (
        "id",
        "Якщо це пацієнт, обери цей стовпець як групу, а тут — стовпець, у якому кожен обʼєкт має "
        "свій номер. Якщо рядки різняться зерном чи фолдом, обери й ці стовпці.",
    ),
    "disjoint files": ("id", "Якщо це фолди, додай у файли стовпець фолда й обери його."),
    "overlooked fold": ("fold", f"Обери його тут, інакше інтервали будуть завузькими. {RENAME}"),
    "overlooked seed": ("seed", f"Обери його тут. {RENAME}"),
    "overlooked id": ("group", f"Обери його тут. {RENAME}"),
    "overlooked model": ("models", f"Дай кожній моделі окремий стовпець або файл. {RENAME}"),
    "overlooked epoch": ("models", f"Залиш одну епоху, обрану на валідаційній вибірці. {RENAME}"),
    "overlooked split": ("label", f"Залиш у файлі лише тестові рядки. {RENAME}"),
    "unnamed classes": (
        "models",
        "Якщо класів два, залиш позначеним лише стовпець позитивного класу. Інакше назви стовпці у "
        "файлі за класами, а класу, якого модель не знає, дай стовпець нулів.",
    ),
    "not probabilities": ("models", "Перевір ці стовпці у файлі."),
    "named as classes": ("models", "Залиш стовпець позитивного класу або перейменуй моделі."),
    "zeros and ones": ("models", "Для міток залиш поріг порожнім, а для ймовірностей введи його."),
    "one fold": ("fold", "Якщо це звичайний тест, обери «немає»."),
    "many subgroups": ("subgroup", "Число, як-от вік, спершу поділи у файлі на проміжки."),
}
FIELD_OF_ARGUMENT = {
    "y_true": "label",
    "groups": "group",
    "folds": "fold",
    "by": "subgroup",
    "id": "id",
    "sheet": "sheet",
}
ROLES = "label", "id", "group", "fold", "seed", "subgroup"


def in_words(fault: Fault) -> str:
    file = f"Файл {fault.file}." if fault.file else ""
    cause = fault.cause[:1].upper() + fault.cause[1:]
    if model := fault.argument.partition("[")[2].removesuffix("]"):
        cause = f"Модель {model}: {fault.cause}"
    return " ".join(filter(None, [file, cause, ADVICE.get(fault.kind, ("", ""))[1]]))


def show(fault: Fault, form: Form) -> None:
    if not fault.cause:  # only advice on code
        return
    place = form.fields.get(field_of(fault, form), form)
    place.fault = f"{place.fault}\n{in_words(fault)}".strip()


def field_of(fault: Fault, form: Form) -> str:
    if fault.column:
        roles = (x for x in ROLES if x in form.fields and form.fields[x].value == fault.column)
        return next(roles, "models")
    of_argument = FIELD_OF_ARGUMENT.get(fault.argument, "models") if fault.argument else ""
    return ADVICE.get(fault.kind, ("", ""))[0] or of_argument
