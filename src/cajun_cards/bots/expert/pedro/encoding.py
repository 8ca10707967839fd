"""A decision in Pedro, set up from a view for the compiled search."""

from typing import Any

import numpy as np

from cajun_cards.bots.expert.pedro import search
from cajun_cards.bots.expert.pedro.solver import Solver
from cajun_cards.bots.expert.pedro.table import PASS, Table, buried_down
from cajun_cards.bots.expert.pedro.win_probability import stakes
from cajun_cards.bots.expert.policy import mind_for
from cajun_cards.bots.expert.search import SearchOptions
from cajun_cards.bots.expert.searching import NO_MOVE, WARM_UP_STEPS, Past
from cajun_cards.bots.jit import Grid, blank, blanks
from cajun_cards.bots.sampling.constraints import highest_ranks
from cajun_cards.bots.sampling.evidence import gather
from cajun_cards.bots.sampling.world import NO_FIT
from cajun_cards.engine import events as shared
from cajun_cards.engine.bits import NO_CARD
from cajun_cards.engine.cards import mask_of
from cajun_cards.engine.moves import Bid, Bury, Keep, Move, NameTrump, Play
from cajun_cards.games.pedro import events as pedro
from cajun_cards.games.pedro.scoring import ALL_POINTS, team_of
from cajun_cards.games.pedro.tricks import FOLLOW_RULES
from cajun_cards.games.pedro.view import PedroView

_BLOCKS = {"bid": 700, "trump": 300, "keep": 100, "play": 450}


class PedroSearch:
    figures: tuple[str, ...] = search.FIGURES

    def __init__(self, view: PedroView, style: SearchOptions, moves: list[Move]) -> None:
        self.evidence = evidence = gather(view)
        self.moves, self.blocks = moves, float(_BLOCKS[view.phase])
        self._facts, self.world = evidence.facts, evidence.first_world()
        self._options = np.array([option(view, move) for move in moves], np.int64)
        self._solver, self._warm_up = blank(Solver), WARM_UP_STEPS
        self._solving = style.solver_weight if _quick_to_solve(view) else 0.0

        decided = sum(view.points) == ALL_POINTS
        if decided:  # the table stops at the last point, since no later card matters
            self._options[:, 0], self._solving = NO_MOVE, 0.0

        history: Any = np.array(_history(view), np.int64)
        self._tables, moments, past = blanks(Table, 3), blanks(Table, len(history) + 1), blank(Past)
        set_up(self._tables[0], view, evidence.seats)
        count = search.retrace(self._tables, history, moments, self._facts.me)
        past.moments, past.doubt = count if style.inference and not decided else 0, style.noise
        self._model = (mind_for("pedro"), moments, past)

        first, second = (view.scores[team_of(seat)] for seat in evidence.seats[:2])
        last_hand, team = view.hand_number == view.rules.hands, team_of(int(self._facts.me))
        self._stakes: Any = stakes(view.rules, (first, second), last_hand, team)
        if not style.play_to_score:
            self._stakes = self._stakes[..., [1, 1, 2]].copy()
        # A fiftieth of what a point is worth, at the most, at this score.
        self.tolerance = 0.02 * float(np.ptp(self._stakes[:, 7, :, 0])) / 42

    def run(self, options: Grid, blocks: int, chance: int) -> Grid:
        results = np.zeros((blocks, len(options), len(self.figures)))
        warm_up, self._warm_up = self._warm_up, 0
        if not search.search(
            self._facts,
            self.world,
            self._model,
            self._tables,
            self._solver,
            self._options[options],
            self._stakes,
            self._solving,
            warm_up,
            chance,
            results,
        ):
            raise RuntimeError(NO_FIT)
        return results


def _quick_to_solve(view: PedroView) -> bool:
    """Looser rules of following make an early solve ten times as slow, so it waits two tricks."""
    return view.phase == "play" and (view.rules.follow == "strict" or len(view.tricks) >= 2)


def set_up(table: Table, view: PedroView, seats: tuple[int, ...]) -> None:
    """The table at the deal, with what is known by now of the draw."""
    rules = view.rules
    table.min_bid, table.forced_bid = rules.min_bid, rules.forced_bid
    table.follow, table.holder_keeps_deuce = FOLLOW_RULES[rules.follow], rules.deuce == "holder"
    table.double_fourteen, table.lead, table.gone = (
        rules.double_fourteen,
        NO_CARD,
        mask_of(view.buried),
    )
    for place, seat in enumerate(seats):
        table.drawn[place] = view.drawn[seat] or 0


def _history(view: PedroView) -> list[int]:
    moves = []
    for event in view.events:
        match event:
            case shared.Passed():
                moves.append(PASS)
            case pedro.BidMade(_, bid):
                moves.append(bid.points)
            case pedro.TrumpNamed(_, suit):
                moves.append(suit.number)
            case shared.Played(_, card):
                moves.append(card.index)
    return moves


def option(view: PedroView, move: Move) -> tuple[int, int]:
    """A move as the table takes it, and our hand before it. More keeps or burials are by rote."""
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
    return move.points if isinstance(move, Bid) else PASS, hand
