"""Розбиття на навчальну, валідаційну й тестову вибірки."""

import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np

from konverty.inputs.arguments import is_integer, read_integer
from konverty.inputs.columns import Coded, Ints, count_rows, refuse_misordered
from konverty.inputs.identifiers import lookalikes, read_groups
from konverty.inputs.labels import (
    absent_classes,
    are_measurements,
    describe_absent,
    rarely_repeat,
    read_labels,
)
from konverty.inputs.moments import read_time
from konverty.split.groups import split_by_group
from konverty.split.result import IN_PART, Split
from konverty.split.sizes import part_sizes, read_size, stable_sizes
from konverty.split.stable import respelt_numbers, spell_out, split_by_hash
from konverty.split.strata import split_by_class
from konverty.split.time import split_by_time

MAX_ROWS = 10**9


class SplitWarning(UserWarning):
    """Розбиття вдалося, але на нього варто подивитися уважніше.

    Причини такі:

    - Частина менша за половину або більша за подвоєний замовлений розмір. Так буває, коли групи
      великі або багато рядків мають той самий час.
    - Частина не має якогось класу.
    - Назви груп схожі між собою: «Суми» і «суми », «П-017» і «П17». Якщо це одна група,
      її рядки можуть опинитися в різних частинах; чи так сталося, покаже `audit_split`.
    - Для `stable=True` ідентифікатори записано як `"7.0"`. Якщо раніше було `"7"`, тест змінився.

    Examples:
        >>> import warnings
        >>> from konverty import split_three
        >>> with warnings.catch_warnings(record=True) as caught:
        ...     warnings.simplefilter("always")
        ...     split = split_three(20, stratify=[0] * 19 + [1])
        >>> print(caught[-1].message)
        У тестовій вибірці немає класу 1.
    """


def split_three(
    data: Any,
    *,
    val: float = 0.2,
    test: float = 0.2,
    seed: int = 42,
    stratify: Any = None,
    groups: Any = None,
    time: Any = None,
    stable: bool = False,
) -> Split:
    """Ділить рядки на навчальну, валідаційну й тестову вибірки.

    Кожен рядок потрапляє рівно в одну частину. Стовпці функція читає за позиціями, хоч би який
    вони мали індекс, і не змінює їх. Ті самі значення з тим самим зерном дають те саме розбиття,
    незалежно від типу даних.

    Звичайне й стратифіковане розбиття перемішують рядки. Розбиття за групами зберігає їхній
    порядок, а розбиття за часом ставить їх від найранішого.

    Зерно повторює розбиття лише для тієї самої таблиці. Якщо додати до неї рядок або відсортувати
    її, у тест потраплять колишні навчальні рядки. Для таблиці, що змінюється, є `stable=True`.

    Args:
        data: Кількість рядків (до мільярда) або самі дані: список, масив, розріджена матриця,
            `Series`, `DataFrame`.
        val: Розмір валідаційної вибірки: частка всіх рядків (`0.2`) або їх кількість (`80`).
            Частку округлено до найближчого рядка, половину — вгору, але не менше ніж до одного.
            Нуль дає порожню частину.
        test: Розмір тестової вибірки, так само як `val`. Решта рядків іде на навчання.
        seed: Зерно генератора. На розбиття за часом не впливає.
        stratify: Мітки класів. Кожна частина дістає свою пропорційну кількість рядків кожного
            класу з відхиленням, меншим за один рядок. Клас, у якому рядків менше, ніж
            непорожніх частин, спершу цілком іде на навчання. Якщо передати кілька стовпців
            (`table[["стать", "діагноз"]]`), класами будуть поєднання їхніх значень.
        groups: Чий це рядок: пацієнта, автора, пристрою. Жодна група не потрапить у дві
            частини. Розміри `val` і `test` відхиляються від замовлених щонайбільше на одну
            найбільшу групу, хіба що інакше якась частина лишилася б порожньою. Разом зі
            `stratify` класи врівноважено наближено. Заради точних розмірів функція жертвує
            рівними шансами: з пʼяти груп по 100–104 рядки в тест за будь-якого зерна потрапляє
            одна з тих самих двох. Коли груп так мало, перевіряй модель на кожній по черзі
            (`LeaveOneGroupOut`). Назви мають збігатися точно: «Оля» і «Оля » з пробілом — різні
            групи, про що буде попередження. Порожня назва — це пропуск.
        time: Числа, дати або моменти часу в будь-якому порядку; текст ISO 8601 (`2024-02-01`,
            `2024-02-01 09:30`, `2024-02`); упорядкований `pd.Categorical`, для якого діє порядок
            його категорій. Уся навчальна вибірка буде строго раніша за валідаційну, а та — за
            тестову. Рядки з однаковим часом лишаються разом. Не поєднується зі `stratify` та
            `groups`.
        stable: Визначати частину групи лише за її ідентифікатором, зерном і частками. Тоді
            таблицю можна доповнювати, фільтрувати й сортувати: жодна група не перейде в іншу
            частину, і шанси в усіх однакові. Склад тесту не залежить і від `val`. Натомість
            розміри лише наближені, а коли груп мало, частина може лишитися порожньою. Потрібні
            `groups` (для незалежних рядків — їхні власні ідентифікатори) і частки, а не
            кількості; `stratify` і `time` передавати не можна. Ідентифікатор — це текст або ціле
            число: `7`, `7.0` і `"7"` означають одну групу, а `"007"` і `"7.0"` — інші.

    Returns:
        Позиції рядків у трьох частинах. Самі дані поділить `Split.take`.

    Raises:
        ValueError: Розміри неможливі; стовпець має пропуски або іншу довжину; мітки схожі на
            неперервну величину; груп чи моментів менше, ніж частин; передано аргументи, які не
            поєднуються; стовпці pandas мають той самий індекс у різному порядку; для
            `stable=True` передано номери, які округлив Excel (`3,80501E+11`).
        TypeError: Аргумент має не той тип, наприклад, дати записано як «01.02.2024».

    Warns:
        SplitWarning: Якась частина далека від замовленого розміру або не має якогось класу;
            назви груп схожі між собою; ідентифікатори для `stable=True` схожі на переписані числа.

    Examples:
        >>> from konverty import moons, split_three
        >>> X, y = moons()
        >>> split = split_three(X, stratify=y)
        >>> X_train, X_val, X_test = split.take(X)
        >>> len(X_train), len(X_val), len(X_test)
        (240, 80, 80)
        >>> [int(part.sum()) for part in split.take(y)]
        [120, 40, 40]

        Усі записи одного пацієнта лишаються разом:

        >>> from konverty import split_three
        >>> patients = ["Оля"] * 6 + ["Іван"] * 2 + ["Ніна"] * 2
        >>> split_three(patients, groups=patients).train.tolist()
        [0, 1, 2, 3, 4, 5]

        Таблиця виросла вдвічі, а серед перших ста клієнтів тестові ті самі:

        >>> from konverty import split_three
        >>> before = split_three(100, groups=range(100), stable=True).test
        >>> after = split_three(200, groups=range(200), stable=True).test
        >>> before.tolist() == after[after < 100].tolist()
        True
    """
    n = int(data) if is_integer(data) else count_rows(data, "data")
    if not 1 <= n <= MAX_ROWS:
        raise ValueError("data: рядків має бути від одного до мільярда. Перевір, що передано.")
    val, test = read_size(val, "val"), read_size(test, "test")
    seed = read_integer(seed, "seed", 0, example=42)
    refuse_conflicts(stratify, groups, time, stable)
    refuse_misordered({"data": data, "stratify": stratify, "groups": groups, "time": time})
    sizes = stable_sizes(n, val, test) if stable else part_sizes(n, val, test)
    labels = None if stratify is None else read_strata(stratify, sizes)
    owners = None if groups is None else read_groups(groups, "groups", n)
    rng = np.random.default_rng(seed)

    if time is not None:
        parts = split_by_time(require_enough(read_time(time, "time", n), "time", sizes), sizes)
    elif owners is not None and stable:
        owners = spell_out(owners)
        parts = split_by_hash(owners, val, test, seed)
    elif owners is not None:
        classes = np.zeros(n, dtype=np.intp) if labels is None else labels.codes
        parts = split_by_group(require_enough(owners.codes, "groups", sizes), classes, sizes, rng)
    elif labels is not None:
        parts = split_by_class(labels.codes, sizes, rng)
    else:
        parts = np.split(rng.permutation(n), sizes.cumsum()[:2])

    messages = list(wrong_sizes(parts, sizes, stable))
    if owners is not None:
        messages += similar_groups(owners) + (respelt_numbers(owners) if stable else [])
    if labels is not None:
        messages += lacking_strata(parts, labels)
    for message in messages:
        warnings.warn(message, SplitWarning, stacklevel=2)
    split = Split(*parts)
    split.how = "за часом" if time is not None else describe(labels, owners, stable, seed)
    return split


def describe(labels: Coded | None, groups: Coded | None, stable: bool, seed: int) -> str:
    """Закінчує речення «Дані поділено…» про випадкове розбиття."""
    how = "навмання" if groups is None else "навмання, не розриваючи груп"
    if stable:
        how = "за хешем ідентифікатора, тож нові рядки не змінюють вибірок для старих"
    return f"{how}{', зі стратифікацією' * (labels is not None)} (зерно генератора {seed})"


def refuse_conflicts(stratify: Any, groups: Any, time: Any, stable: bool) -> None:
    """Відхиляє вимоги, які неможливо виконати разом."""
    if not isinstance(stable, bool | np.bool_):
        raise TypeError("stable: це перемикач. Передай stable=True, а ідентифікатори — як groups.")
    if stable and (groups is None or stratify is not None or time is not None):
        raise ValueError(
            "stable: частину визначає лише ідентифікатор, тож потрібні groups, а stratify і time "
            "виконати неможливо. Якщо рядки незалежні, передай як groups їхні ідентифікатори."
        )
    if time is not None and (stratify is not None or groups is not None):
        raise ValueError(
            "time: порядок у часі вже визначає частину кожного рядка, тож stratify і groups "
            "виконати неможливо. Залиш щось одне, а решту перевір через audit_split."
        )


def read_strata(stratify: Any, sizes: Ints) -> Coded:
    """Читає мітки й перевіряє, що це справді класи."""
    if isinstance(stratify, bool | np.bool_):
        raise TypeError("stratify: це не перемикач. Передай самі мітки (stratify=y) або None.")
    labels = read_labels(stratify, "stratify", int(sizes.sum()))
    if rarely_repeat(labels, parts=int(np.count_nonzero(sizes))):
        raise ValueError(
            "stratify: мітки схожі на неперервну величину, бо багато значень майже не "
            "повторюються. Поділи їх на інтервали (pd.qcut), обʼєднай рідкісні класи або, "
            "якщо це ідентифікатори, передай їх як groups. Для регресії stratify не потрібен."
        )
    return labels


def require_enough(codes: Ints, name: str, sizes: Ints) -> Ints:
    """Перевіряє, що різних груп чи моментів вистачить на всі частини."""
    if codes.max() + 1 < np.count_nonzero(sizes):
        raise ValueError(
            f"{name}: різних значень лише {codes.max() + 1}, а частин {np.count_nonzero(sizes)}. "
            "Додай даних або обійдися меншою кількістю частин (val=0)."
        )
    return codes


def wrong_sizes(parts: list[Ints], sizes: Ints, stable: bool) -> Iterator[str]:
    """Описує частини, далекі від замовленого розміру."""
    cause = (
        "зі stable=True частину кожної групи визначає жереб"
        if stable
        else "групу чи момент часу ділити не можна"
    )
    for rows, size, where in zip(parts, sizes, IN_PART, strict=True):
        if not size / 2 <= len(rows) <= size * 2:
            yield f"У {where} вибірці рядків: {len(rows)} замість {size}, бо {cause}."


def similar_groups(groups: Coded) -> list[str]:
    """Рядки для зерна не змінюються в жодній версії, тож обʼєднати схожі назви тут не можна."""
    if not (similar := lookalikes(groups)):
        return []
    return [
        f"У groups є схожі значення, які пораховано як різні: {similar}. "
        "Якщо це те саме, запиши їх однаково."
    ]


def lacking_strata(parts: list[Ints], labels: Coded) -> list[str]:
    """Описує частини, що не мають якогось класу."""
    messages = [
        describe_absent(labels, absent, where)
        for rows, where in zip(parts, IN_PART, strict=True)
        if len(rows) and len(absent := absent_classes(labels, rows))
    ]
    if messages and are_measurements(labels):
        return [
            "Значення stratify схожі на виміри, а не на класи, і найрідкісніші з них є не в усіх "
            "частинах. Краще поділи їх на інтервали (pd.qcut)."
        ]
    return messages
