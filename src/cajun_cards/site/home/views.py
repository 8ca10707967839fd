"""The home page, and the page of all that it leaves out, as HTML."""

from collections.abc import Mapping, Sequence

from cajun_cards.site.common.dates import ago
from cajun_cards.site.common.game_order import GAMES_IN_ORDER
from cajun_cards.site.common.rendering import render
from cajun_cards.storage.listing import Family, Listed
from cajun_cards.text.bot_names import BOT_NAMES
from cajun_cards.text.faces import bot_face
from cajun_cards.text.levels import LEVEL_WORDS
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.rules_link import query_of

_MOST_IN_PROGRESS = 2
"""Rows for unfinished games and further families. With more, it would not fit on a phone."""


def home_page(
    tables: Sequence[Listed],
    own: Mapping[str, Listed] | None = None,
    *,
    families: Sequence[Family] = (),
    is_asked: bool = False,
    is_doubted: bool = False,
    has_more: bool = False,
    address_lasts: bool = False,
    guests_refused: bool = False,
) -> str:
    """`own` has, by game, the table at which she plays it alone."""
    own = own or {}
    on_tiles = {one.path for one in own.values()}
    unfinished = [
        one for one in _latest_first(tables) if one.stage != "over" and one.path not in on_tiles
    ][:_MOST_IN_PROGRESS]
    return render(
        "home/home.html",
        families=families[: 1 + _MOST_IN_PROGRESS - len(unfinished)],
        is_asked=is_asked,
        is_doubted=is_doubted,
        has_more=has_more,
        guests_refused=guests_refused,
        variants=GAMES_IN_ORDER,
        own=own,
        faces=map(bot_face, BOT_NAMES[:5]),
        level_words=LEVEL_WORDS,
        unfinished=unfinished,
        address_lasts=address_lasts and bool(tables or families),
    )


def more_page(
    tables: Sequence[Listed],
    saved: Sequence[NamedGame] = (),
    *,
    families: Sequence[Family] = (),
    is_owner: bool = False,
) -> str:
    tables = _latest_first(tables)
    return render(
        "home/more.html",
        is_owner=is_owner,
        families=families,
        variants=GAMES_IN_ORDER,
        unfinished=[table for table in tables if table.stage == "playing"],
        others=[table for table in tables if table.stage != "playing"],
        ago=ago,
        own_games={query_of(game): game for game in saved},
    )


def _latest_first(tables: Sequence[Listed]) -> list[Listed]:
    return sorted(tables, key=lambda table: -table.used_at)
