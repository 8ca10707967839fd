"""A view's cards as the masks that the integer rules take."""

from collections.abc import Iterator

from cajun_cards.engine.bits import RANKS, lowest
from cajun_cards.engine.cards import mask_of
from cajun_cards.engine.moves import CardMove
from cajun_cards.engine.view import View


def each(cards: int) -> Iterator[int]:
    while cards:
        yield lowest(cards)
        cards &= cards - 1


def rank_of(card: int) -> int:
    return card % RANKS


def trump_of(view: View) -> int:
    assert view.trump is not None
    return view.trump.number


def offered(view: View) -> int:
    """The cards that the legal moves name."""
    return mask_of(move.card for move in view.legal_moves if isinstance(move, CardMove))


def on_table(view: View) -> int:
    return mask_of(play.card for play in view.trick)


def played(view: View) -> int:
    """The cards of this trick and of the finished ones."""
    return on_table(view) | mask_of(play.card for trick in view.tricks for play in trick.plays)


def best_card(view: View) -> int:
    """The card that is winning a trick that has been led to."""
    return next(play.card.index for play in view.trick if play.seat == view.winning)
