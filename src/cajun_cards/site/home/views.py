"""The home page, as HTML."""

import time
from collections.abc import Sequence

from cajun_cards.games.registry import VARIANTS
from cajun_cards.site.common.rendering import render
from cajun_cards.storage.listing import Listed
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.per_game import summary_of
from cajun_cards.text.rules_link import query_of

_UNITS = (("year", 365 * 86400), ("week", 7 * 86400), ("day", 86400), ("hour", 3600))


def home_page(
    tables: list[Listed],
    saved: Sequence[NamedGame] = (),
    *,
    is_owner: bool = False,
    has_owner: bool = False,
    address_lasts: bool = False,
    guests_refused: bool = False,
) -> str:
    tables = sorted(tables, key=lambda table: -table.used_at)
    return render(
        "home/home.html",
        is_owner=is_owner,
        has_owner=has_owner,
        guests_refused=guests_refused,
        variants=VARIANTS.values(),
        unfinished=[table for table in tables if table.stage == "playing"],
        others=[table for table in tables if table.stage != "playing"],
        ago=_ago,
        address_lasts=address_lasts,
        own_games={query_of(game): game for game in saved},
        summary_of=summary_of,
    )


def _ago(moment: float) -> str:
    """How long ago, since the server cannot know the reader's time zone."""
    for unit, seconds in _UNITS:
        count = int((time.time() - moment) / seconds)
        if count > 0:
            return f"{count} {unit}{'s' * (count > 1)} ago"
    return "within the hour"
