"""What the atlas of leaks says in words: its prices, and which tool catches which leak."""

import re
from functools import cache

import numpy as np
import pytest
from scipy.ndimage import rotate
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from konverty import audit_split, moons, split_three
from sitebuild.pages.dialect import outline
from support import ROOT
from support.claims import backs
from support.records import numbers, output
from support.variants import run_with


@cache
def example(name):
    """The functions and data of an example, for claims that its output does not settle."""
    return run_with(f"leaks/{name}", REPEATS=1)


def audit(X, **columns):
    """The kinds of finding in a plain shuffled split of the table."""
    return [finding.kind for finding in audit_split(split_three(X, val=0), X=X, **columns)]


@backs("leaks/index.md", "двох останніх цін не відрізнити від нуля", "на діаграмі його немає")
def test_the_chart_holds_every_price_in_points_from_the_highest_down():
    page = outline((ROOT / "docs/leaks/index.md").read_text(encoding="utf-8"))
    marks = page.select('.bars a[href^="="]')
    prices = [
        numbers(mark["href"].removeprefix("="), mark["title"].partition(" #")[0]) for mark in marks
    ]
    *costly, imputing, scaling = prices
    assert prices == sorted(prices, reverse=True)
    assert all(price > 5 * error for price, error in costly)
    assert all(abs(price) < error for price, error in (imputing, scaling))

    names = [f"leaks/{script.stem}" for script in (ROOT / "examples/leaks").glob("*.py")]
    priced = {name for name in names if "_picture" not in name and "ціна" in output(name)}
    assert priced - {mark["href"].removeprefix("=") for mark in marks} == {"leaks/time_order"}


@backs("leaks/preprocessing.md", "у сьомому розділі вийшло так само")
def test_chapter_seven_finds_no_price_of_scaling_either():
    price, error = numbers("practice/scaling_price", "різниця")
    assert abs(price) < error


@backs("leaks/oversampling.md", "чесна процедура показує саме половину")
@backs("leaks/target-encoding.md", "як у відповідей навмання")
@backs("leaks/feature-selection.md", "як і має бути на шумі")
@backs("leaks/groups.md", "жодна модель не буде кращою за відповідь навмання")
@pytest.mark.parametrize("name", ["oversampling", "target_encoding", "feature_selection", "groups"])
def test_the_honest_score_on_noise_is_a_coin_toss(name):
    score, error = numbers(f"leaks/{name}", "чесно")
    assert abs(score - 0.5) < error


@backs("leaks/duplicates.md", "три чверті тестових обʼєктів мають у ній копію")
def test_twins_in_three_quarters_of_the_test_explain_the_score():
    honest, _ = numbers("leaks/duplicates", "чесно")
    leaky, _ = numbers("leaks/duplicates", "з витоком")
    assert leaky == pytest.approx(0.75 + 0.25 * honest, abs=0.01)


@backs("leaks/duplicates.md", "що запамʼятовує, може випередити ту, що узагальнює")
def test_duplicates_favour_the_model_that_memorises():
    X, y = moons()
    twice = np.random.default_rng(0).permutation(2 * len(y)) % len(y)

    def lead_of_one_neighbour(X, y):
        one, many = (cross_val_score(KNeighborsClassifier(k), X, y).mean() for k in (1, 15))
        return one - many

    assert lead_of_one_neighbour(X, y) < 0 < lead_of_one_neighbour(X[twice], y[twice])


@backs("leaks/duplicates.md", "Оцінка зросте, а аудит промовчить", "діли його групами")
@backs("leaks/index.md", "Після аугментації зображень оцінка різко зросла")
@pytest.mark.parametrize("model", [KNeighborsClassifier(1), SVC()], ids=["neighbour", "svm"])
def test_images_turned_before_the_split_raise_the_score_unseen_by_the_audit(model):
    digits, angles, gains = load_digits(), [0, -10, -5, 5, 10], []
    for seed in range(10):
        chosen = np.random.default_rng(seed).permutation(len(digits.target))[:100]
        turned = [rotate(digits.images[chosen], angle, (1, 2), reshape=False) for angle in angles]
        X, original = np.reshape(turned, (500, 64)), np.arange(500) % 100
        y = digits.target[chosen][original]
        train, _, test = split_three(X, val=0, seed=seed)
        leaky = model.fit(X[train], y[train]).score(X[test], y[test])
        train, _, test = split_three(X, val=0, groups=original, seed=seed)
        test = test[test < 100]
        gains.append(leaky - model.fit(X[train], y[train]).score(X[test], y[test]))
        assert audit(X) == []
    assert np.mean(gains) > 3 * np.std(gains) / np.sqrt(len(gains))


@backs("leaks/future-feature.md", "а й зіпсував саму модель")
def test_a_future_feature_spoils_the_model_itself():
    in_use, _ = numbers("leaks/future_feature", "у роботі")
    without, _ = numbers("leaks/future_feature", "без ознаки")
    assert in_use == pytest.approx(0.5, abs=0.01)
    assert without > in_use + 0.3


@backs("leaks/future-feature.md", "майже всіх називає здоровими")
def test_in_use_the_model_calls_nearly_everyone_healthy():
    X, y = moons()
    treated = np.where(np.random.default_rng(0).random(len(y)) < 0.02, 1 - y, y)
    model = example("future_feature")["model"].fit(np.column_stack([X, treated]), y)
    assert model.predict(np.column_stack([X, np.zeros(len(y))])).mean() < 0.05


@backs("leaks/future-feature.md", "набагато вищу, ніж кожен аналіз")
def test_the_future_feature_alone_beats_each_real_one():
    real = [numbers("leaks/single_feature", name)[0] for name in ("аналіз А", "аналіз Б")]
    assert numbers("leaks/single_feature", "лікування")[0] > max(real) + 0.15


@backs("leaks/groups.md", "чесна оцінка коливається в кілька разів сильніше")
def test_the_score_on_new_patients_is_several_times_less_certain():
    script = example("groups")
    assert len(script["leaky"].test) == len(script["honest"].test) == 100
    assert numbers("leaks/groups", "чесно")[1] > 3 * numbers("leaks/groups", "з витоком")[1]


@backs("leaks/duplicates.md", "аудит мовчить", "а в чистій таблиці таких немає")
def test_near_copies_escape_the_audit_but_not_the_distance():
    assert output("leaks/near_duplicates").count("аудит: []") == 2
    assert numbers("leaks/near_duplicates", "без копій") == [0, 0]
    assert numbers("leaks/near_duplicates", "з копіями")[0] > 0.5


@backs(
    "leaks/index.md", "масштабування, пропуски так ні", "кодування так ні", "відбір ознак так ні"
)
def test_the_audit_misses_steps_that_were_fitted_on_all_rows():
    X, y = moons()
    class_mean = np.array([X[y == label, 1].mean() for label in (0, 1)])
    imputed = np.where(np.arange(len(y)) % 2, X[:, 1], class_mean[y])
    category = np.arange(len(y)) // 4
    encoded = (np.bincount(category, y) / 4)[category]
    noise = np.random.default_rng(0).normal(size=(len(y), 300))
    tables = [
        StandardScaler().fit_transform(X),
        np.column_stack([X[:, 0], imputed]),
        np.column_stack([X, encoded]),
        noise[:, np.argsort(np.abs(noise.T @ (y - y.mean())))[-10:]],
    ]
    assert [audit(table, y=y) for table in tables] == [[]] * 4


@backs("leaks/target-encoding.md", "так само повідомить про них і в чесній таблиці")
def test_a_lone_category_looks_duplicated_with_or_without_encoding():
    table = example("target_encoding")["orders"](0)
    encoded = table.groupby("seller")[["returned"]].transform("mean")
    assert audit(encoded) == audit(table[["seller"]]) == ["duplicates"]


@backs("leaks/oversampling.md", "він знайде однакові рядки", "і аудит промовчить")
def test_the_audit_sees_oversampled_copies_but_not_interpolated_points():
    script, rng = example("oversampling"), np.random.default_rng(0)
    X = rng.normal(size=(400, 5))
    assert audit(X[script["oversample"](np.arange(400))]) == ["duplicates"]
    rare, weights = X[script["y"] == 1], rng.random((320, 1))
    start = np.arange(320) % 40
    between = weights * rare[start] + (1 - weights) * rare[start - 1]
    assert audit(np.vstack([X, between])) == []


@backs("leaks/oversampling.md", "додавати рядки з мітками не вміють")
def test_a_scikit_learn_pipeline_refuses_a_step_that_adds_rows():
    class Sampler:
        def fit_resample(self, X, y):
            return np.vstack([X, X]), np.concatenate([y, y])

    with pytest.raises(TypeError, match="should be transformers"):
        make_pipeline(Sampler(), KNeighborsClassifier()).fit(*moons())


def patients():
    rng, patient = np.random.default_rng(0), np.repeat(np.arange(40), 10)
    return rng.normal(size=(40, 5))[patient] + rng.normal(0, 0.3, (400, 5)), patient % 2


@backs("leaks/groups.md", "за самими ознаками він груп не розпізнає")
def test_the_audit_cannot_see_groups_in_the_features():
    X, y = patients()
    assert audit(X, y=y) == []


@backs("leaks/index.md", "дублікатів, спільних пацієнтів і витоку в часі перевірка не знайде")
def test_shuffled_labels_do_not_expose_groups_duplicates_or_a_future_feature():
    X, y = moons()
    copies = np.vstack([X, X]), np.concatenate([y, y])
    for table, labels in (patients(), copies, (np.column_stack([X, y]), y)):
        rows = np.random.default_rng(0).permutation(len(labels))
        leaky = cross_val_score(KNeighborsClassifier(), table[rows], labels[rows]).mean()
        shuffled = cross_val_score(KNeighborsClassifier(), table, labels[rows]).mean()
        assert leaky > 0.85
        assert shuffled == pytest.approx(0.5, abs=0.08)


@backs("leaks/index.md", "витоку в часі перевірка не знайде")
def test_shuffled_labels_do_not_expose_shuffled_days():
    script, rng = example("time_order"), np.random.default_rng(0)
    rate = rng.permutation(rng.normal(size=script["DAYS"]).cumsum())
    baseline = np.abs(rate - rate.mean()).mean()
    assert script["misses"](script["leaky"], rate).mean() > 0.9 * baseline


@backs("leaks/index.md", "не вища за частку найбільшого класу")
def test_on_shuffled_unequal_classes_an_honest_model_scores_the_larger_share():
    X, _ = moons()
    y = np.random.default_rng(0).permutation(np.repeat([0, 1], [360, 40]))
    assert cross_val_score(KNeighborsClassifier(15), X, y).mean() == pytest.approx(0.9, abs=0.01)


@backs("leaks/index.md", "так можна виявити обробку, що бачить мітки")
def test_shuffled_labels_expose_imputing_by_label():
    script = example("imputation")
    X, y = script["with_gaps"](0)
    y = np.random.default_rng(0).permutation(y)
    assert script["by_label"](X, y) > 0.6 > script["honest"](X, y)


@backs("leaks/index.md", "і навчання на тесті", "випадкових міток майже не запамʼятовує")
def test_shuffled_labels_expose_training_on_the_test_only_if_the_model_memorises():
    X, y = moons()
    y = np.random.default_rng(0).permutation(y)
    assert KNeighborsClassifier(3).fit(X, y).score(X, y) > 0.7
    assert LogisticRegression().fit(X, y).score(X, y) < 0.6


@backs("leaks/index.md", "Витік Pipeline audit_split")  # the test reads the verdicts itself
@pytest.mark.parametrize(
    ("page", "name", "label"),
    [
        ("no-test", "no_test", "аудит того, що сталося:"),
        ("duplicates", "duplicates", "аудит:"),
        ("future-feature", "single_feature", "аудит:"),
        ("time", "time_order", "аудит leaky:"),
        ("groups", "groups", "аудит leaky:"),
        ("population", "population", "аудит:"),
    ],
)
def test_the_audit_says_what_the_page_reports(page, name, label):
    def says_it_helps(file, verdict):
        text = (ROOT / "docs/leaks" / file).read_text(encoding="utf-8")
        return re.search(verdict, text, re.MULTILINE)[1] not in ("ні", "теж ні")

    (line,) = (line for line in output(f"leaks/{name}").splitlines() if line.startswith(label))
    found = line != f"{label} []"
    assert says_it_helps(f"{page}.md", r"`audit_split` — ([^.,*]+)") == found
    assert says_it_helps("index.md", rf"\({page}\.md#tools\) \|.*\| (.+) \|$") == found


@backs("leaks/no-test.md", "саме розбиття бездоганне, і аудит мовчить")
@backs("leaks/time.md", "відрізнив хибне розбиття від чесного")
@backs("leaks/groups.md", "так, якщо передати groups")
def test_the_audit_passes_the_honest_splits():
    assert "аудит задуму: []" in output("leaks/no_test")
    assert "аудит honest: []" in output("leaks/time_order")
    assert "аудит honest: []" in output("leaks/groups")
