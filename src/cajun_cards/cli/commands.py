"""The `cajun` command. Each command imports its own work, so that `--help` answers at once."""

import os
import sys
import threading
from pathlib import Path
from typing import Annotated

import typer

from cajun_cards import __version__
from cajun_cards.cli.terminal import USUAL_PAUSE
from cajun_cards.cli.terminal.streams import prepare_streams, printable
from cajun_cards.engine.errors import CardsError

app = typer.Typer(
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # loading Rich would double the time that help takes
)

_PRESETS = (
    "booray, bourre-family, bourre-classic, pedro, pedro-thibodaux, pedro-houma or pedro-classic."
)
_USUAL_PORT = 8052

Preset = Annotated[
    str | None, typer.Argument(metavar="PRESET", help=f"{_PRESETS} Or a game of your own.")
]
Players = Annotated[
    int | None, typer.Option(metavar="N", help="Seats at the table: 2 to 8 in Bourré, 4 in Pedro.")
]
RuleChanges = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="Change a house rule. May be repeated."),
]
RulesFile = Annotated[
    Path | None,
    typer.Option("--rules", metavar="FILE.toml", help="Read house rules from a file, or a link."),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        envvar="CAJUN_DATABASE",
        metavar="URL",
        help="A path, sqlite:///FILE or postgresql://HOST/NAME. Unless told, a file in your data "
        "folder.",
    ),
]
Port = Annotated[
    int, typer.Option(envvar="CAJUN_PORT", min=0, max=65535, help="0 takes any free port.")
]
MostHands = Annotated[
    int | None, typer.Option(metavar="N", help="The most in a game: 20 in Bourré, 200 in Pedro.")
]
MatchSeed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same result.")
]
Effort = Annotated[
    float, typer.Option(metavar="X", help="Scales the search of levels named without one.")
]
Jobs = Annotated[int | None, typer.Option(metavar="N", help="Processes: one a core unless told.")]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A saved game, or any record.")]


@app.callback(invoke_without_command=True)
def cajun(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Bourré and Pedro, Louisiana's two card games. Start with: cajun serve, or cajun play"""
    if version or context.invoked_subcommand is None:
        typer.echo(f"cajun {__version__}" if version else context.get_help())
        raise typer.Exit


@app.command()
def play(
    preset: Preset = None,
    players: Players = None,
    humans: Annotated[
        int | None,
        typer.Option(metavar="N", help="People at the keyboard: 1 unless told. 0 watches bots."),
    ] = None,
    name: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME", help="A person's name. Repeat it for each."),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL",
            help="random, beginner, regular, strong, expert (the default), or your module:factory.",
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same game.")
    ] = None,
    rule: RuleChanges = None,
    rules: RulesFile = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here, not in your data folder.")
    ] = None,
    resume: Annotated[
        bool,
        typer.Option(
            "--resume",
            help="Go on with the latest unfinished game, or with a file given by --save or in "
            "place of PRESET.",
        ),
    ] = False,
    pause: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, max=10, help="How long a bot's move shows.")
    ] = USUAL_PAUSE,
) -> None:
    """Play a game, which is saved after every move."""
    from cajun_cards.cli.terminal import launch
    from cajun_cards.cli.terminal.rule_options import RuleOptions

    rule_options = RuleOptions.parse(preset, players, rule or (), rules)
    launch.play(
        launch.PlayOptions(rule_options, humans, name or (), bots, seed, save, resume, pause)
    )


@app.command("rules")
def explain(
    preset: Preset = None,
    players: Players = None,
    rule: RuleChanges = None,
    rules: RulesFile = None,
) -> None:
    """Explain a game's rules, or list the games."""
    from cajun_cards.cli.terminal.rule_options import RuleOptions
    from cajun_cards.cli.terminal.rules_page import show_rules

    show_rules(RuleOptions.parse(preset, players, rule or (), rules))


games = typer.Typer(rich_markup_mode=None)
app.add_typer(games, name="games")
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


@app.command()
def replay(file: RecordFile) -> None:
    """Tell the story of a saved game, hand by hand."""
    from cajun_cards.cli.terminal.replay import show_replay

    show_replay(file)


@app.command()
def review(
    file: RecordFile,
    hand: Annotated[int | None, typer.Option(metavar="N", help="Only this hand, from 1.")] = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Only this seat's decisions, from 0.")
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Every decision, with all that its player knew.")
    ] = False,
    retry: Annotated[
        str | None,
        typer.Option(metavar="HAND:MOVE", help="Try it again from there, against bots."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the grades as JSON.")] = False,
) -> None:
    """Go over a game's finished hands with the coach."""
    from cajun_cards.cli.terminal import review

    if retry is not None:
        review.retry(file, retry)
    elif as_json:
        review.print_json(file, hand, seat)
    else:
        review.show_review(file, hand, seat, every=every)


@app.command()
def arena(
    preset: Annotated[str, typer.Argument(metavar="PRESET", help=_PRESETS)],
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help="A level, LEVEL@EFFORT, ismcts, or your own module:factory. Name one to play "
            "itself, two to play each other, or one for each seat.",
        ),
    ],
    games: Annotated[
        int, typer.Option(metavar="N", help="Rounded up to whole groups on the same decks.")
    ] = 200,
    hands: MostHands = None,
    players: Players = None,
    rule: RuleChanges = None,
    rules: RulesFile = None,
    seed: MatchSeed = None,
    effort: Effort = 1.0,
    jobs: Jobs = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save every game in this folder.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Measure bots, or house rules, over many games."""
    from cajun_cards.cli.arena.command import Request, run_match
    from cajun_cards.cli.terminal.rule_options import RuleOptions

    rule_options = RuleOptions.parse(preset, players, rule or (), rules)
    request = Request(rule_options, bots, games, hands, seed, effort, jobs, records, as_json)
    raise typer.Exit(run_match(request))


@app.command()
def league(
    preset: Annotated[str, typer.Argument(metavar="PRESET", help=_PRESETS)],
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT...", help="Two or more, named as for the arena.")
    ],
    games: Annotated[
        int, typer.Option(metavar="N", help="For each pair, rounded up to whole groups.")
    ] = 200,
    hands: MostHands = None,
    players: Players = None,
    rule: RuleChanges = None,
    rules: RulesFile = None,
    seed: MatchSeed = None,
    effort: Effort = 1.0,
    jobs: Jobs = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the standings as JSON.")] = False,
) -> None:
    """Rate any number of bots by a round robin."""
    from cajun_cards.cli.arena.command import Request, run_round_robin
    from cajun_cards.cli.terminal.rule_options import RuleOptions

    rule_options = RuleOptions.parse(preset, players, rule or (), rules)
    request = Request(rule_options, bots, games, hands, seed, effort, jobs, None, as_json)
    raise typer.Exit(run_round_robin(request))


@app.command()
def serve(
    host: Annotated[
        str | None,
        typer.Option(envvar="CAJUN_HOST", help="The address to listen on: 127.0.0.1 unless told."),
    ] = None,
    port: Port = _USUAL_PORT,
    database: DatabaseUrl = None,
    lan: Annotated[
        bool, typer.Option("--lan", envvar="CAJUN_LAN", help="Let in phones on the home network.")
    ] = False,
    share: Annotated[
        bool,
        typer.Option(
            "--share", envvar="CAJUN_SHARE", help="Let in family far away, through Cloudflare."
        ),
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="CAJUN_PUBLIC_URL",
            metavar="URL",
            help="The address at which a tunnel or reverse proxy shows this server.",
        ),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="CAJUN_TRUSTED_PROXY",
            metavar="IP",
            help="Believe this proxy's forwarded headers. With --public-url, loopback unless told.",
        ),
    ] = None,
    open_browser: Annotated[
        bool, typer.Option("--open", envvar="CAJUN_OPEN", help="Open it in your browser.")
    ] = False,
) -> None:
    """Open the card table, for browsers."""
    from cajun_cards.server.serve import Options, serve

    proxies = tuple(trusted_proxy or ())
    serve(Options(host, port, database, lan, public_url, proxies, open_browser, share))


@app.command()
def launch(port: Port = _USUAL_PORT) -> None:
    """Open the card table as a double-click does: the running one, or else as you left it."""
    from cajun_cards.cli import launcher

    launcher.launch(port)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    database: DatabaseUrl = None,
) -> None:
    """Copy the server's SQLite database, even while it is running."""
    from cajun_cards.storage.folders import usual_database
    from cajun_cards.storage.maintenance import back_up

    back_up(database or usual_database(), file)
    typer.echo(f"Every table and score pad is copied to {printable(str(file))}.")


@app.command()
def prune(
    days: Annotated[
        int, typer.Option(metavar="N", min=0, max=10**6, help="Unused for at least this long.")
    ] = 90,
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Those with a game not finished or begun, too.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    database: DatabaseUrl = None,
) -> None:
    """Remove the server's old finished tables and score pads, for good."""
    from cajun_cards.storage import maintenance
    from cajun_cards.storage.folders import usual_database
    from cajun_cards.text.narration import counted

    address = database or usual_database()
    tables, pads = maintenance.prune(address, days, unfinished=unfinished, dry_run=dry_run)
    found = f"{counted(tables, 'table')} and {counted(pads, 'score pad')}"
    typer.echo(f"{'Would remove' if dry_run else 'Removed'} {found}, unused for {days} days.")


@app.command()
def check(database: DatabaseUrl = None) -> None:
    """List the server's damaged tables and score pads. It changes nothing."""
    from cajun_cards.storage.folders import usual_database
    from cajun_cards.storage.inspection import damage_in

    found = False
    for damage in damage_in(database or usual_database()):
        found = True
        typer.echo(printable(damage))
    if found:
        raise typer.Exit(1)
    typer.echo("No table or score pad is damaged.")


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
