"""The links that a visitor may pass on. None is ever loopback."""

from urllib.parse import urlsplit

from cajun_cards.server.addresses import is_local
from cajun_cards.server.settings import Settings
from cajun_cards.server.ways_in.switches import WaysIn
from cajun_cards.site.host import Visitor, Way


def origins_for(visitor: Visitor, ways: WaysIn, settings: Settings) -> dict[Way, list[str]]:
    """The open ways' origins, beginning with the one by which the visitor came."""
    if visitor.way is Way.FAR:  # the house's addresses are none of their business
        return {Way.FAR: [visitor.origin]}
    if settings.public_url and _is_shareable(settings.public_url):
        return {Way.PUBLIC: [settings.public_url]}
    own = [visitor.origin] if _is_shareable(visitor.origin) else []
    if own and visitor.origin.startswith("https:"):  # by a proxy that the server was told of
        return {Way.PUBLIC: own}
    found = {
        Way.HOME: list(dict.fromkeys([*own, *ways.status[Way.HOME].origins])),
        Way.FAR: list(ways.status[Way.FAR].origins),
    }
    return {way: origins for way, origins in found.items() if origins}


def _is_shareable(origin: str) -> bool:
    return not is_local(urlsplit(origin).hostname or "localhost")
