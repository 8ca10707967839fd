"""The two OpenSpiel games. Each is one hand, under given rules and from a given opening."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import Any, ClassVar

import pyspiel

from cajun_cards.bots.sampling import Sampler
from cajun_cards.bots.sampling.determinize import opening_of
from cajun_cards.engine.bits import DECK_SIZE
from cajun_cards.engine.hand import MOST_SEATS, Decks, Hand, Opening
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.view import View
from cajun_cards.games.bourre.bank import Bank, has_widow
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.pedro.rules import HAND_SIZE, SEATS, PedroRules
from cajun_cards.games.registry import VARIANTS
from cajun_cards.openspiel import parameters
from cajun_cards.openspiel.actions import actions_for
from cajun_cards.openspiel.observer import Observer
from cajun_cards.openspiel.payoffs import bound
from cajun_cards.openspiel.position import Position
from cajun_cards.openspiel.state import HandState

_MOST_BURIED = 14 - HAND_SIZE


def _game_type(kind: type[HouseRules], fewest: int, most: int) -> Any:
    return pyspiel.GameType(
        short_name=f"cajun_{kind.game}",
        long_name=f"One hand of {kind.title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        min_num_players=fewest,
        max_num_players=most,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=False,
        provides_observation_tensor=False,
        parameter_specification=parameters.defaults(kind.game),
    )


class HandGame(pyspiel.Game):  # type: ignore[misc]
    kind: ClassVar[type[HouseRules]]
    game_type: ClassVar[Any]

    def __init__(self, given: Mapping[str, str]) -> None:
        rules, opening = parameters.read(self.kind.game, given)
        actions, most = actions_for(rules), bound(rules, opening)
        info = pyspiel.GameInfo(
            num_distinct_actions=actions.count,
            max_chance_outcomes=DECK_SIZE,
            num_players=rules.players,
            min_utility=-most,
            max_utility=most,
            utility_sum=0.0,
            max_game_length=_most_moves(rules),
        )
        super().__init__(self.game_type, info, dict(given))
        self.rules, self.opening, self.actions = rules, opening, actions
        self.chance_nodes = DECK_SIZE * (2 if _stock_may_run_out(rules, opening) else 1)

    def new_initial_state(self) -> HandState:
        return HandState(self, Position())

    def max_chance_nodes_in_history(self) -> int:
        return self.chance_nodes

    def make_py_observer(
        self, kind: Any = None, params: Mapping[str, object] | None = None
    ) -> Observer:
        return Observer(kind, params)

    def dealt(self, shuffled: bytes) -> Hand:
        decks = Decks(shuffled[:DECK_SIZE], shuffled[DECK_SIZE:] or None)
        return VARIANTS[self.rules.game].hand(self.rules, self.opening, decks)

    def state_after(self, hand: Hand) -> HandState:
        """The state that a hand has reached, by way of every action that leads there."""
        assert hand.decks is not None
        state = self.new_initial_state()
        for card in (hand.decks.deck + (hand.decks.reshuffle or b""))[: self.chance_nodes]:
            state.apply_action(card)
        assert state.position.hand is not None
        for move in hand.moves:
            state.apply_action(self.actions.number(state.position.hand, move))
        return state


class BourreGame(HandGame):
    kind = BourreRules
    game_type = _game_type(BourreRules, 2, MOST_SEATS)


class PedroGame(HandGame):
    kind = PedroRules
    game_type = _game_type(PedroRules, SEATS, SEATS)


def register() -> None:
    # OpenSpiel lets go of a maker after Python has shut down. A class survives that; a closure
    # or a partial is freed there, which aborts the process.
    for game in (BourreGame, PedroGame):
        pyspiel.register_game(game.game_type, game)


def game_for(view: View) -> HandGame:
    """The game that is the view's hand: its rules, scores, pot and dealer."""
    return _game(view.rules, opening_of(view))


def state_for(view: View, seed: int | None = None) -> HandState:
    """An OpenSpiel state in which a seat knows what `view` does. The unseen cards are sampled."""
    hand = Sampler(view).sample(Random(seed))
    return game_for(view).state_after(hand)


@lru_cache(maxsize=16)
def _game(rules: HouseRules, opening: Opening) -> HandGame:
    game = BourreGame if isinstance(rules, BourreRules) else PedroGame
    return game(parameters.write(rules, opening))


def _most_moves(rules: HouseRules) -> int:
    if isinstance(rules, BourreRules):
        return 1 + rules.players * (2 + rules.hand_size)  # the widow; declare, draw and play
    return 1 + _MOST_BURIED + SEATS * (1 + 2 * HAND_SIZE)  # trump; bid, keep and play


def _stock_may_run_out(rules: HouseRules, opening: Opening) -> bool:
    if not isinstance(rules, BourreRules):
        return False
    seats, size = len(Bank(rules, opening, []).seats), rules.hand_size
    dealt = size * (seats + has_widow(rules, seats)) + (rules.trump_card == "stock")
    drawn = seats * (size if rules.max_draw is None else min(size, rules.max_draw))
    return dealt + drawn > DECK_SIZE
