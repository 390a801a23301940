"""What the pages of the recipes for classes say about their samples."""

import pytest

from support.claims import backs
from support.recipes import Report
from support.records import output


def printed(name):
    return Report(output(f"recipes/{name}"))


@backs("own-data.md", "інтервал лежить далеко від половини", "різниці між ними не доведено")
@backs("own-data/patients.md", "навмання дала б половину", "користі від решти ознак не доведено")
@pytest.mark.parametrize(
    ("name", "feature"), [("independent", "mean radius"), ("patients", "глюкоза")]
)
def test_the_model_beats_chance_but_not_one_feature(name, feature):
    assert printed(name).numbers("лінійна # [#; #]")[1] > 0.65
    assert f"«лінійна» і «лише {feature}» не доведено" in printed(name).text


@backs("own-data/rare.md", "Більшість тривог хибні, але пропущене шахрайство")
def test_false_alarms_outnumber_the_true_ones_and_still_pay():
    assert printed("rare").numbers("Влучність ліс # [#; #]")[2] < 0.5
    assert printed("rare").numbers("Різниця збитків …(від # до #)")[1] < 0
