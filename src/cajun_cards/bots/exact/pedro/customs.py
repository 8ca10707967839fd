"""Pedro's table wisdom: what a partner expects, where the rules alone do not decide."""

from collections.abc import Callable

from cajun_cards.bots.exact.pedro.playing import is_ours, partner_may_trump_this
from cajun_cards.bots.exact.pedro.score import Score
from cajun_cards.bots.exact.reasons import LOST, Objection, Objections, Reason
from cajun_cards.bots.masks import each, on_table
from cajun_cards.bots.regular.pedro.bid import worth
from cajun_cards.bots.regular.pedro.count import Count
from cajun_cards.engine.bits import ACE, TWO, card_of
from cajun_cards.engine.cards import Card, Suit, cards_of, mask_of
from cajun_cards.engine.moves import PLAYS, Bid, Move, Play
from cajun_cards.games.pedro.bids import rank_of
from cajun_cards.games.pedro.deal import ALL_POINTS, SEATS
from cajun_cards.games.pedro.scoring import point_cards, team_of
from cajun_cards.games.pedro.view import PedroView

Custom = Callable[[Count], int]
"""The cards that a custom calls for, or none where it has no bearing."""

_HIGHEST_USUAL = 9
"""A bid that silences all but the best hands."""
_A_SWEEP = 11.5
"""What five trumps are worth, with the ace, king, queen and 2."""
_HARD_TO_MAKE = 12
"""From here up, playing to set a bid wins more games than taking it away on a poor hand."""


def wild_bids(view: PedroView, moves: list[Move]) -> Objections:
    """High bids that the hand cannot carry, and jumps past what would win the auction anyway."""
    bids = [move for move in moves if isinstance(move, Bid)]
    if not (high := [bid for bid in bids if bid.points > _HIGHEST_USUAL and bid != moves[0]]):
        return {}
    found: Objections = {}
    most = max(worth(mask_of(view.hand), suit) for suit in range(4))
    for bid in high:
        # Taking the bid from a 9 is worth some risk of a set.
        needed = _HIGHEST_USUAL if bid.points == _HIGHEST_USUAL + 1 else bid.points
        if most < min(needed, _A_SWEEP):
            found[bid] = Objection(Reason.CUSTOM)
        elif bid != bids[0] and not bid.double:
            found[bid] = Objection(Reason.CUSTOM, bids[bids.index(bid) - 1])
    return found


def is_worth_setting(view: PedroView, score: Score) -> bool:
    """Whether the other team has a very high bid, and setting it by a point would save the game."""
    if view.bid is None or view.bidder is None or view.bid.points < _HARD_TO_MAKE:
        return False
    bidders, ours = team_of(view.bidder), ALL_POINTS - (view.bid.points - 1)
    return bidders != score.team and score.after(bidders, rank_of(view.bid), ours) != LOST


def take_their_pedro(count: Count) -> int:
    """From last place, on a trick that holds one."""
    if len(count.view.trick) < SEATS - 1 or not on_table(count.view) & count.pedros:
        return 0
    return sum(1 << card for card in each(count.legal) if is_ours(count, card))


def bring_a_pedro_home(count: Count) -> int:
    """On partner's ace, or from last place on a trick that nobody has trumped.

    A Pedro that nothing can beat is home already, and may be kept to catch the other one.
    """
    if count.masters & count.pedros and count.out & count.pedros and count.trumps & ~count.pedros:
        return 0
    trick = count.view.trick
    on_the_ace = count.partner_winning and count.best == card_of(count.trump, ACE)
    on_plain = len(trick) == SEATS - 1 and not any(count.view.is_trump(one.card) for one in trick)
    return count.pedros if on_the_ace or on_plain else 0


def lead_the_ace(count: Count) -> int:
    """To the first trick, with the ace and 2."""
    ace, two = 1 << card_of(count.trump, ACE), 1 << card_of(count.trump, TWO)
    first = not count.view.trick and not count.view.tricks
    return ace if first and count.trumps & two else 0


def against(custom: Custom, count: Count, moves: list[Move]) -> Objections:
    """The moves that break a custom, if some other keeps it."""
    if not (expected := custom(count) & _cards(moves)):
        return {}
    return {PLAYS[card]: Objection(Reason.CUSTOM) for card in each(_cards(moves) & ~expected)}


def too_high(count: Count, thrifty: bool, moves: list[Move]) -> Objections:
    """The trumps that do just what a lower one would, where partner has nothing to read in them.

    To a `thrifty` last player, it is enough that they do the same in this trick.
    """
    if not count.view.trick or partner_may_trump_this(count):
        return {}
    spare = _cards(moves) & count.trumps & ~point_cards(count.trump)
    live = 1 << count.best | (0 if thrifty and len(count.view.trick) == SEATS - 1 else count.out)
    found: Objections = {}
    lowest: dict[int, int] = {}
    for card in each(spare):
        if (equal := lowest.setdefault(count.beaters(card) & live, card)) != card:
            found[PLAYS[card]] = Objection(Reason.CUSTOM, PLAYS[equal])
    return found


def _voids_matter(view: PedroView) -> bool:
    """Whether the seat has a trump, and being out of a suit would let it trump, or make it."""
    is_bound = view.rules.follow != "free" or view.rules.must_trump
    return is_bound and any(map(view.is_trump, view.hand))


def throws_high(count: Count, moves: list[Move]) -> Objections:
    """The plain cards that lose the trick, where a lower one would lose it as well."""
    if not count.view.trick:
        return {}
    by_suit = _voids_matter(count.view)
    found: Objections = {}
    lowest: dict[Suit | None, Card] = {}
    losers = cards_of(_cards(moves) & count.plain & ~count.beaters(count.best))
    for card in sorted(losers, key=lambda card: card.rank):
        if (low := lowest.setdefault(card.suit if by_suit else None, card)).rank < card.rank:
            found[Play(card)] = Objection(Reason.CUSTOM, Play(low))
    return found


def _cards(moves: list[Move]) -> int:
    return mask_of(move.card for move in moves if isinstance(move, Play))
