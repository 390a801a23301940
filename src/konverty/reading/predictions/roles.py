"""Ролі стовпців і те, котрі назви у файлі їм відповідають."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from konverty.inputs.columns import listing
from konverty.inputs.spelling import tidy_spaces
from konverty.reading.header import UNNAMED, name_key
from konverty.reading.request import as_list


class Model(NamedTuple):
    """Стовпці моделі, можливо із зірочками; `name` є, лише якщо її назвав читач."""

    name: str | None
    patterns: list[str]


class Roles(NamedTuple):
    label: str | None
    id: str | None
    group: str | None
    fold: str | None
    seed: str | None
    subgroup: str | None
    models: list[Model]

    @property
    def shared(self) -> list[str]:
        """Стовпці, що описують сам обʼєкт, а тому однакові в усіх файлах."""
        return list(dict.fromkeys(as_list([self.label, self.group, self.fold, self.subgroup])))

    @property
    def patterns(self) -> list[str]:
        return [pattern for model in self.models for pattern in model.patterns]

    @property
    def kinds(self) -> dict[str, str]:
        """Як читати всі стовпці, крім прогнозів. Один стовпець може мати кілька ролей."""
        ids = dict.fromkeys(as_list([self.id, self.group]), "ids")
        others = as_list([self.label, self.fold, self.seed, self.subgroup])
        return ids | dict.fromkeys(others, "categories")


def name_models(models: Any) -> list[Model]:
    """Читає аргумент `models`."""
    if isinstance(models, Mapping):
        found = [Model(str(name), list(map(str, as_list(own)))) for name, own in models.items()]
    else:
        found = [Model(None, [str(pattern)]) for pattern in as_list(models)]
    if not found or not all(model.patterns for model in found):
        raise ValueError('models: назви стовпці прогнозів, наприклад models=["ліс", "мережа"].')
    return found


def matches(pattern: str, titles: list[str]) -> dict[str, str]:
    """Стовпці, які підходять під назву із зірочкою, і те, що в кожному стоїть на її місці."""
    shape = re.compile("(.*)".join(map(re.escape, tidy_spaces(pattern).split("*"))), re.I)
    found = {x: shape.fullmatch(tidy_spaces(x)) for x in titles if not x.startswith(UNNAMED)}
    return {title: " ".join(match.groups()) for title, match in found.items() if match}


def columns_of(pattern: str, titles: list[str]) -> dict[str, str]:
    """Стовпці з цією назвою, які є у файлі, і їхні короткі назви."""
    if name_key(pattern) in set(map(name_key, titles)):
        return {pattern: pattern}
    found = matches(pattern, titles) if "*" in pattern else {}
    # Under two stars, different columns can leave the same remainder.
    return found if len(set(found.values())) == len(found) else {title: title for title in found}


def find_models(roles: Roles, titles: list[str]) -> dict[str, dict[str, str]]:
    """Знаходить стовпці прогнозів. Кожен стовпець має рівно одну роль."""
    taken = set(map(name_key, roles.kinds))
    if twice := [name for name in roles.patterns if name_key(name) in taken]:
        raise ValueError(f"models: стовпець {listing(twice)} уже має іншу роль.")
    free = list({name_key(x): x for x in titles if name_key(x) not in taken}.values())
    found = {pattern: columns_of(pattern, free) for pattern in roles.patterns}
    claims = Counter(column for pattern in roles.patterns for column in found[pattern])
    if twice := [column for column, count in claims.items() if count > 1]:
        raise ValueError(f"models: стовпці {listing(twice)} підходять під кілька назв. Уточни їх.")
    if not (claims or roles.kinds):
        raise ValueError(
            f"Не знайдено стовпців: {listing(roles.patterns)}. Є: {listing(titles, 30)}."
        )
    return {pattern: columns for pattern, columns in found.items() if columns}


def choose_columns(
    roles: Roles, titles: list[str], certain: list[str]
) -> tuple[dict[str, dict[str, str]], dict[str, str]]:
    """Знаходить у файлі стовпці кожної назви з `models` і каже, як читати всі потрібні."""
    titles = [*titles, *certain]
    keys, found = set(map(name_key, titles)), find_models(roles, titles)
    kinds = {name: kind for name, kind in roles.kinds.items() if name_key(name) in keys}
    of_models = "numbers" if roles.label is None else "categories"
    return found, kinds | {name: of_models for columns in found.values() for name in columns}
