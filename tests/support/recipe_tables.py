"""Tables with a known truth, and the settings that a reader would write for each.

Wherever rows have an owner, `слід` and `відбиток` identify the owner and say nothing else, so a
forest that meets the same owner in training and in the test scores far above the truth.
"""

import numpy as np
import pandas as pd

NUMBERS = ["сигнал", "слід", "відбиток"]
WEEK = np.array([0, 2, 4, 6, 12, 20, -9])

# What a reader would write at the top of each recipe for classes, given a table of `people`.
CLASSES = {"LABEL": "клас", "NUMBERS": NUMBERS, "CATEGORIES": ["місто"]}
MAIL = {"TEXT": "лист", "LABEL": "клас"}
SETTINGS = {
    "independent": CLASSES,
    "patients": CLASSES | {"PATIENT": "код", "POSITIVE": "Анемія"},
    "growing": CLASSES | {"ID": "код"},
    "rare": CLASSES | {"POSITIVE": "Анемія"},
    "small": CLASSES,
}


def codes(numbers):
    return [f"{number + 1:05}{'ас'[number % 2]}" for number in numbers]


def people(count, *, rows=6, share=0.3, distance=1.0, seed=0, first=0):
    """Two classes whose `сигнал` lies `distance` standard deviations apart.

    The best ROC AUC is Φ(distance / √2), and the best balanced accuracy Φ(distance / 2).
    `ціна` is 10 000 × `сигнал` plus the owner's noise, whose standard deviation is 5000.
    """
    rng = np.random.default_rng(seed)
    sick = rng.random(count) < share
    signal = rng.normal(distance * sick)
    table = pd.DataFrame(
        {
            "код": codes(range(first, first + count)),
            "клас": np.where(sick, "анемія", "норма"),
            "сигнал": signal,
            "слід": rng.normal(size=count),
            "відбиток": rng.normal(size=count),
            "місто": rng.choice(["суми", "львів", None], count),
            "ціна": 200_000 + 10_000 * signal + rng.normal(0, 5000, count),
        }
    )
    table.loc[::40, "місто"] = "село " + table["код"][::40].str[:-1]  # each is seen once
    table = table.loc[table.index.repeat(rng.integers(1, rows + 1, count))]
    table["сигнал"] += rng.normal(0, 0.01, len(table))  # no two rows are equal
    for column in ("клас", "слід", "ціна"):
        table[column] = table[column].mask(rng.random(len(table)) < 0.04)
    return table.sample(frac=1, random_state=seed).reset_index(drop=True).round(5)


def three_signals(count, *, distance=1.2, skewed=False, **options):
    """The same people, but all three numbers tell the class, so one feature is not enough.

    The best ROC AUC is Φ(distance × √1.5), and the best balanced accuracy Φ(distance × √0.75).
    """
    table = people(count, distance=distance, **options)
    sick = table["код"].isin(table["код"][table["клас"] == "анемія"])
    table[["слід", "відбиток"]] = table[["слід", "відбиток"]].add(distance * sick, axis=0)
    if skewed:
        table[NUMBERS] = np.exp(table[NUMBERS])
    return table.round(5)


def shops(days, *, count=3, memory=1.0, weekly=0.0, seed=0):
    """Daily demand with unit shocks, half of whose variance all shops share.

    With `memory=1` it is a random walk, which nothing forecasts better than its last value.
    """
    rng = np.random.default_rng(seed)
    level = (rng.normal(size=(days, count)) + rng.normal(size=(days, 1))) / np.sqrt(2)
    for day in range(1, days):
        level[day] += memory * level[day - 1]
    level += 100 * np.arange(1, count + 1) + weekly * WEEK[np.arange(days) % 7, None]
    table = pd.DataFrame(
        {
            "день": pd.date_range("2021-01-04", periods=days).repeat(count),
            "код": codes(range(count)) * days,
            "попит": level.ravel().round(4),
        }
    )
    table["попит"] = table["попит"].mask(rng.random(len(table)) < 0.02)
    return table.sample(frac=0.98, random_state=seed).reset_index(drop=True)


def letters(count, *, seed=0):
    """Gibberish whose last word tells the label three times in four, and copies with a typo."""
    rng = np.random.default_rng(seed)
    alphabet = list("абвгдежзиклмнопрстуфхцчшюя")
    rows = []
    for original in range(count):
        spam = rng.random() < 0.4
        words = ["".join(rng.choice(alphabet, 6)) for _ in range(8)]
        hint = "виграш виграш" if spam == (rng.random() < 0.75) else "нарада нарада"
        for _ in range(rng.integers(1, 5)):
            text = list(" ".join(words))
            text[7 * rng.integers(8)] = rng.choice(alphabet)
            rows.append((f"{''.join(text)}; {hint}", "спам" if spam else "лист", original))
    table = pd.DataFrame(rows, columns=["лист", "клас", "оригінал"])
    for column in ("лист", "клас"):
        table[column] = table[column].mask(rng.random(len(table)) < 0.02)
    return table.sample(frac=1, random_state=seed).reset_index(drop=True)


def in_two_spellings(table):
    """Each person is «П-017» in every other row, and «П17» in the rest."""
    numbers = pd.factorize(table["код"])[0]
    codes = [f"П-{n:03}" if row % 2 else f"П{n}" for row, n in enumerate(numbers)]
    return table.assign(код=codes)


def on_both_sides(count, *, rows=1, sharp=False, seed=0):
    """The class is likelier the further `сигнал` is from zero, which no straight line shows."""
    table, rng = people(count, rows=rows, distance=0, seed=seed), np.random.default_rng([seed, 1])
    owner, luck = pd.factorize(table["код"])[0], rng.logistic(size=count) * (not sharp)
    is_far = 4 * (table["сигнал"].abs() - 1.1) > luck[owner]
    price = 10_000 * table["сигнал"].abs() + rng.normal(50_000, 2000, count)[owner]
    return table.assign(клас=np.where(is_far, "анемія", "норма"), ціна=price)


def settings_for(name, table):
    """What a reader would write for a table of people in any recipe that takes one."""
    if name == "two_files":
        is_test = table["код"] < table["код"].sort_values().iloc[len(table) // 3]
        return CLASSES | {"TRAIN_DATA": table[~is_test], "TEST_DATA": table[is_test]}
    if name == "regression":
        return CLASSES | {"TARGET": "ціна", "DATA": table}
    return SETTINGS[name] | {"DATA": table}
