"""Who takes Bourré's pot, and what a bourré costs, on plain integers."""

from collections.abc import Iterable

NOBODY = -1
NO_LIMIT = 0
MATCH_POT = -1


def pot_winner(tricks: Iterable[int]) -> int:
    """The one seat with most tricks, or NOBODY on a tie."""
    winner, most = NOBODY, 0
    for seat, taken in enumerate(tricks):
        if taken > most:
            winner, most = seat, taken
        elif taken == most:
            winner = NOBODY
    return winner


def winnings(pot: int, limit: int) -> int:
    """What the winner takes from a pot."""
    return pot if limit == NO_LIMIT else min(pot, limit)


def penalty_due(pot: int, penalty: int, limit: int) -> int:
    """What each player who goes bourré owes."""
    return winnings(pot, limit) if penalty == MATCH_POT else penalty


def payment(owed: int, chips: int) -> int:
    """Whoever owes more than they have pays what they have."""
    return owed if owed < chips else chips
