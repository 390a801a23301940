"""Наша стандартизація поруч зі `StandardScaler`."""

import numpy as np
from sklearn.preprocessing import StandardScaler


def standardize(X_train: np.ndarray, X_test: np.ndarray) -> tuple:
    """Повертає train_scaled, test_scaled."""
    # Обидва числа знаходимо лише за навчальною вибіркою.
    mean = X_train.mean(axis=0)
    std = X_train.std(axis=0)
    std[np.ptp(X_train, axis=0) == 0] = 1  # сталі ознаки
    return (X_train - mean) / std, (X_test - mean) / std


# Вік, дохід і ознака, яка в навчальній вибірці стала.
X_train = np.array([[20.0, 9000, 1], [30, 15000, 1], [40, 12000, 1], [50, 24000, 1]])
X_test = np.array([[65.0, 15000, 0]])

train_scaled, test_scaled = standardize(X_train, X_test)
scaler = StandardScaler().fit(X_train)

print(f"тест у нас:     {test_scaled[0].round(3).tolist()}")
print(f"у scikit-learn: {scaler.transform(X_test)[0].round(3).tolist()}")
assert np.allclose(train_scaled, scaler.transform(X_train))
assert np.allclose(test_scaled, scaler.transform(X_test))
print("✓ обидві таблиці збігаються")
