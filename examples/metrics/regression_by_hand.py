"""Чотири метрики регресії: руками та бібліотекою."""

import numpy as np
from sklearn import metrics

truth = np.array([20, 25, 30, 40, 60])  # скільки хвилин тривали пʼять доставок
forecasts = {
    "модель A": np.array([26, 19, 36, 34, 66]),  # щоразу помиляється на 6 хвилин
    "модель B": np.array([20, 25, 30, 40, 35]),  # помиляється раз, але на 25
}

print("           MAE  RMSE  MAPE    R²")
for name, forecast in forecasts.items():
    error = forecast - truth
    mae = np.mean(np.abs(error))
    rmse = np.sqrt(np.mean(error**2))
    mape = np.mean(np.abs(error) / truth)
    r2 = 1 - np.mean(error**2) / np.mean((truth.mean() - truth) ** 2)
    print(f"{name:<9}{mae:5.1f}{rmse:6.1f}{mape:6.0%}{r2:6.2f}")

    assert np.isclose(mae, metrics.mean_absolute_error(truth, forecast))
    assert np.isclose(rmse**2, metrics.mean_squared_error(truth, forecast))
    assert np.isclose(mape, metrics.mean_absolute_percentage_error(truth, forecast))
    assert np.isclose(r2, metrics.r2_score(truth, forecast))
print("✓ бібліотека дає те саме")
