"""Pedro's points and scores, on plain integers. Scoring a hand needs no cards."""

from cajun_cards.engine.bits import ACE, FIVE, JACK, RANKS, TEN, TWO, card_of
from cajun_cards.games.pedro.int_rules import HIGHER, OWN_BID, IntRules
from cajun_cards.games.pedro.tricks import off_pedro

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


def contested(rules: IntRules, trump: int) -> int:
    """The point cards that score for whoever wins them."""
    kept = 1 << card_of(trump, TWO) if rules.holder_keeps_deuce else 0
    return point_cards(trump) & ~kept


def scoring_team(rules: IntRules, card: int, trump: int, player: int, winner: int) -> int:
    """The team that scores a point card that `player` gave to a trick that `winner` took."""
    return team_of(winner if contested(rules, trump) >> card & 1 else player)


def winning_team(rules: IntRules, first: int, second: int, bidders: int, made: bool) -> int:
    """The team that has won with these scores after a hand, or NO_TEAM."""
    target = rules.target
    if rules.going_out == OWN_BID:
        return bidders if made and (second if bidders else first) >= target else NO_TEAM
    if first >= target and second >= target:
        if rules.going_out == HIGHER and first != second:
            return 0 if first > second else 1
        return bidders
    if first >= target:
        return 0
    return 1 if second >= target else NO_TEAM
