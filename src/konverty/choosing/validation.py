"""Крос-валідація: кожен кандидат навчається на тих самих фолдах, і перемагає найкращий."""

import warnings
from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn import metrics, model_selection
from sklearn.base import clone
from sklearn.exceptions import ConvergenceWarning

from konverty.choosing.candidates import Variant, for_table, for_texts, rules, shapes, variants
from konverty.choosing.choice import SCORED, Choice, Trial, by_text, predict
from konverty.inputs.columns import Ints
from konverty.inputs.task import require_learnable, require_models, require_work

METRICS = {
    "balanced_accuracy": metrics.balanced_accuracy_score,
    "accuracy": metrics.accuracy_score,
    "f1_macro": partial(metrics.f1_score, average="macro"),
    "roc_auc": metrics.roc_auc_score,
    "average_precision": metrics.average_precision_score,
    "mae": metrics.mean_absolute_error,
    "rmse": metrics.root_mean_squared_error,
}
ERRORS = "mae", "rmse"


def five_folds(y: Any, groups: Any = None, *, stratify: bool = True) -> list[tuple[Ints, Ints]]:
    """Ділить позиції рядків на пʼять фолдів: зберігає частки класів і не розриває груп."""
    require_learnable(y, groups, are_classes=stratify)
    if stratify and groups is not None:
        return list(model_selection.StratifiedGroupKFold().split(y, y, groups))
    if stratify:
        return list(model_selection.StratifiedKFold(shuffle=True, random_state=0).split(y, y))
    groups = np.arange(len(y)) if groups is None else groups
    return list(model_selection.GroupKFold(shuffle=True, random_state=0).split(y, y, groups))


class CrossValidation:
    """Обирає найкращого з кандидатів на робочих рядках і навчає його на них усіх.

    Попередня обробка навчається всередині кожного фолда: пропуски в числах стають середнім, числа
    стандартизуються, а кожна категорія дістає свій стовпець. Тексти стають вагами слів (TF-IDF).
    Твій конвеєр дістає числа без масштабування, а якщо сам заповнює пропуски, то й із пропусками.
    Якщо в ньому є `ColumnTransformer` чи власний словник, він дістає дані без жодних змін.

    Args:
        X: Ознаки робочих рядків: таблиця pandas або один стовпець текстів.
        y: Їхні відповіді. Для `roc_auc` і `average_precision` — результат `is_positive`.
        metric: `balanced_accuracy`, `accuracy`, `f1_macro`, `roc_auc`, `average_precision`, `mae`
            або `rmse`.
        categories: Стовпці категорій, записаних числами. Текстові стовпці є категоріями й так.
        groups: Чий це рядок. Фолди не розривають груп.
        folds: Власні фолди замість `five_folds`: пари позицій, як у `Split.cv`.

    Raises:
        ValueError: Клас лише один, мітки схожі на виміри або для пʼяти фолдів замало даних.

    Examples:
        >>> import pandas as pd
        >>> from sklearn.model_selection import GridSearchCV
        >>> from sklearn.neighbors import KNeighborsClassifier
        >>> from konverty import moons
        >>> X, y = moons()
        >>> cv = CrossValidation(pd.DataFrame(X, columns=["а", "б"]), y, "accuracy")
        >>> search = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": [1, 25]})
        >>> cv.best_model({"сусіди": search}).parameters
        {'n_neighbors': 25}
    """

    def __init__(
        self,
        X: pd.DataFrame | pd.Series,
        y: Any,
        metric: str,
        *,
        categories: Collection[str] = (),
        groups: Any = None,
        folds: Any = None,
    ) -> None:
        if metric not in METRICS:
            raise ValueError(f"metric: обери одну з цих назв: {', '.join(METRICS)}.")
        require_work(X, y, groups, two_classes=metric in SCORED)
        if folds:  # `five_folds` checks this itself
            require_learnable(y, groups, are_classes=metric not in ERRORS)
        self.X, self.y = by_text(X), pd.Series(np.asarray(y).tolist())
        self.metric, self.groups = metric, groups
        self.folds = folds or five_folds(self.y, groups, stratify=metric not in ERRORS)
        self.features, self.categories = [], list(map(str, categories))
        if self.X.ndim == 2:
            self.features = list(self.X)
            self.categories += list(self.X.select_dtypes(exclude="number"))

    def best_model(self, models: Mapping[str, Any]) -> Choice:
        """Обирає з-поміж моделей scikit-learn: `{"ліс": RandomForestClassifier()}`.

        Годяться й конвеєри, і `GridSearchCV` чи `RandomizedSearchCV`. Кожен варіант параметрів
        перевірено на тих самих фолдах і за тією самою метрикою; `cv` і `scoring` пошуку не діють.
        """
        require_models(models, taken=[f"лише {name}" for name in self.features] or rules(2))
        trials = {name: self._try(variants(models[name]), self.features) for name in models}
        return self._choose(trials, of_features=False)

    def best_feature(self) -> Choice:
        """Обирає базову модель: найкращу окрему ознаку й форму її звʼязку з відповіддю.

        Для текстів це найкраще з двох правил: за довжиною або за одним словом на клас.
        """
        if not self.features:
            simple = rules(self.y.nunique())
            trials = {name: self._try([({}, rule)], []) for name, rule in simple.items()}
            return self._choose(trials, of_features=True)
        # Huber's loss never settles on a noiseless answer, though its fit is then all but exact.
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            trials = {f"лише {x}": self._try(self._shapes(x), [x]) for x in self.features}
            return self._choose(trials, of_features=True)

    def _shapes(self, feature: str) -> list[Variant]:
        found = shapes(self.metric, feature in self.categories, self.y.nunique())
        if self.metric in ERRORS or len(found) == 1:
            return found

        # By its answers alone, a jagged shape would often win by luck and then fail the test.
        # The Brier score, the squared error of probabilities, is far steadier.
        X, y, brier = self.X[[feature]], self.y.to_numpy(), np.zeros(len(found))
        for train, val in self.folds:
            prepare = for_table(found[0][1], X, ())[:-1]
            seen, unseen = prepare.fit_transform(X.iloc[train]), prepare.transform(X.iloc[val])
            for place, (_, shape) in enumerate(found):
                model = clone(shape).fit(seen, y[train])
                truth = y[val, None] == model.classes_
                brier[place] += np.sum((model.predict_proba(unseen) - truth) ** 2)
        return [found[brier.argmin()]]

    def _try(self, candidates: list[Variant], features: list[str]) -> list[Trial]:
        trials, failures = [], []
        for parameters, model in candidates:
            try:
                trials.append(self._trial(parameters, model, features))
            except ValueError as error:  # a grid may hold parameters that do not go together
                failures.append((parameters, error))
        for parameters, failure in failures:
            if not trials:
                raise failure
            warnings.warn(f"Варіант {parameters} не навчився: {failure}", stacklevel=4)
        return sorted(trials, key=self._rank)

    def _trial(self, parameters: dict[str, Any], model: Any, features: list[str]) -> Trial:
        X, y, parts = self.X, self.y, []
        pipeline = for_table(model, X[features], self.categories) if features else for_texts(model)
        for train, val in self.folds:
            fitted = clone(pipeline).fit(X.iloc[train], y[train])
            parts.append(pd.Series(predict(fitted, X.iloc[val], self.metric, y[train]), index=val))
        unseen = pd.concat(parts).sort_index()
        score = METRICS[self.metric](y[unseen.index], unseen)
        return Trial(parameters, model, pipeline, unseen, score)

    def _rank(self, trial: Trial) -> float:
        return trial.score if self.metric in ERRORS else -trial.score

    def _choose(self, trials: dict[str, list[Trial]], of_features: bool) -> Choice:
        name = min(trials, key=lambda name: self._rank(trials[name][0]))
        best = trials[name][0]
        model = clone(best.pipeline).fit(self.X, self.y)
        return Choice(name, model, best.parameters, best.out_of_fold, trials, self, of_features)
