"""Від прочитаного тесту до результатів: метрики з переліку й власні функції читача разом."""

from collections.abc import Hashable
from itertools import combinations

from konverty.evaluation.intervals.bayesian import Cell
from konverty.evaluation.intervals.breakdown import by_fold, by_subgroup
from konverty.evaluation.intervals.estimate import Estimate
from konverty.evaluation.intervals.measuring import Pair, compare, measure
from konverty.evaluation.intervals.own_metric import estimate_own
from konverty.evaluation.intervals.settings import Settings
from konverty.evaluation.intervals.shortages import shortage
from konverty.evaluation.metrics.choice import Chosen
from konverty.evaluation.metrics.formulas import Metric
from konverty.evaluation.predictions.held_out import HeldOut
from konverty.evaluation.predictions.slips import clipped_losses, useless_models
from konverty.evaluation.report.caveats import absent_in_subgroups, heavy_tails, shortages
from konverty.evaluation.report.results import Difference, Results
from konverty.inputs.columns import listing, quote


def assess(test: HeldOut, chosen: Chosen, baseline: Hashable, settings: Settings) -> Results:
    """Рахує оцінки, різниці й застереження."""
    named = {name: metric for name, metric in chosen.items() if isinstance(metric, Metric)}
    if len(test.runs) < len(test.predictions) and (own := [x for x in chosen if x not in named]):
        raise ValueError(
            f"runs: для власної метрики {listing(own)} запуски не обʼєднуються. "
            "Залиш у metrics назви з переліку або прибери runs."
        )
    pairs = read_pairs(list(test.runs), baseline)
    measured = measure(test, named, settings)
    caveats = [*test.notes, *useless_models(test, test.predictions), *shortages(test, named)]
    caveats += heavy_tails(measured, named)
    caveats += clipped_losses(test, {metric.source for metric in named.values()})
    scores: dict[Cell, Estimate] = {}
    for model in test.runs:
        for name, metric in chosen.items():
            if isinstance(metric, Metric):
                scores[model, name] = measured.scores[model, name]
            else:
                scores[model, name], found = estimate_own(metric, test, settings, model)
                caveats += [f"{name}, модель {quote(model)}. {caveat}" for caveat in found]

    name, main = next(iter(chosen.items()))
    if isinstance(main, Metric):
        gaps, doubt = compare(test, measured, name, main, pairs, settings), shortage(test, main)
        caveats += absent_in_subgroups(test, main)
    else:
        gaps = {pair: estimate_own(main, test, settings, *pair)[0] for pair in pairs}
        doubt = "для власної метрики надійність інтервалу невідома"
    savings: dict[Pair, Estimate] = {}
    if "cost" in named and name != "cost":  # money is worth a difference of its own
        savings = compare(test, measured, "cost", named["cost"], pairs, settings)
    return Results(
        test=test,
        metrics=chosen,
        scores=scores,
        differences=[Difference(a, b, gap, doubt) for (a, b), gap in gaps.items()],
        savings=savings,
        baseline=baseline,
        runs={cell: measured.workings[cell].values for cell in scores if cell in measured.workings},
        folds=by_fold(test, main),
        subgroups=by_subgroup(test, name, main, settings),
        caveats=caveats,
        settings=settings,
    )


def read_pairs(models: list[Hashable], baseline: Hashable) -> list[Pair]:
    """Складає пари «модель, суперник»."""
    if baseline is None:
        return list(combinations(models, 2))
    if not isinstance(baseline, Hashable):
        raise TypeError("baseline: передай назву моделі, а її прогнози додай у predictions.")
    if baseline not in models:
        raise ValueError(f"baseline: немає моделі {quote(baseline)}. Є: {listing(models, 20)}.")
    return [(model, baseline) for model in models if model != baseline]
