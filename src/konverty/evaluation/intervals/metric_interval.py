"""Довірчий інтервал для будь-якої метрики: бутстреп за рядками або за цілими групами."""

import math
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from konverty.evaluation.intervals.pitfalls import Scoring, few_errors, misreadings, order_matters
from konverty.evaluation.intervals.resampling import describe_dropped, resamples, score_all
from konverty.evaluation.intervals.settings import read_repeats
from konverty.evaluation.intervals.student import expanded_tail
from konverty.evaluation.metrics.functions import fixed_weights, name_of, require_metric
from konverty.inputs.arguments import read_integer, read_share
from konverty.inputs.arrays import read_array
from konverty.inputs.columns import (
    count_rows,
    misordered,
)
from konverty.inputs.identifiers import lookalikes, read_units
from konverty.notation import decimals_for_bounds, describe_bounds
from konverty.progress import progress
from konverty.scores import ScoreWarning

FEW_UNITS = 10


@dataclass(frozen=True)
class MetricInterval:
    """Значення метрики з довірчим інтервалом.

    `print(interval)` друкує речення для звіту, а за ним — застереження, якщо вони є.

    Attributes:
        value: Метрика на всіх даних; якщо передано `versus`, то різниця метрик.
        low: Нижня межа інтервалу.
        high: Верхня межа інтервалу.
        units: Кількість незалежних одиниць: рядків або груп.
        level: Рівень довіри.
        metric: Назва функції метрики; для `lambda` порожня.
        grouped: Чи були одиницями групи.
        paired: Чи це різниця двох моделей.
        dropped: Скільки бутстреп-вибірок відкинуто, бо метрика на них не визначена.
        caveats: Застереження: чому інтервалу не можна цілком довіряти.
    """

    value: float
    low: float
    high: float
    units: int
    level: float
    metric: str = ""
    grouped: bool = False
    paired: bool = False
    dropped: int = 0
    caveats: tuple[str, ...] = ()

    def __str__(self) -> str:
        number = f"{'+' if self.paired else ''}z.{decimals_for_bounds(self.low, self.high)}f"
        metric = f"метрики {self.metric}".strip()
        difference = f"Різниця {metric} між першою і другою моделями"
        subject = difference if self.paired else f"Значення {metric}"
        one, many = ("групою", "групами") if self.grouped else ("рядком", "рядками")
        noun = one if self.units % 10 == 1 and self.units % 100 != 11 else many
        sentence = (
            f"{subject}: {self.value:{number}} "
            f"({describe_bounds(self.low, self.high, self.level, number)}, "
            f"бутстреп за {self.units} {noun})."
        )
        return " ".join([sentence, *self.caveats])


def metric_interval(
    metric: Callable[[Any, Any], Any],
    y_true: Any,
    y_pred: Any,
    *,
    versus: Any = None,
    groups: Any = None,
    level: float = 0.95,
    repeats: int = 2000,
    seed: int = 42,
) -> MetricInterval:
    """Рахує будь-яку метрику й довірчий інтервал для неї.

    Функція багато разів витягує з тесту бутстреп-вибірку: стільки ж незалежних одиниць, але
    навмання і з поверненням. На кожній вона рахує метрику, а найменші й найбільші значення
    відрізає. Що менше одиниць, то менше вона відрізає: це розширений процентильний інтервал
    ([Hesterberg, 2014](https://arxiv.org/abs/1411.5279)).

    Одиниця — це рядок, а якщо передано `groups`, то ціла група. Коли в пацієнта багато рядків,
    без `groups` інтервал вийде завузьким. Саму метрику завжди пораховано за рядками, тож
    більша група важить у ній більше.

    Інтервал показує, як результат залежить від того, хто потрапив у тест. Він чесний, якщо тест
    не брав участі у виборі моделі. Коли одиниць мало, він усе ж завузький: у нашому моделюванні
    95% інтервал накривав справжнє значення приблизно в 95 випадках зі 100 для сорока груп,
    у 93 — для десяти і у 87 — для пʼяти. Завузький він і тоді, коли метрика тримається на
    кількох обʼєктах, хоч рядків багато: приблизно 91 зі 100 для ROC AUC 0,96 із сорока
    позитивними обʼєктами і стільки ж для F1 із пʼятьма. Коли в якомусь класі лише кілька
    помилок, функція про це попередить, а для ймовірностей — ні. Метрики рідкісного класу
    надійніше рахує `evaluate`.

    Метрика має брати всі стовпці зі своїх аргументів, бо стовпець, узятий ззовні, не потрапить
    у бутстреп-вибірку. Метриці scikit-learn ваги передай так:
    `partial(accuracy_score, sample_weight=weights)`. Тоді функція витягне їх разом із рядками.
    Як дати ще один стовпець власній метриці, показує останній приклад.

    Args:
        metric: Функція `f(y_true, y_pred)`, що повертає одне число: `f1_score`,
            `roc_auc_score`, `mean_absolute_error` або твоя власна. Вона дістає масиви numpy.
            Інші її аргументи задай через `functools.partial(f1_score, average="macro")`.
        y_true: Справжні мітки або значення тестових обʼєктів.
        y_pred: Прогнози в тому самому порядку й у тому вигляді, якого потребує метрика: мітки,
            числа, ймовірності або таблиця зі стовпцем для кожного класу.
        versus: Прогнози другої моделі, наприклад базової. Тоді результат — метрика `y_pred`
            мінус метрика `versus` на тих самих бутстреп-вибірках. Якщо інтервал містить нуль,
            тест не показав, котра модель краща.
        groups: Чий це рядок: пацієнта, автора, пристрою. Для часового ряду передай довгі
            відрізки часу, наприклад місяці.
        level: Рівень довіри, строго між 0 і 1.
        repeats: Кількість бутстреп-вибірок. Для рівня 0,95 потрібно щонайменше 100, для
            0,99 — 500; найбільше — 10⁸. Що їх більше, то менше межі залежать від зерна. Якщо
            чекати довго, у терміналі чи блокноті зʼявиться смужка поступу.
        seed: Зерно генератора.

    Returns:
        Значення метрики й межі інтервалу.

    Raises:
        ValueError: Стовпці мають різну довжину або пропуски; одиниць менше за дві; метрика
            не визначена на самому тесті або на понад 5% бутстреп-вибірок. «Не визначена»
            означає, що вона дає помилку, NaN чи нескінченність або що про це попереджає
            scikit-learn.
        TypeError: `metric` не є функцією метрики, як-от результат `make_scorer`, або інший
            аргумент має не той тип.

    Warns:
        ScoreWarning: Інтервал може бути завузьким: одиниць менше за десять, помилок у класі
            замало, частину бутстреп-вибірок відкинуто. Інтервал не має ширини або не містить
            самого значення. Метрика могла хибно прочитати дані: мітки чи назви груп записано
            по-різному, стовпці pandas упорядковано по-різному, позитивним став не той клас,
            MAPE ділить на нуль, результат залежить від порядку рядків. Те саме застереження
            потрапить і в речення для звіту.

    Examples:
        >>> import numpy as np
        >>> from sklearn.metrics import mean_absolute_error as mae
        >>> from konverty import metric_interval
        >>> pulse = np.arange(60, 100)
        >>> model = pulse + pulse % 7 - 3
        >>> print(metric_interval(mae, pulse, model))  # doctest: +NORMALIZE_WHITESPACE
        Значення метрики mean_absolute_error: 1.775 (95% довірчий інтервал
        від 1.425 до 2.100, бутстреп за 40 рядками).

        По два рядки на пацієнта, і порівняння з базовою моделлю, яка завжди каже 80:

        >>> import numpy as np
        >>> from sklearn.metrics import mean_absolute_error as mae
        >>> from konverty import metric_interval
        >>> pulse, patients = np.arange(60, 100), np.arange(40) // 2
        >>> model, baseline = pulse + pulse % 7 - 3, np.full(40, 80)
        >>> gain = metric_interval(mae, pulse, model, versus=baseline, groups=patients)
        >>> gain.units, gain.high < 0
        (20, True)

        Метриці потрібен ще один стовпець. Передай замість `y_true` номери рядків і бери за ними
        все, що треба:

        >>> import numpy as np
        >>> from konverty import metric_interval
        >>> demand, price = np.arange(60, 100), np.arange(40) % 5 + 1
        >>> def loss(rows, forecast):
        ...     return np.mean(price[rows] * abs(demand[rows] - forecast))
        >>> metric_interval(loss, np.arange(40), np.full(40, 80)).value
        30.0
    """
    require_metric(metric)
    level = read_share(level, "level", 0.95)
    repeats = read_repeats(repeats, level)
    rng = np.random.default_rng(read_integer(seed, "seed", 0, example=42))

    n = count_rows(y_true, "y_true")
    predictions = {"y_pred": y_pred} | ({} if versus is None else {"versus": versus})
    models = read_models(metric, y_true, predictions, n)
    owners, units = read_units(groups, n)

    samples = progress(resamples(owners, units, repeats, rng), repeats)
    value, scores, failure = score_all(models, samples)
    dropped = repeats - len(scores)
    caveats = order_matters(models[0], spread=float(np.std(scores or [0])))
    if failure is not None:
        caveats.append(describe_dropped(failure, dropped, repeats, hints=caveats))
    tail = expanded_tail(level, units)
    low, high = np.quantile(scores, [tail, 1 - tail]).tolist()

    columns = {"y_true": y_true, **predictions, "groups": groups}
    caveats += misordered(columns | {"sample_weight": fixed_weights(metric)})
    caveats += misreadings(models, predictions)
    caveats += weaknesses(value, low, high, units)
    if not caveats:  # worth telling only of an interval that looks sound
        doubts = (doubt for model in models for doubt in few_errors(model, owners, high - low))
        caveats += islice(doubts, 1)
    caveats += [] if owners is None else lookalikes(owners)
    for caveat in caveats:
        warnings.warn(caveat, ScoreWarning, stacklevel=2)
    grouped, paired = groups is not None, versus is not None
    return MetricInterval(
        value, low, high, units, level, name_of(metric), grouped, paired, dropped, tuple(caveats)
    )


def read_models(metric: Any, y_true: Any, predictions: dict[str, Any], n: int) -> list[Scoring]:
    """Читає все, що дістане метрика, окремо для кожної моделі."""
    truth, weights = read_array(y_true, "y_true", n), fixed_weights(metric)
    weights = None if weights is None else read_array(weights, "sample_weight", n)
    return [
        Scoring(name, metric, truth, read_array(answers, name, n), weights)
        for name, answers in predictions.items()
    ]


def weaknesses(value: float, low: float, high: float, units: int) -> Iterator[str]:
    """Каже, чому інтервалу не можна цілком довіряти."""
    if units < FEW_UNITS:
        yield f"Незалежних одиниць лише {units}, тож інтервал, найімовірніше, завузький."
    if math.isclose(low, high):
        yield (
            "Інтервал не має ширини, бо метрика майже не змінюється між бутстреп-вибірками, "
            "але це не робить оцінку точною. Для частки правильних відповідей "
            "скористайся accuracy_interval, а для інших метрик — evaluate."
        )
    if not math.isclose(value, np.clip(value, low, high)):
        yield (
            "Значення лежить поза власним інтервалом: на бутстреп-вибірках метрика зміщена, тож "
            "межам довіряти не можна. Так буває, коли вибірці бракує рідкісного класу, а "
            "zero_division ставить за нього нуль; тоді скористайся evaluate."
        )
