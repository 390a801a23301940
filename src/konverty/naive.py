"""Наївні прогнози: з ними має змагатися модель часового ряду."""

import numpy as np
import pandas as pd

from konverty.inputs.arguments import is_integer


def naive_forecasts(
    values: pd.Series, steps: pd.Series, series: pd.Series | None, *, horizon: int, season: int
) -> pd.DataFrame:
    """Дає кожному рядкові девʼять прогнозів. Усі беруть лише те, що відомо за `horizon` кроків.

    | Прогноз | Що він називає |
    |---|---|
    | останнє значення | найсвіжіше з відомих |
    | тренд | його ж, із середнім приростом за кожен крок |
    | середнє, медіана | середнє чи медіану всієї історії |
    | недавнє середнє | середнє, у якому свіжі значення важать більше |
    | минулий сезон | останнє значення в ту саму пору |
    | сезонне середнє, сезонна медіана | середнє чи медіану всіх значень у ту саму пору |
    | стійка аномалія | сезонне середнє разом з останнім відхиленням від нього |

    Args:
        values: Значення ряду. Рядки можуть іти в будь-якому порядку й із пропущеними датами.
        steps: Крок кожного рядка: `дати.dt.to_period("M")`.
        series: Чий це ряд, якщо їх кілька, інакше `None`.
        horizon: На скільки кроків уперед потрібен прогноз.
        season: За скільки кроків повторюється сезон; 1, якщо сезонів немає.

    Returns:
        Стовпець на кожен прогноз, з індексом `values`. Перших рядків ряду, для яких ще немає
            всіх прогнозів, тут немає.

    Raises:
        ValueError: На один крок ряду припадає кілька значень; горизонт чи сезон менший за крок.

    Examples:
        >>> years = pd.Series(pd.period_range("2021", periods=4, freq="Y"))
        >>> naive = naive_forecasts(pd.Series([1, 3, 5, 9]), years, None, horizon=1, season=1)
        >>> naive["тренд"].to_dict()
        {2: 5.0, 3: 7.0}
    """
    if not all(is_integer(count) and count >= 1 for count in (horizon, season)):
        raise ValueError("Горизонт і сезон (HORIZON і SEASON) — це цілі числа кроків, від одного.")
    rows = pd.DataFrame({"ряд": 1 if series is None else series, "крок": steps, "значення": values})
    if len(clashes := rows[rows.duplicated(["ряд", "крок"], keep=False)]):
        clashes = clashes.sort_values(["ряд", "крок"]).head(6)
        raise ValueError(
            "На один крок припадає кілька значень. Перевір крок ряду (STEP), назви стовпець із "
            f"рядами (SERIES) або підсумуй ці значення.\n{clashes}"
        )
    # A row for every step, even a missed one, so that a shift by rows is a shift in time.
    wide = rows.pivot(index="крок", columns="ряд", values="значення")
    wide = wide.reindex(pd.period_range(steps.min(), steps.max()))
    cells = wide.index.get_indexer(rows["крок"]), wide.columns.get_indexer(rows["ряд"])
    forecasts = {name: one.to_numpy()[cells] for name, one in rules(wide, horizon, season).items()}
    return pd.DataFrame(forecasts, index=rows.index).dropna()


def rules(wide: pd.DataFrame, horizon: int, season: int) -> dict[str, pd.DataFrame]:
    """Прогнози для таблиці, у якій рядок — це крок, а стовпець — ряд."""
    last = wide.ffill().shift(horizon)
    seasons = wide.groupby(np.arange(len(wide)) % season)
    cycle = season * int(np.ceil(horizon / season))  # back to the same season, past the horizon
    usual = seasons.transform(lambda one: one.expanding().mean()).shift(cycle)
    return {
        "останнє значення": last,
        "тренд": last + horizon * last.diff().expanding().mean(),
        "середнє": wide.expanding().mean().shift(horizon),
        "медіана": wide.expanding().median().shift(horizon),
        "недавнє середнє": wide.ewm(span=max(season, 4)).mean().shift(horizon),
        "минулий сезон": seasons.ffill().shift(cycle),
        "сезонне середнє": usual,
        "сезонна медіана": seasons.transform(lambda one: one.expanding().median()).shift(cycle),
        "стійка аномалія": usual + (wide - usual).ffill().shift(horizon),
    }
