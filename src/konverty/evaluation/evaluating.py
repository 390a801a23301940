"""`evaluate`: від прогнозів до звіту."""

import warnings
from collections.abc import Hashable, Iterable
from itertools import combinations
from typing import Any

from konverty.evaluation.intervals.bayesian import Cell
from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.intervals.measuring import Pair, compare, measure
from konverty.evaluation.intervals.own_metric import estimate_own
from konverty.evaluation.intervals.settings import read_settings
from konverty.evaluation.intervals.shortages import shortage
from konverty.evaluation.metrics.choice import implied_positive, read_metrics, recognise
from konverty.evaluation.metrics.formulas import Metric
from konverty.evaluation.metrics.functions import Function
from konverty.evaluation.predictions.held_out import Hints, read_held_out
from konverty.evaluation.predictions.slips import clipped_losses, slips, useless_models
from konverty.evaluation.report.caveats import heavy_tails, shortages
from konverty.evaluation.report.report import Report
from konverty.evaluation.report.results import Difference, Results, describe_test
from konverty.inputs.arrays import read_array
from konverty.inputs.columns import count_rows, listing, quote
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
    exact_labels: bool | None = None,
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
            апострофом, — це один клас, і звіт про це каже.
        predictions: Словник «назва моделі: прогнози» або таблиця зі стовпцем для кожної моделі.
            Прогнози — це мітки, числа, бали позитивного класу або таблиця ймовірностей, стовпці
            якої названо за класами. Стовпець, у якому є лише мітки класів, прочитано як мітки.
            Нулі й одиниці моделі, для якої задано поріг, — це ймовірності, як у дерева рішень.
        metrics: Назви метрик. Перша — головна: за нею порівняно моделі, тож обери її до тесту.
            Функція scikit-learn, як-от `accuracy_score`, дає те саме, що й її назва.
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
            Щоб довести перевагу, груп потрібно щонайменше шість. Схожі назви («П-017» і «П17»)
            пораховано разом; якщо це різні люди, передай номери: `pd.factorize(назви)[0]`.
        level: Рівень довіри, строго між 0 і 1.
        repeats: Кількість повторень бутстрепу, до 100 000. Що їх більше, то менше межі залежать
            від зерна.
        seed: Зерно генератора.
        note: Твоє власне застереження, наприклад, якого періоду стосується висновок. Воно
            потрапить у звіт разом із рештою.
        exact_labels: Потрібен, коли не видно, чи схожі мітки — один клас: «AA» й «Aa», «так» і
            «так.». `True` означає, що мітки різні, якщо їх записано по-різному, а `False` — що
            всі схожі мітки збігаються.

    Returns:
        Звіт, який можна надрукувати, намалювати й зберегти у Word.

    Raises:
        ValueError: Стовпці мають різну довжину, пропуски або той самий індекс у різному порядку;
            прогнози називають класи інакше, ніж `y_true`; схожі мітки можна зрозуміти двояко;
            метриці бракує `positive` чи `threshold`; названої метрики, моделі або класу немає.
        TypeError: Прогнози передано без назв моделей; замість чисел передано текст.

    Warns:
        ScoreWarning: Дані схожі на помилкові: модель називає невідомі мітки, бали стосуються
            іншого класу, −1 чи −100 стоїть замість мітки. Решта застережень є лише у звіті.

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
    asked, settings = read_metrics(metrics), read_settings(level, repeats, seed)
    truth = read_array(y_true, "y_true", count_rows(y_true, "y_true"))
    if positive is None and threshold is None:
        positive = implied_positive(asked, truth)
    chosen = recognise(asked, truth, predictions, positive)
    named = {name: metric for name, metric in chosen.items() if isinstance(metric, Metric)}
    sources = {metric.source for metric in named.values()}
    like_scikit_learn = all(map(callable, asked.values()))
    hints = Hints(sources, positive, threshold, exact_labels, like_scikit_learn)
    test = read_held_out(y_true, predictions, groups, hints)
    pairs = read_pairs(list(test.predictions), baseline)

    caveats = list(slips(test))
    for caveat in caveats:
        warnings.warn(caveat, ScoreWarning, stacklevel=2)

    measured = measure(test, named, settings)
    caveats += [*test.notes, *useless_models(test, test.predictions), *shortages(test, named)]
    caveats += [*heavy_tails(measured, named), *clipped_losses(test, sources)]
    caveats += [str(note)] if note else []
    scores: dict[Cell, Estimate] = {}
    for model in test.predictions:
        for name, metric in chosen.items():
            if isinstance(metric, Metric):
                scores[model, name] = measured.scores[model, name]
            else:
                scores[model, name], found = estimate_own(metric, test, settings, model)
                caveats += [f"{name}, модель {quote(model)}. {caveat}" for caveat in found]

    name, main = next(iter(chosen.items()))
    if isinstance(main, Metric):
        gaps, doubt = compare(test, measured, name, main, pairs, settings), shortage(test, main)
    else:
        gaps = {pair: estimate_own(main, test, settings, *pair)[0] for pair in pairs}
        doubt = "для власної метрики надійність інтервалу невідома"
    differences = [Difference(a, b, gap, doubt) for (a, b), gap in gaps.items()]
    summary = describe_test(test)
    return Report(Results(summary, list(chosen), named, scores, differences, caveats, settings))


def read_pairs(models: list[Hashable], baseline: Hashable) -> list[Pair]:
    """Складає пари «модель, суперник»."""
    if baseline is None:
        return list(combinations(models, 2))
    if not isinstance(baseline, Hashable):
        raise TypeError("baseline: передай назву моделі, а її прогнози додай у predictions.")
    if baseline not in models:
        raise ValueError(f"baseline: немає моделі {quote(baseline)}. Є: {listing(models, 20)}.")
    return [(model, baseline) for model in models if model != baseline]
