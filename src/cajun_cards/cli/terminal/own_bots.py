"""Playing against a bot of your own, which only the command line may name."""

from random import Random

from cajun_cards.arena.entrants import Entrant, find_entrant
from cajun_cards.arena.errors import BOT_FAILURES, summary
from cajun_cards.bots import Bot
from cajun_cards.engine.errors import CardsError, quoted
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View


class OwnBots:
    """One of the factory's bots for each seat, so that none sees another's cards."""

    def __init__(self, name: str, seed: int | None) -> None:
        self.name = name
        self._entrant: Entrant = find_entrant(name, 1)
        self._seeds = Random(None if seed is None else f"bots {seed}")
        self._bots: dict[int | None, Bot] = {}

    def choose(self, view: View) -> Move:
        try:
            if view.seat not in self._bots:
                self._bots[view.seat] = self._entrant.make(self._seeds.getrandbits(31))
            chosen = self._bots[view.seat].choose(view)
            move = chosen if isinstance(chosen, Move) else Move.parse(chosen)
        except BOT_FAILURES as error:
            raise self._failure(f"failed with {summary(error)}") from error
        if move not in view.legal_moves:
            raise self._failure(f"chose the illegal move {quoted(str(move))}")
        return move

    def _failure(self, what: str) -> CardsError:
        return CardsError(f"The bot {self._entrant.name} {what.rstrip('.')}.")
