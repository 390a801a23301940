"""Checks of docs/homework.md. Scores are recomputed on the student's own split."""

from collections.abc import Iterator
from numbers import Integral
from typing import Any

import numpy as np
from scipy.stats import chi2
from sklearn.datasets import load_breast_cancer, load_diabetes, load_digits, load_wine
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from assignments.verdict import array, check, expect, number, partition, require, share
from grader.answers import read_rows
from grader.attempt import trying
from konverty import accuracy_interval, compare_models, split_three

VARIANTS = range(101)  # whose splits are recognised; the page's solutions show 42
EVALUATE_SECONDS = 60  # for one call, on all cores together
NOT_SHOWN = "не доведено"
NO_SCALING = "так виходить без стандартизації."
SCALED_ON_ALL = "так виходить, коли масштаб пораховано разом із тестом. Це витік."
# On shuffled labels an honest score is 0.5 with σ = 0.065, and a choice of k on the test adds
# 0.035. With this many repeats the limit is over three standard errors away from both.
NOISE_REPEATS, NOISE_LIMIT = 120, 0.52


@check
def wine(variant: Any, tail_accuracy: Any, train: Any, test: Any, accuracy: Any) -> str:
    """tail_accuracy: точність, коли тест — це хвіст таблиці
    train: позиції навчальних рядків у виправленому розбитті
    test: позиції тестових рядків у ньому
    accuracy: точність після виправлення
    """
    X, y = load_wine(return_X_y=True)
    head, tail = np.split(np.arange(len(y)), [-45])
    _expect_accuracy("tail_accuracy", tail_accuracy, X, y, 5, [head], tail)
    train, test = partition(len(y), train=train, test=test)
    require(len(test) == 45, f"test: у тесті {len(test)} рядків, а має лишитися 45.")
    _require_strata(y, test=test)
    doubt = _require_own(variant, test, [y], val=0, test=45)
    _expect_accuracy("accuracy", accuracy, X, y, 5, [train], test)
    return f"Розбиття виправлено, обидві оцінки правильні. Лишилося пояснити першу.{doubt}"


@check
def tumours(
    variant: Any,
    train: Any,
    val: Any,
    test: Any,
    k: Any,
    accuracy: Any,
    baseline: Any,
    recall: Any,
    recall_low: Any,
    is_proven: Any,
) -> str:
    """train: позиції навчальних рядків
    val: позиції валідаційних рядків
    test: позиції тестових рядків
    k: обрана кількість сусідів
    accuracy: точність на тесті
    baseline: точність базової моделі на тесті
    recall: повнота на тесті
    recall_low: нижня межа її 95% інтервалу Вілсона
    is_proven: чи доведено «девʼять із десяти», True або False
    """
    X, target = load_breast_cancer(return_X_y=True)
    y = target == 0
    train, val, test = partition(len(y), train=train, val=val, test=test)
    require(
        abs(len(val) - len(y) / 5) < 2 and abs(len(test) - len(y) / 5) < 2,
        f"розміри {len(train)} / {len(val)} / {len(test)} не дають пропорції 60 / 20 / 20. "
        "Якщо ділиш двічі, то друга частка береться від решти, а не від усіх даних.",
    )
    _require_strata(y, val=val, test=test)
    doubt = _require_own(variant, test, [y, target], val=0.2, test=0.2)

    scores = {one: np.mean(_knn(X, y, one, train, val) == y[val]) for one in (1, 5, 15, 45)}
    require(number("k", k) in scores, "k: обери одне зі значень 1, 5, 15 і 45.")
    require(
        scores[k] == max(scores.values()),
        f"k = {k} не найкраще на твоїй валідації. Обирати треба за нею, а не за тестом чи "
        "навчальною вибіркою, і стандартизувати ознаки лише за навчальними рядками.",
    )
    # Fitting the chosen model again, on training and validation rows, is honest too.
    answers = _expect_accuracy("accuracy", accuracy, X, y, int(k), [train, np.r_[train, val]], test)

    swapped = "класи переплутано: у цьому наборі нуль означає злоякісну пухлину."
    sick, otherwise = y[test], "базова модель завжди каже «доброякісна»; оціни її на тесті."
    baseline = share("baseline", baseline)
    expect("baseline", baseline, np.mean(~sick), otherwise, {swapped: sick.mean()})
    recall, otherwise = share("recall", recall), "поділи знайдені злоякісні на всі злоякісні."
    mistakes = {
        swapped: np.mean(~answers[0][~sick]),
        "це влучність, а не повнота.": sick[answers[0]].mean(),
    }
    expect("recall", recall, [one[sick].mean() for one in answers], otherwise, mistakes)

    total = int(sick.sum())
    low = accuracy_interval(round(recall * total), total).low
    whole_test = "інтервал повноти рахують за злоякісними пухлинами, а не за всім тестом."
    mistakes = {
        whole_test: accuracy_interval(round(recall * len(test)), len(test)).low,
        "це інтервал Вальда.": recall - 1.96 * (recall * (1 - recall) / total) ** 0.5,
    }
    expect("recall_low", share("recall_low", recall_low), low, whole_test, mistakes)
    require(isinstance(is_proven, bool | np.bool_), "is_proven: передай True або False.")
    require(
        is_proven == (low >= 0.9),
        "is_proven: висновок має спиратися на нижню межу інтервалу, а не на саму повноту.",
    )
    return f"Розбиття, вибір k, оцінки й висновок правильні. Тепер напиши звіт.{doubt}"


@check
def digits(variant: Any, test: Any, rbf: Any, linear: Any, p_value: Any, better: Any) -> str:
    """test: позиції тестових зображень
    rbf: прогнози моделі з ядром rbf для них
    linear: прогнози моделі з лінійним ядром
    p_value: p-значення парного порівняння
    better: "rbf", "linear" або "не доведено"
    """
    y = load_digits().target
    test = read_rows(test, "test", len(y))
    _, test = partition(len(y), train=np.setdiff1d(np.arange(len(y)), test), test=test)
    require(abs(len(test) - 0.3 * len(y)) < 2, f"test: {len(test)} зображень — це не 30% даних.")
    doubt = _require_own(variant, test, [y, None], val=0, test=0.3)
    rbf, linear = _predictions("rbf", rbf, y[test]), _predictions("linear", linear, y[test])
    require(
        (linear != y[test]).any(),
        "linear: жодної помилки. Схоже, модель навчалася й на тестових зображеннях.",
    )

    comparison = compare_models(y[test], rbf, linear)
    gap = abs(comparison.only_a - comparison.only_b)
    disputed = max(comparison.only_a + comparison.only_b, 1)
    mistakes = {
        "це однобічне p-значення, а потрібне двобічне.": comparison.p_value / 2,
        "це наближення хі-квадрат, а розбіжностей для нього замало.": chi2.sf(gap**2 / disputed, 1),
    }
    otherwise = "потрібен точний критерій Мак-Немара. Його рахує compare_models."
    expect("p_value", share("p_value", p_value), comparison.p_value, otherwise, mistakes)

    require(
        isinstance(better, str) and better in ("rbf", "linear", NOT_SHOWN),
        f'better: передай "rbf", "linear" або "{NOT_SHOWN}". Рівності критерій не доводить.',
    )
    if comparison.p_value >= 0.05:
        require(better == NOT_SHOWN, "better: за такого p різниця могла виникнути випадково.")
        return (
            f"Правильно: у твоєму варіанті різницю не доведено. Це не означає, що її немає.{doubt}"
        )
    require(better != NOT_SHOWN, "better: p менше за 0,05, хай навіть інтервали й перетинаються.")
    leader = "rbf" if comparison.difference > 0 else "linear"
    require(better == leader, "better: різниця значуща, але на користь іншої моделі.")
    return f"Правильно: у твоєму варіанті різниця значуща. Чи в кожного вийшло так само?{doubt}"


@check
def ocean(mae_norm: Any, mae_inertia: Any, mae_model: Any, margin: Any) -> str:
    """mae_norm: MAE норми, °C
    mae_inertia: MAE інерції
    mae_model: MAE моделі
    margin: половина ширини 95% інтервалу для переваги моделі над нормою
    """
    years = "Перевір роки: навчання до 1990-го включно, тест від 1992-го."
    future = "норму пораховано за всіма роками, тож вона зазирає в майбутнє."
    peeking = "так виходить, коли відомий попередній місяць, а найсвіжішому виміру три місяці."
    squared = "це корінь із середнього квадрата помилки, а потрібне середнє її модуля."
    # The data are fixed and nothing is random. The tests derive each figure from the solution.
    for name, answer, right, mistakes in [
        ("mae_norm", mae_norm, 0.850, {future: 0.821, squared: 1.211}),
        ("mae_inertia", mae_inertia, 0.766, {peeking: 0.383, squared: 0.958}),
        ("mae_model", mae_model, 0.682, {peeking: 0.369, squared: 0.880}),
    ]:
        expect(name, number(name, answer), right, years, mistakes, within=0.002)
    margin = number("margin", margin)
    # From Student's interval over years to the widest that `evaluate` gives for all three pairs.
    require(
        margin > 0.17,
        f"margin = {margin:.3f}: замало. Сусідні місяці залежні, тож порівнюй прогнози за роками. "
        "І це має бути половина ширини інтервалу, а не стандартна похибка.",
    )
    require(
        margin < 0.42,
        f"margin = {margin:.3f}: забагато. Рахуй різницю двох помилок за кожен рік, "
        "а в перевірку передай половину ширини інтервалу.",
    )
    return "Усі числа правильні. То чи переконливо перемагає модель?"


@check
def hunt(variant: Any, leaky_steps: Any, evaluate: Any, dearest_step: Any) -> str:
    """leaky_steps: список номерів кроків із витоками
    evaluate: твоя чесна функція (table, y, seed); її викличуть понад сто разів
    dearest_step: номер кроку з найдорожчим витоком
    """
    named = set(array("leaky_steps", leaky_steps, "iu", "номери кроків").tolist())
    require(named <= set(range(1, 7)), "leaky_steps: кроки мають номери від 1 до 6.")
    require(1 not in named, "leaky_steps: чи залежить логарифм для пацієнта від інших пацієнтів?")
    require(5 not in named, "leaky_steps: розбиття не винне в тому, що зробили з даними до нього.")
    require(
        len(named) == 4,
        f"leaky_steps: знайдено {len(named)} із 4. Про кожен крок спитай, чи бачив він тест.",
    )

    table, progression = load_diabetes(return_X_y=True, as_frame=True, scaled=False)
    y, rng = (progression > 220).to_numpy(), np.random.default_rng(_variant(variant))

    def mean_score(labels: list[Any]) -> float:
        with trying(evaluate, "evaluate", EVALUATE_SECONDS) as attempt:
            scores = (attempt(table=table, y=one, seed=seed) for seed, one in enumerate(labels))
            return float(np.mean([share("результат evaluate", score) for score in scores]))

    # Shuffled labels hold nothing to learn, so only a leak can lift the score above a coin's.
    on_noise = mean_score([rng.permutation(y) for _ in range(NOISE_REPEATS)])
    require(
        on_noise < NOISE_LIMIT,
        f"evaluate: на перемішаних мітках оцінка {on_noise:.3f}, а чесна була б близько 0,5. "
        "Причин може бути три: точність не збалансована; мітки функція бере не зі свого аргументу "
        "y; якийсь крок досі бачить тестові мітки.",
    )
    on_data = mean_score([y] * 5)
    require(on_data > 0.55, f"evaluate: на справжніх мітках оцінка {on_data:.2f}, як у монети.")
    require(
        number("dearest_step", dearest_step) == 4,
        "dearest_step: повертай витоки по одному й порівнюй середні за кількома десятками зерен.",
    )
    return (
        "Витоки названо правильно, і на перемішаних мітках твоя процедура не краща за монету. "
        "Витоку, що не залежить від міток, така перевірка не бачить: перечитай код."
    )


def _variant(answer: Any) -> int:
    require(
        isinstance(answer, Integral) and 0 <= int(answer) < 2**32,
        "VARIANT: потрібне невідʼємне ціле число, щонайбільше з девʼяти цифр.",
    )
    return int(answer)


def _require_own(variant: Any, rows: Any, strata: list[Any], val: float, test: float) -> str:
    """Refuses test `rows` that a usual splitter draws for another variant. Any splitter is
    allowed, so for an unknown one it returns a remark that the seed went unchecked."""
    everything, own = np.arange(len(strata[0])), _variant(variant)

    def held_out(seed: int) -> Iterator[Any]:
        for y in strata:
            yield split_three(everything, val=val, test=test, stratify=y, seed=seed).test
            for size in {test, val + test}:  # the test may be cut from a larger part
                yield train_test_split(everything, test_size=size, stratify=y, random_state=seed)[1]

    for seed in [own, *VARIANTS]:
        if any(np.isin(rows, part).all() for part in held_out(seed)):
            require(
                seed == own, f"це розбиття варіанта {seed}, а твій — {own}. Передай seed=VARIANT."
            )
            return ""
    return " Чи зроблено розбиття саме із зерном VARIANT, перевірка не встановила: звір це в коді."


def _require_strata(y: Any, **parts: Any) -> None:
    for name, part in parts.items():
        counts = np.bincount(y[part], minlength=len(set(y)))
        require(
            abs(counts - np.bincount(y) * len(part) / len(y)).max() < 1.5,
            f"{name}: обʼєктів за класами {counts}, а в усіх даних пропорції інші. "
            "Потрібна стратифікація.",
        )


def _knn(X: Any, y: Any, k: int, train: Any, part: Any) -> Any:
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(k))
    return model.fit(X[train], y[train]).predict(X[part])


def _expect_accuracy(
    name: str, answer: Any, X: Any, y: Any, k: int, trains: list[Any], test: Any
) -> list[Any]:
    """Returns the predictions of those models, one for each of `trains`, that give the answer."""
    value, train = share(name, answer), trains[0]
    predictions = [_knn(X, y, k, one, test) for one in trains]
    mistakes = {
        cause: KNeighborsClassifier(k).fit(data[train], y[train]).score(data[test], y[test])
        for cause, data in {NO_SCALING: X, SCALED_ON_ALL: StandardScaler().fit_transform(X)}.items()
    }
    mistakes["це точність на навчальній вибірці."] = np.mean(
        _knn(X, y, k, train, train) == y[train]
    )
    rights = [np.mean(one == y[test]) for one in predictions]
    expect(name, value, rights, f"kNN зі стандартизацією і k = {k} має на тесті іншу.", mistakes)
    return [
        one for one, right in zip(predictions, rights, strict=True) if abs(right - value) < 1e-3
    ]


def _predictions(name: str, answer: Any, truth: Any) -> Any:
    predicted = array(name, answer, "iu", "цифри, які повернув predict")
    require(len(predicted) == len(truth), f"{name}: потрібен прогноз для кожного рядка з test.")
    require(
        np.mean(predicted == truth) > 0.9,
        f"{name}: забагато помилок. Чи йдуть прогнози в тому самому порядку, що й test?",
    )
    return predicted
