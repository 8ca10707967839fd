"""The `cajun` command. Each command imports its own work, so that `--help` answers at once."""

import os
import sys
import threading
from typing import Annotated

import typer

from cajun_cards import __version__
from cajun_cards.cli.commands import hosting, matches, named_games, playing, pocket
from cajun_cards.cli.terminal.streams import prepare_streams, printable
from cajun_cards.engine.errors import CardsError

app = typer.Typer(
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # loading Rich would double the time that help takes
)

# In the order that the help lists them.
app.command()(playing.play)
app.command("rules")(playing.explain)
app.command()(playing.words)
app.command()(playing.replay)
app.command()(playing.review)
app.command()(playing.ask)
app.command()(matches.arena)
app.command()(matches.league)
app.command()(hosting.serve)
app.command()(hosting.launch)
app.command()(pocket.pocket)
app.command()(hosting.owner)
app.command()(hosting.backup)
app.command()(hosting.restore)
app.command()(hosting.prune)
app.command()(hosting.check)
app.add_typer(named_games.games, name="games")


@app.callback(invoke_without_command=True)
def cajun(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Bourré and Pedro, Louisiana's two card games. Start with: cajun serve, or cajun play"""
    if version or context.invoked_subcommand is None:
        typer.echo(f"cajun {__version__}" if version else context.get_help())
        raise typer.Exit


def main() -> None:
    prepare_streams()
    try:
        app(prog_name="cajun")
    except SystemExit as ending:
        # A compiler cannot be stopped, and may crash if Python shuts down around it.
        if not ending.code and any(thread.name == "warm-up" for thread in threading.enumerate()):
            sys.stdout.flush()
            os._exit(0)
        raise
    except (CardsError, OSError) as error:
        typer.echo(f"Error: {printable(str(error))}", err=True)
        sys.exit(1)
