"""A view of Bourré and its moves, as a state takes them."""

from cajun_cards.bots.states.bourre.state import State
from cajun_cards.engine import events as shared
from cajun_cards.engine.bits import NO_CARD
from cajun_cards.engine.cards import mask_of
from cajun_cards.engine.moves import Draw, Move, NameTrump, Play
from cajun_cards.games.bourre import deal
from cajun_cards.games.bourre import events as bourre
from cajun_cards.games.bourre.hand import DECLARATIONS
from cajun_cards.games.bourre.int_rules import int_rules
from cajun_cards.games.bourre.phases import NAMING, PASS, STAY, WIDOW
from cajun_cards.games.bourre.view import BourreView

_DECLARED: dict[type, int] = {shared.Passed: PASS, bourre.Stayed: STAY, bourre.BoughtWidow: WIDOW}


def set_up(state: State, view: BourreView) -> None:
    """The state just after the antes."""
    state.rules = rules = int_rules(view.rules)
    state.waiver = rules.ante if rules.ante_waivers and view.hand_number != view.rules.hands else 0

    state.places, state.lead, state.pot = len(view.dealt_in), NO_CARD, view.pot
    if view.turned is None:
        state.turned, state.phase, state.turn = NO_CARD, NAMING, len(view.dealt_in) - 1
    else:
        state.turned, state.trump = view.turned.index, view.turned.suit.number
        state.gone = deal.set_aside(rules, view.turned.index)
    state.for_sale = deal.has_widow(rules, len(view.dealt_in))
    for place, seat in enumerate(view.dealt_in):
        state.chips[place] = view.scores[seat]
    for event in view.events:
        if isinstance(event, bourre.Stayed | bourre.BoughtWidow):
            state.chips[view.dealt_in.index(event.seat)] += event.chips
            state.pot -= event.chips


def history(view: BourreView) -> list[int]:
    moves = []
    for event in view.events:
        if isinstance(event, shared.Played):
            moves.append(event.card.index)
        elif isinstance(event, shared.Drew):
            moves.append((1 << event.count) - 1)
        elif isinstance(event, shared.TrumpNamed):
            moves.append(event.suit.number)
        elif type(event) in _DECLARED:
            moves.append(_DECLARED[type(event)])
    return moves


def number(move: Move) -> int:
    if isinstance(move, Play):
        return move.card.index
    if isinstance(move, NameTrump):
        return move.suit.number
    return mask_of(move.cards) if isinstance(move, Draw) else DECLARATIONS[move]
