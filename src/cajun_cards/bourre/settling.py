"""Who takes Bourré's pot, and what a bourré costs, on plain integers."""

from collections.abc import Sequence

NOBODY = -1
NO_LIMIT = 0
MATCH_POT = -1


def pot_winner(tricks: Sequence[int]) -> int:
    """The place in `tricks` of the one player with most, or NOBODY on a tie."""
    winner, most = NOBODY, -1
    for place in range(len(tricks)):
        if tricks[place] > most:
            winner, most = place, tricks[place]
        elif tricks[place] == most:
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
    return min(owed, chips)
