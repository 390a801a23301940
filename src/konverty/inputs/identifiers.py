"""Назви груп: порожні, однакові й лише схожі між собою."""

import unicodedata
from decimal import Decimal
from typing import Any

import numpy as np

from konverty.inputs.arguments import is_integer
from konverty.inputs.columns import Coded, Ints, encode_objects, listing, read_column, refuse_gaps

# What the eye cannot tell apart: Latin and Cyrillic twins, apostrophes, invisible separators.
TWINS = str.maketrans("ABCEHIKMOPTX" + "'’`_", "АВСЕНІКМОРТХ" + "ʼʼʼ ", "\u200b\ufeff")


def read_groups(data: Any, name: str, n: int) -> Coded:
    """Читає групи. Порожній текст — це пропуск, а не ще один пацієнт."""
    groups = read_column(data, name, n)
    if groups.values.dtype == object:
        blank = [isinstance(value, str | bytes) and not value.strip() for value in groups.values]
        refuse_gaps(np.array(blank)[groups.codes], name)
    return groups


def read_units(groups: Any, n: int) -> tuple[Coded | None, int]:
    """Читає групи й лічить незалежні одиниці: групи, а без них — рядки."""
    owners = None if groups is None else read_groups(groups, "groups", n)
    units = n if owners is None else len(owners.values)
    if units < 2:
        raise ValueError(
            f"{'y_true' if owners is None else 'groups'}: для інтервалу потрібні принаймні дві "
            "незалежні одиниці (рядки або групи), а краще — десятки."
        )
    return owners, units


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


def families(values: Any) -> Ints:
    """Нумерує різні значення так, що схожі на вигляд дістають один номер."""
    if values.dtype != object:
        return np.arange(len(values))
    return encode_objects([appearance(value) for value in values], "groups").codes


def side_by_side(values: Any, family: Ints, chosen: Ints) -> str:
    """Перелічує обрані значення так, щоб схожі стояли поруч."""
    return listing(values[chosen[np.argsort(family[chosen], kind="stable")]], 6)


def lookalikes(groups: Coded) -> list[str]:
    """Описує назви груп, які можуть бути однією назвою, записаною по-різному."""
    family = families(groups.values)
    similar = np.flatnonzero(np.bincount(family)[family] > 1)
    if len(similar) == 0:
        return []
    return [
        "У groups є схожі значення, які пораховано як різні: "
        f"{side_by_side(groups.values, family, similar)}. Якщо це те саме, запиши їх однаково."
    ]
