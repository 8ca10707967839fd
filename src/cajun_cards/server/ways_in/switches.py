"""A running server's ways in, which its owner switches on and off."""

from collections.abc import Callable

from cajun_cards.server.settings import Settings
from cajun_cards.server.ways_in.way import Ways


class WaysIn:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.chosen: Ways = settings.ways
        self.on_change: Callable[[Ways], None] = lambda _: None
        """Called when the owner switches a way on or off."""

    @property
    def any_open(self) -> bool:
        """Whether anyone can reach the server from another device, or soon may."""
        return any(self.chosen) or bool(self._settings.lan_urls or self._settings.public_url)
