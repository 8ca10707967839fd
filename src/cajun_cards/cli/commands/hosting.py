"""The commands that run the server and look after its database."""

from pathlib import Path
from typing import Annotated

import typer

from cajun_cards.cli.terminal.streams import printable

_USUAL_PORT = 8052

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


def launch(port: Port = _USUAL_PORT) -> None:
    """Open the card table as a double-click does: the running one, or else as you left it."""
    from cajun_cards.cli import launcher

    launcher.launch(port)


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    database: DatabaseUrl = None,
) -> None:
    """Copy the server's SQLite database, even while it is running."""
    from cajun_cards.storage.backups import back_up
    from cajun_cards.storage.folders import usual_database

    back_up(database or usual_database(), file)
    typer.echo(f"Every table and score pad is copied to {printable(str(file))}.")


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
    """Remove old finished tables and score pads, and erase games removed from a book."""
    from cajun_cards.storage import pruning
    from cajun_cards.storage.folders import usual_database
    from cajun_cards.text.narration import counted

    address = database or usual_database()
    done = pruning.prune(address, days, unfinished=unfinished, dry_run=dry_run)
    found = f"{counted(done.tables, 'table')} and {counted(done.pads, 'score pad')}"
    typer.echo(f"{'Would remove' if dry_run else 'Removed'} {found}, unused for {days} days.")
    if done.games:
        games = counted(done.games, "game")
        typer.echo(f"{'Would erase' if dry_run else 'Erased'} {games} removed from a book.")
    if done.kept:
        typer.echo(f"Spared {counted(done.kept, 'table')} whose book is kept for good.")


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
