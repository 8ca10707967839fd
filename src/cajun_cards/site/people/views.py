"""A player's own record."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cajun_cards.book.own_record import HandId, Losses, OwnGame, Progress, by_level, progress
from cajun_cards.book.per_game import FIGURES
from cajun_cards.games.registry import VARIANTS
from cajun_cards.site.book.views import render_with_games
from cajun_cards.site.common.paging import A_PAGE


class _Coached(NamedTuple):
    """What the coach has found in one card game."""

    title: str
    unit: str
    progress: Progress


def _by_game(games: Sequence[OwnGame]) -> dict[str, list[OwnGame]]:
    split = {name: [game for game in games if game.summary.game == name] for name in VARIANTS}
    return {name: own for name, own in split.items() if own}


def _coached(games: Sequence[OwnGame], graded: Mapping[HandId, Losses]) -> dict[str, object]:
    return {
        "coached": [
            _Coached(VARIANTS[name].title, FIGURES[name].loss_unit, found)
            for name, own in _by_game(games).items()
            if (found := progress(own, graded))
        ],
        "ungraded": sum(hand not in graded for game in games for hand, _, _ in game.hands()),
    }


def coach_part(games: Sequence[OwnGame], graded: Mapping[HandId, Losses]) -> str:
    return render_with_games("people/record_coach.html", **_coached(games, graded))


def record_page(
    games: Sequence[OwnGame], graded: Mapping[HandId, Losses], unread: int, number: int
) -> str:
    results = {VARIANTS[name].title: by_level(own) for name, own in _by_game(games).items()}
    return render_with_games(
        "people/record.html",
        results={title: levels for title, levels in results.items() if levels},
        games=games[A_PAGE * (number - 1) : A_PAGE * number],
        has_any=bool(games),
        number=number,
        has_older=len(games) > A_PAGE * number,
        unread=unread,
        **_coached(games, graded),
    )
