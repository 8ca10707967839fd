"""The ways by which a request can arrive."""

from enum import StrEnum
from typing import NamedTuple

WAY_KEY = "cajun_cards.way"
"""Where a way's own listener marks a request's ASGI scope."""


class Way(StrEnum):
    HERE = "here"
    """From the computer that runs the server."""
    HOME = "home"
    FAR = "far"
    """Through the server's own tunnel."""
    PUBLIC = "public"
    """Any request to a server that has a public URL."""


class Ways(NamedTuple):
    """Which ways in the owner has switched on."""

    home: bool = False
    far: bool = False
