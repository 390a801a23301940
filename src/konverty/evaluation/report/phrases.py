"""Назви, числа й переліки всередині українського речення."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from konverty.evaluation.intervals.estimate import Estimate
from konverty.notation import decimals_for_bounds, describe_level

OBJECTS = "обʼєкт", "обʼєкти", "обʼєктів"
TIMES = "раз", "рази", "разів"


def plain(name: object) -> str:
    """Записує назву одним рядком без керівних символів, яких не приймає Word."""
    return "".join(sign if sign.isprintable() else " " for sign in str(name))


def named(name: object) -> str:
    return f"«{plain(name)}»"


def joined(items: Iterable[str]) -> str:
    """Перелік: «а, б і в»."""
    *others, last = items
    return f"{', '.join(others)} і {last}" if others else last


def of_models(models: Iterable[object], one: str = "модель", many: str = "моделі") -> str:
    """Називає моделі разом з іменником у потрібному числі."""
    names = list(map(named, models))
    return f"{one if len(names) == 1 else many} {joined(names)}"


def counted(count: int, one: str, few: str, many: str) -> str:
    """Узгоджує іменник із числом: «21 обʼєкт», «22 обʼєкти», «25 обʼєктів»."""
    last = 0 if 11 <= count % 100 <= 14 else count % 10
    return f"{count} {one if last == 1 else few if 2 <= last <= 4 else many}"


def uncapitalised(text: str) -> str:
    """Пише з малої літери українське слово, але не скорочення."""
    return text[0].lower() + text[1:] if text[:1] > "z" else text


def paragraph(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))


def decimals(estimates: Iterable[Estimate]) -> int:
    """Скільки знаків після коми треба, щоб було видно кожен із цих інтервалів."""
    bounds = [x[1:3] if x.low == x.low else (x.value, x.value) for x in estimates if not x.missing]
    return max((decimals_for_bounds(*pair) for pair in bounds), default=0)


def decimals_of_gap(gap: Estimate) -> int:
    """Те саме для різниці: жодна межа не повинна округлитися до нуля й суперечити висновку."""
    needed = (min(12, -math.floor(math.log10(2 * abs(bound)))) for bound in gap[1:3] if bound)
    return max([decimals([gap]), *needed])


@dataclass(frozen=True)
class Numerals:
    """Запис чисел. У документі (`typeset`) вони мають десяткову кому й справжній мінус."""

    typeset: bool

    def __call__(self, value: object, form: str = "") -> str:
        text = format(value, form)
        return text.replace(".", ",").replace("-", "−") if self.typeset else text

    def level(self, level: float) -> str:
        return self(describe_level(level))

    def count(self, count: float) -> str:
        """Кількість, яка стає дробовою, коли її усереднено за запусками."""
        return self(count, ".0f" if count == round(count) else ".1f")

    def fixed(self, value: float, digits: int) -> str:
        return self(value, f"z.{digits}f") if math.isfinite(value) else "—"

    def cells(self, estimate: Estimate, digits: int) -> tuple[str, str]:
        """Значення й інтервал для таблиці; чого немає, там риска."""
        value, low, high = (self.fixed(x, digits) for x in estimate[:3])
        return value, f"[{low}; {high}]" if math.isfinite(estimate.low) else "—"

    def signed(self, estimate: Estimate, digits: int) -> list[str]:
        return [self(x, f"+z.{digits}f") for x in estimate[:3]]

    def times(self, count: float) -> str:
        is_whole = count == round(count)
        return counted(round(count), *TIMES) if is_whole else f"{self.count(count)} раза"


PRINTED, TYPESET = Numerals(typeset=False), Numerals(typeset=True)
