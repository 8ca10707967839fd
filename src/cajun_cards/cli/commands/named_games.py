"""`cajun games`: a player's own named games."""

from pathlib import Path
from typing import Annotated

import typer

from cajun_cards.cli.commands.options import Players, Preset, RuleChanges, RulesFile

games = typer.Typer(rich_markup_mode=None)
OwnGame = Annotated[str, typer.Argument(metavar="NAME", help="One of your own games.")]


@games.callback(invoke_without_command=True)
def list_games(context: typer.Context) -> None:
    """List your own named games, or save, edit, delete or share one."""
    if context.invoked_subcommand is None:
        from cajun_cards.cli.terminal.named_games import show_games

        show_games()


@games.command("save")
def save_game(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="Unless the rules file has one.")
    ] = None,
    preset: Preset = None,
    players: Players = None,
    rule: RuleChanges = None,
    rules: RulesFile = None,
) -> None:
    """Keep some rules under a name."""
    from cajun_cards.cli.terminal import named_games
    from cajun_cards.cli.terminal.rule_options import RuleOptions

    named_games.save(name, RuleOptions.parse(preset, players, rule or (), rules))


@games.command("edit")
def edit_game(
    name: OwnGame,
    rename: Annotated[str | None, typer.Option(metavar="NAME", help="Its new name.")] = None,
    players: Players = None,
    rule: RuleChanges = None,
    rules: RulesFile = None,
) -> None:
    """Change one's rules or its name."""
    from cajun_cards.cli.terminal import named_games
    from cajun_cards.cli.terminal.rule_options import RuleOptions

    named_games.edit(name, rename, RuleOptions.parse(None, players, rule or (), rules))


@games.command("delete")
def delete_game(name: OwnGame) -> None:
    """Delete one."""
    from cajun_cards.cli.terminal import named_games

    named_games.delete(name)


@games.command("share")
def share_game(
    name: OwnGame,
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="The new file: its name unless told.")
    ] = None,
) -> None:
    """Write one as a file, and print its link."""
    from cajun_cards.cli.terminal import named_games

    named_games.share(name, file)
