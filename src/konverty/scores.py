"""Чесний звіт: інтервал для точності, порівняння двох моделей і розмір тесту."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

from konverty.inputs.arguments import read_count, read_share
from konverty.inputs.columns import Coded, count_rows, read_column, refuse_misordered
from konverty.inputs.labels import are_measurements, fractions, kinds
from konverty.inputs.sameness import class_key, match, merge
from konverty.notation import decimals_for_count, describe_bounds

FOR_REGRESSION = (
    "Моделі регресії порівнюй так: "
    "metric_interval(mean_absolute_error, y_true, pred_a, versus=pred_b)."
)


class ScoreWarning(UserWarning):
    """Оцінку пораховано, але дані варто перевірити. Повідомлення пояснює чому.

    Examples:
        >>> import warnings
        >>> from konverty import evaluate
        >>> truth, answers = ["кіт", "пес"] * 10, ["кіт", "пес"] * 9 + ["кіт", "лис"]
        >>> with warnings.catch_warnings(record=True) as caught:
        ...     warnings.simplefilter("always")
        ...     report = evaluate(truth, {"ліс": answers}, metrics="accuracy")
        >>> print(str(caught[0].message).split(". ")[0])
        Модель «ліс» називає мітки, яких немає в тесті: «лис»
    """


@dataclass(frozen=True)
class AccuracyInterval:
    """Точність із довірчим інтервалом.

    `print(interval)` друкує речення для звіту.

    Attributes:
        accuracy: Частка правильних відповідей.
        low: Нижня межа інтервалу.
        high: Верхня межа інтервалу.
        total: Кількість тестових обʼєктів.
        level: Рівень довіри.
    """

    accuracy: float
    low: float
    high: float
    total: int
    level: float

    def __str__(self) -> str:
        number = f".{decimals_for_count(self.total)}f"
        bounds = describe_bounds(self.low, self.high, self.level, number)
        return f"Точність {self.accuracy:{number}} ({bounds}, n = {self.total})."


@dataclass(frozen=True)
class Comparison:
    """Порівняння двох моделей на тих самих обʼєктах.

    `print(comparison)` друкує речення для звіту.

    Attributes:
        only_a: Скільки обʼєктів правильно класифікувала лише модель A.
        only_b: Скільки обʼєктів правильно класифікувала лише модель B.
        difference: Точність A мінус точність B.
        p_value: Імовірність побачити таку або більшу перевагу будь-якої з моделей, якщо насправді
            вони однаково точні. Дорівнює 1, якщо моделі помиляються на тих самих обʼєктах.
        total: Кількість тестових обʼєктів.
    """

    only_a: int
    only_b: int
    difference: float
    p_value: float
    total: int

    def __str__(self) -> str:
        p_value = "p < 0.001" if self.p_value < 0.001 else f"p = {self.p_value:.3f}"
        return (
            f"Різниця точностей A − B: {self.difference:+.{decimals_for_count(self.total)}f} "
            f"(правильно класифікувала лише A: {self.only_a}, лише B: {self.only_b}, "
            f"n = {self.total}; {p_value})."
        )


def accuracy_interval(correct: int, total: int, *, level: float = 0.95) -> AccuracyInterval:
    """Рахує точність і довірчий інтервал Вілсона для неї.

    Інтервал не виходить за межі від 0 до 1 і не стягується в точку, коли помилок немає. Він
    чесний, якщо тестові обʼєкти незалежні й не брали участі у виборі моделі. Якщо в одного
    пацієнта чи автора кілька рядків, потрібна функція `metric_interval` з аргументом `groups`.

    Args:
        correct: Кількість правильних відповідей (не частка).
        total: Кількість тестових обʼєктів.
        level: Рівень довіри, строго між 0 і 1.

    Returns:
        Точність і межі інтервалу.

    Raises:
        ValueError: `total` менше за 1, `correct` не лежить між 0 і `total` або `level` — між 0 і 1.
        TypeError: Замість кількості передано частку або щось інше.

    Examples:
        >>> from konverty import accuracy_interval
        >>> print(accuracy_interval(72, 80))
        Точність 0.900 (95% довірчий інтервал від 0.815 до 0.948, n = 80).
        >>> accuracy_interval(20, 20).high
        1.0
    """
    correct, total = read_count(correct, "correct"), read_count(total, "total")
    if total < 1:
        raise ValueError(f"total: {total} менше за одиницю. Передай розмір тестової вибірки.")
    if not 0 <= correct <= total:
        raise ValueError(
            f"correct: {correct} не лежить між 0 і total = {total}. "
            "Передай спершу кількість правильних відповідей, а потім кількість усіх."
        )
    level = read_share(level, "level", 0.95)
    z = quantile(level)
    centre = (correct + z**2 / 2) / (total + z**2)
    half = z * math.sqrt(correct * (total - correct) / total + z**2 / 4) / (total + z**2)
    low = 0.0 if correct == 0 else centre - half
    high = 1.0 if correct == total else centre + half
    return AccuracyInterval(correct / total, low, high, total, level)


def compare_models(
    y_true: Any, pred_a: Any, pred_b: Any, *, exact_labels: bool | None = None
) -> Comparison:
    """Порівнює дві моделі точним двобічним критерієм Мак-Немара.

    Важать лише обʼєкти, які правильно класифікувала тільки одна з моделей. Велике p не доводить,
    що моделі однакові: можливо, тест замалий, щоб побачити різницю.

    Критерій порівнює лише точність і лише на незалежних рядках. Для F1, ROC AUC, регресії чи
    груп потрібна функція `metric_interval` з аргументом `versus`.

    Args:
        y_true: Справжні мітки тестових обʼєктів.
        pred_a: Мітки, які передбачила модель A, у тому самому порядку.
        pred_b: Мітки, які передбачила модель B.
        exact_labels: Як порівнювати схожі мітки; так само, як в `evaluate`.

    Returns:
        Різниця точностей, кількість розбіжностей і p-значення.

    Raises:
        ValueError: Стовпці порожні, мають різну довжину чи пропуски; замість міток передано
            ймовірності або виміри; прогнози називають класи інакше, ніж `y_true`; стовпці pandas
            мають той самий індекс у різному порядку.
        TypeError: З одного боку текст, а з другого — числа.

    Examples:
        >>> from konverty import compare_models
        >>> y_true = [1, 1, 1, 1, 0, 0, 0, 0]
        >>> pred_a = [1, 1, 1, 1, 0, 0, 0, 1]
        >>> pred_b = [1, 0, 0, 0, 0, 0, 0, 0]
        >>> print(compare_models(y_true, pred_a, pred_b))
        Різниця точностей A − B: +0.250 (правильно класифікувала лише A: 3, лише B: 1, n = 8; p = 0.625).
    """  # noqa: E501
    from scipy.stats import binom

    total = count_rows(y_true, "y_true")
    if total == 0:
        raise ValueError("y_true: немає жодного рядка. Передай мітки тестової вибірки.")
    truth = read_column(y_true, "y_true", total)
    a, b = read_predictions(truth, pred_a, "pred_a"), read_predictions(truth, pred_b, "pred_b")
    refuse_misordered({"y_true": y_true, "pred_a": pred_a, "pred_b": pred_b})
    if are_measurements(truth):
        raise ValueError(f"y_true: значення схожі на виміри, а не на класи. {FOR_REGRESSION}")
    key = class_key([label for one in (truth, a, b) for label in one.values.tolist()], exact_labels)
    truth = merge(truth, key)

    right_a = match(truth, a, key, "pred_a")[0] == truth.codes
    right_b = match(truth, b, key, "pred_b")[0] == truth.codes
    only_a, only_b = int((right_a & ~right_b).sum()), int((right_b & ~right_a).sum())
    # Were the models equally good, each disagreement would be a toss of a fair coin.
    p_value = min(1.0, 2 * float(binom.cdf(min(only_a, only_b), only_a + only_b, 0.5)))
    return Comparison(only_a, only_b, (only_a - only_b) / total, p_value, total)


def read_predictions(truth: Coded, predictions: Any, name: str) -> Coded:
    """Читає прогнози й перевіряє, що це такі самі мітки, як справжні."""
    predicted = read_column(predictions, name, len(truth.codes))
    labels, answers = truth.values.tolist(), predicted.values.tolist()
    if kinds(answers) - kinds(labels):
        raise TypeError(
            f"{name}: мітки мають інший тип, ніж в y_true, наприклад, текст замість чисел. "
            "Запиши їх однаково."
        )
    # A fraction that both sides use is a class like any other, such as a rating of 4.5.
    guessed, known = fractions(answers), fractions(labels)
    if guessed & known or not (guessed or any(0 < label < 1 for label in known)):
        return predicted
    culprit = name if guessed else "y_true"
    if (guessed and known) or not all(0 < number < 1 for number in guessed | known):
        raise ValueError(
            f"{culprit}: дробові числа схожі на виміри, а не на мітки. {FOR_REGRESSION}"
        )
    raise ValueError(
        f"{culprit}: дробові числа схожі на ймовірності, а не на мітки. Передай спершу справжні "
        "мітки, а далі результати predict, а не predict_proba. "
        "Самі ймовірності порівнює metric_interval."
    )


def required_test_size(accuracy: float, margin: float, *, level: float = 0.95) -> int:
    """Оцінює, скільки тестових обʼєктів треба, щоб межа похибки точності була `margin`.

    Оцінка спирається на нормальне наближення, тому надто оптимістична, коли на такому тесті
    очікується лише кілька помилок. У цьому разі перевір ширину через `accuracy_interval`.

    Args:
        accuracy: Очікувана точність, строго між 0 і 1. Не знаєш її — бери 0,5: це найгірший
            випадок.
        margin: Половина ширини інтервалу: `0.02` означає ±2 відсоткові пункти.
        level: Рівень довіри, строго між 0 і 1.

    Returns:
        Кількість обʼєктів, округлена вгору.

    Raises:
        ValueError: Якийсь аргумент не лежить строго між 0 і 1, або `margin` мізерно мале.
        TypeError: Якийсь аргумент не є числом.

    Examples:
        >>> from konverty import required_test_size
        >>> required_test_size(0.9, 0.02)
        865
    """
    accuracy, margin = read_share(accuracy, "accuracy", 0.9), read_share(margin, "margin", 0.02)
    z = quantile(read_share(level, "level", 0.95))
    try:
        return max(1, math.ceil(accuracy * (1 - accuracy) * (z / margin) ** 2))
    except OverflowError:
        raise ValueError(
            f"margin: межа похибки {margin} замала. Передай, наприклад, margin=0.02."
        ) from None


def quantile(level: float) -> float:
    """Скільки стандартних похибок відкласти в кожен бік: 1,96 для рівня 0,95."""
    return -NormalDist().inv_cdf((1 - level) / 2)
