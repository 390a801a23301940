"""Назви груп: порожні, однакові й лише схожі між собою."""

import re
import unicodedata
from decimal import Decimal
from typing import Any

import numpy as np

from konverty.inputs.arguments import is_integer
from konverty.inputs.columns import Coded, Ints, encode_objects, listing, read_column, refuse_gaps
from konverty.inputs.refusal import refusal

# What the eye cannot tell apart: Latin and Cyrillic twins, apostrophes, invisible separators.
TWINS = str.maketrans("ABCEHIKMOPTX" + "'’`_", "АВСЕНІКМОРТХ" + "ʼʼʼ ", "\u200b\ufeff")
BONES = re.compile(r"^-|\+|[^\W\d]+|[1-9]\d*|0(?!\d)")
# 3,80501E+11, also as `stable_key` spells it.
ROUNDED_BY_EXCEL = re.compile(r"0*\d([.,]\d+)?[Ee\u0435\u0415]\+\d\d")


def read_groups(data: Any, name: str, n: int) -> Coded:
    """Читає групи. Порожній текст — це пропуск, а не ще один пацієнт."""
    groups = read_column(data, name, n)
    if groups.values.dtype == object:
        blank = [isinstance(value, str | bytes) and not value.strip() for value in groups.values]
        refuse_gaps(np.array(blank)[groups.codes], name, data)
    return groups


def read_units(groups: Any, n: int) -> tuple[Coded | None, list[str]]:
    """Читає групи для інтервалу й каже, які обʼєднано.

    Схожі назви стають однією групою: якщо це різні люди, інтервал лише трохи ширший, а якщо одна,
    то без цього він був би завузьким.
    """
    owners, notes = None if groups is None else read_groups(groups, "groups", n), []
    if owners is not None and (similar := lookalikes(owners)):
        family = families(owners.values)
        owners = Coded(family[owners.codes], owners.values[np.unique(family, return_index=True)[1]])
        notes.append(f"Групи зі схожими назвами пораховано разом: {similar}.")
    if (n if owners is None else len(owners.values)) < 2:
        raise refusal(
            "",
            "для інтервалу потрібні принаймні дві незалежні одиниці (рядки або групи), а краще — "
            "десятки.",
            argument="y_true" if owners is None else "groups",
        )
    return owners, notes


def spell_integer(value: Any) -> Any:
    """Записує ціле число цифрами, тож 7, 7.0 і "7" збігаються. Інших значень не змінює."""
    if isinstance(value, str):
        return value
    # Past 2**53 a float has already lost the last digits of the ID.
    exact = isinstance(value, float | np.floating | Decimal) and abs(float(value)) < 2**53
    return str(int(value)) if is_integer(value) or (exact and value % 1 == 0) else value


def appearance(value: Any) -> Any:
    """Прибирає з назви все, що легко записати по-різному: регістр, пробіли, розкладку, «.0»."""
    text = spell_integer(value)
    if not isinstance(text, str):
        return value
    words = unicodedata.normalize("NFKC", text).upper().translate(TWINS).split()
    return " ".join(words).removesuffix(".0")  # one gap makes pandas write 7 as 7.0


def skeleton(name: Any) -> Any:
    """Лишає від назви з номером літери й числа: «П-017», «П-17» і «П017» мають один кістяк."""
    if isinstance(name, str) and name.isascii() and name.isdigit():  # the usual ID, made quick
        return name.lstrip("0") or "0"
    text = appearance(name)
    if not isinstance(text, str) or not re.search(r"\d", text):
        return text
    # Zeros before a letter are the padding of `stable_key`.
    return " ".join(BONES.findall(re.sub(r"^0+(?=[^\W\d]|[№#])", "", text)))


def families(values: Any) -> Ints:
    """Нумерує різні значення так, що схожі на вигляд дістають один номер."""
    if values.dtype != object:
        return np.arange(len(values))
    return encode_objects([skeleton(value) for value in values], "groups").codes


def side_by_side(values: Any, family: Ints, chosen: Ints) -> str:
    """Перелічує обрані значення так, щоб схожі стояли поруч."""
    return listing(values[chosen[np.argsort(family[chosen], kind="stable")]], 6)


def lookalikes(groups: Coded) -> str:
    """Перелічує назви груп, які можуть бути однією назвою, записаною по-різному."""
    family = families(groups.values)
    return side_by_side(groups.values, family, np.flatnonzero(np.bincount(family)[family] > 1))


def is_rounded(name: Any) -> bool:
    """Чи це довгий номер, який побував дробовим числом і втратив останні цифри?"""
    if isinstance(name, float):
        return abs(name) >= 2**53
    return isinstance(name, str) and "+" in name and ROUNDED_BY_EXCEL.fullmatch(name) is not None


def describe_rounded(names: list[Any]) -> str:
    return (
        f"Довгі номери груп втратили останні цифри, як буває після Excel: {listing(names, 3)}. "
        "Різні люди могли злитися, а одна — дістати два номери. Вивантаж стовпець заново як текст."
    )
