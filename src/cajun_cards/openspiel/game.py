"""An OpenSpiel game: one hand, under given rules and from a given opening."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

import pyspiel

from cajun_cards.engine.bits import DECK_SIZE
from cajun_cards.engine.hand import Decks, Hand
from cajun_cards.engine.variant import Variant
from cajun_cards.games.registry import VARIANTS, variant_of
from cajun_cards.openspiel import parameters
from cajun_cards.openspiel.actions import Actions
from cajun_cards.openspiel.information import Notation
from cajun_cards.openspiel.observer import Observer
from cajun_cards.openspiel.position import Position
from cajun_cards.openspiel.state import HandState
from cajun_cards.openspiel.tensors import Logs, Piece


class HandGame(pyspiel.Game):  # type: ignore[misc]
    """What OpenSpiel loads. Each card game has a subclass, in the module of its name."""

    name: ClassVar[str]
    """The card game's, in the registry."""
    notation: ClassVar[Notation]
    opening_fields: ClassVar[tuple[str, ...]] = parameters.COMMON_OPENING
    """Those that the parameter `opening` may set."""
    simulations: ClassVar[int]
    """For ISMCTS, at an effort of 1."""

    def __init__(self, given: Mapping[str, str]) -> None:
        variant = VARIANTS[self.name]
        self.rules, self.opening = parameters.read(variant, given, self.opening_fields)
        self.check_opening()
        self.actions, most = self.numbering(), self.payoff_bound()
        self.chance_nodes = DECK_SIZE * (2 if self.may_reshuffle() else 1)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.actions.count,
            max_chance_outcomes=DECK_SIZE,
            num_players=self.rules.players,
            min_utility=-most,
            max_utility=most,
            utility_sum=0.0,
            max_game_length=self.most_moves(),
        )
        super().__init__(game_type(variant), info, dict(given))

    def check_opening(self) -> None:
        """Raise a `RulesError` if the game's own rules allow no such opening."""

    def may_reshuffle(self) -> bool:
        """Whether chance must give a second order of the deck."""
        return False

    @abstractmethod
    def numbering(self) -> Actions: ...

    @abstractmethod
    def pieces(self) -> dict[str, Piece]:
        """An observation tensor's parts."""

    @abstractmethod
    def logs(self) -> Logs:
        """What an information state's tensor adds to them."""

    @abstractmethod
    def most_moves(self) -> int: ...

    @abstractmethod
    def payoffs(self, hand: Hand) -> list[float]:
        """What a finished hand is worth to each seat. They add up to nothing."""

    @abstractmethod
    def payoff_bound(self) -> float:
        """The most that a seat can win or lose."""

    @abstractmethod
    def exploration(self, view: Any) -> float:
        """UCT's constant for a decision, which must grow with the payoffs."""

    def begin_playout(self, hand: Hand) -> None:
        """Make the moves of a playout that would mislead the search if they were random."""

    def new_initial_state(self) -> HandState:
        return HandState(self, Position())

    def max_chance_nodes_in_history(self) -> int:
        return self.chance_nodes

    def make_py_observer(
        self, kind: Any = None, params: Mapping[str, object] | None = None
    ) -> Observer:
        return Observer(self, kind, params)

    def dealt(self, shuffled: bytes) -> Hand:
        decks = Decks(shuffled[:DECK_SIZE], shuffled[DECK_SIZE:] or None)
        return variant_of(self.rules).hand(self.rules, self.opening, decks)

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


def game_type(variant: Variant) -> Any:
    return pyspiel.GameType(
        short_name=f"cajun_{variant.name}",
        long_name=f"One hand of {variant.title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        min_num_players=min(variant.seats),
        max_num_players=max(variant.seats),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters.defaults(variant),
    )
