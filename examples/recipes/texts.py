"""Рецепт: класифікація текстів, серед яких є неточні копії."""

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import connected_components
from sklearn import config_context
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import radius_neighbors_graph
from sklearn.pipeline import make_pipeline

from konverty import Study, evaluate, match_tables, read_table, split_three
from konverty.choosing import CrossValidation

# ════════ ТВОЇ ДАНІ: зміни лише цей блок ════════
TEXT, LABEL = "відгук", "оцінка"
SIMILAR = 0.8  # від такої схожості вважаємо тексти копіями
TEST_DATA = None  # файл із тестом, якщо його вже відокремив хтось інший

# Зразок. Для своїх даних заміни його рядком DATA = "дані.xlsx"
rng = np.random.default_rng(0)  # вигадані відгуки: випадкові слова й одне оцінне
topics = """ціна якість розмір колір доставка коробка продавець тканина гарантія
екран батарея кнопка кабель звук камера чохол знижка оплата магазин посилка модель
корпус інструкція вага форма запах сервіс відповідь термін адреса подарунок"""
moods = {"добра": "чудово раджу дякую звичайно", "погана": "жах брак шкода звичайно"}
DATA = pd.DataFrame({"оцінка": rng.choice(list(moods), 500)})
DATA["відгук"] = [
    " ".join([*rng.permutation(topics.split())[:9], rng.choice(moods[mood].split())])
    for mood in DATA["оцінка"]
]
copies = DATA.sample(400, replace=True, random_state=0)
DATA = pd.concat([DATA, copies.assign(відгук="Цитата: " + copies["відгук"])])

table = read_table(DATA, texts=TEXT, categories=LABEL, required=[TEXT, LABEL])
# ════════ Кінець блоку ════════
own = len(table)
if TEST_DATA is not None:  # готовий тест дописуємо в кінець
    given = read_table(TEST_DATA, texts=TEXT, categories=LABEL, required=[TEXT, LABEL])
    table = pd.concat(match_tables(table, given, label=LABEL))

# 1. Збираємо копії в групи: схожі тексти мають багато спільних четвірок літер.
places, distinct = pd.factorize(table[TEXT])
pieces = CountVectorizer(analyzer="char_wb", ngram_range=(4, 4), binary=True)
with config_context(working_memory=32):  # порівнюємо частинами, щоб берегти памʼять
    links = radius_neighbors_graph(
        pieces.fit_transform(distinct), 1 - SIMILAR + 1e-9, metric="cosine"
    )
table["_group"] = connected_components(links, directed=False)[1][places]
if table["_group"].value_counts().max() > len(table) / 2:
    raise ValueError("Більшість текстів схожі: прибери шаблон або збільш SIMILAR.")
about = (
    "Копії зібрано в групи: це тексти, у яких косинусна схожість четвірок літер "
    f"становить щонайменше {100 * SIMILAR:g}%."
)

# 2. Відкладаємо тест. Копій його текстів у навчанні бути не повинно.
if TEST_DATA is None:
    groups, labels = table["_group"], table[LABEL]
    split = split_three(table, val=0, test=0.3, groups=groups, stratify=labels)
    work, _, test = split.take(table)
else:
    work, test = table[:own], table[own:]
    work = work[~work["_group"].isin(test["_group"])]
    split = (len(work), 0, len(test))
    about += f" З навчання вилучено текстів із груп готового тесту: {own - len(work)}."
    print(f"З навчання вилучено копій тестових текстів: {own - len(work)}")

# 3. Обираємо модель і просте правило. Словник будує конвеєр, лише з навчальних текстів.
letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 4))
models = {
    "слова": make_pipeline(TfidfVectorizer(), LogisticRegression(max_iter=1000)),
    "літери": make_pipeline(letters, LogisticRegression(max_iter=1000)),
}
X, y = work[TEXT], work[LABEL]
cv = CrossValidation(X, y, "balanced_accuracy", groups=work["_group"])
best, baseline = chosen = cv.best_model(models), cv.best_feature()
print(best, baseline, sep="\n")

# 4. Один раз відкриваємо тест. Інтервали рахуємо за групами копій.
report = evaluate(
    test[LABEL],
    {one.name: one.predict(test[TEXT]) for one in chosen},
    metrics="balanced_accuracy",
    baseline=baseline.name,
    groups=test["_group"],
    study=Study(data=about, split=split, choices=chosen),
)
print(report)
print("Розділ для роботи:", report.save("оцінювання.docx"))
