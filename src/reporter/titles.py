"""The words by which people title their columns."""

import re

CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


class Words:
    """Whole words, which an underscore, a digit or a capital also ends. A star ends a stem."""

    def __init__(self, listed: str) -> None:
        options = "|".join(word.replace("*", r"[^\W\d_]*") for word in listed.split())
        self.pattern = re.compile(rf"(?<![^\W\d_])({options})(?![^\W\d_])", re.IGNORECASE)

    def in_(self, title: str) -> str:
        """The first of them in the title, if any."""
        found = self.pattern.search(title) or self.pattern.search(CAMEL_HUMP.sub(" ", title))
        return found[0].lower() if found else ""


SURELY_TRUTH = Words(
    "true truth actual gt gold reference human expert справжн* факт* істин* еталон* експерт*"
)
MAYBE_TRUTH = Words("label labels target class y outcome diagnosis мітка клас діагноз ціль")
ANSWER = Words(
    "pred* prob proba probs probability hat yhat score scores model output forecast "
    "прогноз* передбач* імовірн* ймовірн* модел*"
)
BASELINE = Words("baseline dummy naive базов* наївн* лише")
ITEM_SCORE = Words("dice dsc iou jaccard hd hausdorff bleu rouge meteor wer cer ssim psnr")
# What is saved beside a prediction, and is none.
ASIDE = Words(
    "conf confidence loss error residual correct threshold lower upper low high std weight time "
    "впевненість упевненість втрати похибка помилка поріг нижня верхня вага час"
)
PERSON = Words(
    "patient* subject* participant* pid person user* author* speaker* client* customer* "
    "пацієнт* учасник* хворий особа автор клієнт піб прізвище"
)
GROUP = Words("group група")
OBJECT = Words("id index idx file* image img path код номер файл знімок №")
TRAIT = Words("sex gender age стать вік")
