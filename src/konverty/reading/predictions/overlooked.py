"""Стовпці, яких читач не назвав, хоч без них звіт був би хибним."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from konverty.inputs.columns import quote
from konverty.inputs.refusal import refusal
from konverty.inputs.spelling import label_key
from konverty.reading.header import name_key
from konverty.reading.predictions.roles import Roles

USUAL_TITLES = {
    "fold": {"fold", "kfold", "fold_id", "фолд"},
    "seed": {"seed", "random_state", "run", "run_id", "зерно", "запуск"},
    "id": {"id", "код", "номер"},
    "model": {"model", "model_name", "method", "classifier", "algorithm", "модель", "метод"},
    "epoch": {"epoch", "епоха"},
    "split": {"split", "subset", "set", "part", "вибірка"},
}
SIGNS = {
    "fold": (
        "схожий на фолди крос-валідації",
        "Назви його у fold, інакше інтервали будуть завузькими",
    ),
    "seed": (
        "схожий на зерно, тож обʼєкти повторюються",
        "Назви його в seed, а номер обʼєкта — в id",
    ),
    "id": ("повторюється, тож рядки не є незалежними", "Назви його в group"),
    "model": ("схожий на назви моделей", "Дай кожній моделі окремий стовпець або файл"),
    "epoch": ("схожий на епохи навчання", "Залиш одну, обрану на валідаційній вибірці"),
    "split": ("схожий на поділ на вибірки", "Залиш у файлі лише тестові рядки"),
}
NOT_TEST = re.compile("train|val|dev|навчальна|валідаційна", re.IGNORECASE)


def suspects(titles: list[str], read: Iterable[str], roles: Roles) -> dict[str, str]:
    """Вибирає з неназваних стовпців ті, чия назва означає роль, якої ніхто не має."""
    taken, counts = set(map(name_key, read)), Counter(titles)
    knows_objects = roles.id is not None or roles.group is not None
    settled = {
        "fold": roles.fold is not None,
        "seed": roles.seed is not None or (roles.fold is not None and knows_objects),
        "id": knows_objects,
    }
    return {
        title: role
        for title in titles
        if name_key(title) not in taken and counts[title] == 1
        for role, usual in USUAL_TITLES.items()
        if label_key(title) in usual and not settled.get(role)
    }


def refuse_overlooked(title: str, role: str, cells: list[Any]) -> None:
    """Запуски, повтори й моделі, записані одні під одними, видно з того, що їх порівну."""
    counts = set(Counter(cells).values())
    repeats = min(counts) > 1 and max(counts) < len(cells)
    if role == "split":
        is_so = repeats and any(map(NOT_TEST.match, map(str, set(cells))))
    else:
        is_so = repeats and (role == "fold" or len(counts) == 1)
    if is_so:
        sign, remedy = SIGNS[role]
        remedy += ". Якщо це щось інше, перейменуй його."
        raise refusal(f"overlooked {role}", f"Стовпець {quote(title)} {sign}.", remedy)
