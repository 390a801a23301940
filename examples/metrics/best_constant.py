"""Один прогноз на всі доставки: яке число обере кожна метрика."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.metrics import mean_pinball_loss

from konverty import plots

LEVEL = 0.9  # спізнитися на хвилину вдевʼятеро гірше, ніж приїхати на хвилину раніше

rng = np.random.default_rng(0)
minutes = 30 * rng.lognormal(sigma=0.6, size=5000)
forecasts = np.arange(10, 91)

# Рядок на кожен прогноз, стовпець на кожну доставку; додатне число — спізнення.
late = minutes - forecasts[:, None]
losses = {
    "MAPE": np.mean(np.abs(late) / minutes, axis=1),
    "MAE": np.mean(np.abs(late), axis=1),
    "RMSE": np.sqrt(np.mean(late**2, axis=1)),
    "квантильна": np.mean(np.maximum(LEVEL * late, (LEVEL - 1) * late), axis=1),
}

fig, ax = plots.figure()
ax.hist(minutes, np.arange(0, 121, 4), color=plots.GREY, alpha=0.3)
styles = zip(plots.SERIES_COLORS, plots.LINE_STYLES, strict=True)
for (name, loss), (color, line) in zip(losses.items(), styles, strict=True):
    best = forecasts[loss.argmin()]
    print(f"{name:<11}обирає {best} хв")
    ax.axvline(best, color=color, linestyle=line, linewidth=2, label=name)
print(f"\nмедіана {np.median(minutes):.1f}, середнє {minutes.mean():.1f}")
print(f"квантиль {LEVEL:.0%}: {np.quantile(minutes, LEVEL):.1f}")

library = mean_pinball_loss(minutes, np.full_like(minutes, forecasts[0]), alpha=LEVEL)
assert np.isclose(losses["квантильна"][0], library)
print("✓ mean_pinball_loss дає те саме")

ax.set(xlabel="тривалість доставки, хв", ylabel="доставок")
plots.legend(ax)
plt.show()
