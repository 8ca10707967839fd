"""Settling up: who pays whom."""

from collections.abc import Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

_MOST_TRIED = 1000
"""Groups of one size. That is every group of up to twelve people, and the pairs among forty."""


class Payment(NamedTuple):
    """What one person owes another."""

    payer: int
    payee: int
    amount: int


def payments(nets: Sequence[int]) -> list[Payment]:
    """A short list that squares everyone, given what each is up or down."""
    left = [person for person, net in enumerate(nets) if net]
    found: list[Payment] = []
    while left:
        # Each group that can settle among itself saves a payment.
        sizes = (n for n in range(2, len(left) // 2 + 1) if comb(len(left), n) <= _MOST_TRIED)
        groups = (group for size in sizes for group in combinations(left, size))
        group = next((one for one in groups if not sum(map(nets.__getitem__, one))), tuple(left))
        found += _within({person: nets[person] for person in group})
        left = [person for person in left if person not in group]
    return found


def _within(nets: dict[int, int]) -> list[Payment]:
    found = []
    while any(nets.values()):
        payer, payee = min(nets, key=nets.__getitem__), max(nets, key=nets.__getitem__)
        amount = min(-nets[payer], nets[payee])
        nets[payer] += amount
        nets[payee] -= amount
        found.append(Payment(payer, payee, amount))
    return found
