"""`cajun games`, and the name that a saved game is played under."""

from contextlib import suppress
from pathlib import Path

from rich.text import Text

from cajun_cards.cli.terminal.layout import pairs
from cajun_cards.cli.terminal.rule_options import RuleOptions, matching_presets
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.engine.errors import RulesError, listed, unknown
from cajun_cards.engine.game import Game
from cajun_cards.storage.files import file_errors
from cajun_cards.storage.folders import games_folder
from cajun_cards.storage.game_folder import GameFolder
from cajun_cards.text.named_games import GameNameError, NamedGame, NameTakenError, find, game_name
from cajun_cards.text.rules_file import RulesFile, file_name, file_text
from cajun_cards.text.rules_link import path_of


def own_games(screen: Screen) -> list[NamedGame]:
    return GameFolder(games_folder(), screen.say).games()


def show_games() -> None:
    screen = Screen()
    if games := own_games(screen):
        screen.print(Text("Your own games", "heading"))
        screen.print(pairs((game.name, game.summary) for game in games), "")
        screen.say(f"Play one with: cajun play NAME. Their files are in {games_folder()}")
    else:
        screen.print("You have no games of your own yet. Name one like this:")
        screen.say('cajun games save "Our Pedro" pedro --rule min_bid=7')


def save(name: str | None, rule_options: RuleOptions) -> None:
    """With no name, it takes the one in the rules file."""
    name = name or (rule_options.named.name if rule_options.named else "")
    try:
        _save(NamedGame(_game_asked_for(rule_options).rules, game_name(name)), [])
    except NameTakenError as error:
        raise GameNameError(f"{error} Choose another name, or use: cajun games edit") from None


def edit(name: str, new_name: str | None, rule_options: RuleOptions) -> None:
    old = _own(name)
    rules = _game_asked_for(rule_options.over(RulesFile.of(old))).rules
    _save(NamedGame(rules, game_name(old.name if new_name is None else new_name)), [old.name])


def delete(name: str) -> None:
    game = _own(name)
    GameFolder(games_folder()).delete(game.name)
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
    """A record may come from anywhere, so its name is checked like a typed one."""
    with suppress(GameNameError):
        return NamedGame(game.rules, game_name(game.notes.get("name", "")))
    return NamedGame(game.rules)


def _own(name: str) -> NamedGame:
    games = own_games(Screen())
    if not games:
        raise RulesError("You have no games of your own yet. Make one with: cajun games save")
    if (game := find(name, games)) is None:
        raise unknown("game of yours", name, (one.name for one in games))
    return game


def _game_asked_for(rule_options: RuleOptions) -> NamedGame:
    preset, *others = matching_presets(rule_options.preset)
    if others:
        raise RulesError(f"Say which game it is most like: {listed([preset, *others], 'or')}.")
    return rule_options.game(preset)


def _save(game: NamedGame, replacing: list[str]) -> None:
    path = GameFolder(games_folder()).save(game, replacing)
    Screen().say(f"Saved {game.name} in {path}")
