"""The questions put to the reader, as data, and how an answer is settled."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from konverty.inputs.columns import listing
from konverty.inputs.refusal import Fault

NUMBER = re.compile(r"[-+]?(\d*[.,])?\d{1,15}([eE][-+]?\d{1,2})?")
THOUSANDS = re.compile(r"(?<=\d)\s(?=\d{3}\b)")


class Unanswered(Exception):
    """The next questions depend on an answer that is not there yet."""


@dataclass
class Field:
    name: str
    label: str
    kind: Literal["one", "some", "line", "number", "prose"]
    value: Any
    options: list[tuple[str, str]] = field(default_factory=list)  # a value and its words
    hint: str = ""
    note: str = ""  # worth knowing, but no obstacle
    fault: str = ""
    lack: str = ""  # shown only once the reader asks for the report: they may still be typing


@dataclass
class Section:
    name: str
    fold: str = ""  # if it is folded, the words on the fold
    fields: list[Field] = field(default_factory=list)


class Form:
    """Each question returns the reader's answer if it still applies, or else the likely one."""

    def __init__(self, answers: Mapping[str, Any], doubts: Mapping[str, Fault]) -> None:
        self.answers = answers
        self.doubts = doubts  # the helper's refusals that have become questions, by their kind
        self.sections: list[Section] = []
        self.fields: dict[str, Field] = {}
        self.origins: dict[str, str] = {}  # by name: the column or file, which outlives it
        self.fault = ""  # of the files themselves

    def section(self, name: str, fold: str = "") -> Section:
        self.sections.append(Section(name, fold))
        return self.sections[-1]

    def one_of(
        self,
        name: str,
        label: str,
        options: Mapping[str, str],
        likely: str | None = None,
        hint: str = "",
    ) -> str | None:
        given = self.answers.get(name)
        value = given if given in options else likely
        asked = self._add(Field(name, label, "one", value, [*options.items()], hint))
        asked.lack = "Обери відповідь." if value is None else ""
        return value

    def some_of(
        self, name: str, label: str, options: Mapping[str, str], likely: Iterable[str]
    ) -> list[str]:
        given = self.answers.get(name)
        kept = [one for one in given or () if one in options]
        value = kept if kept or given == [] else [one for one in likely if one in options]
        self._add(Field(name, label, "some", value, [*options.items()]))
        return value

    def text(
        self, name: str, label: str, likely: str = "", hint: str = "", is_long: bool = False
    ) -> str:
        typed = str(self.answers.get(name, likely))
        self._add(Field(name, label, "prose" if is_long else "line", typed, hint=hint))
        return " ".join(typed.split()) or likely

    def model_name(self, kind: str, origin: str, label: str, likely: str, hint: str) -> str:
        """The hint stands only under the first such field."""
        name = self.text(f"{kind}:{origin}", label, likely, "" if self.origins else hint)
        self.origins.setdefault(name, origin)
        return name

    def origin_of(self, model: str) -> str:
        return self.origins.get(model, model)

    def number(self, name: str, label: str, lack: str = "", hint: str = "") -> float | None:
        """With `lack`, the field may not stay empty."""
        asked = self._add(Field(name, label, "number", self.answers.get(name, ""), hint=hint))
        typed = THOUSANDS.sub("", asked.value.strip()).replace("−", "-")
        if NUMBER.fullmatch(typed):
            return float(typed.replace(",", "."))
        asked.lack = "Введи саме число, без знака відсотка й одиниць." if typed else lack
        return None

    def note_lost(self, name: str) -> None:
        """Says which chosen columns a replaced file lacks, so that none drops out unseen."""
        given, offered = self.answers.get(name) or [], dict(self.fields[name].options)
        if lost := [x for x in ([given] if isinstance(given, str) else given) if x not in offered]:
            self.fields[name].note = f"Обраного раніше тут уже немає: {listing(lost)}."

    def require_answers(self) -> None:
        if any(one.lack or one.fault for one in self.fields.values()):
            raise Unanswered

    def _add(self, asked: Field) -> Field:
        self.sections[-1].fields.append(asked)
        self.fields[asked.name] = asked
        return asked
