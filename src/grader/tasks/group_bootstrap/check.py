import numpy as np

from grader.answers import Array, read_numbers, read_rows
from grader.attempt import Attempt
from grader.chance import require_no_set_order, require_seeded
from grader.verdict import Mistake

FUNCTION = "group_bootstrap"
LESSON = "deeper/intervals/#bootstrap"
GROUPS = "leaks/groups/#experiment"


def check(attempt: Attempt, rng: np.random.Generator) -> None:
    def examine(groups: Array, repeats: int, seed: int) -> list[Array]:
        """The metric notes which rows it is asked about, so any use of the seed will do."""
        samples: list[Array] = []
        quality = np.random.default_rng(len(groups)).random(len(groups))

        def metric(rows: object) -> float:
            samples.append(read_rows(rows, "metric(rows)", len(groups)))
            return float(quality[samples[-1]].mean())

        result = attempt(groups=groups, metric=metric, repeats=repeats, seed=seed)
        low, high = read_numbers(result, ["low", "high"])
        if len(samples) not in (repeats, repeats + 1):  # one more may score the whole test
            raise Mistake(
                f"Викликів `metric` було {len(samples)}, а потрібно {repeats}: по одному на "
                "кожну бутстреп-вибірку."
            )
        require_resampled(
            np.array([np.bincount(s, minlength=len(groups)) for s in samples]), groups
        )
        require_percentiles(low, high, np.sort([quality[sample].mean() for sample in samples]))
        return samples

    patients = np.array([31, 31, 52, 47, 31, 52, 68, 47, 47, 75, 68, 31, 90, 14, 14])
    examine(patients, 200, seed=0)
    examine(np.array(["Оля", "Іван", "Оля", "Ніна", "Іван", "Лев", "Ніна", "Яна"]), 40, seed=1)
    require_seeded(lambda seed: [sorted(rows) for rows in examine(patients, 20, seed)])
    require_no_set_order(lambda groups: examine(groups, 4, seed=0)[1])
    groups = rng.permutation(np.repeat(rng.permutation(99)[:9], rng.integers(1, 5, size=9)))
    examine(groups, int(rng.integers(40, 80)), seed=int(rng.integers(1000)))


def require_resampled(copies: Array, groups: Array) -> None:
    """`copies` tells, for each sample, how many times it holds each row."""
    names, leaders, codes = np.unique(groups, return_index=True, return_inverse=True)
    draws = copies[:, leaders]
    if (torn := np.argwhere(copies != draws[:, codes])).size:
        sample, row = torn[0]
        raise Mistake(
            f"Групу {groups[row]} розірвано: в одній із вибірок копій її рядка {row} — "
            f"{copies[sample, row]}, а рядка {leaders[codes[row]]} — {draws[sample, codes[row]]}. "
            "Витягай цілі групи: їхні рядки схожі, і бутстреп за рядками дасть завузький інтервал.",
            GROUPS,
        )
    if (copies == 1).all():
        raise Mistake(
            "Кожна вибірка — це весь тест, де кожна група трапляється рівно раз. Витягай групи "
            "з поверненням: одні повторяться, інші не випадуть."
        )
    if (draws == draws[1]).all(axis=1).sum() >= len(draws) - 1:
        raise Mistake(
            "Усі вибірки однакові. Створи генератор один раз, до циклу: інакше він щоразу "
            "починає спочатку."
        )
    if draws.max() == 1:
        raise Mistake(
            "Жодна група ніколи не повторюється. Якщо група випала двічі, її рядки мають увійти "
            "двічі, а `np.isin` такі повтори губить."
        )
    if (sizes := draws.sum(axis=1))[sizes != len(names)].size:
        raise Mistake(
            f"В одній із вибірок груп {sizes[sizes != len(names)][0]}, а витягати треба стільки, "
            f"скільки різних груп у тесті: {len(names)}."
        )
    if len(draws) >= 200 and (never := names[draws.sum(axis=0) == 0]).size:
        raise Mistake(
            f"Група {never[0]} не випала жодного разу. Перевір межі: `integers(n)` уже дає всі "
            "числа від 0 до `n - 1`."
        )
    # Far beyond chance: with 200 samples a group's mean has a standard error below 0.07.
    if len(draws) >= 200 and (bias := abs(draws.mean(axis=0) - 1)).max() > 0.45:
        raise Mistake(
            f"Групи випадають нерівномірно: {names[bias.argmax()]} трапляється в середньому "
            f"{draws.mean(axis=0)[bias.argmax()]:.1f} раза на вибірку замість одного. Витягай зі "
            "списку різних груп, а не зі стовпця `groups`."
        )


def require_percentiles(low: float, high: float, values: Array) -> None:
    def cut_off(tail: float) -> bool:
        """Two places either way, since definitions of a percentile differ."""
        place = round(tail * len(values))
        inner, outer = place + 2, max(place - 2, 0)
        return bool(
            values[outer] - 1e-9 <= low <= values[inner] + 1e-9
            and values[-1 - inner] - 1e-9 <= high <= values[-1 - outer] + 1e-9
        )

    if cut_off(0.025):
        return
    if low > high:
        raise Mistake("Межі переставлено: спершу поверни нижню, тоді верхню.")
    if cut_off(0.05):
        raise Mistake(
            "Це 90% інтервал: з кожного боку відрізано по 5%. Для 95% відрізають по 2.5%."
        )
    if high < np.median(values):
        raise Mistake(
            "Обидві межі лежать серед найменших значень. `np.percentile` чекає відсотків від 0 "
            "до 100, а `np.quantile` — часток від 0 до 1."
        )
    raise Mistake(
        f"Вибірки правильні, а межі — ні: нижче за `low` лежить {np.mean(values < low):.1%} "
        f"значень метрики, вище за `high` — {np.mean(values > high):.1%}. Має бути по 2.5%."
    )
