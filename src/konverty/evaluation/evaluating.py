"""`evaluate`: від прогнозів до звіту."""

import warnings
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from konverty.evaluation.assessing import assess
from konverty.evaluation.intervals.settings import read_settings
from konverty.evaluation.metrics.choice import (
    fitted,
    implied_positive,
    priced,
    read_metrics,
    recognise,
    require_truth,
)
from konverty.evaluation.metrics.formulas import Metric
from konverty.evaluation.metrics.functions import Function
from konverty.evaluation.predictions.held_out import Hints, read_held_out, read_models
from konverty.evaluation.predictions.slips import refuse_opposed_runs, slips
from konverty.evaluation.report.report import Report
from konverty.evaluation.report.results import Origin
from konverty.evaluation.report.study import Study
from konverty.inputs.arrays import read_array
from konverty.inputs.columns import count_rows
from konverty.inputs.origin import changes_in, title_of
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
    runs: Mapping[Any, Iterable[Any]] | None = None,
    folds: Any = None,
    by: Any = None,
    study: Study | None = None,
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
    від того, хто потрапив у тест. Випадковість навчання він враховує лише з `runs`.

    | Що дала модель | Які метрики доступні |
    |---|---|
    | мітки | `accuracy`, `balanced_accuracy`, `f1_macro`, `mcc` |
    | мітки, і задано `positive` | ще `precision`, `recall`, `specificity`, `npv`, `f1` |
    | те саме, і в `study` є `costs` | ще `cost`: середні збитки на обʼєкт |
    | бали класу `positive` | `roc_auc`, `average_precision`; з `threshold` — і метрики міток |
    | ймовірності | усе, що й для балів, а ще `brier` і `log_loss` |
    | таблицю ймовірностей | те саме; без `positive` метрики балів усереднено за класами |
    | числа | `mae`, `rmse`, `r2`, `mape` (частка; без нулів у `y_true`) |
    | готову оцінку кожного обʼєкта | `mean`, а якщо менше — краще, то `mean_loss` |

    Args:
        y_true: Справжні мітки або значення. Мітки, що різняться лише регістром, пробілами чи
            апострофом, — це один клас, і звіт про це каже. Для готових оцінок, як-от Dice чи
            балів судді, передай `None`.
        predictions: Словник «назва моделі: прогнози» або таблиця зі стовпцем для кожної моделі.
            Прогнози — це мітки, числа, бали позитивного класу або таблиця ймовірностей, стовпці
            якої названо за класами. Стовпець, у якому є лише мітки класів, прочитано як мітки.
            Нулі й одиниці моделі, для якої задано поріг, — це ймовірності, як у дерева рішень.
        metrics: Назви метрик. Перша — головна: за нею порівняно моделі, тож обери її до тесту.
            Функція scikit-learn, як-от `accuracy_score`, дає те саме, що й її назва.
            Можна додати й власну функцію `f(y_true, y_pred)`. Її інтервал буде таким, як у
            `metric_interval`, а різниця — без висновку. Якщо є поріг, функція дістає
            відповіді, а якщо немає — бали. Разом із балами, а також коли класів два і вони
            числові, позитивний клас стає одиницею, а решта — нулем. Функція scikit-learn, якій
            потрібні мітки, дістає з таблиці ймовірностей найімовірніший клас.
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
        runs: Котрі прогнози є запусками одного способу навчання з різними зернами:
            `{"мережа": ["м1", "м2", "м3"]}`. Тоді таблиці, `baseline` і висновки стосуються
            способів: значення усереднено за запусками, а інтервал враховує й розкид між ними.
            Із власною функцією метрики не поєднується.
        folds: Фолд кожного рядка, якщо прогнози дала крос-валідація. Метрики буде пораховано за
            всіма рядками разом, а інтервали розширено. Якщо крос-валідацію повторено, запиши
            повтори один під одним і передай у `groups` номер обʼєкта або його групу.
        by: Підгрупа кожного рядка, як-от стать чи лікарня; до 50 підгруп. Головну метрику буде
            пораховано для кожної окремо. Обирай цей стовпець до того, як побачиш результат.
        study: Відомості для опису методу у Word: розбиття, кандидати, параметри. Що змінила
            функція `read_table`, звіт дізнається з самих стовпців.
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
            метриці бракує `positive` чи `threshold`; названої метрики, моделі або класу немає;
            група потрапила в кілька фолдів.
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
    if not isinstance(study, Study | None):
        raise TypeError('study: передай Study, як-от Study(data="Знімки зібрано у 2025 році.").')
    study = study or Study()
    require_truth(asked, y_true)
    chosen = asked = priced(asked, study.costs)
    if y_true is not None:
        truth = read_array(y_true, "y_true", count_rows(y_true, "y_true"))
        if positive is None and threshold is None:
            positive = implied_positive(asked, truth)
        chosen = recognise(asked, truth, predictions, positive)
    sources = {metric.source for metric in chosen.values() if isinstance(metric, Metric)}
    hints = Hints(sources, positive, threshold, exact_labels, all(map(callable, asked.values())))
    test = read_held_out(y_true, predictions, groups, hints, runs, folds, by)
    chosen = {name: fitted(m, test) if isinstance(m, Metric) else m for name, m in chosen.items()}

    refuse_opposed_runs(test)
    suspicions = list(slips(test))
    for suspicion in suspicions:
        warnings.warn(suspicion, ScoreWarning, stacklevel=2)
    results = assess(test, chosen, baseline, settings)
    caveats = [*suspicions, *results.caveats, *([str(note)] if note else [])]
    changes = changes_in([y_true, *read_models(predictions).values()])
    origin = Origin(title_of(groups), title_of(by), changes)
    return Report(replace(results, caveats=caveats, study=study, origin=origin))
