"""Обрана модель: її відповіді, поріг і те, з чим вона змагалася."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.pipeline import Pipeline

from konverty.inputs.task import read_costs
from konverty.notation import shortest_between, significant

if TYPE_CHECKING:
    from konverty.choosing.validation import CrossValidation

SCORED = "roc_auc", "average_precision"
TYPO = 10  # a smaller class may be a mistyped label, so it gets no more favour than one this large


class Trial(NamedTuple):
    """Один варіант моделі та його результат на валідації."""

    parameters: dict[str, Any]
    model: Any
    pipeline: Pipeline
    out_of_fold: pd.Series
    score: float


@dataclass(frozen=True, repr=False)
class Choice:
    """Переможець крос-валідації. `print` покаже оцінки всіх кандидатів і дібрані параметри.

    Attributes:
        name: Його назва.
        model: Конвеєр, навчений на всіх робочих рядках.
        parameters: Дібрані параметри.
        out_of_fold: Прогнози поза фолдом; індекс — позиції робочих рядків.
    """

    name: str
    model: Pipeline
    parameters: dict[str, Any]
    out_of_fold: pd.Series
    trials: dict[str, list[Trial]]  # each candidate's variants, the best first
    validation: "CrossValidation"
    of_features: bool

    def predict(self, X: pd.DataFrame | pd.Series) -> Any:
        """Дає для `roc_auc` і `average_precision` бали, а для решти метрик — відповіді.

        За `balanced_accuracy` усі класи важать однаково, тож відповіддю є клас, імовірність якого
        найбільша відносно його частки. Модель без імовірностей чи з `class_weight` обирає сама.
        """
        return predict(self.model, by_text(X), self.validation.metric, self.validation.y)

    def threshold(self, costs: tuple[float, float] | None = None) -> float:
        """Обирає поріг за прогнозами поза фолдом.

        Args:
            costs: Ціна пропуску й ціна хибної тривоги: поріг дасть найменші збитки. Без них він
                дасть найбільшу суму чутливості й специфічності.
        """
        truth = self.validation.y[self.out_of_fold.index]
        alarms, found, cuts = metrics.roc_curve(truth, self.out_of_fold, drop_intermediate=False)
        losses = (1 - found) + alarms
        if costs is not None:
            miss, alarm = read_costs(costs)
            losses = miss * truth.sum() * (1 - found) + alarm * (truth == 0).sum() * alarms
        cheapest = np.argmin(losses)
        cuts = np.append(cuts, cuts[-1])
        cuts[0] = max(1, cuts[1])  # no alarms at all; scikit-learn puts infinity here
        return shortest_between(cuts[cheapest + 1], cuts[cheapest])

    def __repr__(self) -> str:
        lines = []
        for name, (best, *_) in self.trials.items():
            chosen = ", ".join(f"{key}={value}" for key, value in best.parameters.items())
            lines.append(f"  {name}: {significant(best.score)}{f' ({chosen})' if chosen else ''}")
        judge = "Крос-валідація" if len(self.validation.folds) > 1 else "Валідація"
        return "\n".join([f"{judge} обрала «{self.name}»:", *lines])


def by_text(X: Any) -> Any:
    """Робить назви стовпців текстом: число, як-от рік, scikit-learn прочитав би як позицію."""
    return X.rename(columns=str) if X.ndim == 2 else X


def predict(model: Pipeline, X: Any, metric: str, known: pd.Series) -> Any:
    """Дає те, що потрібно метриці: бали, числа або класи. `known` — навчальні мітки."""
    if metric in SCORED:
        if hasattr(model, "predict_proba"):
            return model.predict_proba(X)[:, 1]
        return getattr(model, "decision_function", model.predict)(X).astype(float)
    if metric != "balanced_accuracy" or not evens_out(model):
        return model.predict(X)
    # Every class counts alike, so the answer is the one whose probability most exceeds its share.
    classes, sizes = np.unique(known, return_counts=True)
    return classes[np.argmax(model.predict_proba(X) / np.maximum(sizes, TYPO), axis=1)]


def evens_out(model: Pipeline) -> bool:
    """Чи зрівнювати класи за модель? Якщо вона має ваги класів, то вже зробила це сама."""
    weights = [x for name, x in model.get_params().items() if name.endswith("class_weight")]
    return hasattr(model, "predict_proba") and not any(weights)
