"""A made-up file for a reader who has none at hand."""

import numpy as np

PATIENTS, SCANS = 150, 4
SKILLS = {"мережа": 2.2, "ліс": 1.1, "лише вік": 0.8}


def sample() -> str:
    """The data of the page's recipe, as Ukrainian Excel would save them."""
    rng = np.random.default_rng(0)
    patient = np.arange(PATIENTS).repeat(SCANS)
    ill = (rng.random(PATIENTS) < 0.3)[patient]
    columns = {"пацієнт": patient + 1, "діагноз": np.where(ill, "діабет", "немає")}
    for model, skill in SKILLS.items():
        luck = 0.8 * rng.normal(size=PATIENTS)[patient] + 0.6 * rng.normal(size=len(patient))
        risk = 1 / (1 + np.exp(0.85 - skill * (skill * (ill - 0.5) + luck)))
        columns[model] = np.array([f"{x:.4f}".replace(".", ",") for x in risk])
    rows = [columns, *zip(*columns.values(), strict=True)]
    return "\N{BYTE ORDER MARK}" + "".join(";".join(map(str, row)) + "\r\n" for row in rows)
