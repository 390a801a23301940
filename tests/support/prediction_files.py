"""Five theses' files of predictions, each with the recipe's settings and the right values."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn import metrics as sk

from konverty import Study
from support.populations import many_classes, two_classes
from support.recipes import save_excel

PLAIN = dict.fromkeys(["BASELINE", "GROUP", "POSITIVE", "THRESHOLD"])
LESIONS = ["невус", "меланома", "кератоз", "базаліома", "актинічний кератоз", "фіброма", "ангіома"]


class Thesis(NamedTuple):
    settings: dict
    values: dict  # model, then the metric's title
    details: dict  # whatever else a test needs to work out the smaller tables


def three_models(folder, name="прогнози.csv"):
    rng, names = np.random.default_rng(1), ["ResNet-18", "ViT 0.1", "вік"]
    ill, scores, people = two_classes(150, 0.3, 2, rows=3, models=3)(rng)
    scores[2] = expit(rng.normal(0.6 * ill - 1))
    scores = dict(zip(names, scores.round(2), strict=True))
    sex = np.where(people % 2, "жіноча", "чоловіча")
    table = {
        "код": [f"{x:03}а" for x in people],
        "клас": np.where(ill, "рак", "норма"),
        "стать": sex,
    }
    settings = {"LABEL": "клас", "GROUP": "код", "MODELS": names, "BASELINE": "вік"}
    settings |= {"POSITIVE": "рак", "SUBGROUP": "стать", "CHAPTER": 3}
    settings["DATA"] = save_excel(pd.DataFrame(table | scores), folder / name)
    settings["STUDY"] = Study(
        data="Знімки зібрано в одній клініці у 2025 році.",
        method="Поріг обрано на валідаційній вибірці.",
        group="пацієнт",
        split=(1400, 450, len(ill)),
        split_by="за пацієнтами",
        candidates=["ResNet-18", "ResNet-50", "ViT 0.1"],
        parameters={"ResNet-18": {"lr": 0.001, "epochs": 12}},
        costs=(7, 3),
        libraries={"PyTorch": "2.5.1"},
    )
    values = {
        model: {
            "ROC AUC": sk.roc_auc_score(ill, score),
            "Повнота": sk.recall_score(ill, score >= 0.3),
            "Влучність": sk.precision_score(ill, score >= 0.3),
        }
        for model, score in scores.items()
    }
    return Thesis(settings, values, {"ill": ill, "scores": scores, "sex": sex})


def seven_classes(folder):
    rng = np.random.default_rng(2)
    kind, [table], _ = many_classes(900, [12, 4, 4, 3, 2, 1, 1], 2)(rng)
    blurred = table**0.5 * rng.lognormal(0, 0.8, table.shape)
    tables = {"EfficientNet": table, "ліс": blurred / blurred.sum(axis=1, keepdims=True)}
    columns = {"діагноз": np.array(LESIONS)[kind]}
    for prefix, table in zip(["p_", "rf_"], tables.values(), strict=True):
        columns |= {prefix + LESIONS[code]: table[:, code] for code in rng.permutation(7)}
    pd.DataFrame(columns).to_csv(folder / "класи.csv")
    settings = PLAIN | {"DATA": "класи.csv", "LABEL": "діагноз", "BASELINE": "ліс"}
    settings["MODELS"] = {"EfficientNet": "p_*", "ліс": "rf_*"}
    settings["METRICS"] = ["f1_macro", "roc_auc", "average_precision", "accuracy", "mcc"]
    values = {
        model: {
            "Макро-F1": sk.f1_score(kind, table.argmax(axis=1), average="macro"),
            "ROC AUC (макро)": sk.roc_auc_score(kind, table, multi_class="ovr"),
            "AP (макро)": sk.average_precision_score(np.eye(7)[kind], table),
            "Точність": sk.accuracy_score(kind, table.argmax(axis=1)),
            "MCC": sk.matthews_corrcoef(kind, table.argmax(axis=1)),
        }
        for model, table in tables.items()
    }
    return Thesis(settings, values, {"kind": kind, "tables": tables})


def ten_files(folder):
    rng = np.random.default_rng(3)
    truth, hardness = rng.integers(2, size=1000), rng.normal(size=1000)
    runs = {}
    for method, skill in {"BERT": 1.3, "LSTM": 0.9}.items():
        runs[method] = []
        for seed in range(5):
            luck = skill + rng.normal(0, 0.06) + 0.8 * hardness + 0.6 * rng.normal(size=1000)
            risk = expit(2 * luck * (2 * truth - 1))
            runs[method].append(
                [sk.accuracy_score(truth, risk >= 0.5), sk.f1_score(truth, risk >= 0.5)]
            )
            table = pd.DataFrame(
                {"id": range(1000), "label": truth, "prob_0": 1 - risk, "prob_1": risk}
            )
            shuffled = table.iloc[rng.permutation(1000)]
            shuffled.to_csv(folder / f"{method.lower()}_seed{seed}.csv", index=False)
    settings = PLAIN | {"LABEL": "label", "MODELS": "prob_*", "ID": "id", "BASELINE": "LSTM"}
    settings |= {
        "DATA": {"BERT": "bert_*.csv", "LSTM": "lstm_*.csv"},
        "METRICS": ["accuracy", "f1"],
    }
    values = {m: dict(zip(["Точність", "F1"], np.mean(runs[m], axis=0), strict=True)) for m in runs}
    return Thesis(settings, values, {m: [accuracy for accuracy, _ in runs[m]] for m in runs})


def five_folds(folder):
    rng = np.random.default_rng(4)
    price, fold = rng.lognormal(4, 0.35, 120).round(1), rng.permutation(120) % 5 + 1
    errors = {"бустинг": 6, "ліс": 7, "лінійна регресія": 9, "лише площа": 16}
    said = {model: (price + rng.normal(0, size, 120)).round(2) for model, size in errors.items()}
    table = pd.DataFrame({"фолд": fold, "ціна": price, **said})
    settings = PLAIN | {"LABEL": "ціна", "MODELS": [*said], "FOLD": "фолд"}
    settings |= {"DATA": save_excel(table, folder / "фолди.xlsx"), "METRICS": ["mae", "mape", "r2"]}
    values = {
        model: {
            "MAE": sk.mean_absolute_error(price, own),
            "MAPE": sk.mean_absolute_percentage_error(price, own),
            "R²": sk.r2_score(price, own),
        }
        for model, own in said.items()
    }
    by_fold = table[[*said]].sub(price, axis=0).abs().groupby(fold).mean()
    return Thesis(settings, values, by_fold.to_dict("list"))


def dice_by_patient(folder):
    rng = np.random.default_rng(5)
    people = np.arange(40).repeat(rng.integers(5, 15, 40))
    ease = rng.normal(0, 0.6, 40)[people] + rng.normal(0, 0.5, len(people))
    skills = {"nnU-Net": 2.0, "U-Net": 1.6}
    dice = {m: expit(s + ease + rng.normal(0, 0.5, len(people))) for m, s in skills.items()}
    pd.DataFrame({"пацієнт": people, **dice}).to_csv(folder / "dice.csv", index=False)
    settings = PLAIN | {"DATA": "dice.csv", "LABEL": None, "MODELS": [*dice], "GROUP": "пацієнт"}
    settings |= {"METRICS": ["mean"], "BASELINE": "U-Net", "STUDY": Study(score="Dice")}
    return Thesis(settings, {m: {"Dice (середнє)": own.mean()} for m, own in dice.items()}, {})


THESES = [three_models, seven_classes, ten_files, five_folds, dice_by_patient]
