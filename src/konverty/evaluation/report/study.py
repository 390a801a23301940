"""Що читач розповів про свою роботу для опису методу."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from numbers import Real
from typing import TYPE_CHECKING, Any

from konverty.inputs.arguments import is_integer

if TYPE_CHECKING:
    from konverty.choosing import Choice


@dataclass(frozen=True, kw_only=True)
class Study:
    """Те, чого не видно з прогнозів. Передай його в `evaluate`, і воно потрапить у файл Word.

    Усі поля необовʼязкові: чого ти не назвеш, про те звіт мовчить. На числа впливають
    лише `costs`, якщо серед метрик є `cost`.

    Attributes:
        data: Твої речення про те, звідки дані й мітки, коли їх зібрано, що і чому вилучено.
        method: Твої речення про те, чому обрано головну метрику, звідки взято поріг тощо.
        group: Що таке група: `"пацієнт"`. Без цього звіт бере назву стовпця `groups`.
        score: Назва готової оцінки обʼєкта: `"Dice"`.
        split: Результат `split_three` або три розміри вибірок: навчальної, валідаційної, тестової.
        split_by: Як поділено дані: `"за пацієнтами"`, `"за часом"`. Результат `split_three` знає
            це й сам.
        copies_sought: Чи шукали в різних вибірках рядки з однаковими ознаками. `True` означає, що
            шукали і що їх там немає.
        horizon: Горизонт прогнозу й крок ряду, як у pandas: `(3, "M")` — три місяці.
        choices: Що обрала `CrossValidation`. З них звіт сам дізнається про ознаки, попередню
            обробку, кандидатів, фолди, параметри й версію scikit-learn. Якщо модель обрано
            інакше, заповни три наступні поля.
        candidates: Назви всіх моделей, з-поміж яких обирали.
        folds: Скільки фолдів мала крос-валідація, за якою їх обирали.
        parameters: Дібрані параметри за моделями: `{"ліс": {"max_depth": 5}}`.
        costs: Ціна пропуску й ціна хибної тривоги.
        libraries: Версії бібліотек, у яких навчено моделі: `{"PyTorch": torch.__version__}`.

    Raises:
        TypeError: Поле має не той вигляд.

    Examples:
        >>> from konverty import Study
        >>> study = Study(group="пацієнт", split=(700, 150, 150), split_by="за пацієнтами")
        >>> study.sizes
        (700, 150, 150)
    """

    data: str = ""
    method: str = ""
    group: str = ""
    score: str = ""
    split: Any = None
    split_by: str = ""
    copies_sought: bool | None = None
    horizon: tuple[int, str] | None = None
    choices: Collection["Choice"] = ()
    candidates: Collection[Any] = ()
    folds: int | None = None
    parameters: Mapping[Any, Mapping[str, Any]] = field(default_factory=dict)
    costs: tuple[float, float] | None = None
    libraries: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        texts = [one.name for one in fields(self) if one.type is str]
        are_nested = isinstance(self.parameters, Mapping) and all(
            isinstance(one, Mapping) for one in self.parameters.values()
        )
        needs = {name: (isinstance(getattr(self, name), str), "текст") for name in texts} | {
            "split": (self.split is None or self.sizes, "результат split_three або три числа"),
            "copies_sought": (isinstance(self.copies_sought, bool | None), "True або False"),
            "horizon": (self.horizon is None or is_horizon(self.horizon), 'пару, як-от (3, "M")'),
            "choices": (are_choices(self.choices), "список того, що обрала CrossValidation"),
            "candidates": (is_list(self.candidates), "список назв"),
            "folds": (self.folds is None or is_integer(self.folds), "кількість фолдів"),
            "parameters": (are_nested, 'словник за моделями: {"ліс": {"max_depth": 5}}'),
            "costs": (self.costs is None or are_numbers(self.costs, 2), "два числа"),
            "libraries": (isinstance(self.libraries, Mapping), 'словник: {"PyTorch": "2.5"}'),
        }
        for name, (is_right, need) in needs.items():
            if not is_right:
                raise TypeError(f"Study: у {name} передай {need}.")

    @property
    def sizes(self) -> tuple[int, ...]:
        """Розміри навчальної, валідаційної й тестової вибірок, якщо їх названо."""
        if hasattr(self.split, "val"):
            return len(self.split.train), len(self.split.val), len(self.split.test)
        are_counts = are_numbers(self.split, 3) and all(map(is_integer, self.split))
        return tuple(map(int, self.split)) if are_counts else ()


def is_list(value: Any) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str)


def are_numbers(value: Any, count: int) -> bool:
    return is_list(value) and len(value) == count and all(isinstance(x, Real) for x in value)


def is_horizon(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and is_integer(value[0])


def are_choices(value: Any) -> bool:
    return is_list(value) and all(hasattr(one, "trials") for one in value)
