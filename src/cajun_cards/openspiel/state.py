"""One hand as an OpenSpiel state: chance orders the cards, and then the engine plays them."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

import pyspiel

from cajun_cards.engine.bits import DECK_SIZE
from cajun_cards.engine.cards import CARDS, deck_text
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.openspiel.position import Position

if TYPE_CHECKING:
    from cajun_cards.openspiel.game import HandGame

CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class HandState(pyspiel.State):  # type: ignore[misc]
    """A position, with the methods that OpenSpiel calls."""

    def __init__(self, game: "HandGame", position: Position) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> int:
        hand = self.position.hand
        if hand is None:
            return CHANCE
        return TERMINAL if hand.turn is None else hand.turn

    def is_terminal(self) -> bool:
        hand = self.position.hand
        return hand is not None and hand.turn is None

    def returns(self) -> list[float]:
        hand = self.position.hand
        if hand is None or hand.result is None:
            return [0.0] * int(self.num_players())
        game: HandGame = self.get_game()
        return game.payoffs(hand)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        picked = self._picked()
        chance = 1 / (DECK_SIZE - len(picked))
        return [(card, chance) for card in range(DECK_SIZE) if card not in picked]

    def resample_from_infostate(self, player: int, uniform: Callable[[], float]) -> "HandState":
        """A state that `player` cannot tell from this one, with a history that leads to it."""
        game: HandGame = self.get_game()
        rng = Random(uniform())
        if self.position.hand is not None:
            return game.state_after(self.position.sampler(player).sample(rng))
        state = game.new_initial_state()
        for _ in self.position.shuffled:  # nobody has seen any of them
            state.apply_action(rng.choice(state.legal_actions()))
        return state

    def _legal_actions(self, player: int) -> list[int]:
        game: HandGame = self.get_game()
        assert self.position.hand is not None
        return game.actions.legal(self.position.hand)

    def _apply_action(self, action: int) -> None:
        game: HandGame = self.get_game()
        position = self.position
        if position.hand is not None:
            if position.hand.turn is None:
                raise IllegalMoveError("The hand is over.")
            position.play(game.actions.move(position.hand, action))
            return
        if not 0 <= action < DECK_SIZE or action in self._picked():
            raise IllegalMoveError(f"Card {action} is not left in the deck.")
        position.shuffled += bytes([action])
        if len(position.shuffled) == game.chance_nodes:
            position.hand = game.dealt(position.shuffled)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == CHANCE:
            return f"deal {CARDS[action]}"
        game: HandGame = self.get_game()
        return game.actions.text(self.position.hand, player, action)

    def _picked(self) -> bytes:
        """The cards so far of the order that chance is making."""
        shuffled = self.position.shuffled
        return shuffled[len(shuffled) // DECK_SIZE * DECK_SIZE :]

    def __str__(self) -> str:
        shuffled, hand = self.position.shuffled, self.position.hand
        lines = [f"deck: {deck_text(shuffled[:DECK_SIZE])}"]
        if second := shuffled[DECK_SIZE:]:
            lines.append(f"reshuffle: {deck_text(second)}")
        if hand is not None:
            lines.append(f"moves: {', '.join(map(str, hand.moves))}")
        return "\n".join(lines)
