"""A view of Pedro and its moves, as a state takes them."""

from cajun_cards.bots.jit.cards import highest_ranks
from cajun_cards.bots.states.pedro.state import State, buried_down
from cajun_cards.engine import events as shared
from cajun_cards.engine.bits import NO_CARD
from cajun_cards.engine.cards import mask_of
from cajun_cards.engine.moves import Bid, Bury, Keep, Move, NameTrump, Play
from cajun_cards.games.pedro import events as pedro
from cajun_cards.games.pedro.bids import rank_of
from cajun_cards.games.pedro.int_rules import int_rules
from cajun_cards.games.pedro.ladder import NO_BID
from cajun_cards.games.pedro.view import PedroView

NO_MOVE = -1


def set_up(state: State, view: PedroView, seats: tuple[int, ...]) -> None:
    """The state at the deal, with what is known by now of the draw."""
    state.rules, state.lead, state.gone = int_rules(view.rules), NO_CARD, mask_of(view.buried)
    for place, seat in enumerate(seats):
        state.drawn[place] = view.drawn[seat] or 0


def history(view: PedroView) -> list[int]:
    moves = []
    for event in view.events:
        match event:
            case shared.Passed():
                moves.append(NO_BID)
            case pedro.BidMade(_, bid):
                moves.append(rank_of(bid))
            case shared.TrumpNamed(_, suit):
                moves.append(suit.number)
            case shared.Played(_, card):
                moves.append(card.index)
    return moves


def option(view: PedroView, move: Move) -> tuple[int, int]:
    """A move as the state takes it, and our hand before it. More keeps or burials are by rote."""
    hand = mask_of(view.hand)
    match move:
        case Play(card):
            return card.index, hand
        case Keep(card):
            others = mask_of(view.pick) & ~(1 << card.index)
            return NO_MOVE, hand | 1 << card.index | highest_ranks(others, view.to_keep - 1)
        case Bury(card):
            assert view.trump is not None
            return NO_MOVE, buried_down(hand ^ 1 << card.index, view.trump.number)
        case NameTrump(suit):
            return suit.number, hand
    return rank_of(move) if isinstance(move, Bid) else NO_BID, hand
