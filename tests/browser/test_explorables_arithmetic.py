"""The explorables' JavaScript against konverty, scipy and scikit-learn."""

import json

import numpy as np
import pytest
from matplotlib.path import Path
from scipy.stats import binom, binomtest, kstest, norm
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

from konverty import accuracy_interval, compare_models, moons, required_test_size, split_three
from sitebuild.publish.explorable_data import explorable_data

LEVELS = [90, 95, 99]


@pytest.fixture(scope="module")
def js(browser, site):
    """Evaluates an expression over the exports of some modules and the given variables."""
    page = browser.new_page()
    page.goto(f"{site.url}assets/explorables/data.json")  # any document of that origin will do

    def js(modules, expression, **variables):
        urls = [f"{site.url}assets/explorables/{name}.js" for name in modules.split()]
        script = """async ([urls, expression, json]) => {
            const modules = await Promise.all(urls.map((url) => import(url)));
            const scope = Object.assign(JSON.parse(json), ...modules);
            const evaluate = Function(...Object.keys(scope), `return ${expression}`);
            return JSON.stringify(evaluate(...Object.values(scope)));
        }"""
        # As JSON, since Playwright is slow to pass long lists.
        return json.loads(page.evaluate(script, [urls, expression, json.dumps(variables)]))

    yield js
    page.close()


def test_the_data_are_the_lectures_points_in_chapter_twos_order():
    data, (X, y) = explorable_data(), moons()
    assert np.allclose(data["points"], X, atol=1e-4)
    assert data["labels"] == y.tolist()
    assert data["order"] == np.random.default_rng(42).permutation(400).tolist()


def test_wilson_interval_is_konvertys(js):
    counts = [(right, total) for total in [1, 2, 20, 100] for right in range(total + 1)]
    cases = [[*pair, level] for pair in [*counts, (999_999_990, 10**9)] for level in LEVELS]
    found = js("scores", "cases.map(given => wilsonInterval(...given))", cases=cases)
    for (right, total, level), bounds in zip(cases, found, strict=True):
        expected = accuracy_interval(right, total, level=level / 100)
        assert bounds == pytest.approx({"low": expected.low, "high": expected.high}, abs=1e-14)


def test_required_size_is_konvertys(js):
    margins = [0.0001, 0.005, 0.01, 0.02, 0.05, 0.5]
    cases = [[p / 100, m, level] for p in range(1, 100) for m in margins for level in LEVELS]
    expected = [required_test_size(p, m, level=level / 100) for p, m, level in cases]
    assert js("scores", "cases.map(given => requiredTestSize(...given))", cases=cases) == expected


def test_mcnemar_is_konvertys(js):
    cases = [[a, b] for a in [0, 1, 2, 5, 6, 30, 200] for b in [0, 1, 3, 6, 31, 170]]
    found = js("scores", "cases.map(given => mcNemar(...given))", cases=cases)
    for (a, b), p_value in zip(cases, found, strict=True):
        # The truth and both predictions: only A is right, only B, then both on either class.
        columns = [(1, 1, 1, 0), (1, 0, 1, 0), (0, 1, 1, 0)]
        expected = compare_models(*(np.repeat(column, [a, b, 1, 1]) for column in columns))
        assert p_value == pytest.approx(expected.p_value, rel=1e-9)


@pytest.mark.parametrize(("a", "b"), [(500_030_000, 499_970_000), (10**9, 0), (5000, 5301)])
def test_mcnemar_holds_for_huge_counts(js, a, b):
    expected = binomtest(a, a + b).pvalue
    assert js("scores", "mcNemar(a, b)", a=a, b=b) == pytest.approx(expected, rel=1e-6)


def test_binomial_chances_and_the_expected_winner_are_scipys(js):
    for n, p in [(10, 0.5), (10, 0.99), (100, 0.85), (3200, 0.5), (3200, 0.99)]:
        counts = np.arange(n + 1)
        assert js("binomial", "[...chances(n, p)]", n=n, p=p) == pytest.approx(
            binom.pmf(counts, n, p), abs=1e-12
        )
        for m in [1, 30, 300]:
            chance_of_best = np.diff(binom.cdf(counts, n, p) ** m, prepend=0)
            best = js("binomial", "expectedBest(m, n, p)", m=m, n=n, p=p)
            assert best == pytest.approx(counts @ chance_of_best / n, abs=1e-10)


def test_drawn_scores_are_binomial(js):
    draws = "Array.from({length: 50000}, scoreDrawer(20, 0.85, seeded(1)))"
    counts = np.array(js("binomial random histogram", f"[...tally({draws}, 20)]")) * 50_000
    low, high = binom.interval(0.9999, 50_000, binom.pmf(np.arange(21), 20, 0.85))
    assert np.all((low <= counts.round()) & (counts.round() <= high))


def test_noise_is_normal_and_uncorrelated(js):
    values = np.array(js("random", "[...fillNormal(new Float64Array(20001), seeded(1))]"))
    assert kstest(values, norm.cdf).pvalue > 0.001
    assert abs(np.corrcoef(values[1:], values[:-1])[0, 1]) < 4 / np.sqrt(len(values))


def test_every_order_is_as_likely_as_any_other(js):
    draws = "(random => Array.from({length: 6000}, () => shuffled([0, 1, 2], random)))(seeded(1))"
    orders, counts = np.unique(js("random", draws), axis=0, return_counts=True)
    assert len(orders) == 6
    assert counts == pytest.approx(1000, abs=4 * binom.std(6000, 1 / 6))


@pytest.mark.parametrize("size", [6, 18, 200, 400, 3200])
def test_histogram_bins_keep_every_score_on_its_grid(js, size):
    scores = (np.arange(size + 1) / size).tolist()
    found = js("histogram", "bins(tally(scores, size))", scores=scores[:-1], size=size)
    edges = [found[0]["from"], *(column["to"] for column in found)]
    assert np.array(edges) * size % 1 == pytest.approx(0.5)
    shares = np.histogram(scores[:-1], edges)[0] / size
    assert [column["share"] for column in found] == pytest.approx(shares)
    assert shares.sum() == pytest.approx(1)


@pytest.mark.parametrize("share", [0.05, 0.2, 0.4])
def test_neighbours_vote_as_in_scikit_learn(js, share):
    X, y = moons()
    train, ks = split_three(400, val=share, test=share).train, list(range(1, 76, 2))
    each = "k => mistakes(fitNeighbours(points, labels, train, k), points, labels, order)"
    found = js("knn", f"ks.map({each})", **explorable_data(), train=train.tolist(), ks=ks)
    for k, wrong in zip(ks, found, strict=True):
        predicted = KNeighborsClassifier(k).fit(X[train], y[train]).predict(X)
        assert sorted(wrong) == np.flatnonzero(predicted != y).tolist(), k


def test_outlines_enclose_exactly_the_positive_nodes(js):
    grid = np.random.default_rng(0).normal(size=(15, 20))
    nodes = [(column, row) for row, column in np.ndindex(grid.shape)]
    loops = js("contour", "outlines(grid)", grid=grid.tolist())
    enclosures = sum(Path(loop).contains_points(nodes).astype(int) for loop in loops)
    assert np.array_equal(enclosures % 2 == 1, grid.ravel() > 0)


def test_both_selections_score_as_in_chapter_eight(js):
    expression = """[...(function* () {
        yield yield* scoreBothWays(columns.map(values => Float64Array.from(values)), labels, split);
    })()].at(-1)"""
    for seed in range(10):
        rng = np.random.default_rng(seed)
        X, y = rng.normal(size=(60, 100)), rng.integers(0, 2, 60)
        train, test = train_test_split(np.arange(60), test_size=0.3, random_state=seed, stratify=y)
        expected = {}
        for name, rows in {"honest": train, "leaked": np.arange(60)}.items():
            kept = X[:, np.argsort(-np.abs(X[rows].T @ (y[rows] - y[rows].mean())))[:10]]
            model = KNeighborsClassifier(3).fit(kept[train], y[train])
            expected[name] = model.score(kept[test], y[test])
        split = {"train": train.tolist(), "test": test.tolist()}
        found = js("noise", expression, columns=X.T.tolist(), labels=y.tolist(), split=split)
        assert found == pytest.approx(expected)


@pytest.mark.parametrize("ones", [0, 7, 30, 41])
def test_the_noise_is_split_in_proportion_and_without_overlap(js, ones):
    labels = np.arange(60) < ones
    split = js("noise random", "stratifiedSplit(y, seeded(1))", y=labels.astype(int).tolist())
    assert sorted(split["train"] + split["test"]) == list(range(60))
    assert len(split["test"]) == 18
    assert labels[split["test"]].sum() == round(0.3 * ones)


def test_numbers_are_written_in_ukrainian(js):
    found = js(
        "../shared/format",
        "[decimal(-0.5), decimal(-1e-9), whole(4898), whole(1e6), percent(0.85)]",
    )
    assert found == ["−0,500", "0,000", "4898", "1\xa0000\xa0000", "85%"]


def test_an_opened_test_with_a_mistake_gets_no_interval_that_reaches_one(js):
    opening = {"settings": "k = 9", "right": 79, "total": 80, "familiar": 0, "edited": False}
    attempt = {"openings": [opening], "earlierOpenings": 0, "sealed": False}
    assert "від 0,933 до 0,998." in js("openings", "aboutOpenings(attempt)", attempt=attempt)
