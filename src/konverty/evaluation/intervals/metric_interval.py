"""Довірчий інтервал для будь-якої метрики: бутстреп за рядками або за цілими групами."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np

from konverty.evaluation.intervals.measuring import compare, measure
from konverty.evaluation.intervals.pitfalls import in_one_spelling, refuse_misreadings
from konverty.evaluation.intervals.resampling import Resampled, on_whole_test, resample
from konverty.evaluation.intervals.scoring import Scoring
from konverty.evaluation.intervals.settings import Settings, read_settings
from konverty.evaluation.intervals.shortages import FEWEST_UNITS, shortage
from konverty.evaluation.metrics.choice import fitted
from konverty.evaluation.metrics.functions import (
    Function,
    fixed_weights,
    known_metric,
    name_of,
    positive_of,
    require_metric,
)
from konverty.evaluation.predictions.held_out import Hints, read_held_out
from konverty.evaluation.predictions.slips import clipped_losses, unlabelled, useless_models
from konverty.inputs.arrays import by_name, read_array
from konverty.inputs.columns import Coded, count_rows, refuse_misordered
from konverty.inputs.identifiers import read_units
from konverty.notation import decimals_for_bounds, describe_bounds
from konverty.scores import ScoreWarning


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
        caveats: Застереження: що варто знати, читаючи цей інтервал.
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
    metric: Function,
    y_true: Any,
    y_pred: Any,
    *,
    versus: Any = None,
    groups: Any = None,
    level: float = 0.95,
    repeats: int = 2000,
    seed: int = 42,
    exact_labels: bool | None = None,
) -> MetricInterval:
    """Рахує будь-яку метрику й довірчий інтервал для неї.

    Якщо це функція scikit-learn, для якої `evaluate` має назву, як-от `f1_score`, інтервал буде
    той самий, що й там. Для решти метрик функція багато разів витягує з тесту бутстреп-вибірку:
    стільки ж незалежних одиниць, але навмання і з поверненням. На кожній вона рахує метрику, а
    найменші й найбільші значення відрізає. Що менше одиниць, то менше вона відрізає: це
    розширений процентильний інтервал ([Hesterberg, 2014](https://arxiv.org/abs/1411.5279)).
    Коли метрика класифікації тримається на кількох обʼєктах, до частини вибірок додано помилку,
    якої тест не показав.

    Одиниця — це рядок, а якщо передано `groups`, то ціла група. Коли в пацієнта багато рядків,
    без `groups` інтервал вийде завузьким. Саму метрику завжди пораховано за рядками, тож
    більша група важить у ній більше.

    Інтервал показує, як результат залежить від того, хто потрапив у тест. Він чесний, якщо тест
    не брав участі у виборі моделі. Рідкісних великих помилок у власній метриці регресії він не
    передбачить, тож замість середнього квадрата помилки бери RMSE.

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
            числа, ймовірності або таблиця зі стовпцем для кожного класу. Названі стовпці
            прочитано за назвами.
        versus: Прогнози другої моделі, наприклад базової. Тоді результат — метрика `y_pred`
            мінус метрика `versus` на тих самих бутстреп-вибірках. Якщо інтервал містить нуль,
            тест не показав, котра модель краща.
        groups: Чий це рядок: пацієнта, автора, пристрою. Для часового ряду передай довгі
            відрізки часу, наприклад місяці.
        level: Рівень довіри, строго між 0 і 1.
        repeats: Кількість бутстреп-вибірок. Для рівня 0,95 потрібно щонайменше 100, для
            0,99 — 500; найбільше — 100 000. Що їх більше, то менше межі залежать від зерна.
            Якщо чекати довго, у терміналі чи блокноті зʼявиться смужка поступу.
        seed: Зерно генератора.
        exact_labels: Як порівнювати схожі мітки; так само, як в `evaluate`.

    Returns:
        Значення метрики й межі інтервалу.

    Raises:
        ValueError: Стовпці мають різну довжину або пропуски; одиниць менше за дві; метрика
            не визначена на самому тесті або на понад 5% бутстреп-вибірок. «Не визначена»
            означає, що вона дає помилку, NaN чи нескінченність або що про це попереджає
            scikit-learn. А також коли видно, що результат був би хибним: стовпці pandas
            упорядковано по-різному, прогнози називають класи інакше, позитивним став не той клас,
            MAPE ділить на нуль, метрика залежить від порядку рядків або так зміщена, що її
            значення лежить поза інтервалом.
        TypeError: `metric` не є функцією метрики, як-от результат `make_scorer`, або інший
            аргумент має не той тип.

    Warns:
        ScoreWarning: Одиниць менше за шість; частину бутстреп-вибірок відкинуто; інтервал не має
            ширини; схожі мітки чи назви груп пораховано разом; дані схожі на помилкові. Те саме
            застереження потрапить і в речення для звіту.

    Examples:
        >>> import numpy as np
        >>> from sklearn.metrics import mean_absolute_error as mae
        >>> from konverty import metric_interval
        >>> pulse = np.arange(60, 100)
        >>> model = pulse + pulse % 7 - 3
        >>> print(metric_interval(mae, pulse, model))  # doctest: +NORMALIZE_WHITESPACE
        Значення метрики mean_absolute_error: 1.775 (95% довірчий інтервал
        від 1.426 до 2.101, бутстреп за 40 рядками).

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
    settings, n = read_settings(level, repeats, seed), count_rows(y_true, "y_true")
    predictions = {"y_pred": y_pred} | ({} if versus is None else {"versus": versus})
    weights = fixed_weights(metric)
    refuse_misordered({"y_true": y_true, **predictions, "groups": groups, "sample_weight": weights})
    truth = read_array(y_true, "y_true", n)
    weights = None if weights is None else read_array(weights, "sample_weight", n)
    models = [
        Scoring(
            name,
            metric,
            truth,
            by_name(read_array(answers, name, n), truth, answers, y_true),
            weights,
        )
        for name, answers in predictions.items()
    ]
    owners, caveats = read_units(groups, n)
    units = n if owners is None else len(owners.values)
    models, merged = in_one_spelling(models, exact_labels)

    found = as_in_evaluate(models, owners, settings) or resample(models, owners, settings)
    refuse_misreadings(models, np.arange(n) if owners is None else owners.codes)
    caveats += merged + found.caveats
    if units < FEWEST_UNITS:
        caveats.append(f"Незалежних одиниць лише {units}: для висновків цього замало.")
    for caveat in caveats:
        warnings.warn(caveat, ScoreWarning, stacklevel=2)
    return MetricInterval(
        *found.estimate[:3],
        units,
        settings.level,
        name_of(metric),
        grouped=groups is not None,
        paired=versus is not None,
        dropped=found.dropped,
        caveats=tuple(caveats),
    )


def as_in_evaluate(
    models: list[Scoring], groups: Coded | None, settings: Settings
) -> Resampled | None:
    """Рахує інтервал, як `evaluate`, якщо на цих даних функція збігається з метрикою переліку."""
    function, truth = models[0].metric, models[0].truth
    if (metric := known_metric(function)) is None or truth.ndim > 1:
        return None
    values, _ = on_whole_test(models)
    positive = positive_of(function, np.unique(truth)[:3].tolist())
    hints = Hints({metric.source}, positive, exact_labels=True, like_scikit_learn=True)
    answers = {model.name: model.answers for model in models}
    test = read_held_out(truth, answers, None if groups is None else groups.codes, hints)
    metric = fitted(metric, test)
    measured = measure(test, {"": metric}, settings)
    scores = [measured.scores[name, ""] for name in answers]
    if not np.allclose([score.value for score in scores], values, rtol=1e-4):
        return None  # such as a zero that `zero_division` puts for a missing value
    caveats = [
        *unlabelled(test),
        *useless_models(test, ["y_pred"]),
        *clipped_losses(test, hints.sources),
    ]
    if len(models) == 1:
        return Resampled(scores[0], 0, caveats)
    [gap] = compare(test, measured, "", metric, [("y_pred", "versus")], settings).values()
    lack = shortage(test, metric) if test.units.max() + 1 >= FEWEST_UNITS else ""
    return Resampled(gap, 0, caveats + ([f"Переваги так не довести, бо {lack}."] if lack else []))
