"""Час: як прочитати й упорядкувати моменти."""

import re
from datetime import UTC, date, datetime
from typing import Any

import numpy as np

from konverty.inputs.columns import (
    Ints,
    is_missing,
    listing,
    only_column,
    read_column,
    read_values,
    refuse_gaps,
)


def read_time(data: Any, name: str, n: int) -> Ints:
    """Замінює кожен момент його номером від найранішого; однакові моменти мають один номер."""
    stamps = read_values(in_declared_order(only_column(data)), name, n)
    if stamps.dtype.kind in "iufmM":
        refuse_gaps(is_missing(stamps), name, data)
        return np.unique(stamps, return_inverse=True)[1]
    codes, distinct = read_column([comparable(stamp) for stamp in stamps.tolist()], name, n)
    if texts := [stamp for stamp in distinct if isinstance(stamp, str | bytes)]:
        raise TypeError(
            f"{name}: дати записано текстом не за стандартом ISO 8601 (2024-02-01): "
            f"{listing(texts, 2)}. Щоб не сплутати день із місяцем, укажи формат: "
            "pd.to_datetime(стовпець, format=...)."
        )
    try:
        return np.unique(distinct, return_inverse=True)[1][codes]
    except (TypeError, ValueError):
        raise TypeError(
            f"{name}: значення не можна впорядкувати. Зведи їх до одного типу: числа, "
            "дати з часовим поясом або дати без нього."
        ) from None


def declared_order(data: Any) -> list[Any]:
    """Повертає категорії впорядкованого `pd.Categorical`, а для інших стовпців — нічого."""
    dtype: Any = getattr(data, "dtype", None)
    return list(dtype.categories) if getattr(dtype, "ordered", False) else []


def in_declared_order(data: Any) -> Any:
    """Замінює впорядковані категорії їхніми номерами; пропуски лишаються пропусками."""
    place = {category: place for place, category in enumerate(declared_order(data))}
    return [place.get(category) for category in data] if place else data


def comparable(stamp: Any) -> Any:
    """Зводить дату до вигляду, у якому Python порівнює її правильно."""
    if isinstance(stamp, str):
        stamp = from_iso(stamp.strip())
    if isinstance(stamp, datetime):
        # Within one zone Python compares wall clocks, which repeat an hour every autumn.
        return stamp.astimezone(UTC) if stamp.tzinfo else stamp
    return datetime(stamp.year, stamp.month, stamp.day) if isinstance(stamp, date) else stamp


def from_iso(text: str) -> datetime | str | None:
    """Читає дату ISO 8601. Порожній текст стає пропуском, а решта лишається текстом."""
    is_month = re.fullmatch(r"\d{4}-\d\d", text)
    try:
        return datetime.fromisoformat(f"{text}-01" if is_month else text)
    except ValueError:
        return text or None
