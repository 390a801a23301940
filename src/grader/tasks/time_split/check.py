import numpy as np

from grader.answers import Array
from grader.attempt import Attempt
from grader.splits import read_parts, require_disjoint
from grader.verdict import Mistake

FUNCTION = "time_split"
LESSON = "leaks/time/#experiment"
HORIZON = "leaks/time/#horizon"
PARTS = ["train", "test"]


def check(attempt: Attempt, rng: np.random.Generator) -> None:
    def split(days: Array, test_days: int, gap: int) -> None:
        result = attempt(days=days, test_days=test_days, gap=gap)
        train, test = read_parts(result, PARTS, len(days))
        require_disjoint([train, test], PARTS)
        require_order(days, train, test)
        require_test(days, test, test_days)
        require_train(days, train, test, test_days, gap)

    split(np.arange(10), 3, gap=0)
    split(np.arange(10), 3, gap=2)
    split(np.array([4, 9, 1, 7, 3, 8, 2, 6, 5]), 2, gap=1)
    split(np.array([1, 1, 2, 3, 3, 4, 4, 5, 5]), 3, gap=0)
    split(np.array([1, 2, 3, 5, 6, 9, 10, 12]), 4, gap=0)
    split(np.array([1, 2, 3, 5, 6, 9, 10, 12]), 4, gap=3)
    split(np.array([1, 2, 3, 5, 6, 9, 10, 12]), 5, gap=2)
    for start in rng.integers(300, size=8):
        days = start + rng.permutation(np.append(rng.integers(30, size=40), [0, 30]))
        split(days, int(rng.integers(1, 10)), gap=int(rng.integers(6)))


def require_order(days: Array, train: Array, test: Array) -> None:
    if not (train.size and test.size):
        raise Mistake("Одна з вибірок порожня, хоча даних вистачає на обидві.")
    if days[test].max() < days[train].min():
        raise Mistake("Вибірки переставлено місцями: поверни `train, test`, спершу давніші дні.")
    latest, earliest = train[days[train].argmax()], test[days[test].argmin()]
    if days[latest] > days[earliest]:
        raise Mistake(
            f"Модель учиться на майбутньому: рядок {latest} (день {days[latest]}) у навчанні, а "
            f"раніший рядок {earliest} (день {days[earliest]}) — у тесті. Таблицю не впорядковано: "
            "дивись на день рядка, а не на його місце."
        )
    if days[latest] == days[earliest]:
        raise Mistake(
            f"День {days[latest]} розрізано: рядок {latest} у навчанні, а рядок {earliest} — у "
            "тесті. Відлічуй дні, а не рядки."
        )


def require_test(days: Array, test: Array, test_days: int) -> None:
    period = f"Тест охоплює дні від {days.max() - test_days + 1} до {days.max()} включно."
    for row, age in enumerate(days.max() - days):
        if row in test and age >= test_days:
            raise Mistake(
                f"Рядок {row} (день {days[row]}) зайвий у тесті. {period} Дні лічимо за "
                "календарем, навіть якщо в якийсь із них записів немає."
            )
        if row not in test and age < test_days:
            raise Mistake(f"Рядка {row} (день {days[row]}) бракує в тесті. {period}")


def require_train(days: Array, train: Array, test: Array, test_days: int, gap: int) -> None:
    for row, age in enumerate(days.max() - days):
        days_between = age - test_days
        if row in train and days_between < gap:
            raise Mistake(
                f"Рядок {row} (день {days[row]}) лежить у проміжку перед тестом, але потрапив у "
                f"навчання. Тест починається в день {days.max() - test_days + 1}, а `gap` днів "
                "перед ним не йдуть нікуди.",
                HORIZON,
            )
        if row not in train and days_between >= gap:
            raise Mistake(
                f"Рядок {row} (день {days[row]}) загубився: він раніший за проміжок, тож має бути "
                "в навчанні. Перевір, чи не вийшов проміжок довшим за `gap`.",
                HORIZON,
            )
