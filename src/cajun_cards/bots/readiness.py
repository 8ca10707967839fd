"""Which games the expert plays, and which it is ready for. Asking does not load Numba."""

from pathlib import Path

from cajun_cards.games.registry import VARIANTS

GAMES = tuple(game for game in VARIANTS if (Path(__file__).with_name("expert") / game).is_dir())
READY: set[str] = set()
