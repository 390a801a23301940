"""Measure konverty beside scikit-learn, scipy and numpy, and see how its cost grows."""

import math
import platform
import time
import tracemalloc
import warnings
from collections.abc import Callable
from functools import partial

import numpy as np
import sklearn
from scipy.stats import bootstrap
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedGroupKFold, train_test_split

from konverty import SplitWarning, audit_split, metric_interval, split_three

Job = Callable[[], object]


def best_seconds(*jobs: Job, rounds: int = 5) -> list[float]:
    """Each job's least CPU time. The jobs take turns, so a busy machine slows them alike."""
    best = [math.inf] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            start = time.process_time()
            job()
            best[index] = min(best[index], time.process_time() - start)
    return best


def peak_megabytes(job: Job) -> float:
    """The most memory that the job holds at once, not counting its inputs."""
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def column(rows: int, distinct: int, seed: int = 0) -> np.ndarray:
    return np.random.default_rng(seed).integers(distinct, size=rows)


def table(rows: int) -> np.ndarray:
    return np.random.default_rng(0).random((rows, 20))


def stratified(rows: int, classes: int) -> Job:
    return partial(split_three, rows, stratify=column(rows, classes))


def grouped(rows: int, groups: int, classes: int) -> Job:
    y, ids = column(rows, classes), column(rows, groups, seed=1)
    return partial(split_three, rows, stratify=y, groups=ids)


def chronological(rows: int) -> Job:
    return partial(split_three, rows, time=column(rows, rows).astype("datetime64[s]"))


def audited(rows: int) -> Job:
    return partial(audit_split, split_three(rows), X=table(rows))


def two_train_test_splits(rows: int, classes: int) -> Job:
    y = column(rows, classes)

    def job() -> object:
        rest, test = train_test_split(np.arange(rows), test_size=0.2, stratify=y, random_state=0)
        return train_test_split(rest, test_size=0.25, stratify=y[rest], random_state=0), test

    return job


def one_group_fold(rows: int, groups: int, classes: int) -> Job:
    y, ids = column(rows, classes), column(rows, groups, seed=1)
    folds = StratifiedGroupKFold(shuffle=True, random_state=0)
    return lambda: next(folds.split(y, y, ids))


def mae(truth: np.ndarray, guess: np.ndarray) -> float:
    """As cheap as a metric gets, so that the bootstrap's own cost shows."""
    return np.abs(truth - guess).mean()


def intervals(metric: Callable[..., float], rows: int, repeats: int) -> tuple[Job, Job]:
    """Our interval and scipy's, for the same metric and as many resamples."""
    pair = column(rows, 2), column(rows, 2, seed=1)
    ours = partial(metric_interval, metric, *pair, repeats=repeats)
    theirs = partial(
        bootstrap, pair, metric, n_resamples=repeats, paired=True, method="percentile", rng=0
    )
    return ours, theirs


def race(title: str, ours: Job, theirs: Job, rounds: int = 3) -> None:
    our_time, their_time = best_seconds(ours, theirs, rounds=rounds)
    ratio = their_time / our_time
    print(
        f"{title}\n  {our_time * 1000:.0f} ms against {their_time * 1000:.0f} ms: "
        f"{ratio:.2f}x as fast; peak memory {peak_megabytes(ours):.0f} MB"
    )


def growth(title: str, small: Job, large: Job) -> None:
    small_time, large_time = best_seconds(small, large, rounds=3)
    small_peak, large_peak = peak_megabytes(small), peak_megabytes(large)
    print(
        f"  {title:<52} time {large_time / small_time:4.1f}x ({large_time * 1000:3.0f} ms), "
        f"memory {large_peak / small_peak:4.1f}x ({large_peak:3.0f} MB)"
    )


def main() -> None:
    warnings.simplefilter("ignore", SplitWarning)  # thousands of classes leave some cells empty
    print(
        f"Python {platform.python_version()}, numpy {np.__version__}, "
        f"scikit-learn {sklearn.__version__}, {platform.machine()}; CPU time\n"
    )
    race(
        "Stratified split, 10^6 rows in 10 classes, against two train_test_split calls",
        stratified(10**6, 10),
        two_train_test_splits(10**6, 10),
        rounds=7,
    )
    for classes in (2, 10):
        race(
            f"Group split, 10^5 rows in 10^4 groups and {classes} classes, "
            "against one StratifiedGroupKFold fold",
            grouped(10**5, 10**4, classes),
            one_group_fold(10**5, 10**4, classes),
        )
    race(
        "Audit of 10^6 x 20 distinct floats, against numpy.unique(X, axis=0)",
        audited(10**6),
        partial(np.unique, table(10**6), axis=0),
        rounds=2,
    )
    ids = column(10**6, 10**5)
    for kind, groups in [("numbered", ids), ("named", np.char.add("patient ", ids.astype(str)))]:
        race(
            f"Stable split, 10^6 rows in 10^5 {kind} groups, against the default group split",
            partial(split_three, 10**6, groups=groups, stable=True),
            partial(split_three, 10**6, groups=groups),
        )
    for metric, rows, repeats in [(f1_score, 400, 500), (mae, 90, 2000), (mae, 10**5, 200)]:
        race(
            f"Interval for {metric.__name__}, {rows} rows and {repeats} resamples, "
            "against scipy.stats.bootstrap",
            *intervals(metric, rows, repeats),
        )
    peak = peak_megabytes(intervals(mae, 10**5, 2000)[0])
    print(f"Interval for 10^5 rows and 2000 resamples: peak memory {peak:.0f} MB")

    print("\nTen times the input")
    growth("stratified: 10^5 -> 10^6 rows", stratified(10**5, 10), stratified(10**6, 10))
    growth(
        "stratified: 10^4 -> 10^5 classes of 10 rows",
        stratified(10**5, 10**4),
        stratified(10**6, 10**5),
    )
    growth(
        "groups: 10^4 -> 10^5 groups of 10 rows",
        grouped(10**5, 10**4, 10),
        grouped(10**6, 10**5, 10),
    )
    growth(
        "groups: 10^3 -> 10^4 classes, and as many groups",
        grouped(10**4, 10**3, 10**3),
        grouped(10**5, 10**4, 10**4),
    )
    growth("time: 10^5 -> 10^6 rows", chronological(10**5), chronological(10**6))
    growth("audit: 10^5 -> 10^6 rows", audited(10**5), audited(10**6))
    growth(
        "for scale, numpy's bare shuffle: 10^5 -> 10^6 rows",
        *(partial(np.random.default_rng(0).permutation, rows) for rows in (10**5, 10**6)),
    )


if __name__ == "__main__":
    main()
