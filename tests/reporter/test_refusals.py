"""A refusal stands beside its choice, and speaks of files and fields, never of code."""

import re

import numpy as np
import pandas as pd
import pytest

from reporter.refusals import ADVICE
from support import ROOT
from support.report_tool import Desk, csv

ROWS = np.arange(60)
Y, P = ROWS % 2, np.random.default_rng(0).random(60).round(4)
LOGITS = 8 * P - 4
BASE = {"y": Y, "p": P}
CODE = re.compile(
    r"\w=|[\[{]|pd\.|DataFrame|\b(y_true|predictions|models|groups?|folds?|seed|by|id|runs|sheet"
    r"|threshold|positive|categories|numbers|texts|gaps|exact_labels)\b(?!»)"
)
# The files, the answers, the field that is at fault, and words of the refusal.
CASES = {
    "empty": ([""], {}, "", "порожня"),
    "no names": (["1;0,3\n0;0,2\n1;0,9"], {}, "", "немає рядка з назвами"),
    "no names of words": (["кіт,пес\nкіт,кіт\nпес,кіт\nпес,пес"], {}, "", "рядка з назвами"),
    "broken workbook": ([b"PK\x03\x04..."], {}, "", "не відкривається"),
    "not a text": ([b"y,p\n\x98\xff\xfe,1\n\x98"], {}, "", "XLSX"),
    "glued": (["y,p\n1,0.2\n0,0.1\np,y\n0.3,1"], {}, "", "однаково"),
    "a gap in the truth": ([csv(y=[*Y[1:], None], p=P)], {}, "label", "61"),
    "a word among scores": ([csv(y=Y, p=[*P[1:], "збій"])], {}, "models", "«збій»"),
    "a word among prices": ([csv(y=[*LOGITS[1:], "договірна"], pred=P)], {}, "label", "рядок 61"),
    "words for scores": ([csv(p=["так"] * 60)], {"label": "", "models": ["p"]}, "models", "числа"),
    "words for prices": ([csv(y=LOGITS, pred=["так"] * 60)], {}, "models", "«pred»"),
    "codes": (["y,pred\n1.1,1.1\n1.10,1.2\n1.2,1.1"], {}, "label", "літеру"),
    "logits": ([csv(y=Y, l0=-LOGITS, l1=LOGITS)], {}, "models", "Модель «l»: це не ймовірності"),
    "folds left out": ([csv(**BASE, fold=ROWS % 5)], {"fold": ""}, "fold", "Обери його тут"),
    "seeds left out": ([csv(**BASE, seed=ROWS // 30)], {"seed": ""}, "seed", "Обери його тут"),
    "people left out": ([csv(**BASE, id=ROWS // 2)], {"group": ""}, "group", "Обери його тут"),
    "models in rows": ([csv(**BASE, model=ROWS // 30)], {}, "models", "окремий стовпець"),
    "epochs": ([csv(**BASE, epoch=ROWS // 15)], {}, "models", "одну епоху"),
    "training rows": ([csv(**BASE, split=["train"] * 41 + ["test"] * 19)], {}, "label", "тестові"),
    "two sides": ([csv(y=Y, p_neg=1 - P, p_pos=P)], {}, "models", "лише стовпець позитивного"),
    "one fold": ([csv(**BASE, fold=[1] * 60)], {"fold": "fold"}, "fold", "«немає»"),
    "a leak": ([csv(**BASE, fold=ROWS % 5, patient=ROWS // 6)], {}, "fold", "кількох фолдах"),
    "one group": ([csv(**BASE, хто=[1] * 60)], {"group": "хто"}, "group", "принаймні дві"),
    "ages": ([csv(**BASE, вік=ROWS)], {"subgroup": "вік"}, "subgroup", "проміжки"),
    "no ID": ([csv(**BASE)] * 2, {}, "id", "За порядком рядків"),
    "a repeated ID": ([csv(**BASE, id=ROWS // 2)] * 2, {}, "id", "як групу"),
    "other objects": ([csv(**BASE, id=ROWS), csv(**BASE, id=ROWS + 1)], {}, "id", "немає обʼєктів"),
    "other tests": ([csv(**BASE, id=ROWS), csv(**BASE, id=ROWS + 60)], {}, "id", "стовпець фолда"),
    "other labels": ([csv(**BASE, id=ROWS), csv(y=1 - Y, p=P, id=ROWS)], {}, "label", "різний"),
    "an idle file": ([csv(**BASE, id=ROWS), csv(y=Y, id=ROWS)], {}, "models", "без нього"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_refusal_is_beside_its_choice_and_in_the_pages_terms(case):
    files, answers, field, words = CASES[case]
    desk = Desk({f"{'аб'[place]}.csv": file for place, file in enumerate(files)})
    answers = {f"parts:{title}": "meant" for title in ["seed", "model"]} | answers
    assert desk.answer({"positive": "=1", **answers}).compose() is None
    [(where, said)] = desk.saying("fault").items()
    assert (where, words in said, CODE.findall(said)) == (field, True, []), said


def test_the_page_has_advice_only_for_kinds_of_fault_that_the_helper_has():
    sources = "".join(path.read_text("utf-8") for path in ROOT.glob("src/konverty/**/*.py"))
    kinds = (kind.replace("overlooked ", "") for kind in ADVICE)
    assert [kind for kind in kinds if f'"{kind}"' not in sources] == []


@pytest.mark.slow
def test_no_choice_of_columns_crashes_the_tool_or_brings_up_code():
    table = pd.DataFrame({"y": Y, "слово": np.array(["кіт", "пес", "кит"])[ROWS % 3], "p": P})
    table = table.assign(логіт=LOGITS, ціле=ROWS, трійка=ROWS // 3, стале=1, так=Y == 1)
    rng, reports = np.random.default_rng(0), 0
    for _ in range(150):
        desk = Desk({"а.csv": table.to_csv(index=False)})
        for name in ["label", "models", "group", "fold", "subgroup", "task", "positive", "main"]:
            options = desk.options(name) if name in desk.fields else []
            if options and (name not in ("group", "fold", "subgroup") or rng.random() < 0.2):
                first, second = map(str, rng.choice(options, 2))
                desk.answer({name: list({first: 0, second: 0}) if name == "models" else first})
        desk.answer(
            dict.fromkeys((x for x in desk.fields if desk.fields[x]["kind"] == "number"), "1")
        )
        reports += bool(desk.compose())
        said = [*desk.saying("fault").values(), *desk.saying("lack").values()]
        assert bool(said) != bool(desk.review["report"]), desk.answers
        assert not CODE.findall(" ".join([*said, *desk.saying("hint").values()])), said
    assert reports > 30
