"""`konverty.choosing`: any model of scikit-learn, on the same folds and by the same metric."""

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.decomposition import PCA, TruncatedSVD
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import HistGradientBoostingClassifier, VotingClassifier
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, RandomizedSearchCV, cross_val_predict
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from konverty import Study, evaluate
from konverty.choosing import CrossValidation, feature_names, five_folds, is_positive

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def table(count, share=0.3, seed=0):
    rng = np.random.default_rng(seed)
    y = rng.random(count) < share
    X = pd.DataFrame({"x": rng.normal(2 * y), "шум": rng.normal(size=count)})
    X["місто"], X["код"] = rng.choice(list("абвгдежзиклмн"), count), rng.integers(30, size=count)
    return X.set_index(rng.permutation(count)), y


X, Y = table(200)
MODELS = {
    "no probabilities": SVC(),
    "only answers": VotingClassifier([("а", SVC()), ("б", GaussianNB())]),
    "dense only": GaussianNB(),
    "positive only": MultinomialNB(),
    "a pipeline": make_pipeline(StandardScaler(), PCA(0.95), LogisticRegression()),
    "own columns": make_pipeline(make_column_transformer(("passthrough", ["x"])), GaussianNB()),
    "own columns, wrapped": CalibratedClassifierCV(
        make_pipeline(make_column_transformer(("passthrough", ["x"])), SVC())
    ),
    "own categories": HistGradientBoostingClassifier(max_iter=3, categorical_features=["місто"]),
    "says it takes sparse data, but does not": KNeighborsClassifier(metric="chebyshev"),
    "a random search": RandomizedSearchCV(SVC(), {"C": [0.1, 1, 10]}, n_iter=2),
    "a search that ends a pipeline": make_pipeline(PCA(2), GridSearchCV(SVC(), {"C": [1, 3]})),
    "a search over models": GridSearchCV(
        make_pipeline(SVC()), [{"svc": [LogisticRegression()], "svc__C": [1, 3]}]
    ),
}


@pytest.mark.parametrize("metric", ["balanced_accuracy", "roc_auc"])
def test_every_kind_of_model_takes_gaps_and_categories(metric):
    gappy = X.assign(шум=X["шум"].mask(X["шум"] > 1), місто=X["місто"].mask(X["шум"] < -1))
    cv, new = CrossValidation(gappy, Y, metric, categories=["код"]), X.assign(місто="нове", x=-9)
    for name, model in MODELS.items():
        choice = cv.best_model({name: model})
        assert len(choice.predict(new)) == len(new)
        assert bool(choice.parameters) == ("search" in name)


def test_models_for_texts_may_come_bare_or_with_their_own_dictionary():
    texts = pd.Series(np.where(Y, "спам і ", "лист і ")) + X["місто"].to_numpy() * 2
    cv = CrossValidation(texts, Y, "accuracy")
    own, wrapped = (make_pipeline(CountVectorizer(), x) for x in (GaussianNB(), MultinomialNB()))
    short = make_pipeline(TruncatedSVD(14, random_state=0), LogisticRegression())
    for model in [GaussianNB(), MultinomialNB(), own, VotingClassifier([("м", wrapped)]), short]:
        assert cv.best_model({"м": model}).predict(texts).tolist() == Y.tolist()


def test_a_readers_pipeline_gets_the_numbers_as_they_are():
    gappy = X[["x"]].assign(x=np.exp(X["x"]).mask(X["шум"] > 1))
    own = make_pipeline(SimpleImputer(strategy="median"), LogisticRegression())
    cv = CrossValidation(gappy, Y, "roc_auc")
    assert cv.best_model({"м": own}).model[-1][0].statistics_ == [gappy["x"].median()]
    for model in (own, own[-1]):
        choice = cv.best_model({"м": model})
        study = Study(choices=[choice])
        report = evaluate(Y, {"м": choice.out_of_fold}, metrics="roc_auc", study=study)
        assert ("із власними кроками" in str(report.blocks())) == (model is own)


def test_parameters_that_do_not_go_together_are_skipped_aloud_unless_none_are_left():
    cv = CrossValidation(X, Y, "roc_auc")
    search = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": [500, 9]})
    with pytest.warns(UserWarning, match="'n_neighbors': 500} не навчився"):
        choice = cv.best_model({"м": search})
    assert choice.parameters == {"n_neighbors": 9}
    with pytest.raises(ValueError, match="n_neighbors"):
        cv.best_model({"м": KNeighborsClassifier(500)})


def test_columns_named_by_numbers_are_not_taken_for_positions():
    numbered = X.rename(columns={"x": 1, "шум": 0})[[1, 0, "місто"]]
    choice = CrossValidation(numbered, Y, "roc_auc").best_feature()
    assert choice.name == "лише 1" and metrics.roc_auc_score(Y, choice.predict(numbered)) > 0.85


def test_a_category_of_many_values_keeps_them_all_for_a_model_that_can_take_them():
    towns = pd.DataFrame({"місто": np.arange(2500) % 500})
    cv = CrossValidation(towns, towns["місто"] % 2, "accuracy", categories=["місто"])
    assert cv.best_model({"м": LogisticRegression()}).predict(towns).tolist() == [0, 1] * 1250


def test_predictions_out_of_fold_are_scikit_learns_with_the_scaler_inside_the_folds():
    numbers, model = X[["x", "шум"]], KNeighborsClassifier()
    choice = CrossValidation(numbers, Y, "roc_auc").best_model({"м": model, "н": DummyClassifier()})
    scaled = make_pipeline(StandardScaler(), model)
    right = cross_val_predict(scaled, numbers, Y, cv=five_folds(Y), method="predict_proba")[:, 1]
    assert choice.out_of_fold.tolist() == right.tolist()
    assert f"обрала «м»:\n  м: {metrics.roc_auc_score(Y, right):.3f}\n  н: " in str(choice)
    assert not hasattr(model, "classes_")  # the reader's own object is left unfitted


def test_a_search_gets_our_folds_so_it_does_not_learn_to_recognise_people():
    rows, y = X.loc[X.index.repeat(5), ["x", "шум"]], Y.repeat(5)
    search = {"м": GridSearchCV(KNeighborsClassifier(), {"n_neighbors": [1, 75]}, cv=5)}
    for groups, neighbours in [(None, 1), (rows.index, 75)]:
        choice = CrossValidation(rows, y, "roc_auc", groups=groups).best_model(search)
        assert choice.parameters == {"n_neighbors": neighbours}


@pytest.mark.parametrize("weights", [None, "balanced"])
def test_classes_are_evened_out_once_whoever_does_it(weights):
    (train, y), (test, truth) = table(3000, 0.05), table(20_000, 0.05, seed=1)
    cv = CrossValidation(train[["x"]], y, "balanced_accuracy")
    answers = cv.best_model({"м": LogisticRegression(class_weight=weights)}).predict(test[["x"]])
    assert metrics.balanced_accuracy_score(truth, answers) == pytest.approx(0.841, abs=0.015)


@pytest.mark.parametrize("metric", ["roc_auc", "mae", "rmse"])
def test_the_baseline_finds_a_feature_that_no_line_shows_among_odd_columns(metric):
    odd = X.assign(стала=1.0, порожня=np.nan, рідкісна=X["x"] > 4, далека=np.exp(9 * X["x"]))
    y = X["шум"].abs() > 0.7 if metric == "roc_auc" else X["шум"].abs()
    choice = CrossValidation(odd, y, metric).best_feature()
    assert choice.name == "лише шум" and choice.parameters["форма"] != "пряма"


def test_a_threshold_is_the_cheapest_out_of_fold_and_the_report_knows_where_it_came_from():
    choice = CrossValidation(X[["x"]], Y, "roc_auc").best_model({"м": LogisticRegression()})
    scores = choice.out_of_fold.to_numpy()

    def losses(cut, miss, alarm):
        return miss * np.sum(Y & (scores < cut)) + alarm * np.sum(~Y & (scores >= cut))

    for costs in [(9, 1), (1, 9), (1, 1e9), (1e9, 1), None]:
        prices = costs or (sum(~Y), sum(Y))
        least = min(losses(cut, *prices) for cut in [*scores, 2])
        assert losses(choice.threshold(costs), *prices) == least

    def told(cut):
        study = Study(choices=[choice])
        report = evaluate(Y, {"м": scores}, metrics="recall", threshold=cut, study=study)
        return "поріг обрано без тесту" in str(report.blocks())

    assert told(choice.threshold()) and not told(0.5)


def test_between_two_classes_that_lie_far_apart_the_threshold_keeps_clear_of_both():
    apart = pd.DataFrame({"x": X["шум"].to_numpy() + 100 * Y})
    assert CrossValidation(apart, Y, "roc_auc").best_model({"м": GaussianNB()}).threshold() == 0.5


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: feature_names([], []), "хоча б одну ознаку"),
        (lambda: feature_names(["вік"], None), r"дужках: \[\]"),
        (lambda: feature_names(["тренд"], ["тренд"]), "вже є серед ознак"),
        (lambda: is_positive(["а", "б", "в"], ["а", "б"]), "це одна мітка"),
        (lambda: is_positive(["AA", "Aa", "aa"], "aa"), "схожі"),
        (lambda: five_folds([0] * 20 + [1]), "пʼять рядків.*0 — 20, 1 — 1"),
        (lambda: five_folds(Y, np.arange(200) % 4), "пʼять груп"),
        (lambda: five_folds([0.5, 1.5] * 9), "неперервну"),
        (lambda: CrossValidation(X, [7] * 200, "mae"), "передбачати нічого"),
        (lambda: CrossValidation(X, X["x"], "mae", groups=Y), "пʼять груп"),
        (lambda: CrossValidation(X, X["x"].sort_index(), "mae"), "у різному порядку"),
        (lambda: CrossValidation(X, X["місто"], "roc_auc"), "is_positive"),
        (lambda: CrossValidation(X, Y, "auc"), "roc_auc"),
        (lambda: CrossValidation(X.to_numpy(), Y, "roc_auc"), "таблицю pandas"),
        (lambda: CrossValidation(X, Y, "roc_auc").best_model([SVC()]), "словник"),
        (lambda: CrossValidation(X, Y, "roc_auc").best_model({"м": SVC}), "з дужками"),
    ],
)
def test_a_slip_is_named(call, words):
    with pytest.raises((ValueError, TypeError), match=words):
        call()
