"""OpenSpiel's own ISMCTS as a bot: a yardstick that owes nothing to our rules of thumb."""

import math
from copy import copy
from dataclasses import dataclass
from random import Random

import numpy as np
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from cajun_cards.bots import check_effort
from cajun_cards.bots.random import require_turn, rng_for
from cajun_cards.bots.sampling import Sampler
from cajun_cards.engine.game import check_seed
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.games.presets import new_game
from cajun_cards.games.registry import VARIANTS
from cajun_cards.openspiel.game import HandGame
from cajun_cards.openspiel.per_game import GAMES, game_for
from cajun_cards.openspiel.position import Position
from cajun_cards.openspiel.state import HandState

FEWEST_SIMULATIONS = 2
"""The first only makes the root."""
SIMULATIONS_A_WORLD = 3
"""Sampling is half the cost of a simulation, so each sample serves a few."""


class RandomPlayouts:
    """Random moves to the end of the hand, made on the engine itself for speed."""

    def __init__(self, game: HandGame, rng: Random) -> None:
        self._game, self._rng = game, rng

    def evaluate(self, state: HandState) -> list[float]:
        assert state.position.hand is not None
        hand, uniform = copy(state.position.hand), self._rng.random
        self._game.begin_playout(hand)
        while hand.turn is not None:
            legal = hand.legal
            hand.play(hand.turn, legal[int(uniform() * len(legal))])
        return self._game.payoffs(hand)

    def prior(self, state: HandState) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


@dataclass(frozen=True)
class IsmctsBot:
    """Information set Monte Carlo tree search, for the return of the hand in play."""

    seed: int
    effort: float

    def choose(self, view: View) -> Move:
        require_turn(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        rng, game, sampler = rng_for(self.seed, view), game_for(view), Sampler(view)

        def determinized(*_: object) -> HandState:
            # The search never reads a state's history, so the time to make one is saved.
            return HandState(game, Position(hand=sampler.sample(rng)))

        simulations = max(FEWEST_SIMULATIONS, round(game.simulations * self.effort))
        search = ISMCTSBot(
            game,
            RandomPlayouts(game, rng),
            game.exploration(view),
            simulations,
            max_world_samples=math.ceil(simulations / SIMULATIONS_A_WORLD),
            random_state=np.random.RandomState(rng.getrandbits(32)),
        )
        search.set_resampler(determinized)  # its own is not seeded
        root = determinized()
        assert root.position.hand is not None
        return game.actions.move(root.position.hand, int(search.step(root)))

    def warm_up(self) -> None:
        """Compile the sampler now, so that no decision waits for it."""
        for name in GAMES:
            game = new_game(next(iter(VARIANTS[name].presets)), seed=0)
            game.deal()
            Sampler(game.view(game.turn)).sample(Random(0))


def ismcts(seed: int, effort: float = 1.0) -> IsmctsBot:
    """A bot that runs OpenSpiel's Python ISMCTS on its view. `effort` scales the simulations."""
    return IsmctsBot(check_seed(seed), check_effort(effort))
