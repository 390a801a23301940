"""Що попросив читач: стовпці, їхні види й пояснення до двозначних клітинок."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from konverty.inputs.columns import listing, quote

# A recipe's `[LABEL, *CATEGORIES]` takes a name apart if the reader forgot its brackets.
BRACKETS = ' Якщо це літери однієї назви, візьми її у квадратні дужки: ["стать"].'


@dataclass(frozen=True)
class Request:
    """Аргументи `read_table`."""

    kinds: dict[str, str]
    required: Any = ()
    gaps: Any = ()
    decimal: str | None = None
    dayfirst: bool | None = None
    sheet: str | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        with_gaps = self.gaps if isinstance(self.gaps, Mapping) else ()
        for argument, names in {"required": self.required, "gaps": with_gaps}.items():
            if unread := [name for name in names if name not in self.kinds]:
                raise ValueError(f"{argument}: назви {listing(unread)} серед стовпців, які читаєш.")
        if self.decimal not in (",", ".", None):
            raise ValueError('decimal: десятковим знаком може бути лише "," або ".".')

    def gaps_of(self, name: str) -> list[Any]:
        """Позначки пропуску, які читач назвав для цього стовпця."""
        return as_list(self.gaps.get(name) if isinstance(self.gaps, Mapping) else self.gaps)


def as_list(items: Any) -> list[Any]:
    """Робить список з одного значення чи кількох. `None` означає «такого стовпця немає»."""
    several = isinstance(items, Iterable) and not isinstance(items, str)
    return [item for item in (items if several else [items]) if item is not None]


def name_kinds(**named: Any) -> dict[str, str]:
    """Каже для кожного стовпця, в якому аргументі його названо."""
    kinds: dict[str, str] = {}
    for kind, names in named.items():
        for name in as_list(names):
            if name in kinds:
                raise ValueError(
                    f"Стовпець {quote(name)} названо двічі: у {kinds[name]} і в {kind}. "
                    "Залиш одну згадку. Якщо це мітка, прибери її з ознак: це сама відповідь."
                    + (BRACKETS if len(str(name)) == 1 else "")
                )
            kinds[name] = kind
    if not kinds:
        raise ValueError('Назви потрібні стовпці, наприклад numbers=["вік"], categories="стать".')
    return kinds
