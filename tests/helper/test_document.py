"""The section for a thesis: its order, its layout in Word, and what its figures show."""

import re
from functools import partial

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextPath
from sklearn import metrics as sk
from sklearn.calibration import calibration_curve

from konverty import ScoreWarning, Study, evaluate, read_table, split_three
from konverty.evaluation.metrics.formulas import METRICS
from konverty.evaluation.report.blocks import Figure
from konverty.evaluation.report.phrases import OBJECTS, counted
from support.documents import Saved
from support.populations import OF_ANSWERS, OF_SCORES, many_classes, two_classes

quick = partial(evaluate, repeats=200)
ILL, RISKS, PEOPLE = two_classes(100, 0.3, 2, rows=3, models=7)(np.random.default_rng(0))
KIND, TABLES, _ = many_classes(150, [3, 2, 1], 1.5, models=2)(np.random.default_rng(0))
ODD = "_v1.2-<b>$x^$\x0b&"


def prose(report):
    return "\n".join(block for block in report.blocks() if isinstance(block, str))


def panels(report, caption):
    figures = [block for block in report.blocks() if isinstance(block, Figure)]
    return [panel for figure in figures if caption in figure.caption for panel in figure.panels]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    models, metrics = {"ліс": RISKS[0], ODD: RISKS[1]}, [*OF_SCORES, *OF_ANSWERS]
    truth = np.where(ILL, "$0.5-1$ <i>", "норма")
    report = quick(truth, models, metrics=metrics, positive="$0.5-1$ <i>", threshold=0.35)
    file = report.save(tmp_path_factory.mktemp("saved") / "звіт.docx", chapter=2)
    assert not plt.get_fignums()
    return Saved(file)


def test_the_section_is_ordered_numbered_and_refers_to_all_it_shows(saved):
    headings = [x.text for x in saved.word.paragraphs if x.style.name.startswith("Heading")]
    parts = ["2.1 Дані", "2.2 Метод", "2.3 Результати", "2.4 Висновок", "2.5 Обмеження"]
    assert headings == ["2 Оцінювання моделей", *parts, "Джерела"]
    assert re.findall(r"^Рисунок (\S+)", saved.text, re.M) == ["2.1", "2.2", "2.3", "2.4"]
    assert len(saved.tables) == 3 and not saved.unmentioned()
    assert "бутстреп [1]" in saved.text and saved.section("Джерела").startswith("1. Rubin")


def test_names_stay_as_written_and_numbers_get_commas(saved):
    assert "«_v1.2-<b>$x^$ &»" in saved.text and "не менший за 0,35." in saved.text
    assert next(iter(saved.tables.values()))[2][0] == "_v1.2-<b>$x^$ &"


def test_the_page_follows_the_standard(saved):
    normal, page = saved.word.styles["Normal"], saved.word.sections[0]
    assert (normal.font.name, normal.font.size.pt) == ("Times New Roman", 14)
    assert normal.paragraph_format.line_spacing == 1.5
    assert normal.paragraph_format.first_line_indent.mm == pytest.approx(12.5, abs=0.1)
    [header] = page.header.paragraphs
    assert header._p.xpath("w:fldSimple/@w:instr") == ["PAGE"]
    assert header.style.paragraph_format.alignment.name == "RIGHT"
    mode = "//w:compatSetting[@w:name='compatibilityMode']/@w:val"
    assert saved.word.settings.element.xpath(mode) == ["15"]


def test_no_word_of_a_header_and_no_interval_is_wider_than_its_cell(saved):
    for table in saved.word.tables:
        for row, weight, breaks in zip(table.rows, ["bold", "normal"], [" ", "\n"], strict=False):
            for cell in row.cells[1:]:
                size = cell.paragraphs[0].runs[0].font.size.pt
                font = FontProperties(
                    family="STIXGeneral", weight=weight, size=size
                )  # Times's widths
                for piece in cell.text.split(breaks):
                    width = TextPath((0, 0), piece, prop=font).get_extents().width
                    assert width + 2 * 5.4 < cell.width.pt, piece


def test_every_metric_is_explained():
    study = Study(costs=(5, 1))
    for name, metric in METRICS.items():
        truth = {"items": None, "relative": 1 + ILL}.get(metric.source, ILL)
        text = prose(quick(truth, {"м": RISKS[0]}, metrics=name, threshold=0.5, study=study))
        assert f"{metric.title} — це " in text


def test_the_cost_of_errors_needs_their_prices_and_gives_a_saving_beside_any_main_metric():
    truth, models = [1, 1, 0, 0, 0] * 4, {"а": [0, 1, 1, 1, 0] * 4, "б": [0, 0, 0, 0, 0] * 4}
    report = quick(truth, models, metrics=["recall", "cost"], study=Study(costs=(10, 2)))
    assert report.scores["value"].tolist() == pytest.approx([0.5, 14 / 5, 0, 20 / 5])
    assert "збитків на обʼєкт між моделями «а» і «б»: −1,200 (від" in prose(report)
    for study, words in [(None, "назви ціни"), (Study(costs=(0, 1)), "додатними")]:
        with pytest.raises(ValueError, match=words):
            quick(truth, models, metrics="cost", study=study)


def test_the_method_tells_what_it_was_told_and_nothing_else():
    study = Study(
        split=split_three(np.arange(200)),
        split_by="за часом",
        candidates={"ліс": 0.8, "дерево": 0.7},
        folds=5,
        parameters={"ліс": {"C": 0.1, "kernel": "v1.5"}},
        costs=(10, 0.5),
        libraries={"CatBoost": "1.2.7"},
    )
    told, bare = (
        prose(quick(ILL, {"ліс": RISKS[0]}, metrics="brier", study=x)) for x in (study, None)
    )
    for words in [
        "за часом: навчальна вибірка містить 120 обʼєктів, валідаційна — 40, тестова — 40.",
        "2 варіанти: «ліс» і «дерево»",
        "за 5 фолдами",
        "C = 0,1; kernel = v1.5.",
        "дорівнює 10, а хибної тривоги — 0,5.",
        "CatBoost 1.2.7",
    ]:
        assert words in told
    assert not re.search("поділено за|варіант|фолд|дібрано|Ціна|читання", bare)


@pytest.mark.parametrize("wrong", [{"split": (0.6, 0.2, 0.2)}, {"candidates": "ліс"}, {"data": 1}])
def test_a_study_refuses_what_it_cannot_word(wrong):
    with pytest.raises(TypeError, match=f"у {next(iter(wrong))} передай"):
        Study(**wrong)


@pytest.mark.filterwarnings("ignore::konverty.ReadWarning")
def test_the_reader_of_a_thesis_gets_no_orders_and_no_cells(tmp_path):
    rows = [
        f"Коваль-{n:0{n % 2 + 2}},{-100 if n < 2 else n % 2},{1 + 90 * (1 - n % 2)}"
        for n in range(60)
    ]
    (tmp_path / "a.csv").write_text(
        "\n".join(["Таємно", "хто,y,бал", *rows, "Коваль-4,0,80"]), "utf-8"
    )
    table = read_table(tmp_path / "a.csv", ids="хто", categories=["y", "бал"])
    with pytest.warns(ScoreWarning):
        report = quick(table["y"], table[["бал"]], metrics="recall", positive=1, threshold=0.5)
    text = prose(report)
    assert "у стовпці «хто» схожі значення лишилися різними (1)" in text
    assert len(report.caveats) >= 3 and not re.search("Перевір|треба|запиши|Коваль|Таємно", text)


def test_nouns_agree_with_their_numbers():
    forms = [counted(n, *OBJECTS).split()[1] for n in (1, 3, 5, 11, 14, 21, 112, 1024)]
    assert forms == [OBJECTS[place] for place in (0, 1, 2, 2, 2, 0, 2, 1)]


@pytest.mark.parametrize(("truth", "given"), [(ILL, RISKS.round(1)), (KIND, TABLES)])
def test_the_areas_under_the_curves_are_the_tables_values(truth, given):
    options = {"metrics": ["roc_auc", "average_precision"], "runs": {"м": ["а", "б"]}}
    report = quick(truth, {"а": given[0], "б": given[1]}, **options)
    for caption, value in zip(["ROC", "повнота"], report.scores["value"], strict=True):
        [[curve]] = [panel.curves for panel in panels(report, caption)]
        assert sk.auc(curve.x, curve.y) == pytest.approx(value, abs=1e-3)


def test_calibration_and_the_matrix_are_scikit_learns():
    report = quick(ILL, {"м": RISKS[0]}, metrics="brier", threshold=0.3)
    [[curve]] = [panel.curves for panel in panels(report, "Калібрування")]
    right = calibration_curve(ILL, RISKS[0], n_bins=len(curve.x), strategy="quantile")
    assert np.array([curve.y, curve.x]) == pytest.approx(np.array(right))
    [matrix] = panels(report, "Матриця")
    assert matrix.counts == sk.confusion_matrix(ILL, RISKS[0] >= 0.3).tolist()


def test_a_figure_shows_the_predictions_as_they_were_given():
    truth, said = RISKS[0].copy(), RISKS[1].copy()
    report = quick(truth, {"м": said}, metrics="mae")
    said[:] = 0
    [cloud] = panels(report, "Прогнози")
    assert sorted(zip(cloud.truth, cloud.predicted, strict=True)) == sorted(
        zip(*RISKS[:2], strict=True)
    )


@pytest.mark.parametrize("kind", ["intervals", "roc"])
def test_no_two_models_share_a_label_or_a_stroke(kind):
    names = [f"_згорткова нейронна мережа, версія {n}, з увагою і аугментацією" for n in range(7)]
    figure = quick(ILL, dict(zip(names, RISKS, strict=True)), metrics="roc_auc").plot(kind)
    figure.canvas.draw()
    plt.close(figure)
    labels = []
    for ax in figure.axes:
        if kind == "roc":
            labels += ax.get_legend().texts[:-1]
            assert len({line.get_marker() for line in ax.lines}) == len(ax.lines)
        else:
            labels += ax.get_yticklabels()
    assert [" ".join(label.get_text().split()) for label in labels] == names


def test_a_figure_that_cannot_be_drawn_names_those_that_can():
    with pytest.raises(ValueError, match=r"«roc»\. Є: intervals, predicted"):
        quick(RISKS[0], {"м": RISKS[1]}, metrics="mae").plot("roc")
