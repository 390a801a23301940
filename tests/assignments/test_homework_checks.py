"""The worked solutions pass the homework's checks in any variant; usual mistakes are named."""

from functools import partial
from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.base import clone
from sklearn.metrics import precision_score, recall_score
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler

from assignments import homework
from konverty import accuracy_interval, compare_models, evaluate
from support.assignments import ocean_errors, solved, verdict

PAGES_VARIANT = 42
SIGNIFICANT, NOT_SIGNIFICANT = 1, 2  # variants, by the outcome of the digits' comparison


def key(task, variant):
    name = {"hunt": "suspect_prices"}.get(task, task)
    constants = {"ocean": {}, "hunt": {"REPEATS": 1}}.get(task, {"VARIANT": variant})
    done = solved(f"homework/{name}", **constants)
    match task:
        case "wine":
            answers = {"train": done.train, "test": done.test, "accuracy": done.accuracy}
            answers["tail_accuracy"] = tail_accuracy(done)
        case "tumours":
            found = done.answers["повнота"]
            low = accuracy_interval(found.sum(), len(found)).low
            answers = {"train": done.train, "val": done.val, "test": done.test, "k": done.best}
            answers |= {"accuracy": done.correct.mean(), "baseline": done.answers["базова"].mean()}
            # As the solution puts it: proven only if no tumour was missed.
            answers |= {"recall": found.mean(), "recall_low": low, "is_proven": found.all()}
        case "digits":
            answers = {"test": done.test, "p_value": done.comparison.p_value, "better": done.better}
            answers |= done.predictions
        case "ocean":
            return ocean_answers(done)
        case "hunt":
            answers = {"leaky_steps": [2, 3, 4, 6], "evaluate": done.evaluate, "dearest_step": 4}
    return answers | {"variant": variant}


def tail_accuracy(done):
    return done.model.fit(done.X[:-45], done.y[:-45]).score(done.X[-45:], done.y[-45:])


def ocean_answers(done):
    maes, over_norm = done.report.scores["value"], done.report.differences.iloc[0]
    answers = dict(zip(["mae_norm", "mae_inertia", "mae_model"], maes, strict=True))
    return answers | {"margin": (over_norm["high"] - over_norm["low"]) / 2}


def judged(task, variant=1, /, **changes):
    return verdict(getattr(homework, task), key(task, variant) | changes)


def assert_named(said, words):
    assert said.startswith("❌")
    assert words in said


@pytest.mark.parametrize("task", ["wine", "tumours", "digits", "ocean", "hunt"])
def test_the_worked_solution_passes(task):
    assert judged(task).startswith("✅")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("task", "last"), [("wine", 60), ("tumours", 60), ("digits", 8), ("hunt", 4)]
)
def test_the_worked_solution_passes_in_other_variants(task, last):
    said = {variant: judged(task, variant) for variant in range(2, last + 1)}
    assert {variant: words for variant, words in said.items() if words[0] != "✅"} == {}


def test_not_proven_is_right_exactly_where_the_test_is_not_significant():
    assert key("digits", NOT_SIGNIFICANT)["better"] == "не доведено"
    assert judged("digits", NOT_SIGNIFICANT).startswith("✅")
    assert_named(judged("digits", NOT_SIGNIFICANT, better="rbf"), "випадково")
    assert_named(judged("digits", NOT_SIGNIFICANT, better="однакові"), "не доводить")
    assert_named(judged("digits", SIGNIFICANT, better="не доведено"), "менше за 0,05")
    assert_named(judged("digits", SIGNIFICANT, better="linear"), "іншої моделі")


def test_another_splitter_and_a_refitted_model_pass():
    done = solved("homework/tumours", VARIANT=1)
    X, y = done.X, done.y
    rest, test = train_test_split(np.arange(len(y)), test_size=0.2, stratify=y, random_state=7)
    train, val = train_test_split(rest, test_size=0.25, stratify=y[rest], random_state=7)
    models = {k: clone(model).fit(X[train], y[train]) for k, model in done.models.items()}
    k = max(sorted(models), key=lambda k: models[k].score(X[val], y[val]))
    predicted = models[k].fit(X[rest], y[rest]).predict(X[test])
    low = accuracy_interval((predicted & y[test]).sum(), y[test].sum()).low
    answers = {"train": list(train), "val": val, "test": test, "k": k, "recall_low": low}
    answers |= {"accuracy": np.mean(predicted == y[test]), "baseline": 1 - y[test].mean()}
    answers |= {"recall": recall_score(y[test], predicted), "is_proven": low >= 0.9}
    assert judged("tumours", variant=7, **answers).endswith("Тепер напиши звіт.\n")
    assert_named(judged("tumours", variant=8, **answers), "варіанта 7, а твій — 8")


@pytest.mark.parametrize("task", ["wine", "tumours", "digits"])
def test_a_split_passes_only_as_its_own_variant(task):
    assert "VARIANT" not in judged(task, 1)
    assert_named(judged(task, 1, variant=8), "варіанта 1, а твій — 8")


def test_the_pages_split_is_recognised():
    assert_named(judged("wine", PAGES_VARIANT, variant=7), "варіанта 42")


def test_a_split_made_with_pandas_passes_but_is_told_that_its_seed_went_unchecked():
    done = solved("homework/wine", VARIANT=1)
    y = pd.Series(done.y)
    test = y.groupby(y).sample(frac=0.255, random_state=1).index
    train = y.index.difference(test).to_series()
    accuracy = done.model.fit(done.X[train], y[train]).score(done.X[test], y[test])
    said = judged("wine", train=train, test=test, accuracy=accuracy)
    assert said.startswith("✅") and "перевірка не встановила" in said


@pytest.mark.parametrize(
    ("task", "changes", "words"),
    [
        ("wine", {"train": range(133), "test": range(133, 178)}, "стратифікація"),
        ("wine", {"train": range(178)}, "у дві вибірки"),
        ("wine", {"train": range(132), "test": range(133, 178)}, "Рядок 132 не потрапив"),
        ("wine", {"train": range(1, 134), "test": range(134, 179)}, "число 178"),
        ("wine", {"train": np.ones((133, 13))}, "а не самі дані"),
        ("wine", {"train": pd.DataFrame(np.ones((133, 13)))}, "а не самі дані"),
        ("wine", {"train": [0, 1, 2] * 44}, "а не мітки"),
        ("wine", {"variant": "пʼятий"}, "ціле число"),
        (
            "tumours",
            {"train": range(364), "val": range(364, 455), "test": range(455, 569)},
            "решти",
        ),
        ("tumours", {"k": 3}, "одне зі значень"),
        ("tumours", {"is_proven": True}, "нижню межу"),
        ("tumours", {"is_proven": "ні"}, "True або False"),
        ("digits", {"test": range(360)}, "не 30%"),
        ("hunt", {"leaky_steps": [1, 2, 3, 4]}, "логарифм"),
        ("hunt", {"leaky_steps": [2, 4, 6]}, "3 із 4"),
        ("hunt", {"evaluate": lambda *_: 0.5}, "як у монети"),
        ("hunt", {"evaluate": lambda *_: (0.5, 1)}, "одним числом"),
        ("hunt", {"evaluate": lambda table, y, seed: table["risk"]}, "KeyError: 'risk'"),
    ],
)
def test_a_mistake_is_named(task, changes, words):
    assert_named(judged(task, **changes), words)


def test_mistakes_made_on_the_tumours_are_named():
    variant = PAGES_VARIANT
    done, judge = solved("homework/tumours", VARIANT=variant), partial(judged, "tumours", variant)
    X, y, train, test = done.X, done.y, done.train, done.test
    raw = KNeighborsClassifier(done.best).fit(X[train], y[train]).score(X[test], y[test])
    predicted = done.models[done.best].predict(X[test])
    assert_named(judge(k=min(done.scores, key=done.scores.get)), "а не за тестом")
    assert_named(judge(baseline=y[test].mean()), "нуль означає")
    assert_named(judge(accuracy=raw), "без стандартизації")
    assert_named(judge(recall=recall_score(~y[test], ~predicted)), "нуль означає")
    assert_named(judge(recall=precision_score(y[test], predicted)), "влучність")
    assert_named(judge(recall_low=accuracy_interval(103, 114).low), "не за всім тестом")


def test_a_scaler_fitted_on_all_rows_is_named_where_it_shows():
    """In most variants this leak changes no answer, and nothing can tell it."""
    for variant in range(1, 30):
        done = solved("homework/wine", VARIANT=variant)
        X, y, train, test = StandardScaler().fit_transform(done.X), done.y, done.train, done.test
        leaky = KNeighborsClassifier(5).fit(X[train], y[train]).score(X[test], y[test])
        if leaky != done.accuracy:
            break
    assert_named(judged("wine", variant, accuracy=leaky), "Це витік")


def test_mistakes_made_on_the_digits_are_named():
    done, answers = solved("homework/digits", VARIANT=1), key("digits", 1)
    truth = done.y[done.test]
    one_sided = compare_models(truth, answers["rbf"], answers["linear"]).p_value / 2
    assert_named(judged("digits", p_value=one_sided), "однобічне")
    assert_named(judged("digits", rbf=answers["rbf"][::-1]), "порядку")
    assert_named(judged("digits", linear=truth), "й на тестових")


def test_every_margin_over_years_that_the_course_teaches_passes_on_the_ocean():
    done = solved("homework/ocean")
    years, truth = done.year[done.test], done.anomaly[done.test]
    yearly = ocean_errors(done).groupby(years).mean()
    margins = [stats.t.ppf(0.975, len(yearly) - 1) * (yearly["норма"] - yearly["модель"]).sem()]
    pair = {name: done.forecasts[name] for name in ("норма", "модель")}
    for forecasts, seed in product([pair, done.forecasts], range(1, 21)):
        gaps = evaluate(truth, forecasts, metrics="mae", groups=years, seed=seed).differences
        [gap] = gaps.query("model == 'норма' and versus == 'модель'").itertuples()
        margins.append((gap.high - gap.low) / 2)
    for margin in (min(margins), max(margins)):
        assert judged("ocean", margin=margin).startswith("✅")
    assert_named(judged("ocean", margin=2 * min(margins)), "половину ширини")


def test_mistakes_made_on_the_ocean_are_named():
    done, peeking = solved("homework/ocean"), ocean_answers(solved("homework/ocean", HORIZON=1))
    errors = ocean_errors(done)
    squared = np.sqrt((errors**2).mean())
    for name, wrong in zip(["mae_norm", "mae_inertia", "mae_model"], squared, strict=True):
        assert_named(judged("ocean", **{name: wrong}), "корінь")
    for name in ["mae_inertia", "mae_model"]:
        assert_named(judged("ocean", **{name: peeking[name]}), "попередній місяць")
    with_future = abs(done.table.loc[1992:] - done.table.mean()).to_numpy().mean()
    assert_named(judged("ocean", mae_norm=with_future), "в майбутнє")
    by_months = 1.96 * (errors["норма"] - errors["модель"]).sem()
    assert_named(judged("ocean", margin=by_months), "залежні")


@pytest.mark.parametrize(
    "leak",
    ["вибір k", *(pytest.param(one, marks=pytest.mark.slow) for one in ("копії", "кодування"))],
)
def test_a_leak_left_in_the_honest_version_shows_on_shuffled_labels(leak):
    leaky = partial(key("hunt", 1)["evaluate"], leaks=[leak])
    assert_named(judged("hunt", evaluate=leaky), "на перемішаних мітках")
