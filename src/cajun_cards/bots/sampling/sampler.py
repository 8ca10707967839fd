"""Samples whole hands, as decks and moves that replay to the view that they came from."""

from random import Random
from typing import Any

from cajun_cards.bots.sampling.bourre.determinize import BourreDeterminizer
from cajun_cards.bots.sampling.determinize import Determinizer
from cajun_cards.bots.sampling.evidence import Evidence
from cajun_cards.bots.sampling.pedro.determinize import PedroDeterminizer
from cajun_cards.bots.sampling.world import (
    NO_FIT,
    World,
)
from cajun_cards.engine import events as shared
from cajun_cards.engine.hand import Hand, Opening
from cajun_cards.engine.moves import PASS, PLAYS, Move, NameTrump
from cajun_cards.engine.view import View
from cajun_cards.games.registry import variant_of

DETERMINIZERS: dict[str, Determinizer[Any]] = {
    "bourre": BourreDeterminizer(),
    "pedro": PedroDeterminizer(),
}


class Sampler:
    """Hands that look to a seat exactly like the one in its view. It uses hard facts only."""

    def __init__(self, view: View) -> None:
        self._game = DETERMINIZERS[view.rules.game]
        self._evidence = self._game.evidence_type(view)
        self._world = self._evidence.first_world()

    def sample(self, rng: Random) -> Hand:
        """A hand, played as far as the view has it. Its `decks` and `moves` are the sample."""
        if not self._game.mix(self._evidence, self._world, rng.getrandbits(32)):
            raise RuntimeError(NO_FIT)
        return replayed(self._evidence, self._world, rng)


def replayed(evidence: Evidence[Any, Any], world: World, rng: Random) -> Hand:
    """The hand in which the cards lay as in a world with no violations."""
    view: View = evidence.view
    game = DETERMINIZERS[view.rules.game]
    decks = game.decks(evidence, world, rng)
    hand = variant_of(view.rules).hand(view.rules, game.opening(view), decks)
    moves: list[Move]
    for event in view.events:
        if isinstance(event, shared.Played):
            moves = [PLAYS[event.card.index]]
        elif isinstance(event, shared.Passed):
            moves = [PASS]
        elif isinstance(event, shared.TrumpNamed):
            moves = [NameTrump(event.suit)]
        else:
            moves = game.moves_behind(event, evidence, world, hand)
        for move in moves:
            assert hand.turn is not None
            hand.play(hand.turn, move)
        if isinstance(event, shared.GameOver) and hand.game_over is None:
            hand.end_game(event.reason)
    return hand


def opening_of(view: View) -> Opening:
    """How things stood at the deal."""
    return DETERMINIZERS[view.rules.game].opening(view)
