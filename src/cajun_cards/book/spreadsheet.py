"""A book as CSV: a row for each player in each game."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from cajun_cards.book.per_game import FIGURES
from cajun_cards.book.state import Book
from cajun_cards.book.summary import Player, Summary
from cajun_cards.pad.spreadsheet import as_csv, labeled


def csv_of(book: Book, games: Sequence[Summary], date: Callable[[float], str]) -> str:
    kinds = dict.fromkeys(game.game for game in games)
    figures = {name: text for kind in kinds for name, text in FIGURES[kind].headings.items()}
    headings = ["When (UTC)", "Game", "Rules", "Hands", "Side", "Who", "Score", "Result"]
    rows = (
        [date(game.at), _label(game), labeled("Rules", game.title), game.hands, *cells]
        for game in games
        for cells in _cells(book, game, [*figures])
    )
    return as_csv([[*headings, *figures.values()], *rows])


def _label(game: Summary) -> str:
    return f"Pad {game.pad[:4]}, game {game.number}" if game.pad else f"Game {game.number}"


def _cells(book: Book, game: Summary, figures: Sequence[str]) -> Iterator[list[object]]:
    """Someone who left before the end has a row for their hands, and no result."""
    own: dict[str, Counter[str]] = {}
    players = {book.totals.person(player): player for player, _ in game.counts}
    for player, counts in game.counts:
        own.setdefault(book.totals.person(player), Counter()).update(counts)

    def counted(player: Player) -> list[object]:
        counts, kept = own.pop(book.totals.person(player), Counter()), FIGURES[game.game].headings
        return [counts[name] if name in kept else "" for name in figures]

    def who(player: Player) -> str:
        name = book.name_of(book.totals.person(player)) or player.name
        return labeled("Computer" if player.level else "Player", name)

    if game.damaged:
        yield ["", "", "", "damaged"]
        return
    for number, side in enumerate(game.sides, 1):
        result = "won" if side.won else "did not win" if game.over else "unfinished"
        if not side.players:
            yield [number, labeled("Team", side.name), side.score, result]
        for player in side.players:
            yield [number, who(player), side.score, result, *counted(player)]
    for person in list(own):
        yield ["", who(players[person]), "", "left", *counted(players[person])]
