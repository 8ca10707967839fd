"""A decision in Bourré, set up from a view for the compiled search."""

from typing import Any

import numpy as np

from cajun_cards.bots.expert.bourre import search
from cajun_cards.bots.expert.bourre.features import thrown
from cajun_cards.bots.expert.bourre.table import PASS, STAY, WIDOW, Table
from cajun_cards.bots.expert.policy import mind_for
from cajun_cards.bots.expert.search import SearchOptions
from cajun_cards.bots.expert.searching import WARM_UP_STEPS, Past
from cajun_cards.bots.jit import Grid, blank, blanks
from cajun_cards.bots.sampling.evidence import gather
from cajun_cards.bots.sampling.world import NO_FIT
from cajun_cards.engine import events as shared
from cajun_cards.engine.bits import NO_CARD
from cajun_cards.engine.cards import mask_of
from cajun_cards.engine.moves import Draw, Move, Play
from cajun_cards.games.bourre import events as bourre
from cajun_cards.games.bourre import settlement
from cajun_cards.games.bourre.bank import has_widow
from cajun_cards.games.bourre.tricks import CINCH_RULES
from cajun_cards.games.bourre.view import BourreView

_BLOCKS = {"declare": 400, "draw": 250, "play": 220}
_DECLARATIONS = {"pass": PASS, "stay": STAY, "widow": WIDOW}
_DECLARED = {"passed": PASS, "stayed": STAY, "bought_widow": WIDOW}


class BourreSearch:
    figures: tuple[str, ...] = search.FIGURES

    def __init__(self, view: BourreView, style: SearchOptions, moves: list[Move]) -> None:
        self.evidence = evidence = gather(view)
        self.moves, self.blocks = moves, float(_BLOCKS[view.phase])
        self.tolerance = 0.0005 * view.pot
        self._facts, self.world = evidence.facts, evidence.first_world()
        self._options = np.array([number(move) for move in moves], np.int64)
        self._warm_up = WARM_UP_STEPS

        history: Any = np.array(_history(view), np.int64)
        self._tables, moments, past = blanks(Table, 3), blanks(Table, len(history) + 1), blank(Past)
        set_up(self._tables[0], view)
        count = search.retrace(self._tables, history, moments, self._facts.me)
        past.moments, past.doubt = count if style.inference else 0, style.noise
        self._model = (mind_for("bourre"), moments, past)

    def run(self, options: Grid, blocks: int, chance: int) -> Grid:
        results = np.zeros((blocks, len(options), len(self.figures)))
        warm_up, self._warm_up = self._warm_up, 0
        tried = self._options[options]
        if not search.search(
            self._facts, self.world, self._model, self._tables, tried, warm_up, chance, results
        ):
            raise RuntimeError(NO_FIT)
        return results


def is_sensible(view: BourreView, draw: Draw) -> bool:
    """Whether a draw throws the worst cards. The others are not worth the time to search."""
    assert view.trump is not None
    return mask_of(draw.cards) == thrown(mask_of(view.hand), view.trump.number, len(draw.cards))


def set_up(table: Table, view: BourreView) -> None:
    """The table just after the antes."""
    assert view.turned is not None
    rules = view.rules
    for name in ("hand_size", "stay_fee", "widow_price", "need_trump", "dealer_plays_ace"):
        setattr(table, name, getattr(rules, name))
    table.must_trump, table.must_beat = rules.must_trump, rules.must_beat
    table.draw_at_once, table.cinch = rules.draw_at_once, CINCH_RULES[rules.cinch]
    table.max_draw = rules.hand_size if rules.max_draw is None else rules.max_draw
    table.penalty = settlement.MATCH_POT if rules.penalty == "pot" else rules.penalty
    table.pot_limit = rules.pot_limit or settlement.NO_LIMIT
    table.waiver = rules.ante if rules.ante_waivers and view.hand_number != rules.hands else 0

    table.places, table.lead, table.pot = len(view.dealt_in), NO_CARD, view.pot
    table.turned, table.trump = view.turned.index, view.turned.suit.number
    table.dealers_card = rules.trump_card == "dealer"
    table.gone = 0 if table.dealers_card else 1 << view.turned.index
    table.for_sale = has_widow(rules, len(view.dealt_in))
    for place, seat in enumerate(view.dealt_in):
        table.chips[place] = view.scores[seat]
    for event in view.events:
        if isinstance(event, bourre.Stayed | bourre.BoughtWidow):
            table.chips[view.dealt_in.index(event.seat)] += event.chips
            table.pot -= event.chips


def _history(view: BourreView) -> list[int]:
    moves = []
    for event in view.events:
        if isinstance(event, shared.Played):
            moves.append(event.card.index)
        elif isinstance(event, shared.Drew):
            moves.append((1 << event.count) - 1)
        elif event.kind in _DECLARED:
            moves.append(_DECLARED[event.kind])
    return moves


def number(move: Move) -> int:
    if isinstance(move, Play):
        return move.card.index
    return mask_of(move.cards) if isinstance(move, Draw) else _DECLARATIONS[move.kind]
