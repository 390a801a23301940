"""Номери таблиць, рисунків і джерел у порядку першої згадки, як вимагає ДСТУ 3008:2015."""

from typing import TypeVar

from konverty.evaluation.report.blocks import Figure, Source, Table
from konverty.evaluation.report.phrases import joined

Exhibit = TypeVar("Exhibit", Table, Figure)

SOURCES = {
    "Rubin": "Rubin D. B. The Bayesian bootstrap. The Annals of Statistics. 1981. Vol. 9, No. 1. "
    "P. 130–134. DOI: 10.1214/aos/1176345338.",
    "Hesterberg": "Hesterberg T. What teachers should know about the bootstrap: resampling in the "
    "undergraduate statistics curriculum. 2014. arXiv:1411.5279.",
    "Nadeau": "Nadeau C., Bengio Y. Inference for the generalization error. Machine Learning. "
    "2003. Vol. 52, No. 3. P. 239–281. DOI: 10.1023/A:1024068626366.",
    "Ibragimov": "Ibragimov R., Müller U. K. t-Statistic based correlation and heterogeneity "
    "robust inference. Journal of Business & Economic Statistics. 2010. Vol. 28, No. 4. "
    "P. 453–468. DOI: 10.1198/jbes.2009.08046.",
    "Clark": "Clark H. H. The language-as-fixed-effect fallacy: a critique of language statistics "
    "in psychological research. Journal of Verbal Learning and Verbal Behavior. 1973. Vol. 12, "
    "No. 4. P. 335–359. DOI: 10.1016/S0022-5371(73)80014-3.",
    "Satterthwaite": "Satterthwaite F. E. An approximate distribution of estimates of variance "
    "components. Biometrics Bulletin. 1946. Vol. 2, No. 6. P. 110–114. DOI: 10.2307/3002019.",
}


class Numbering:
    def __init__(self, chapter: int | None) -> None:
        self.prefix = f"{chapter}." if chapter else ""
        self.counts = {"Таблиця": 0, "Рисунок": 0}
        self.cited: list[str] = []

    def add(self, exhibits: list[Exhibit]) -> tuple[str, list[Exhibit]]:
        """Нумерує таблиці чи рисунки й дає згадку про них: «в таблиці 2», «на рисунках 1 і 2»."""
        is_table = isinstance(exhibits[0], Table)
        kind, numbers, numbered = "Таблиця" if is_table else "Рисунок", [], []
        for exhibit in exhibits:
            self.counts[kind] += 1
            numbers.append(f"{self.prefix}{self.counts[kind]}")
            numbered.append(exhibit._replace(caption=f"{kind} {numbers[-1]} — {exhibit.caption}"))
        one, many = ("в таблиці", "в таблицях") if is_table else ("на рисунку", "на рисунках")
        return f"{one if len(numbers) == 1 else many} {joined(numbers)}", numbered

    def cite(self, author: str) -> str:
        if author not in self.cited:
            self.cited.append(author)
        return f"[{self.cited.index(author) + 1}]"

    def sources(self) -> list[Source]:
        return [Source(f"{n}. {SOURCES[author]}") for n, author in enumerate(self.cited, 1)]
