"""`evaluate`: від прогнозів до звіту."""

import warnings
from collections.abc import Hashable, Iterable
from itertools import combinations
from typing import Any

from konverty.evaluation.intervals.bayesian import Cell, Estimate
from konverty.evaluation.intervals.measuring import Pair, compare, measure
from konverty.evaluation.intervals.own_metric import resample
from konverty.evaluation.intervals.settings import Settings, read_repeats
from konverty.evaluation.intervals.shortages import doubts_about, heavy_tails, shortages
from konverty.evaluation.metrics.formulas import METRICS, Metric
from konverty.evaluation.metrics.functions import Function, name_of
from konverty.evaluation.predictions.held_out import read_held_out
from konverty.evaluation.predictions.slips import slips
from konverty.evaluation.report.report import Report
from konverty.evaluation.report.results import Difference, Results, describe_test
from konverty.inputs.arguments import read_integer, read_share
from konverty.inputs.columns import listing, quote
from konverty.scores import ScoreWarning


def evaluate(
    y_true: Any,
    predictions: Any,
    *,
    metrics: str | Function | Iterable[str | Function],
    positive: Any = None,
    threshold: Any = None,
    baseline: Hashable = None,
    groups: Any = None,
    level: float = 0.95,
    repeats: int = 2000,
    seed: int = 42,
    note: str = "",
) -> Report:
    """Оцінює кілька моделей за кількома метриками й складає звіт.

    Функція нічого не навчає й не добирає: їй потрібні лише готові прогнози на тесті. Значення
    метрик такі самі, як у scikit-learn. Інтервали дає баєсів бутстреп з уявними обʼєктами, тож
    вони не стягуються в точку, коли помилок у тесті мало. Інтервал показує, як результат залежить
    від того, хто потрапив у тест; випадковості самого навчання він не враховує.

    | Що дала модель | Які метрики доступні |
    |---|---|
    | мітки | `accuracy`, `balanced_accuracy`, `f1_macro` |
    | мітки, і задано `positive` | ще `precision`, `recall`, `specificity`, `f1` |
    | бали класу `positive` | `roc_auc`, `average_precision`; з `threshold` — і метрики міток |
    | ймовірності | усе, що й для балів, а ще `brier` і `log_loss` |
    | числа | `mae`, `rmse`, `r2` |

    Args:
        y_true: Справжні мітки або значення. Мітки, що різняться лише регістром, пробілами чи
            апострофом, — це один клас.
        predictions: Словник «назва моделі: прогнози» або таблиця зі стовпцем для кожної моделі.
            Прогнози — це мітки, числа, бали позитивного класу або таблиця ймовірностей, стовпці
            якої названо за класами. Стовпець, у якому є лише мітки класів, прочитано як мітки.
        metrics: Назви метрик. Перша — головна: за нею порівняно моделі, тож обери її до тесту.
            Можна додати й власну функцію `f(y_true, y_pred)`. Її інтервал буде таким, як у
            `metric_interval`, а різниця — без висновку. Якщо є поріг, функція дістає
            відповіді, а якщо немає — бали. Разом із балами, а також коли класів два і вони
            числові, позитивний клас стає одиницею, а решта — нулем.
        positive: Клас, який шукає модель; решта класів разом — негативні. Для міток 0 і 1 чи
            `False` і `True` його можна не називати.
        threshold: Поріг або словник порогів за моделями. Бал, не менший за поріг, означає
            позитивний клас. Обирай поріг на валідаційній вибірці, ніколи на тесті. Для таблиці
            ймовірностей без порога відповіддю є найімовірніший клас.
        baseline: Назва моделі, з якою порівняти решту. Без неї порівняно кожну пару. Що більше
            різниць, то ширші їхні інтервали, бо всі вони мають справджуватися разом.
        groups: Чий це рядок: пацієнта, автора, пристрою. Без груп інтервали будуть завузькими,
            якщо в однієї людини кілька рядків. Для часового ряду передай довгі відрізки часу.
        level: Рівень довіри, строго між 0 і 1.
        repeats: Кількість повторень бутстрепу. Що їх більше, то менше межі залежать від зерна.
        seed: Зерно генератора.
        note: Твоє власне застереження, наприклад, якого періоду стосується висновок. Воно
            потрапить у звіт разом із рештою.

    Returns:
        Звіт, який можна надрукувати, намалювати й зберегти у Word.

    Raises:
        ValueError: Стовпці мають різну довжину, пропуски або той самий індекс у різному порядку;
            прогнози називають класи інакше, ніж `y_true`; метриці бракує `positive` чи
            `threshold`; названої метрики, моделі або класу немає.
        TypeError: Прогнози передано без назв моделей; замість чисел передано текст.

    Warns:
        ScoreWarning: Дані схожі на помилкові: модель називає невідомі мітки, бали стосуються
            іншого класу, назви груп схожі між собою. Решта застережень є лише у звіті.

    Examples:
        >>> import numpy as np
        >>> from konverty import evaluate
        >>> rng = np.random.default_rng(0)
        >>> ill = rng.random(300) < 0.2
        >>> scores = {"ліс": rng.normal(2 * ill), "вік": rng.normal(0.5 * ill)}
        >>> report = evaluate(ill, scores, metrics=["roc_auc", "recall"], threshold=1)
        >>> report.scores.shape
        (4, 5)
        >>> report.differences[["model", "versus", "proven"]]
          model versus  proven
        0   ліс    вік    True
    """
    chosen = read_metrics(metrics)
    named = {name: metric for name, metric in chosen.items() if isinstance(metric, Metric)}
    level = read_share(level, "level", 0.95)
    settings = Settings(level, read_repeats(repeats, level), read_integer(seed, "seed", 0, 42))
    sources = {metric.source for metric in named.values()}
    test = read_held_out(y_true, predictions, sources, positive, threshold, groups)
    pairs = read_pairs(list(test.predictions), baseline)

    caveats = list(slips(test))
    for caveat in caveats:
        warnings.warn(caveat, ScoreWarning, stacklevel=2)

    measured = measure(test, named, settings)
    caveats += shortages(test, named) + heavy_tails(test, measured.skewed)
    caveats += [str(note)] if note else []
    scores: dict[Cell, Estimate] = {}
    for model in test.predictions:
        for name, metric in chosen.items():
            if isinstance(metric, Metric):
                scores[model, name] = measured.scores[model, name]
            else:
                scores[model, name], found = resample(metric, test, settings, model)
                caveats += [f"{name}, модель {quote(model)}. {caveat}" for caveat in found]

    name, main = next(iter(chosen.items()))
    if isinstance(main, Metric):
        gaps = compare(test, measured, name, main, pairs, level)
    else:
        gaps = {pair: resample(main, test, settings, *pair)[0] for pair in pairs}
    doubts = doubts_about(test, main)
    differences = [Difference(a, b, gap, doubts[a] or doubts[b]) for (a, b), gap in gaps.items()]
    return Report(
        Results(describe_test(test), list(chosen), scores, differences, caveats, settings)
    )


def read_metrics(metrics: Any) -> dict[str, Metric | Function]:
    """Знаходить метрики за назвами; власним функціям дає назви, що не повторюються."""
    chosen: dict[str, Metric | Function] = {}
    is_single = isinstance(metrics, str) or not isinstance(metrics, Iterable)
    for metric in [metrics] if is_single else metrics:
        if callable(metric):
            name = name_of(metric) or "власна метрика"
            is_taken = name in chosen or name in METRICS
            chosen[f"{name} ({len(chosen) + 1})" if is_taken else name] = metric
        elif isinstance(metric, str) and metric in METRICS:
            chosen[metric] = METRICS[metric]
        else:
            raise ValueError(f"metrics: немає метрики {quote(metric)}. Є: {', '.join(METRICS)}.")
    if not chosen or (isinstance(metrics, set) and len(chosen) > 1):  # a set has no first
        raise ValueError('metrics: передай список, головну метрику першою: ["roc_auc", "recall"].')
    return chosen


def read_pairs(models: list[Hashable], baseline: Hashable) -> list[Pair]:
    """Складає пари «модель, суперник»."""
    if baseline is None:
        return list(combinations(models, 2))
    if not isinstance(baseline, Hashable):
        raise TypeError("baseline: передай назву моделі, а її прогнози додай у predictions.")
    if baseline not in models:
        raise ValueError(f"baseline: немає моделі {quote(baseline)}. Є: {listing(models, 20)}.")
    return [(model, baseline) for model in models if model != baseline]
