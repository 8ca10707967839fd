"""Each game's class in OpenSpiel, and the way there from a view."""

from functools import lru_cache
from random import Random

import pyspiel

from cajun_cards.bots.sampling import Sampler
from cajun_cards.bots.sampling.sampler import opening_of
from cajun_cards.engine.hand import Opening
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.view import View
from cajun_cards.games.registry import VARIANTS
from cajun_cards.openspiel import parameters
from cajun_cards.openspiel.bourre import BourreGame
from cajun_cards.openspiel.game import HandGame, game_type
from cajun_cards.openspiel.pedro import PedroGame
from cajun_cards.openspiel.state import HandState

GAMES: dict[str, type[HandGame]] = {"bourre": BourreGame, "pedro": PedroGame}


def register() -> None:
    """Tell OpenSpiel of every game."""
    # OpenSpiel lets go of a maker after Python has shut down. A class survives that; a closure
    # or a partial is freed there, which aborts the process.
    for name, game in GAMES.items():
        pyspiel.register_game(game_type(VARIANTS[name]), game)


def game_for(view: View) -> HandGame:
    """The game that is the view's hand: its rules, scores, pot and dealer."""
    return _game(view.rules, opening_of(view))


def state_for(view: View, seed: int | None = None) -> HandState:
    """An OpenSpiel state in which a seat knows what `view` does. The unseen cards are sampled."""
    hand = Sampler(view).sample(Random(seed))
    return game_for(view).state_after(hand)


@lru_cache(maxsize=16)
def _game(rules: HouseRules, opening: Opening) -> HandGame:
    return GAMES[rules.game](parameters.write(rules, opening))
