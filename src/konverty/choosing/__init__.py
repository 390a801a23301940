"""Вибір моделі для рецептів. Сюди передають лише робочі рядки, ніколи не тест."""

from konverty.choosing.choice import Choice
from konverty.choosing.validation import CrossValidation, five_folds
from konverty.inputs.task import feature_names, is_positive

__all__ = ["Choice", "CrossValidation", "feature_names", "five_folds", "is_positive"]
