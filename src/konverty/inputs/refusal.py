"""Відмова, у якій причину відділено від поради щодо коду: на сторінці звіту коду немає."""

from typing import NamedTuple


class Fault(NamedTuple):
    """Одна вада. `cause` зрозуміла й без коду, а `remedy` каже, що змінити в коді."""

    kind: str
    cause: str
    remedy: str = ""
    argument: str = ""
    column: str = ""
    file: str = ""  # quoted, and only if there are several
    options: tuple[str, ...] = ()

    def __str__(self) -> str:
        file = f"Файл {self.file}. " if self.file else ""
        argument = f"{self.argument}: " if self.argument else ""
        return file + argument + " ".join(filter(None, [self.cause, self.remedy]))


class Refusal(ValueError):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def refusal(kind: str, cause: str, remedy: str = "", argument: str = "") -> Refusal:
    """Відмова через одну ваду."""
    return Refusal(Fault(kind, cause, remedy, argument))


def faults_of(error: Exception) -> tuple[Fault, ...]:
    """Вади будь-якої помилки. Звичайна помилка не дає порад щодо коду, тож уся вона — причина."""
    return error.faults if isinstance(error, Refusal) else (Fault("", str(error)),)


def in_file(error: ValueError, file: str) -> Refusal:
    first, *others = faults_of(error)
    return Refusal(first._replace(file=file), *others)
