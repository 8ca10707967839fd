"""Pedro's score sheet: a hand's line, and who has won. It needs no cards."""

from functools import lru_cache

from cajun_cards.engine.events import Ending
from cajun_cards.engine.hand import Opening
from cajun_cards.engine.moves import Bid
from cajun_cards.games.pedro import bids, ladder
from cajun_cards.games.pedro.deal import ALL_POINTS, SEATS
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.games.pedro.scoring import NO_TEAM, team_of, winning_team


def first_opening(dealer: int) -> Opening:
    """The table before any deal."""
    return Opening(0, dealer, (0, 0))


def next_opening(last: Opening, scores: tuple[int, ...]) -> Opening:
    # The first dealer was chosen, so the first deal does not move on.
    return Opening(last.number + 1, (last.dealer + bool(last.number)) % SEATS, scores)


def score(rules: PedroRules, opening: Opening, bidder: int, bid: int, taken: int) -> Scored:
    """The line for a hand in which the bidders called the number `bid`, and took `taken`."""
    called, made, points, changes = _outcome(rules, team_of(bidder), bid, taken)
    scores = (opening.scores[0] + changes[0], opening.scores[1] + changes[1])
    return Scored(opening.number, scores, bidder, called, made, points, changes)


@lru_cache(maxsize=1024)
def _outcome(
    rules: PedroRules, bidders: int, bid: int, taken: int
) -> tuple[Bid, bool, tuple[int, ...], tuple[int, ...]]:
    """The bid, whether it was made, and by team the points taken and the change in score."""
    called = bids.bid_for(rules, bid)
    assert called is not None
    points, changes = (taken, ALL_POINTS - taken), bids.score_bid(rules, called, taken)
    if bidders == 1:
        points, changes = points[::-1], changes[::-1]
    return called, ladder.is_made(bids.rank_of(called), taken), points, changes


def ending(rules: PedroRules, line: Scored) -> Ending | None:
    """Why the score ends the game after this line, if it does."""
    return None if _team_home(rules, line) == NO_TEAM else "target"


def winners(rules: PedroRules, line: Scored | None) -> tuple[int, ...]:
    """The winning seats of a game that ends after this line, or before any."""
    if line is None:
        return tuple(range(SEATS))
    team = _team_home(rules, line)
    if team != NO_TEAM:
        return (team, team + 2)
    return tuple(seat for seat in range(SEATS) if line.scores[team_of(seat)] == max(line.scores))


def _team_home(rules: PedroRules, line: Scored) -> int:
    first, second = line.scores
    return winning_team(int_rules(rules), first, second, team_of(line.bidder), line.made)
