"""Стабільне розбиття: частину групи визначає хеш її ідентифікатора."""

import hashlib
import re

import numpy as np

from konverty.inputs.columns import Coded, Ints, encode_objects, listing
from konverty.inputs.identifiers import describe_rounded, is_rounded, spell_integer

RESPELT_NUMBER = re.compile(r"-?\d+[.,]0+")


def spell_out(groups: Coded) -> Coded:
    """Записує всі ідентифікатори текстом, який не залежить від типу стовпця."""
    texts = [spell_integer(value) for value in groups.values.tolist()]
    if groups.values.dtype.kind in "mM" or not all(isinstance(text, str) for text in texts):
        raise TypeError(
            "groups: для stable=True ідентифікатори мають бути текстом або цілими числами. "
            "Дати, дробові й дуже довгі числа прочитай із файлу як текст (dtype=str)."
        )
    if rounded := list(filter(is_rounded, texts)):
        raise ValueError(f"groups: {describe_rounded(rounded)}")
    codes, distinct = encode_objects(texts, "groups")
    return Coded(codes[groups.codes], distinct)


def respelt_numbers(groups: Coded) -> list[str]:
    """Описує ідентифікатори, які схожі на цілі числа, переписані pandas чи Excel."""
    respelt = [name for name in groups.values if RESPELT_NUMBER.fullmatch(name)]
    if not respelt:
        return []
    return [
        f"У groups є цілі числа, записані текстом як дробові: {listing(respelt, 3)}. Для "
        "stable=True «7.0» і «7» — різні ідентифікатори. Якщо раніше їх було записано інакше, "
        "тест тепер інший: поверни попередній запис."
    ]


def split_by_hash(groups: Coded, val: float, test: float, seed: int) -> list[Ints]:
    """Дає кожній групі число від 0 до 1: найменші йдуть у тест, наступні — у валідацію."""
    # Readers' tests are sealed with this very formula: it must never change.
    hashes = (hashlib.sha256(f"{seed}:{name}".encode()).digest() for name in groups.values)
    lots = np.array([int.from_bytes(digest[:6], "big") for digest in hashes]) / 2**48
    part_of = np.select([lots < test, lots < test + val], [2, 1], default=0)[groups.codes]
    return [np.flatnonzero(part_of == part) for part in range(3)]
