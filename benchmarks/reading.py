"""Measure read_table beside pandas, which is told how each file was saved."""

import tempfile
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from helper import best_seconds, peak_megabytes

from konverty import ReadWarning, read_table

ROWS = 10**5
NUMBERS = ["вік", "ціна", "сигнал"]
COLUMNS = {"ids": "код", "dates": "дата", "categories": ["місто", "клас"], "numbers": NUMBERS}


def visits(rows: int, people: int) -> pd.DataFrame:
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "код": np.char.add("П-", (rng.permutation(rows) % people).astype(str)),
            "дата": np.datetime64("2020-01-01") + rng.integers(1500, size=rows),
            "місто": rng.choice(["Київ", "Львів", "Кривий Ріг"], rows),
            "клас": rng.integers(2, size=rows),
            "вік": rng.integers(18, 90, rows),
            "ціна": rng.lognormal(6, 1, rows).round(2),
            "сигнал": rng.normal(size=rows),
        }
    )


def save_clean(table: pd.DataFrame, path: Path) -> dict[str, object]:
    """Saves the table and returns the arguments that pandas needs to read it."""
    table.to_csv(path, index=False)
    return {}


def save_messy(table: pd.DataFrame, path: Path) -> dict[str, object]:
    """The same from Ukrainian Excel: a title, gaps, spaced thousands and untidy labels."""
    table = table.copy()
    table["ціна"] = [f"{price:_.2f}".replace("_", " ").replace(".", ",") for price in table["ціна"]]
    table.loc[::20, "сигнал"] = np.nan
    table.loc[::7, "місто"] = table["місто"][::7].str.upper()
    text = table.to_csv(index=False, sep=";", decimal=",", na_rep="н/д", date_format="%d.%m.%Y")
    path.write_text(f"Вивантаження\n{text}", encoding="cp1251")
    arguments = {"sep": ";", "decimal": ",", "thousands": " ", "na_values": ["н/д"]}
    return {"encoding": "cp1251", "skiprows": 1, **arguments}


def beside_pandas(folder: Path) -> None:
    path = folder / "table.csv"
    for title, save, people in [
        ("clean, 10^4 IDs", save_clean, ROWS // 10),
        ("messy, 10^4 IDs", save_messy, ROWS // 10),
        ("clean, a new ID in each row", save_clean, ROWS),
    ]:
        plain = partial(pd.read_csv, path, **save(visits(ROWS, people), path))
        ours, theirs = best_seconds(partial(read_table, path, **COLUMNS), plain, rounds=10)
        print(f"{title}: {ours:.2f} s, {ours / theirs:.1f}x as long as read_csv")
    visits(ROWS, ROWS // 10).to_excel(path := folder / "table.xlsx", index=False)
    plain = partial(pd.read_excel, path, engine="openpyxl")
    ours, theirs = best_seconds(partial(read_table, path, **COLUMNS), plain, rounds=2)
    print(f"XLSX: {ours:.2f} s, {ours / theirs:.2f}x as long as read_excel with openpyxl")


def growth(folder: Path) -> None:
    def long(rows: int) -> partial[pd.DataFrame]:
        save_clean(visits(rows, rows // 10), path := folder / f"{rows} rows.csv")
        return partial(read_table, path, **COLUMNS)

    def wide(width: int) -> partial[pd.DataFrame]:
        table = pd.DataFrame(np.random.default_rng(0).normal(size=(500, width))).add_prefix("x")
        save_clean(table, path := folder / f"{width} columns.csv")
        return partial(read_table, path, numbers=list(table))

    for title, jobs in {
        "10^6 rows against 10^5": (long(ROWS), long(10 * ROWS)),
        "1,000 named columns against 100": (wide(100), wide(1000)),
    }.items():
        (few, many), (small, big) = best_seconds(*jobs, rounds=2), map(peak_megabytes, jobs)
        print(f"{title}: {many / few:.1f}x the time, {big / small:.1f}x the memory ({big:.0f} MB)")


if __name__ == "__main__":
    warnings.simplefilter("ignore", ReadWarning)
    print(f"pandas {pd.__version__}, 10^5 rows; CPU time")
    with tempfile.TemporaryDirectory() as scratch:
        beside_pandas(Path(scratch))
        growth(Path(scratch))
