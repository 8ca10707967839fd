"""The random bot, and the seeded randomness that every bot uses."""

from dataclasses import dataclass
from random import Random

from cajun_cards.engine.cards import mask_of
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View


def require_turn(view: View) -> None:
    if not view.legal_moves:
        raise IllegalMoveError("It is not this seat's turn, so there is no move to choose.")


def rng_for(seed: int, view: View) -> Random:
    """A generator for one decision, so that a choice never depends on what was asked before."""
    moment = (view.hand_number, view.seat, len(view.events), mask_of(view.hand), view.scores)
    return Random(f"{seed:x} {moment}")


@dataclass(frozen=True)
class RandomBot:
    """Makes any legal move, each as likely as the next."""

    seed: int

    def choose(self, view: View) -> Move:
        require_turn(view)
        return rng_for(self.seed, view).choice(view.legal_moves)
