"""Pedro's points and scores, on plain integers. Scoring a hand needs no cards."""

from cajun_cards.engine.bits import ACE, FIVE, JACK, RANKS, TEN, TWO, card_of
from cajun_cards.games.pedro.tricks import off_pedro

ALL_POINTS = 14
PEDRO_POINTS = 5
NO_TEAM = -1

_ONE_POINT = 1 << ACE | 1 << JACK | 1 << TEN | 1 << TWO


def team_of(seat: int) -> int:
    return seat & 1


def pedros(trump: int) -> int:
    return 1 << card_of(trump, FIVE) | 1 << off_pedro(trump)


def point_cards(trump: int) -> int:
    return _ONE_POINT << RANKS * trump | pedros(trump)


def points_in(cards: int, trump: int) -> int:
    ones = cards & _ONE_POINT << RANKS * trump
    return ones.bit_count() + PEDRO_POINTS * (cards & pedros(trump)).bit_count()


def scoring_team(card: int, trump: int, player: int, winner: int, holder_keeps_deuce: bool) -> int:
    """The team that scores a card that `player` gave to a trick that `winner` took."""
    kept = holder_keeps_deuce and card == card_of(trump, TWO)
    return team_of(player if kept else winner)


def score_hand(bid: int, taken: int, double_fourteen: bool) -> tuple[int, int]:
    """What the bidders and the defenders add to their scores, if the bidders took `taken`."""
    defenders = ALL_POINTS - taken
    if taken < bid:
        return -bid, defenders
    return 2 * taken if double_fourteen and bid == ALL_POINTS else taken, defenders


def winning_team(first: int, second: int, bidders: int, target: int) -> int:
    """The team that has won with these scores after a hand, or NO_TEAM."""
    if first >= target and second >= target:
        return bidders
    if first >= target:
        return 0
    return 1 if second >= target else NO_TEAM
