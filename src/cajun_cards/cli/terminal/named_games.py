"""`cajun games`, and the name that a saved game is played under.

The database is imported where it is used, so that a game of a preset starts without it.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path

from rich.text import Text

from cajun_cards.cli.terminal.layout import pairs
from cajun_cards.cli.terminal.rule_options import RuleOptions, matching_presets
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.engine.errors import RulesError, listed, unknown
from cajun_cards.engine.game import Game
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.files import file_errors
from cajun_cards.text.named_games import GameNameError, NamedGame, NameTakenError, find, game_name
from cajun_cards.text.rules_file import RulesFile, file_name, file_text
from cajun_cards.text.rules_link import path_of


def own_games(screen: Screen) -> list[NamedGame]:
    """The games to offer beside the presets, which can be played even if the database fails."""
    try:
        return _stored_games(screen)
    except StoreError as error:
        screen.say(f"Skipping your own games. {error}")
        return []


def _stored_games(screen: Screen) -> list[NamedGame]:
    from cajun_cards.storage import named_games

    return named_games.owners_games(screen.say)


def show_games() -> None:
    screen = Screen()
    if games := _stored_games(screen):
        screen.print(Text("Your own games", "heading"))
        screen.print(pairs((game.name, game.summary) for game in games), "")
        screen.say("Play one with: cajun play NAME")
    else:
        screen.print("You have no games of your own yet. Name one like this:")
        screen.say('cajun games save "Our Pedro" pedro --rule min_bid=7')


def save(name: str | None, rule_options: RuleOptions) -> None:
    """Save rules under a name, or else under the one in their rules file."""
    name = name or (rule_options.named.name if rule_options.named else "")
    try:
        _save(NamedGame(game_asked_for(rule_options).rules, game_name(name)), [])
    except NameTakenError as error:
        raise GameNameError(f"{error} Choose another name, or use: cajun games edit") from None


def edit(name: str, new_name: str | None, rule_options: RuleOptions) -> None:
    old = _own(name)
    rules = game_asked_for(rule_options.over(RulesFile.of(old))).rules
    _save(NamedGame(rules, game_name(old.name if new_name is None else new_name)), [old.name])


def delete(name: str) -> None:
    from cajun_cards.storage import named_games

    game = _own(name)
    named_games.change_owners(partial(named_games.delete, [game.name]))
    Screen().say(f"Deleted {game.name}. To have it back:")
    Screen().say(f'cajun games save --rules "{path_of(game)}"')


def share(name: str, path: Path | None) -> None:
    game = _own(name)
    path = path or Path(file_name(game))
    with file_errors(f"write {path}"), path.open("x", encoding="utf-8") as file:
        file.write(file_text(game))
    Screen().say(f"Wrote {path}. Send that, or this, which can be pasted at any server's /games:")
    Screen().say(path_of(game))


def played_in(game: Game) -> NamedGame:
    """A record's rules and name. It may come from anywhere, so the name is checked as if typed."""
    with suppress(GameNameError):
        return NamedGame(game.rules, game_name(game.notes.get("name", "")))
    return NamedGame(game.rules)


def _own(name: str) -> NamedGame:
    games = _stored_games(Screen())
    if not games:
        raise RulesError("You have no games of your own yet. Make one with: cajun games save")
    if (game := find(name, games)) is None:
        raise unknown("game of yours", name, (one.name for one in games))
    return game


def game_asked_for(rule_options: RuleOptions) -> NamedGame:
    preset, *others = matching_presets(rule_options.preset)
    if others:
        raise RulesError(f"Say which game it is most like: {listed([preset, *others], 'or')}.")
    return rule_options.game(preset)


def _save(game: NamedGame, replacing: list[str]) -> None:
    from cajun_cards.storage import named_games

    named_games.change_owners(partial(named_games.save, game, replacing))
    Screen().say(f"Saved {game.name}.")
