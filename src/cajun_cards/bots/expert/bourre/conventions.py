"""What any good player of Bourré does."""

from cajun_cards.bots.expert.conventions import Conventions
from cajun_cards.bots.masks import trump_of
from cajun_cards.bots.states.bourre.state import worst_cards
from cajun_cards.engine.cards import mask_of
from cajun_cards.engine.moves import Draw, Move
from cajun_cards.games.bourre.view import BourreView


class BourreConventions(Conventions[BourreView]):
    """A draw throws the worst cards."""

    def is_worth_searching(self, view: BourreView, move: Move) -> bool:
        if not isinstance(move, Draw):
            return True
        worst = worst_cards(mask_of(view.hand), trump_of(view), len(move.cards))
        return mask_of(move.cards) == worst


CONVENTIONS = BourreConventions()
