"""Розбиття за групами: кожна група цілком потрапляє в одну частину."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from konverty.inputs.columns import Ints
from konverty.split.strata import is_tiny

Pieces = list[tuple[int, float]]  # a group's classes, each with the fraction of it held there


def split_by_group(
    groups: Ints, classes: Ints, sizes: Ints, rng: np.random.Generator
) -> list[Ints]:
    """Роздає групи частинам і стежить, щоб жодна потрібна частина не лишилася порожньою."""
    from scipy.sparse import csr_array

    group_sizes, counts = np.bincount(groups), np.bincount(classes)
    # In fractions of its class, a row of a rare class weighs more than a row of a common one.
    table = csr_array((np.ones(len(groups)), (groups, classes)))
    table.data /= counts[table.indices]

    dealer = Dealer(sizes, counts, holders=np.bincount(table.indices))
    # The largest of need / Exp(1) falls to each part with a chance proportional to its need.
    lots = zip(*(-1 / np.log(rng.random((len(group_sizes), 3)))).T.tolist(), strict=True)
    part_of = np.empty(len(group_sizes), dtype=np.intp)
    bulk = np.where(group_sizes > sizes[sizes > 0].min(), group_sizes, 0)
    for (group, pieces), lot in zip(hardest_first(table, bulk, rng), lots, strict=True):
        part_of[group] = dealer.deal(int(group_sizes[group]), pieces, lot)

    for part in np.flatnonzero(sizes):
        held = np.bincount(part_of, minlength=3)
        if held[part] == 0:
            spare = rng.permutation(np.flatnonzero(held[part_of] > 1))
            part_of[spare[group_sizes[spare].argmin()]] = part
    return [np.flatnonzero(part_of[groups] == part) for part in range(3)]


def hardest_first(table: Any, bulk: Ints, rng: np.random.Generator) -> Iterator[tuple[int, Pieces]]:
    """Віддає спершу групи, що не всюди вмістяться (`bulk`), далі ті, що важать найбільше."""
    weights = np.add.reduceat(table.data**2, table.indptr[:-1]).astype(np.float32)  # drops noise
    order = rng.permutation(len(weights))
    order = order[np.lexsort((-weights[order], -bulk[order]))]
    table = table[order]
    pieces = zip(table.indices.tolist(), table.data.tolist(), strict=True)
    for group, count in zip(order.tolist(), np.diff(table.indptr).tolist(), strict=True):
        yield group, list(islice(pieces, count))


class Dealer:
    """Памʼятає, чого ще бракує кожній частині, і обирає частину для наступної групи."""

    def __init__(self, sizes: Ints, counts: Ints, holders: Ints) -> None:
        self.parts: list[int] = np.flatnonzero(sizes).tolist()
        self.shares: list[float] = (sizes / sizes.sum()).tolist()
        self.room: list[int] = sizes.tolist()  # rows that each part still lacks
        self.holders: list[int] = holders.tolist()  # groups of each class not yet dealt
        # lacking[c][p] is the fraction of class c that part p still lacks.
        self.lacking = np.where(is_tiny(counts, sizes)[:, None], [1, 0, 0], self.shares).tolist()

    def deal(self, size: int, pieces: Pieces, lot: tuple[float, ...]) -> int:
        """Обирає частину для групи з `size` рядків; `lot` — жереб для кожної частини."""
        need, whole, early = self.needs(pieces)
        allowed = self.allowed(size, pieces)
        fitting = [p for p in allowed if self.room[p] >= size and need[p] >= whole]
        if not fitting:  # the group overfills any part: give it to the one that needs it most
            bids = [(need[p], lot[p], p) for p in allowed]
        elif early:  # draw lots, so that big groups reach every part
            bids = [(need[p] * lot[p], lot[p], p) for p in fitting]
        else:  # even out the luck: help the part that is furthest behind
            bids = [(need[p] / self.shares[p], lot[p], p) for p in fitting]
        _, _, part = max(bids)

        self.room[part] -= size
        for label, piece in pieces:
            self.lacking[label][part] -= piece
            self.holders[label] -= 1
        return part

    def needs(self, pieces: Pieces) -> tuple[list[float], float, bool]:
        """Зважує групу.

        Повертає, наскільки кожній частині бракує її класів; за якої потреби частина вмістить
        їх цілком; і чи роздано ще менше ніж половину цих класів.
        """
        # Not sum(): since Python 3.12 it rounds differently, which would change the splits.
        train = val = test = whole = mass = 0.0
        for label, piece in pieces:
            in_train, in_val, in_test = self.lacking[label]
            train += piece * in_train
            val += piece * in_val
            test += piece * in_test
            whole += piece * piece
            mass += piece
        return [train, val, test], whole * (1 - 1e-9), train + val + test > mass / 2

    def allowed(self, size: int, pieces: Pieces) -> list[int]:
        """Повертає частини, яким можна віддати цю групу."""
        # Overfilling by half a group at most keeps each part within one group of its target.
        enough = min(size / 2, max(self.room))
        allowed = [p for p in self.parts if self.room[p] >= enough]
        for label, _ in pieces:
            if self.holders[label] <= 3:
                allowed = self.last_chance(label, allowed)
        return allowed

    def last_chance(self, label: int, allowed: list[int]) -> list[int]:
        """Залишає останні групи класу тим частинам, які його ще не мають."""
        without = [p for p in self.parts if self.lacking[label][p] == self.shares[p]]
        if len(without) < self.holders[label]:
            return allowed
        return [p for p in allowed if p in without] or allowed
