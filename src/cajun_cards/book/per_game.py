"""What a book counts in each game."""

from typing import Any

from cajun_cards.book.bourre import BourreFigures
from cajun_cards.book.figures import Figures
from cajun_cards.book.pedro import PedroFigures

FIGURES: dict[str, Figures[Any]] = {"bourre": BourreFigures(), "pedro": PedroFigures()}
