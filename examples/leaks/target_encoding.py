"""Категорію замінено середнім міток. Мітки розставлено навмання."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import TargetEncoder

REPEATS = 20
ORDERS, SELLERS = 600, 200

model = LogisticRegression()


def orders(seed: int) -> pd.DataFrame:
    rng = np.random.default_rng(seed)
    seller = rng.integers(SELLERS, size=ORDERS)
    returned = rng.permutation(ORDERS) % 2  # порівну нулів і одиниць
    return pd.DataFrame({"seller": seller, "returned": returned})


def leaky(table: pd.DataFrame) -> float:
    # ✗ До середнього входить і мітка самого рядка.
    share = table.groupby("seller")[["returned"]].transform("mean")
    return cross_val_score(model, share, table["returned"]).mean()


def honest(table: pd.DataFrame) -> float:
    # ✓ Кодувальник бачить лише мітки навчальних фолдів.
    # У scikit-learn до версії 1.9 пиши TargetEncoder(random_state=0).
    encoder = TargetEncoder(cv=KFold(5, shuffle=True, random_state=0))
    pipeline = make_pipeline(encoder, model)
    return cross_val_score(pipeline, table[["seller"]], table["returned"]).mean()


tables = [orders(seed) for seed in range(REPEATS)]
wrong = np.array([leaky(table) for table in tables])
right = np.array([honest(table) for table in tables])
results = {"з витоком": wrong, "чесно": right, "ціна": wrong - right}
for name, scores in results.items():
    error = 1.96 * scores.std() / np.sqrt(REPEATS)  # похибка Монте-Карло
    print(f"{name:10}{scores.mean():6.3f} ± {error:.3f}")
