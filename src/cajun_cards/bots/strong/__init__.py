"""The strong player: a network that learned by self-play. docs/strong.md says how."""

from dataclasses import dataclass
from pathlib import Path

from cajun_cards.bots.random import require_turn
from cajun_cards.bots.regular import RegularBot
from cajun_cards.bots.strong.network import load_network, logits, weights_file
from cajun_cards.bots.strong.per_game import READERS
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View


@dataclass(frozen=True)
class StrongBot:
    """Makes the move that the network likes best. The same view gets the same move."""

    weights: Path | None = None
    """Another network than the one that comes with the package, to measure it."""

    def choose(self, view: View) -> Move:
        require_turn(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        likes = preferences(view, self.weights)
        return max(likes, key=likes.__getitem__) if likes else RegularBot().choose(view)


def preferences(view: View, weights: Path | None = None) -> dict[Move, float]:
    """The log odds of each move that the network is offered. There are none if it has no say."""
    reader = READERS[view.rules.game]
    inputs = reader.read(view)
    if inputs is None:
        return {}
    moves = {reader.number(view, move): move for move in view.legal_moves}
    likes = logits(load_network(weights or weights_file(view.rules.game)), inputs).tolist()
    return {moves[inputs.move[option]]: like for option, like in enumerate(likes)}
