"""Ключі, за якими різні записи однієї мітки чи одного ідентифікатора вважаємо однаковими."""

import re
import unicodedata
from typing import Any

APOSTROPHES = str.maketrans("'’‘`´", "ʼʼʼʼʼ")
INVISIBLE = str.maketrans("", "", "\u200b\ufeff\u00ad")
FROZEN_TWINS = str.maketrans("abcehikmoptx", "авсенікмортх")


def tidy_spaces(text: str) -> str:
    """Прибирає невидимі знаки й пробіли по краях, а між словами лишає по одному пробілу."""
    return " ".join(unicodedata.normalize("NFC", text).translate(INVISIBLE).split())


def label_key(label: Any) -> Any:
    """Зводить до одного мітки, що різняться регістром, пробілами чи апострофом.

    Examples:
        >>> label_key(" Легка  форма") == label_key("легка форма")
        True
        >>> label_key(1)
        1
    """
    if not isinstance(label, str):
        return label
    return tidy_spaces(label).casefold().translate(APOSTROPHES)


def case_may_matter(label: str) -> bool:
    """Чи може регістр розрізняти класи, як у літер «A» й «a» чи генотипів «AA» й «Aa»?"""
    return re.fullmatch(r"[a-z]|(([^\W\d_])\2)+", label_key(label)) is not None


def stable_key(cell: object) -> str | None:
    """Записує ідентифікатор так, як його жеребкує рецепт для таблиці, що росте.

    Цей запис не зміниться в жодній версії, бо від нього залежить склад тесту. Прочитай стовпець
    без змін, через `read_table(..., texts=ID, required=ID)`, і один раз заміни його ключами:
    `table[ID] = table[ID].map(stable_key)`. Тоді `split_three(..., groups=table[ID], stable=True)`
    із частками й зерном рецепта дасть той самий тест. Без ключа тест буде іншим.

    Args:
        cell: Клітинка в тому вигляді, у якому її збережено у файлі.

    Returns:
        Ключ або `None`, якщо клітинка порожня.

    Examples:
        >>> {stable_key(cell) for cell in ["017", " 17", "17.0", 17]}
        {'000000000017'}
    """
    if str(cell).strip() in ("", "None", "nan", "<NA>"):
        return None  # so that `split_three` refuses a gap instead of testing it as a person
    # Readers' tests are sealed with these very steps: they must never change.
    text = unicodedata.normalize("NFKC", str(cell)).strip().lower().removesuffix(".0")
    return text.translate(FROZEN_TWINS).zfill(12)
