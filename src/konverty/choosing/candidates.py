"""Що саме навчаємо: варіанти моделі, її попередня обробка й моделі на одній ознаці."""

from collections.abc import Collection
from typing import Any

from sklearn import compose, ensemble, linear_model, model_selection, preprocessing
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import get_tags

Variant = tuple[dict[str, Any], Any]  # parameters, and the model that has them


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
        huber = linear_model.HuberRegressor(epsilon=1.01, alpha=0.001, max_iter=1000)
        line = compose.TransformedTargetRegressor(huber, transformer=preprocessing.StandardScaler())
        stairs.set_params(loss="absolute_error")
    elif metric == "rmse":
        line = linear_model.Ridge(alpha=0.1)
    else:
        line = linear_model.LogisticRegression(C=10, max_iter=1000)
        stairs = ensemble.RandomForestClassifier(20, max_leaf_nodes=6 + classes, **leaves)
    curve = make_pipeline(preprocessing.SplineTransformer(n_knots=6), line)
    found = {"пряма": line} if is_category else {"пряма": line, "крива": curve, "сходинки": stairs}
    return [({"форма": shape}, model) for shape, model in found.items()]


def rules(classes: int) -> dict[str, Pipeline]:
    """Прості правила для текстів. Дерево може поставити одне запитання на кожен клас."""
    tree = DecisionTreeClassifier(class_weight="balanced", random_state=0)
    tree.set_params(max_leaf_nodes=classes + 1)
    return {
        "слово на клас": make_pipeline(CountVectorizer(binary=True), tree),
        "довжина": make_pipeline(preprocessing.FunctionTransformer(length), tree),
    }


def length(texts: Any) -> Any:
    return texts.str.len().to_frame()


def for_table(model: Any, features: list[str], categories: Collection[str]) -> Pipeline:
    """Ставить перед моделлю заповнення пропусків, масштабування й кодування категорій."""
    if isinstance(model, Pipeline) and isinstance(model[0], compose.ColumnTransformer):
        return model  # it has its own
    takes = get_tags(model).input_tags
    scale = preprocessing.StandardScaler()
    if takes.positive_only:
        scale = preprocessing.MinMaxScaler(clip=True)
    encode = preprocessing.OneHotEncoder(handle_unknown="ignore")
    if not takes.sparse:  # a dense column for each of a thousand towns would not fit in memory
        encode.set_params(sparse_output=False, max_categories=100)
    fill = SimpleImputer(keep_empty_features=True)
    prepare = compose.make_column_transformer(
        (make_pipeline(fill, scale), [name for name in features if name not in categories]),
        (encode, [name for name in features if name in categories]),
    )
    return make_pipeline(prepare, model)


def for_texts(model: Any) -> Pipeline:
    """Ставить перед моделлю TF-IDF слів, якщо вона не має власного конвеєра."""
    if not isinstance(model, Pipeline):
        limit = None if get_tags(model).input_tags.sparse else 1000
        model = make_pipeline(TfidfVectorizer(max_features=limit), model)
    if get_tags(model[-1]).input_tags.sparse:
        return model
    return make_pipeline(model[:-1], preprocessing.FunctionTransformer(as_dense), model[-1])


def as_dense(features: Any) -> Any:
    return features.toarray() if hasattr(features, "toarray") else features
