"""Навчальна й тестова таблиці, прочитані окремо: однакові записи й знайомі мітки."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from konverty.inputs.columns import listing
from konverty.inputs.origin import changes_by_file
from konverty.inputs.task import read_classes_to_learn
from konverty.reading.table import read_table

if TYPE_CHECKING:
    import pandas as pd


def match_tables(
    train: "pd.DataFrame", test: "pd.DataFrame", *, label: str, categories: Iterable[str] = ()
) -> "tuple[pd.DataFrame, pd.DataFrame]":
    """Записує мітки й категорії двох таблиць однаково: «Так» в одній і «так» в іншій — те саме.

    Args:
        train: Навчальна таблиця, яку прочитала `read_table`.
        test: Тестова таблиця. Стовпця з мітками в ній може не бути.
        label: Назва стовпця з мітками.
        categories: Назви стовпців із категоріями.

    Returns:
        Ті самі рядки з наскрізними номерами: спершу навчальні, далі тестові. Кожна таблиця
            памʼятає, що читання змінило в обох, тож це потрапить у звіт.

    Raises:
        ValueError: У тесті є мітка, якої немає в навчанні; клас лише один; мітки є вимірами.

    Examples:
        >>> import pandas as pd
        >>> train, test = pd.DataFrame({"y": ["так", "ні"]}), pd.DataFrame({"y": ["ні"]})
        >>> match_tables(train, test, label="y")[1]
            y
        2  ні
    """
    import pandas as pd

    names, both = [label, *categories], pd.concat([train, test], ignore_index=True)
    # The numbers keep a row whose other cells are all empty.
    rows = both[names].assign(_row=[f"№{row}" for row in both.index])
    spelt = read_table(rows, categories=names, texts="_row")
    both = both.assign(**{name: spelt[name].array for name in names})
    both[label] = both[label].convert_dtypes()  # a gap made 1 into 1.0
    both.attrs = {"changes": "\n".join([*changes_by_file(train, test), spelt.attrs["changes"]])}
    train, test = both.iloc[: len(train)], both.iloc[len(train) :]
    known = read_classes_to_learn(train[label].dropna()).values.tolist()
    if new := [name for name in test[label].dropna().unique().tolist() if name not in known]:
        raise ValueError(f"Міток {listing(new)} немає в навчанні: там є {listing(known, 10)}.")
    return train, test
