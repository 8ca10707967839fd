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
from cajun_cards.text.named_games import GameNameError, NamedGame, check_room, find, game_name


class SavedGames:
    """A visitor's named games: their browser's, and if they own the server, the terminal's."""

    def __init__(self, visitor: Visitor, app: AppState) -> None:
        self._visitor, self._app, self._store = visitor, app, app.store

    async def games(self) -> list[NamedGame]:
        """The games, the latest first. The owner's browser may have some from before it was so."""
        browsers = await self._store.read(partial(named_games.games_of, self._visitor.key))
        owners = await self._app.compute(named_games.owners_games) if self._visitor.is_owner else []
        return owners + [game for game in browsers if not find(game.name, owners)]

    async def save(self, game: NamedGame, replacing: Sequence[str]) -> None:
        self._spend()
        key, save = self._visitor.key, partial(named_games.save, game, replacing)
        if not self._visitor.is_owner:
            await self._store.write(partial(save, key))
            return
        check_room(game, await self.games(), replacing)
        await self._app.compute(named_games.change_owners, save)
        await self._store.write(partial(named_games.delete, [game.name, *replacing], key))

    async def delete(self, name: str) -> None:
        self._spend()
        delete = partial(named_games.delete, [name])
        await self._store.write(partial(delete, self._visitor.key))
        if self._visitor.is_owner:
            await self._app.compute(named_games.change_owners, delete)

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
