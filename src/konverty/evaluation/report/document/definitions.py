"""Кожна метрика одним реченням."""

from konverty.evaluation.metrics.formulas import METRICS
from konverty.evaluation.report.phrases import named, uncapitalised
from konverty.evaluation.report.results import Results

MEANINGS = {
    "accuracy": "частка правильно класифікованих обʼєктів",
    "balanced_accuracy": "частка правильних відповідей у кожному класі, усереднена за класами",
    "precision": "частка справді позитивних серед обʼєктів, які модель назвала позитивними",
    "recall": "частка позитивних обʼєктів, які модель знайшла (чутливість)",
    "specificity": "частка негативних обʼєктів, які модель назвала негативними",
    "npv": "частка справді негативних серед обʼєктів, які модель назвала негативними",
    "f1": "середнє гармонійне влучності й повноти",
    "cost": "сумарна ціна пропусків і хибних тривог, поділена на кількість обʼєктів",
    "f1_macro": "середнє гармонійне влучності й повноти, усереднене за класами",
    "mcc": "коефіцієнт кореляції Метьюза між відповідями моделі й справжніми класами",
    "roc_auc": "ймовірність того, що позитивний обʼєкт дістане вищий бал, ніж негативний",
    "average_precision": "площа під кривою «влучність — повнота»",
    "brier": "середній квадрат похибки передбачених імовірностей",
    "log_loss": "середній логарифм імовірності справжнього класу, взятий зі знаком мінус",
    "mae": "середня абсолютна похибка прогнозу",
    "rmse": "корінь із середнього квадрата похибки прогнозу",
    "mape": "середня абсолютна похибка прогнозу, виражена в частках справжнього значення",
    "r2": "частка розкиду справжніх значень, яку пояснює прогноз",
    "mean": "середнє арифметичне оцінок усіх обʼєктів",
    "mean_loss": "середнє арифметичне оцінок усіх обʼєктів",
}


def definition(results: Results, name: str) -> str:
    is_main = name == results.main and len(results.metrics) > 1
    if (metric := results.named.get(name)) is None:
        which = "Головну метрику" if is_main else "Метрику"
        return f"{which} {named(name)} обчислено окремою функцією."
    # A scikit-learn function comes under its own name, and a fitted metric under another title.
    twins = [key for key, known in METRICS.items() if known.formula is metric.formula]
    meaning = MEANINGS[next((x for x in twins if METRICS[x].source == metric.source), name)]
    if metric.is_macro:
        meaning += "; її обчислено для кожного класу проти решти й усереднено"
    if metric.lower_is_better and not results.are_items:
        meaning += "; менше значення краще"
    title = results.title_of(name)
    if is_main:
        return f"Головна метрика — {uncapitalised(title)}, тобто {meaning}."
    return f"{title} — це {meaning}."
