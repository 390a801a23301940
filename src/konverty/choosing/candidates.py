"""Що саме навчаємо: варіанти моделі, її попередня обробка й моделі на одній ознаці."""

from collections.abc import Collection
from typing import Any

import pandas as pd
from sklearn import compose, ensemble, impute, linear_model, model_selection, preprocessing
from sklearn.base import clone
from sklearn.feature_extraction import text
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import get_tags

Variant = tuple[dict[str, Any], Any]  # parameters, and the model that has them
MOST_DENSE = 200  # categories; a dense column for each of many more would not fit in memory


def variants(model: Any) -> list[Variant]:
    """Розгортає пошук параметрів: так він дістає наші фолди й метрику, а не свої."""
    if isinstance(model, Pipeline):
        *steps, (name, last) = model.steps
        return [(tried, Pipeline([*steps, (name, one)])) for tried, one in variants(last)]
    if hasattr(model, "param_grid"):
        grid = model_selection.ParameterGrid(model.param_grid)
    elif hasattr(model, "param_distributions"):
        count, seed = getattr(model, "n_iter", 10), model.random_state or 0
        grid = model_selection.ParameterSampler(model.param_distributions, count, random_state=seed)
    else:
        return [({}, model)]
    # The grid may hold models too, and one variant must not set the parameters of another's.
    return [(one, clone(model.estimator).set_params(**clone(one, safe=False))) for one in grid]


def shapes(metric: str, is_category: bool, classes: int) -> list[Variant]:
    """Моделі для однієї ознаки. Сама пряма була б заслабкою: звʼязок буває й нелінійним."""
    leaves = {"min_samples_leaf": 5, "random_state": 0}
    stairs = ensemble.GradientBoostingRegressor(n_estimators=50, max_depth=2, **leaves)
    if metric == "mae":  # with such an epsilon, Huber's loss is all but the absolute error
        huber = linear_model.HuberRegressor(epsilon=1.1, alpha=0.05, max_iter=1000)
        line = compose.TransformedTargetRegressor(huber, transformer=preprocessing.StandardScaler())
        stairs.set_params(loss="absolute_error")
    elif metric == "rmse":
        line = linear_model.Ridge(alpha=0.1)
    else:
        line = linear_model.LogisticRegression(C=10, max_iter=1000)
        stairs = DecisionTreeClassifier(max_leaf_nodes=6 + classes, **leaves)
    found = {"пряма": line}
    if not is_category:
        for shape, knots in {"крива": 6, "хвиляста крива": 30}.items():
            found[shape] = make_pipeline(preprocessing.SplineTransformer(knots), line)
        found["сходинки"] = stairs
    return [({"форма": shape}, model) for shape, model in found.items()]


def rules(classes: int) -> dict[str, Pipeline]:
    """Прості правила для текстів. Дерево може поставити одне запитання на кожен клас."""
    tree = DecisionTreeClassifier(class_weight="balanced", random_state=0)
    tree.set_params(max_leaf_nodes=classes + 1)
    words = text.CountVectorizer(binary=True, token_pattern=r"\w+")  # «А» is a word too
    return {
        "слово на клас": make_pipeline(words, tree),
        "довжина": make_pipeline(preprocessing.FunctionTransformer(length), tree),
    }


def length(texts: Any) -> Any:
    return texts.str.len().to_frame()


def for_table(model: Any, X: pd.DataFrame, categories: Collection[str]) -> Pipeline:
    """Ставить перед моделлю ту обробку стовпців `X`, якої вона не робить сама."""
    names_columns = isinstance(getattr(model, "categorical_features", None), list)
    if names_columns or holds(model, compose.ColumnTransformer):
        return make_pipeline(model)
    takes = get_tags(model).input_tags
    fill: Any = impute.SimpleImputer(keep_empty_features=True)
    scale: Any = preprocessing.StandardScaler()
    if isinstance(model, Pipeline):  # its steps expect the numbers as they are
        scale = "passthrough"
        fill = "passthrough" if holds(model, impute.SimpleImputer | impute.KNNImputer) else fill
    elif takes.positive_only:
        scale = preprocessing.MinMaxScaler(clip=True)

    named = [name for name in X if name in categories]
    encode = preprocessing.OneHotEncoder(handle_unknown="ignore")
    if not takes.sparse or X[named].nunique().sum() <= MOST_DENSE:
        encode.set_params(sparse_output=False, max_categories=MOST_DENSE)
    numbers = make_pipeline(fill, scale), [name for name in X if name not in named]
    return make_pipeline(compose.make_column_transformer(numbers, (encode, named)), model)


def for_texts(model: Any) -> Pipeline:
    """Ставить перед моделлю TF-IDF слів, якщо вона не перетворює текстів сама."""
    steps = [step for _, step in model.steps] if isinstance(model, Pipeline) else [model]
    is_own = holds(model, text.CountVectorizer | text.HashingVectorizer)
    if not is_own and not isinstance(steps[0], preprocessing.FunctionTransformer):
        limit = None if get_tags(model).input_tags.sparse else 5 * MOST_DENSE
        steps.insert(0, text.TfidfVectorizer(max_features=limit))
    if len(steps) > 1 and not get_tags(steps[-1]).input_tags.sparse:
        steps.insert(-1, preprocessing.FunctionTransformer(as_dense))
    return make_pipeline(*steps)


def holds(model: Any, kind: Any) -> bool:
    """Чи є такий крок десь усередині моделі?"""
    return any(isinstance(part, kind) for part in model.get_params().values())


def as_dense(features: Any) -> Any:
    return features.toarray() if hasattr(features, "toarray") else features
