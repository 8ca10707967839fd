"""Each game's part in the terminal."""

from typing import Any

from cajun_cards.cli.terminal.bourre import BourreUI
from cajun_cards.cli.terminal.game_ui import GameUI
from cajun_cards.cli.terminal.pedro import PedroUI

UIS: dict[str, GameUI[Any, Any]] = {"bourre": BourreUI(), "pedro": PedroUI()}
