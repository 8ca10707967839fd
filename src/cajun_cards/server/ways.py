"""The ways by which a request can arrive."""

from collections.abc import Callable
from typing import Literal, NamedTuple

WAY_KEY = "cajun_cards.way"
"""Where a way's own listener marks a request's ASGI scope."""


class Ways(NamedTuple):
    """Which ways in the owner has switched on."""

    home: bool = False
    far: bool = False


class Status(NamedTuple):
    """How a way in stands."""

    state: Literal["off", "opening", "open", "trouble", "stuck"] = "off"
    """In trouble it tries again by itself. Once stuck, it waits to be switched on again."""
    origins: tuple[str, ...] = ()
    """Where it leads in from, the likeliest first. There are none unless it is open."""
    words: str = ""
    """What its owner should know."""


Report = Callable[[Status], None]
