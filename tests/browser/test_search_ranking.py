"""What the search engine finds in the real index."""

import json
import re
from pathlib import Path

import pytest
from pymorphy3 import MorphAnalyzer

from sitebuild.publish.search import INDEX
from support.search import misses, read_queries, searching

TOPICS = {
    "theory/leakage/": "витік, витоку, витоки, ВИТОКАМИ, «витік даних», leakage, leaks",
    "theory/envelopes/": "валідаційна вибірка, тестовій вибірці, validation set, як поділити дані, "
    "обучение",
    "theory/standard-error/": "стандартної похибки, standard error, що таке стандартна похибка",
    "practice/stratification/": "стратифікація, стратифікацією, стратиф, stratification",
    "theory/cross-validation/": "крос-валідації, перехресною перевіркою, cross-validation",
    "theory/winners-curse/": "прокляттям переможця, winner's curse",
    "practice/train-test-split/": "train_test_split, train_test, train test split",
    "practice/selection-leak/": "відбору ознак, feature selection",
    "practice/pipeline/": "Pipeline, конвеєра",
    "practice/training-accuracy/": "навчальної точності, overfitting, перенавчилася",
    "practice/scaling-leak/": "нормалізацію, MinMaxScaler, практика 7",
    "leaks/duplicates/": "дублікатів, дубліка",
    "leaks/preprocessing/": "пропущені значення, missing values, що робити з пропусками",
    "leaks/groups/": "один пацієнт у train і test, несколько строк на одного человека",
    "cheat-sheet/": "cheat sheet",
    "leaks/": "підозріло висока точність, точність 100%, чому модель дає 99% точності",
    "deeper/intervals/": "Вілсона, довірчих інтервалах, bootstrap",
    "deeper/comparison/": "Мак-Немара, mcnemar",
    "metrics/confusion/": "яку метрику обрати, чутливість, хибнопозитивні, ф1, ошибка",
    "metrics/failures/": "аналіз помилок, error analysis",
    "metrics/networks/": "рання зупинка, LLM, pytorch",
    "own-data/loading/": "як завантажити csv, ексель, could not convert string to float",
    "own-data/two-files/": "train.csv test.csv, кагл",
    "workshop/": "тренажер, завдання з перевіркою",
    "teachers/": "для вчителя, план уроку, лекції, скільки часу займе курс",
    "reference/": "required_test_size",
    "": "як встановити, pip install",
}
PLACES = {
    "#cite": "цитування, цитувати, як процитувати курс, citation, cite, BibTeX",
    "leaks/duplicates/#augmentation": "аугментація, augmentation, data augmentation, "
    "augmented images, аугментация данных",
    "metrics/confusion/#cost": "multiclass, multi-class, багатокласова класифікація",
    "metrics/threshold/#areas": "AUPRC, PR-AUC, AUROC",
    "practice/pipeline/#folds": "standardization, standardisation, z-score",
}
# The first results, in their order.
NUMBERED = {
    "homework/#digits workshop/group-split/": "завдання 3, 3 завдання, завдання №3, завдання3, "
    "завдання номер 3, 3-тє завдання, третє завдання, task 3, 3rd task, дз 3, розвʼязок завдання 3",
    "workshop/group-split/": "майстерня 3, завдання 3 з майстерні, workshop task #3",
    "workshop/repair/": "завдання 11",
    "teachers/#lesson-3": "заняття 3, заняття три, урок 3, lesson 3, занятие 3, pfyznnz 3",
    "practice/exercises/#tiny-test": "вправа 2, друга вправа, впр. 2, exercise 2",
    "practice/scaling-leak/": "розділ 7, сьомий розділ, chapter 7",
    "homework/#level-2 practice/exercises/#alone": "рівень 2, level 2",
    "practice/exercises/#alone": "вправи рівень 2",
    "quiz/#validation practice/self-check/#small-leak": "питання 2, запитання 2, question 2",
    "practice/self-check/#small-leak": "самоперевірка 2",
    "theory/four-steps/#procedure": "крок 4, step 2",
}
# What is typed, the start of what is searched for instead, and the page about it.
MISTYPED = [
    ("стратифкація", "стратифікаці", "theory/stratification/"),
    ("кросвалідація", "крос-валідаці", "theory/cross-validation/"),
    ("кроссвалидация", "крос-валідаці", "theory/cross-validation/"),
    ("конвеер", "конвеєр", "practice/pipeline/"),
    ("обєкт", "обʼєкт", "theory/envelopes/"),
    ("макнемар", "мак-немар", "deeper/comparison/"),
    ("валідаціна вибирка", "валідаційна вибірка", "theory/envelopes/"),
    ("overfiting", "overfitting", "practice/training-accuracy/"),
    ("piepline", "pipeline", "practice/pipeline/"),
    ("dbnsr", "витік", "theory/leakage/"),
    (",encnhtg", "бутстреп", "deeper/intervals/"),
    ("j,'rn", "обʼєкт", "theory/envelopes/"),
    ("ghjrkznnz gthtvj;wz", "прокляття переможця", "theory/winners-curse/"),
    ("зшзудшту", "pipeline", "practice/pipeline/"),
    ("normalization", "normalisation", "practice/scaling-leak/"),
    ("пайплайн", "конвеєр", "practice/pipeline/"),
    ("gfqgkfqy", "конвеєр", "practice/pipeline/"),
    ("оверфітинг", "перенавчання", "practice/training-accuracy/"),
    ("оверфіттингу", "перенавчання", "practice/training-accuracy/"),
    ("лосс", "втрати", "metrics/networks/"),
    ("датасет", "набір даних", "own-data/"),
    ("домашка", "домашнє завдання", "homework/"),
]
QUERIES = read_queries(Path(__file__).with_name("search_queries.toml"))
UKRAINIAN_LETTERS = "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"


def one_edit_from(word):
    for place in range(len(word)):
        start, end = word[:place], word[place + 1 :]
        yield start + end[:1] + word[place] + end[1:]
        for letter in ["", *UKRAINIAN_LETTERS]:
            yield start + letter + end
            yield start + letter + word[place:]


@pytest.fixture(scope="module")
def search(browser, site):
    with searching(browser, site.url) as search:
        yield search


@pytest.fixture(scope="module")
def topics(site):
    return json.loads((site.folder / INDEX).read_bytes())["topics"]


@pytest.mark.parametrize("topic", TOPICS)
def test_the_page_about_the_topic_is_among_the_first_three(search, topic):
    found = {query: search(query)["pages"][:3] for query in TOPICS[topic].split(", ")}
    assert {query: pages for query, pages in found.items() if topic not in pages} == {}


@pytest.mark.slow
@pytest.mark.parametrize("language", ["ukrainian", "english", "russian", "terms"])
def test_nineteen_in_twenty_of_students_questions_are_answered_among_the_first_three(
    search, language
):
    missed = misses(search, QUERIES[language])
    assert len(missed) < len(QUERIES[language]) / 20, missed


def test_every_name_in_the_reference_opens_its_entry(search, site):
    anchors = [heading["id"] for heading in site.page("reference/").select(".doc-heading[id]")]
    assert "konverty.split_three" in anchors
    asked = {name: one for one in anchors for name in (one, one.removeprefix("konverty."))}
    asked |= dict.fromkeys(
        ["split_three()", "splt_three", "split_three groups"], "konverty.split_three"
    )
    opened = {name: search(name)["places"][0] for name in asked}
    assert opened == {name: f"reference/#{anchor}" for name, anchor in asked.items()}
    assert search("cv")["pages"][0] == "theory/cross-validation/"


@pytest.mark.parametrize(("typed", "meant", "topic"), MISTYPED)
def test_a_query_is_read_as_it_was_meant(search, typed, meant, topic):
    found = search(typed)
    assert topic in found["pages"][:3]
    assert found["instead"].startswith(meant)


@pytest.mark.parametrize(
    "spellings",
    [
        ["обʼєкт", "об'єкт", "об’єкт", "ОБ'ЄКТ", "«обʼєкт»"],
        ["вибірками", "вибірці", "вибірок"],
        ["витік", "витоками", "витоці"],
        ["фолдами", "фолдах"],
        ["помилок", "помилці"],
    ],
)
def test_forms_of_one_word_find_the_same_pages_uncorrected(search, spellings):
    found = [search(word) for word in spellings]
    first, *others = (one["pages"][:5] for one in found)
    assert len(first) == 5
    assert others == [first] * len(others)
    assert {one["instead"] for one in found} == {None}


@pytest.mark.slow
def test_every_name_in_the_glossary_finds_its_page_and_a_word_to_mark(search, topics):
    def fails(name, location):
        found = search(name)
        return location.partition("#")[0] not in found["pages"][:3] or not found["marked"]

    assert topics
    assert [name for one in topics for name in one["names"] if fails(name, one["location"])] == []


@pytest.mark.slow
def test_a_letter_dropped_from_any_long_term_is_forgiven(search, topics):
    names = {name for topic in topics for name in topic["names"] if name.isalpha() and name[8:]}
    assert len(names) > 20
    missed = [
        name
        for name in names
        if search(name)["pages"][0] not in search(name[:4] + name[5:])["pages"][:3]
    ]
    assert missed == []


@pytest.mark.parametrize("query", ["абракадабра", "борщ", "???", "constructor__"])
def test_what_the_site_lacks_is_not_invented(search, query):
    assert not any(search(query).values())


@pytest.mark.parametrize(
    "words",
    [
        "пестування годування потворне навальний диспепсія",  # one letter from a term
        "привид ризниця вирити віщий",  # и for і
        "реклама холод ліки сода",  # the stem of a slang word
        "poison stooping filed arrange rotation",
        "here regret штаб бруд",  # a word in the other layout too
    ],
)
def test_a_real_word_is_not_replaced(search, words):
    found = {word: search(word)["instead"] for word in words.split()}
    assert {word: instead for word, instead in found.items() if instead} == {}


def test_a_short_word_is_not_taken_for_one_with_another_vowel(search):
    assert search("пік")["pages"] != search("поки")["pages"]
    assert search("рік")["pages"][:3] == search("року")["pages"][:3] != []


@pytest.mark.slow
def test_no_real_word_one_letter_from_a_term_becomes_another(search, topics):
    morphology = MorphAnalyzer(lang="uk")
    names = " ".join(name for topic in topics for name in topic["names"])
    terms = set(re.findall(rf"\b[{UKRAINIAN_LETTERS}]{{4,}}\b", names))
    near = {word for term in terms for word in one_edit_from(term)}
    real = {word for word in near if morphology.word_is_known(word)}
    assert len(real) > 1000
    replaced = {word: instead for word in real if (instead := search(word)["instead"])}
    # «переможиця» may become «переможця»: they have one root.
    assert {word: ours for word, ours in replaced.items() if word[:7] != ours[:7]} == {}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("фолт", "фолд"), ("калібоування", "калібрування"), ("dfuf", "вага")],
)
def test_a_doubtful_correction_is_only_offered(search, typed, meant):
    found = search(typed)
    assert (found["instead"], found["offer"]) == (None, meant)


@pytest.mark.parametrize("places", NUMBERED)
def test_a_word_with_a_number_opens_that_thing(search, places):
    expected = places.split()
    found = {
        query: search(query)["places"][: len(expected)] for query in NUMBERED[places].split(", ")
    }
    assert found == dict.fromkeys(found, expected)


def test_a_number_that_counts_something_else_names_no_chapter(search):
    assert search("розділити на 5 фолдів")["pages"][0] != "practice/stratification/"


@pytest.mark.parametrize("place", PLACES)
def test_a_students_word_opens_the_section_that_teaches_it(search, place):
    found = {query: search(query)["places"][:1] for query in PLACES[place].split(", ")}
    assert found == {query: [place] for query in found}
