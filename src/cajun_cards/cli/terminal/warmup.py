"""Waiting for the expert's search to load, with a word if that is slow."""

import sys
import threading

from cajun_cards.bots.warmup import warm_up
from cajun_cards.cli.terminal.screen import Screen

_QUIET_WAIT = 2.5
_SLOW = "The expert is getting ready. That takes up to half a minute, the first time only."


def load_expert(game: str, screen: Screen) -> None:
    if_slow = threading.Timer(_QUIET_WAIT, screen.print, [_SLOW])
    if sys.stdout.isatty():
        if_slow.start()
    try:
        warm_up(game)
    finally:
        if_slow.cancel()
