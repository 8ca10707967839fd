"""Settling up: who pays whom."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple


class Payment(NamedTuple):
    """Chips that one seat owes another."""

    payer: int
    payee: int
    chips: int


def payments(nets: Sequence[int]) -> list[Payment]:
    """A short list that squares everyone, given what each is up or down."""
    left = [seat for seat, net in enumerate(nets) if net]
    found: list[Payment] = []
    while left:
        # Each group that can settle among itself saves a payment.
        groups = (group for size in range(2, len(left) + 1) for group in combinations(left, size))
        group = next(group for group in groups if not sum(nets[seat] for seat in group))
        found += _within({seat: nets[seat] for seat in group})
        left = [seat for seat in left if seat not in group]
    return found


def _within(nets: dict[int, int]) -> list[Payment]:
    found = []
    while any(nets.values()):
        payer, payee = min(nets, key=nets.__getitem__), max(nets, key=nets.__getitem__)
        chips = min(-nets[payer], nets[payee])
        nets[payer] += chips
        nets[payee] -= chips
        found.append(Payment(payer, payee, chips))
    return found
