"""The named games that one visitor can pick from."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from fastapi import Depends

from cajun_cards.site.common.dependencies import AppState, TheApp, TheVisitor
from cajun_cards.site.common.forms import Form
from cajun_cards.site.host import Visitor
from cajun_cards.site.rules.form import GAME_NAME, base_of, read_game
from cajun_cards.storage import named_games
from cajun_cards.storage.folders import games_folder
from cajun_cards.storage.game_folder import GameFolder
from cajun_cards.text.named_games import GameNameError, NamedGame, check_room, find, game_name


class SavedGames:
    """A browser's are in the database, under its key.

    The server's owner keeps theirs in the data folder instead, where the terminal has its own.
    """

    def __init__(self, visitor: Visitor, app: AppState) -> None:
        self._visitor, self._app, self._store = visitor, app, app.store
        self._folder = GameFolder(games_folder()) if visitor.is_owner else None

    async def games(self) -> list[NamedGame]:
        """The latest first. The owner may have some from before they proved who they are."""
        stored = await self._store.read(partial(named_games.games_of, self._visitor.key))
        filed = await self._app.compute(self._folder.games) if self._folder else []
        return filed + [game for game in stored if not find(game.name, filed)]

    async def save(self, game: NamedGame, replacing: Sequence[str]) -> None:
        self._spend()
        key = self._visitor.key
        if self._folder is None:
            await self._store.write(partial(named_games.save, key, game, replacing))
            return
        check_room(game, await self.games(), replacing)
        await self._app.compute(self._folder.save, game, replacing)
        await self._store.write(partial(named_games.delete, key, [game.name, *replacing]))

    async def delete(self, name: str) -> None:
        self._spend()
        await self._store.write(partial(named_games.delete, self._visitor.key, [name]))
        if self._folder:
            await self._app.compute(self._folder.delete, name)

    async def save_as(self, game: NamedGame, form: Form) -> NamedGame:
        """Save rules under the name in a form. Others of that name go only if the form says so."""
        game = NamedGame(game.rules, game_name(form.get(GAME_NAME, "")))
        await self.save(game, [form.get("editing", ""), game.name if form.get("replace") else ""])
        return game

    async def chosen_in(self, form: Form) -> NamedGame:
        """The game that a rules form stands for, which is saved if the form gives it a name."""
        game, name = read_game(form), form.get(GAME_NAME, "").strip()
        if not name:
            return game
        if find(name, await self.games()) == base_of(form):  # they picked it, and are revising it
            form = {**form, "replace": "yes"}
        return await self.save_as(game, form)

    def _spend(self) -> None:
        if not self._app.quotas.saved_games.spend(self._visitor.network):
            raise GameNameError("That is a lot of changes to your games. Try again in a minute.")


async def _saved_games(visitor: TheVisitor, app: TheApp) -> SavedGames:
    return SavedGames(visitor, app)


TheSavedGames = Annotated[SavedGames, Depends(_saved_games)]
