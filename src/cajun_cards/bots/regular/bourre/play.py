"""Bourré: the draw, and the play of the cards."""

from cajun_cards.bots.masks import (
    best_card,
    each,
    offered,
    played,
    rank_of,
    trump_of,
)
from cajun_cards.bots.regular.bourre.count import turned_aside
from cajun_cards.engine.bits import ACE, above, highest, lowest, suit_cards, suit_of
from cajun_cards.engine.cards import CARDS, mask_of
from cajun_cards.engine.events import Threw
from cajun_cards.engine.moves import PLAYS, Draw, Move
from cajun_cards.games.bourre.tricks import beaters
from cajun_cards.games.bourre.view import BourreView

LONG_TRUMPS = 4
"""With fewer, and no master, trumps take more tricks by trumping in than by being led."""


def draw(view: BourreView) -> Move:
    """Keep trumps and aces. Even a plain king is worth less than the chance of a trump."""
    plain = mask_of(view.hand) & ~suit_cards(trump_of(view))
    poor = sorted((card for card in each(plain) if rank_of(card) != ACE), key=rank_of)
    return Draw(tuple(CARDS[card] for card in sorted(poor[: view.rules.max_draw])))


def play(view: BourreView) -> Move:
    choose = _follow if view.trick else _lead
    return PLAYS[choose(view, offered(view))]


def _lead(view: BourreView, cards: int) -> int:
    trumps = cards & suit_cards(trump_of(view))
    plain = cards & ~trumps
    masters = _masters(view, cards)
    if trumps & masters or not plain or trumps.bit_count() >= LONG_TRUMPS:
        return highest(trumps)
    return max(each(plain & masters or plain), key=rank_of)


def _follow(view: BourreView, cards: int) -> int:
    trump = trump_of(view)
    trumps = suit_cards(trump)
    winners = cards & beaters(best_card(view), trump)
    if not winners:
        return min(each(cards & ~trumps or cards), key=rank_of)
    if len(view.trick) == len(view.stayed) - 1:
        return lowest(winners)
    if not winners & trumps:
        return highest(winners)  # a plain suit seldom goes round twice
    if suit_of(view.trick[0].card.index) == trump:
        return lowest(_masters(view, winners) or winners)
    return lowest(winners)


def _masters(view: BourreView, cards: int) -> int:
    """Those of `cards` that are the best left in their suit."""
    thrown = (card for event in view.events if isinstance(event, Threw) for card in event.cards)
    seen = mask_of(view.hand) | mask_of(thrown) | played(view) | turned_aside(view)
    return sum(1 << card for card in each(cards) if not above(card) & ~seen)
