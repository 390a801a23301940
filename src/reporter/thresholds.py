"""The questions about thresholds. None has a likely answer: the file cannot know one."""

from typing import Any

from konverty.inputs.columns import quote
from reporter.form import Form
from reporter.task import Model, Task

ORIGIN = (
    "Бал, не менший за поріг, означає позитивний клас. Поріг обирають заздалегідь, на валідаційній "
    "вибірці, окремо для кожної моделі, і ніколи — на цьому файлі."
)
NEEDED = "Введи поріг або обери метрики, яким він не потрібен."


def field_of(model: Model, form: Form) -> str:
    return f"threshold:{form.origin_of(model.name)}"


def ask_thresholds(task: Task, positive: Any, form: Form) -> dict[str, float]:
    section, thresholds = form.section("thresholds"), {}
    for model in task.models:
        if (if_empty := without_threshold(model, positive)) is None:
            continue
        name, label = field_of(model, form), f"Поріг для {quote(model.name)}"
        hint = if_empty if section.fields else f"{ORIGIN} {if_empty}".strip()
        if (cut := form.number(name, label, "" if if_empty else NEEDED, hint)) is None:
            continue
        thresholds[model.name], field = cut, form.fields[name]
        if model.are_shares and not 0 <= cut <= 1:
            field.fault = "Бали цієї моделі лежать між 0 і 1, тож і поріг має бути таким."
        elif 0 < cut <= 1 and model.are_percents:
            field.note = "Бали цієї моделі схожі на відсотки, а поріг — на частку."
    return thresholds


def without_threshold(model: Model, positive: Any) -> str | None:
    """What an empty field means: nothing if it has to be filled, and None if there is no field."""
    if model.gives == "table":
        return "Без порога відповіддю буде найімовірніший клас."
    if model.gives == "scores":
        return ""
    if model.are_zeros_and_ones and positive not in (None, 0, 1):
        return "Без порога нулі й одиниці вважаємо мітками, а з порогом — імовірностями."
    return None
