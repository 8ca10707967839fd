"""The pages of named games, as HTML."""

from collections.abc import Sequence

from cajun_cards.engine.errors import CardsError
from cajun_cards.server.pages.card_text import with_cards
from cajun_cards.server.pages.forms import Form
from cajun_cards.server.pages.rendering import render
from cajun_cards.server.pages.rules_form import GAME_NAME
from cajun_cards.text.named_games import LONGEST_GAME_NAME, NamedGame, NameTakenError, find
from cajun_cards.text.rule_sheet import rule_sheet, usual_game
from cajun_cards.text.rules_link import path_of, query_of

_ROOMY = 1600
"""The most letters that fit on a page in the larger type."""
_TITLE_LETTER = 6
"""How many of those a letter of the title displaces."""


def games_page(games: Sequence[NamedGame], *, link: str = "", error: str = "") -> str:
    return render("games.html", games=games, path_of=path_of, link=link, error=error)


def our_rules_page(
    game: NamedGame,
    saved: Sequence[NamedGame],
    link: str,
    *,
    table: str = "",
    form: Form | None = None,
    error: CardsError | None = None,
) -> str:
    """The sheet that is printed, with the ways to keep it and pass it on. `table` is a path."""
    parts, own = rule_sheet(game.rules), find(game.name, saved)
    lines = [line for some in parts.values() for line in some]
    return render(
        "our_rules.html",
        game=game,
        is_own=bool(own and own.played_by(game.rules).name),
        parts=parts,
        with_cards=with_cards,
        usual=usual_game(game.rules).title if any(line.unusual for line in lines) else "",
        wordy=sum(len(line.text) for line in lines) + _TITLE_LETTER * len(game.title) > _ROOMY,
        query=query_of(game),
        link=link,
        table=table,
        typed=(form or {}).get(GAME_NAME, game.name),
        error=str(error or ""),
        taken=isinstance(error, NameTakenError),
        longest_game_name=LONGEST_GAME_NAME,
    )
