"""Коли дві мітки — це той самий клас. Відповідь одна для всіх функцій, що рахують метрики."""

import re
from collections.abc import Callable, Hashable, Iterable
from numbers import Number
from os.path import commonprefix
from typing import Any

import numpy as np

from konverty.inputs.columns import Coded, Ints, listing
from konverty.inputs.identifiers import appearance, spell_integer
from konverty.inputs.labels import in_order, kinds
from konverty.inputs.refusal import refusal
from konverty.inputs.spelling import case_may_matter, label_key, tidy_spaces

Key = Callable[[Any], Hashable]
ENOUGH_TO_TELL = 5  # rows of a class that a model has never named


def class_key(labels: Iterable[Any], exact: Any) -> Key:
    """Обирає, як порівнювати мітки. Якщо з них самих цього не видно, зупиняється."""
    if exact is not None:
        if not isinstance(exact, bool | np.bool_):
            raise TypeError("exact_labels: це перемикач. Передай True або False.")
        return as_written if exact else by_looks
    for family in spellings(labels, by_looks):
        is_doubtful = any(isinstance(label, str) and case_may_matter(label) for label in family)
        if len(set(map(up_to_spaces if is_doubtful else up_to_case, family))) > 1:
            raise refusal(
                "alike labels",
                f"Мітки {listing(family)} схожі, і невідомо, чи це один клас.",
                "Якщо один, запиши їх однаково або передай exact_labels=False, а якщо різні — "
                "exact_labels=True.",
            )
    return up_to_case


def as_written(label: Any) -> Hashable:
    """Мітка як вона є. Число і його цифри — те саме: 1, True і «1»."""
    key: Hashable = spell_integer(int(label) if isinstance(label, bool | np.bool_) else label)
    return key


def up_to_spaces(label: Any) -> Hashable:
    return tidy_spaces(label) if isinstance(label, str) else as_written(label)


def up_to_case(label: Any) -> Hashable:
    key: Hashable = label_key(as_written(label))
    return key


def by_looks(label: Any) -> Hashable:
    """Вигляд мітки, хоч якою розкладкою її набрано, без розділових знаків по краях."""
    looks: Hashable = appearance(up_to_case(label))
    return (looks.strip(' .,;:!?«»"') or looks) if isinstance(looks, str) else looks


def spellings(labels: Iterable[Any], key: Key) -> list[tuple[Any, ...]]:
    """Збирає разом різні записи, що мають один ключ."""
    distinct = {as_written(label): label for label in labels}.values()
    return families_of((key(label), label) for label in distinct)


def families_of(keyed: Iterable[tuple[Hashable, Any]]) -> list[tuple[Any, ...]]:
    """Збирає разом значення зі спільним ключем; одиноких не повертає."""
    firsts: dict[Hashable, Any] = {}
    families: dict[Hashable, list[Any]] = {}
    for key, value in keyed:
        if key in firsts:
            families.setdefault(key, [firsts[key]]).append(value)
        else:
            firsts[key] = value
    return list(map(tuple, families.values()))


def merge(column: Coded, key: Key) -> Coded:
    """Замінює різні записи кожної мітки найчастішим із них."""
    labels = column.values.tolist()
    name_of: dict[Hashable, Any] = {}
    for code in np.argsort(-np.bincount(column.codes), kind="stable"):
        name_of.setdefault(key(labels[code]), labels[code])
    codes, names = number(labels, list(name_of.values()), key)
    return Coded(codes[column.codes], np.fromiter(names, dtype=object))


def in_name_order(column: Coded, key: Key) -> Coded:
    """Зводить записи кожної назви до одного й нумерує назви за порядком."""
    column = merge(column, key)
    names = column.values.tolist()
    ordered = in_order(names) if kinds(names) == {Number} else sorted(names, key=with_numbers)
    codes, names = number(names, ordered, key)
    return Coded(codes[column.codes], np.fromiter(names, dtype=object))


def with_numbers(name: Any) -> list[Any]:
    """Ключ, за яким «9–17» стоїть перед «18–40»."""
    pieces = re.split(r"([0-9]+)", str(name).casefold())
    return [int(piece) if place % 2 else piece for place, piece in enumerate(pieces)]


def number(labels: list[Any], known: list[Any], key: Key) -> tuple[Ints, list[Any]]:
    """Дає міткам номери класів `known`. Мітки, яких там немає, дістають наступні номери."""
    names = list(known)
    code_of = {key(name): code for code, name in enumerate(names)}
    for label in labels:
        if code_of.setdefault(key(label), len(names)) == len(names):
            names.append(label)
    return np.array([code_of[key(label)] for label in labels], dtype=np.intp), names


def as_class_names(titles: list[Any], classes: list[Any], key: Key) -> list[Any]:
    """Назви стовпців без спільного початку, як-от «p_», якщо серед них є всі класи."""
    prefix = commonprefix(titles) if kinds(titles) == {str} else ""  # noqa: RUF071 - not paths
    for cut in range(len(prefix) + 1):
        names = [title[cut:] for title in titles] if cut else titles
        if set(map(key, classes)) <= set(map(key, names)):
            return names
    return []


def match(truth: Coded, answers: Coded, key: Key, name: str) -> tuple[Ints, list[Any]]:
    """Нумерує відповіді класами тесту й відхиляє ті, що називають його класи інакше."""
    codes, names = number(answers.values.tolist(), truth.values.tolist(), key)
    codes, known = codes[answers.codes], len(truth.values)
    is_strange = codes >= known
    rows = np.bincount(truth.codes, minlength=known)
    present = np.count_nonzero(rows)
    # In a test of one class, every mistake is a label that it lacks.
    if key is as_written or not is_strange.any() or present == len(kinds(names)) == 1:
        return codes, names
    unnamed = (np.bincount(codes, minlength=known)[:known] == 0) & (rows > 0)
    misnamed = 2 * np.bincount(truth.codes, is_strange, known) > rows
    is_clear = all((marks & (rows >= ENOUGH_TO_TELL)).any() for marks in (unnamed, misnamed))
    is_half = present == 2 and unnamed.any() and len(codes) >= ENOUGH_TO_TELL
    if is_clear or is_half or is_strange.all():
        raise refusal(
            "strange labels",
            f"серед справжніх немає таких міток: {listing(names[known:])}. Натомість модель не "
            f"називає цих: {listing(truth.values[unnamed])}. Запиши ті самі класи однаково.",
            "Якщо це справді помилки моделі, передай exact_labels=True.",
            argument=name,
        )
    return codes, names


def describe_merged(labels: Iterable[Any], key: Key, what: str = "один клас") -> list[str]:
    """Каже, які різні записи пораховано разом."""
    families = spellings(labels, key)
    return [f"Як {what} пораховано записи {listing(families)}."] if families else []
