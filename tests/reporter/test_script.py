"""The copied script gives the page's report."""

import pytest

from reporter.export import tagged
from reporter.sample import sample
from support.recipes import run
from support.report_tool import HOSTILE, Desk, clinic_workbook, hostile_file

pytestmark = pytest.mark.filterwarnings("ignore::konverty.ReadWarning")
CLINIC = {"positive": "=пневмонія", "subgroup": "Стать", "others": ["cost"], "miss": "7"}
CLINIC |= {"alarm": "0,5", "chapter": "3", "data": 'Знімки "А"\nі {Б}', "models": ["Лише вік"]}
CASES = {
    "clinic": ({"а б.xlsx": clinic_workbook()[0]}, CLINIC | {"threshold:Лише вік": "0,4"}),
    "hostile": ({"'{0}\".csv": hostile_file()}, {"positive": f"={HOSTILE[0]}"}),
}


@pytest.mark.parametrize("case", CASES)
def test_the_script_gives_the_same_blocks_and_saves_them(case, tmp_path, monkeypatch):
    files, answers = CASES[case]
    monkeypatch.chdir(tmp_path)
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    report, names = Desk(files).answer(answers).compose(), {}
    run(report["script"], names)
    blocks = names["report"].blocks(chapter=3 if "chapter" in answers else None)
    assert list(map(tagged, blocks)) == report["blocks"]
    assert (tmp_path / report["file"]).exists() and report["script"].count("\n") < 30


def test_the_sample_is_the_data_of_the_recipe_under_it(site):
    report = Desk({"зразок.csv": sample()}).answer({"positive": "=діабет"}).compose()
    [_, (model, cell, _), *_] = next(x["rows"] for x in report["blocks"] if x["kind"] == "Table")
    shown = " ".join(site.page("own-data/predictions/").select_one("pre.output").text.split())
    assert " ".join([model, *cell.replace(",", ".").split()]) in shown
