"""Files of predictions as people save them."""

import io

import numpy as np
import pandas as pd
import pytest

from konverty import ReadWarning, evaluate, read_predictions

pytestmark = pytest.mark.filterwarnings("error")
RNG = np.random.default_rng(0)
ILL = np.arange(40) % 2
RISKS = (0.3 * ILL + 0.7 * RNG.random((4, 40))).round(3)
BASE = pd.DataFrame({"id": np.arange(40), "y": ILL})


def frame(place, column="p"):
    return BASE.assign(**{column: RISKS[place]}).sample(frac=1, random_state=place)


def briers(source, **roles):
    """Each model's runs, by a metric that any wrong join would change."""
    table = read_predictions(source, **{"label": "y", "models": "p", "id": "id"} | roles)
    runs = evaluate(**table, metrics="brier", repeats=100).runs
    right = np.mean((RISKS - ILL) ** 2, axis=1)
    places = [int(np.flatnonzero(np.isclose(right, value))[0]) for value in runs["value"]]
    return pd.Series(places).groupby(runs["model"], sort=False).agg(list).to_dict()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path := tmp_path / "диплом [2026]").mkdir()
    monkeypatch.chdir(tmp_path)
    for place, name in enumerate(["net_1", "net_2", "ліс"]):
        frame(place).to_csv(f"{name}.csv", index=False)
    return tmp_path


def test_files_are_joined_by_id_and_named_by_the_reader_or_by_themselves(folder):
    assert briers({"м": folder / "net_*.csv", "л": "ліс.csv"}) == {"м": [0, 1], "л": [2]}
    assert briers(["net_2.csv", "ліс.csv"]) == {"net_2": [1], "ліс": [2]}
    assert briers([frame(0, "а"), frame(1, "б")], models=["а", "б"]) == {"а": [0], "б": [1]}


def test_the_truth_may_lie_in_a_file_of_its_own():
    files = {"мітки": BASE, "а": frame(0).drop(columns="y"), "б": frame(1).drop(columns="y")}
    assert briers(files) == {"а": [0], "б": [1]}


def test_an_id_and_a_label_may_be_spelt_otherwise_in_each_file():
    excel = frame(1).assign(id=lambda x: x["id"].map("{:03}".format), y=lambda x: x["y"] == 1)
    saved = io.BytesIO(excel.to_csv(sep=";", decimal=",", index=False).encode("cp1251"))
    assert briers({"а": frame(0), "б": saved}) == {"а": [0], "б": [1]}


def test_the_index_that_pandas_saved_can_be_the_id():
    files = {name: io.StringIO(frame(n).drop(columns="id").to_csv()) for n, name in enumerate("аб")}
    assert briers(files, id="Unnamed: 0") == {"а": [0], "б": [1]}


def test_seeds_may_be_columns_or_stacked_rows():
    wide = BASE.assign(seed_0=RISKS[0], seed_1=RISKS[1], ліс=RISKS[2])
    assert briers(wide, models={"м": "seed_*", "л": "ліс"}) == {"м": [0, 1], "л": [2]}
    long = pd.concat([frame(place).assign(зерно=place) for place in range(3)])
    assert briers(long, seed="зерно") == {"p": [0, 1, 2]}


def test_a_file_for_each_fold_is_one_run():
    folded = [frame(place).assign(фолд=lambda x: x["id"] % 4) for place in range(2)]
    files = {m: [part for _, part in x.groupby("фолд")] for m, x in zip("аб", folded, strict=True)}
    assert briers(files, fold="фолд") == {"а": [0], "б": [1]}
    with pytest.raises(ValueError, match="Якщо це фолди"):
        briers(files)


def test_a_file_for_each_seed_and_fold_makes_a_run_for_each_seed():
    folded = [frame(place).assign(фолд=lambda x: x["id"] % 4) for place in range(2)]
    parts = [part for table in folded for _, part in table.groupby("фолд")]
    assert briers({"м": parts}, fold="фолд") == {"м": [0, 1]}


@pytest.mark.parametrize("are_apart", [False, True], ids=["a file per model", "a file per repeat"])
def test_repeats_of_cross_validation_count_each_object_once(are_apart):
    folds = [RNG.permutation(40) % 4 for _ in range(3)]
    files = {}
    for place, model in enumerate("аб"):
        repeats = [frame(place).assign(фолд=lambda x, own=own: own[x["id"]]) for own in folds]
        files[model] = repeats if are_apart else pd.concat(repeats)
    assert briers(files, fold="фолд") == {"а": [0], "б": [1]}
    table = read_predictions(files, label="y", models="p", id="id", fold="фолд")
    assert "груп: 40, фолдів: 4, повторів: 3" in str(evaluate(**table, metrics="brier"))


def test_each_seed_may_have_its_columns_of_classes():
    columns = {f"s{n}_{c}": RISKS[n] if c else 1 - RISKS[n] for n in (0, 1) for c in (0, 1)}
    assert briers(BASE.assign(**columns), models={"м": ["s0_*", "s1_*"]}) == {"м": [0, 1]}


def test_two_timid_models_are_not_two_classes():
    table = BASE.assign(а=0.49 + RISKS[0] / 50, б=0.49 + RISKS[1] / 50)
    assert [*read_predictions(table, label="y", models=["а", "б"])["predictions"]] == ["а", "б"]


def test_a_star_alone_finds_the_scores():
    table = read_predictions(io.StringIO("dice_а;dice_б\n0,5;1\n1;0"), label=None, models="dice_*")
    assert table["predictions"] == {"dice_а": [0.5, 1], "dice_б": [1, 0]}


@pytest.mark.parametrize(
    ("columns", "models"),
    [
        (["prob_1", "prob_0"], "prob_*"),
        (["prob_1", "prob_0"], ["prob_0", "prob_1"]),
        (["prob_1", "prob_0"], {"м": ["prob_0", "prob_1"]}),
        (["1 (імовірність)", "0 (імовірність)"], "* (імовірність)"),
        (["1", "0"], "*"),
    ],
)
def test_columns_of_classes_are_one_model(columns, models):
    table = BASE.assign(**dict(zip(columns, [RISKS[0], 1 - RISKS[0]], strict=True)))
    assert [*briers(table, models=models).values()] == [[0]]


def test_what_reading_changed_is_told_once_with_its_file(folder):
    (folder / "ліс.csv").write_text("Вивантаження\n" + frame(2).to_csv(index=False), "utf-8")
    with pytest.warns(ReadWarning, match="ліс.csv: Пропущено рядки над") as caught:
        table = read_predictions("*.csv", label=None, models="p", id="id", group="y")
    text = str(evaluate(**table, metrics="mean").blocks())
    assert len(caught) == 1 and "пропущено рядки над" in text and "ознаки «y»" in text


def pair(second):
    return {"source": {"а": frame(0), "б": second}}


def alone(models, **columns):
    return {"source": BASE.assign(**columns), "models": models}


REFUSED = {
    "«y» різний у файлах .*: обʼєкти «7». Для першого з них це 1 і 0": pair(
        frame(1).assign(y=lambda x: x["y"].mask(x["id"] == 7, 0))
    ),
    "у файлі «№ 2» немає обʼєктів, які є у «№ 1» .1.: «7»": pair(frame(1).query("id != 7")),
    "у файлі «№ 1» немає обʼєктів.*«40»": pair(pd.concat([frame(1), frame(1)[:1].assign(id=40)])),
    "повторюється «id»: «0»; перший із них — у рядках 1, 41": pair(
        pd.concat([BASE, BASE[:1]]).assign(p=0.5)
    ),
    "Файл «№ 2». Стовпець «id»: пропущено значення .рядки файлу: 4": pair(
        BASE.assign(p=0.5, id=BASE["id"].mask(BASE["id"] == 3))
    ),
    "Файл «№ 2». Не знайдено стовпців: «id»": pair(frame(1).drop(columns="id")),
    "У файлі «№ 2» немає стовпця прогнозів «p». Є такі: «id», «y», «бал»": pair(frame(1, "бал")),
    "id: назви стовпець": pair(frame(1)) | {"id": None},
    "Не знайдено стовпців: «стать»": pair(frame(1)) | {"subgroup": "стать"},
    "Не знайдено стовпців: «i\\*»": alone(["p", "i*"], p=RISKS[0]),
    "«p_aug_1» підходять під кілька назв": alone(
        {"а": "p_*", "б": "p_aug_*"}, p_1=RISKS[0], p_aug_1=RISKS[1]
    ),
    "ні на пронумеровані запуски: «rf_pred», «rf_proba»": alone(
        {"ліс": "rf_*"}, rf_pred=RISKS[0].round(), rf_proba=RISKS[0]
    ),
    "протилежні бали": alone({"м": "out_*"}, out_1=RISKS[0] - ILL, out_2=RISKS[1] + ILL),
    "«Fold» схожий на фолди": alone("p", p=RISKS[0], Fold=np.arange(40) % 3),
    "«seed» схожий на зерно": alone("p", p=RISKS[0], seed=ILL) | {"id": None},
    "«model» схожий на назви моделей": alone("p", p=RISKS[0], model=ILL) | {"id": None},
    "«id» повторюється": alone("p", p=RISKS[0], id=np.arange(40) // 2) | {"id": None},
    "«p», рядок 3: «помилка» не є числом": alone("p", p=[0.1, 0.2, "помилка", *RISKS[0, 3:]]),
    "немає файлів": {"source": "немає_*.csv"},
    "названо кілька разів": {"source": {"а": "a.csv", "б": "./a.csv"}},
    "уже має іншу роль": alone(["y"]),
    "softmax": alone({"м": "logit_*"}, logit_0=2 - 4 * RISKS[0], logit_1=4 * RISKS[0]),
    "рівно один стовпець": alone({"м": "p_*"}, p_так=RISKS[0], p_ні=1 - RISKS[0]),
    "не має аргументу «groups»": alone("p", p=RISKS[0]) | {"groups": "id"},
}


@pytest.mark.parametrize("cause", REFUSED)
def test_files_that_do_not_fit_together_are_refused_by_name(cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        briers(**REFUSED[cause])
