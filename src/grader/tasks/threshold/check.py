from math import isclose
from typing import NamedTuple

import numpy as np

from grader.answers import Array, read_numbers
from grader.attempt import Attempt
from grader.chance import SEEDS
from grader.verdict import Mistake, told_apart

FUNCTION = "choose_threshold"
LESSON = "metrics/threshold/#choose"
WINNERS_CURSE = "theory/winners-curse/#luck"


class Sample(NamedTuple):
    y: Array
    scores: Array

    def price(self, threshold: float, miss: float, alarm: float = 1) -> float:
        prices = {(1, False): miss, (0, True): alarm}
        outcomes = zip(self.y.tolist(), (self.scores >= threshold).tolist(), strict=True)
        return sum(prices.get(outcome, 0) for outcome in outcomes)

    def cheaper(self, threshold: float, miss: float, alarm: float = 1) -> list[float]:
        """The thresholds that beat this one, the cheapest first."""
        own = self.price(threshold, miss, alarm)
        rivals = sorted((self.price(rival, miss, alarm), rival) for rival in self.scores)
        return [rival for price, rival in rivals if price < own]


def check(attempt: Attempt, rng: np.random.Generator) -> None:
    def choose(val: Sample, test: Sample, miss: int) -> list[float]:
        result = attempt(
            y_val=val.y,
            scores_val=val.scores,
            y_test=test.y,
            scores_test=test.scores,
            miss_cost=miss,
        )
        return read_numbers(result, ["threshold", "test_cost"])

    def examine(val: Sample, test: Sample, miss: int) -> None:
        all_positive = Sample(np.ones(30, dtype=int), np.resize(test.scores, 30) * 0.9)
        beside_another_test, reported_there = choose(val, all_positive, miss)
        threshold, reported = choose(val, test, miss)
        if val.cheaper(threshold, miss):
            refuse_swap(threshold, reported, reported == reported_there, val, test, miss)
        # Code that draws lots among equally cheap thresholds differs on the same test too.
        if not same(threshold, beside_another_test) and all(
            same(threshold, choose(val, test, miss)[0]) for _ in range(SEEDS)
        ):
            other, own = told_apart(beside_another_test, threshold)
            raise Mistake(
                f"Поріг залежить від тесту: з іншими тестовими даними він став {other} замість "
                f"{own}. Обирай лише за валідацією, інакше ціна на тесті вийде заниженою.",
                WINNERS_CURSE,
            )
        require_cheapest(threshold, val, miss)
        if reported < test.price(threshold, miss):
            # A slip in counting can give one test's least cost by chance, but not that of two.
            ends = Sample(np.isin(val.scores, [min(val.scores), max(val.scores)]) * 1, val.scores)
            refuse_tuning_on_the_test([(test, reported), (ends, choose(val, ends, miss)[1])], miss)
            choose(val, test, miss)  # the call that the verdict shows
        require_test_price(reported, threshold, val, test, miss)

    val = Sample(
        np.array([0, 0, 1, 0, 0, 0, 1, 1, 0, 1]),
        np.array([0.05, 0.15, 0.25, 0.3, 0.4, 0.45, 0.6, 0.7, 0.8, 0.9]),
    )
    test = Sample(
        np.array([0, 1, 0, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.25, 0.35, 0.55, 0.65, 0.85])
    )
    choose(val, test, miss=5)  # so that a crash is shown on the plainest input
    examine(val, test, miss=5)
    examine(val, test, miss=1)
    examine(Sample(np.array([1, 0, 1, 1]), np.array([0.1, 0.3, 0.3, 0.8])), test, miss=3)
    tied = Sample(np.array([0, 1, 0, 1]), np.array([0.1, 0.3, 0.5, 0.7]))
    examine(tied, test, miss=1)
    crowded = np.array([0.1, 0.6001, 0.6002, 0.9])  # no even grid parts the middle two
    examine(Sample(np.array([0, 0, 1, 1]), crowded), test, miss=2)
    examine(Sample(np.array([0, 0, 0, 1]), np.array([0.1, 0.3, 0.6, 0.8])), test, miss=2)
    for y in ([0, 0, 0, 1, 1], [0, 1, 0, 0, 1]):  # no threshold parts equal scores
        examine(Sample(np.array(y), np.array([0.1, 0.4, 0.4, 0.4, 0.9])), test, miss=1)
    examine(Sample(val.y, val.scores - 1), Sample(test.y, test.scores - 1), miss=5)
    for scale in (1, 1, 1, 0.01, 0.01, 40):
        examine(drawn(rng, scale), drawn(rng, scale), miss=int(rng.integers(2, 8)))


def drawn(rng: np.random.Generator, scale: float) -> Sample:
    """The top score is a positive's, so raising no alarm at all is never the only best choice."""
    chances = np.append(rng.integers(1, 95, size=19), 98) / 100
    y = np.append(rng.random(19) < chances[:-1], 1).astype(int)
    order = rng.permutation(20)
    return Sample(y[order], (chances * scale).round(4)[order])


def same(first: float, second: float) -> bool:
    return bool(np.isclose(first, second, equal_nan=True))


def refuse_swap(
    first: float, second: float, ignores_the_test: bool, val: Sample, test: Sample, miss: int
) -> None:
    """A cost moves with the test, and a threshold lies among the scores."""
    is_threshold = ignores_the_test and val.scores.min() <= second <= val.scores.max()
    if is_threshold or isclose(first, test.price(second, miss)):
        raise Mistake(
            "Значення переставлено місцями: спершу поріг, тоді його ціна. Поверни "
            "`threshold, test_cost`."
        )


def require_cheapest(threshold: float, val: Sample, miss: int) -> None:
    if not (rivals := val.cheaper(threshold, miss)):
        return
    own, rival = told_apart(threshold, rivals[0])
    facts = (
        f"На валідації поріг {own} коштує {val.price(threshold, miss):g}, "
        f"а поріг {rival} — лише {val.price(rivals[0], miss):g}."
    )
    if threshold - val.scores.max() >= 1 and threshold % 1 == 0:
        raise Mistake(f"{facts} Схоже, замість порога повернуто його місце в списку чи його ціну.")
    if rivals == [val.scores.max()] and threshold in val.scores:
        raise Mistake(
            f"{facts} Найвищий бал — теж кандидат у пороги. А обʼєкти з однаковим балом дають "
            "тривогу лише всі разом. Поріг бери з того самого масиву, який перебираєш."
        )
    if threshold == 0.5:
        raise Mistake(f"{facts} Звичне 0.5 нічим не особливе: поріг треба підібрати.")
    if threshold in val.scores and not val.cheaper(np.nextafter(threshold, np.inf), miss):
        raise Mistake(
            f"{facts} Схоже, у порівнянні стоїть `>`. За умовою тривогу дає й бал, що дорівнює "
            "порогу."
        )
    if not val.cheaper(threshold, miss=1):
        raise Mistake(
            f"{facts} Твій поріг дає найменше помилок, але вони коштують по-різному: пропуск — "
            "`miss_cost`, а хибна тривога — 1."
        )
    if not val.cheaper(threshold, miss=1, alarm=miss):
        raise Mistake(
            f"{facts} Схоже, ціни переплутано. `miss_cost` платять за пропуск: мітка 1, а тривоги "
            "немає. Якщо з цінами все гаразд, перевір знак у порівнянні й те, що береш найменшу."
        )
    if val.scores.min() <= threshold <= val.scores.max() and threshold not in val.scores:
        raise Mistake(
            f"{facts} Формула чи рівномірна сітка може оминути найкращий поріг. Надійніше "
            "пробувати самі валідаційні бали."
        )
    raise Mistake(
        f"{facts} Перебери як пороги всі валідаційні бали, порахуй ціну кожного з `miss_cost` і "
        "візьми найменшу, а не найбільшу чи останню."
    )


def refuse_tuning_on_the_test(reports: list[tuple[Sample, float]], miss: int) -> None:
    if all(cost == min(test.price(one, miss) for one in test.scores) for test, cost in reports):
        raise Mistake(
            "Поріг правильний, але у звіт іде найменша ціна на тесті серед усіх порогів. Так "
            "поріг удруге обирає тест, і ціна занижена. Порахуй її лише для обраного порога.",
            WINNERS_CURSE,
        )


def require_test_price(
    reported: float, threshold: float, val: Sample, test: Sample, miss: int
) -> None:
    actual = test.price(threshold, miss)
    if isclose(reported, actual, abs_tol=1e-6):
        return
    facts = "Поріг правильний, але на тесті він коштує {}, а не {}.".format(
        *told_apart(actual, reported)
    )
    if isclose(reported, val.price(threshold, miss)):
        raise Mistake(
            f"{facts} Це ціна на валідації. За нею поріг обирали, тож у середньому вона занижена.",
            WINNERS_CURSE,
        )
    raise Mistake(f"{facts} Додай ціни всіх тестових помилок за тим самим правилом, що й раніше.")
