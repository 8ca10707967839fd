"""The commands that run the server and look after its database."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cajun_cards.cli.terminal.streams import printable

if TYPE_CHECKING:
    from cajun_cards.storage.pruning import Tally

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
            "--share",
            envvar="CAJUN_SHARE",
            help="Let in family far away, by a new link each time, through Cloudflare.",
        ),
    ] = False,
    funnel: Annotated[
        bool,
        typer.Option(
            "--funnel",
            envvar="CAJUN_FUNNEL",
            help="Let in family far away, by the same link each time, through your Tailscale.",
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
    serve(Options(host, port, database, lan, public_url, proxies, open_browser, share, funnel))


def launch(port: Port = _USUAL_PORT) -> None:
    """Open the card table as a double-click does.

    That is the running one, or else one as you left it.
    """
    from cajun_cards.cli import launcher

    launcher.launch(port)


def owner(
    public_url: Annotated[
        str,
        typer.Option(
            envvar="CAJUN_PUBLIC_URL", metavar="URL", help="The server's address, as for serve."
        ),
    ],
    database: DatabaseUrl = None,
) -> None:
    """Print a link that makes one browser the server's owner.

    It is for a server with a public address.
    """
    from contextlib import closing
    from functools import partial

    from cajun_cards.server.settings import checked_public_url
    from cajun_cards.storage.database import Database
    from cajun_cards.storage.devices import make_link
    from cajun_cards.storage.folders import usual_database
    from cajun_cards.table.devices import OWNER

    origin, root = checked_public_url(public_url)
    with closing(Database(database or usual_database(), visiting=True)) as stored:
        stored.require_current()
        secret = stored.write(partial(make_link, OWNER))
    typer.echo("Open this in your browser today. It works once, and replaces any earlier owner.")
    typer.echo(f"{origin}{root}/me/move#{secret}")


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    database: DatabaseUrl = None,
) -> None:
    """Copy every table, score pad and named game to one file.

    The server may be running.
    """
    from cajun_cards.storage.backups import back_up
    from cajun_cards.storage.folders import usual_database

    back_up(database or usual_database(), file)
    typer.echo(f"Every table, score pad and named game is copied to {printable(str(file))}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup. It is not changed.")],
    removed: Annotated[
        bool | None,
        typer.Option(
            "--removed/--no-removed",
            help="Whether to bring back games that were removed from a book. Unless told, it asks.",
        ),
    ] = None,
    database: DatabaseUrl = None,
) -> None:
    """Put back what a backup has and the server lacks.

    The server may be running.
    """
    from cajun_cards.site.backups.views import question_about, restored_in_words
    from cajun_cards.storage import backup_files, restoring
    from cajun_cards.storage.folders import usual_database

    address = database or usual_database()
    with backup_files.working_copy(address, file) as copy:
        done = restoring.restore(address, copy, removed_too=bool(removed))
        typer.echo(printable(restored_in_words(done)))
        if done.removed and removed is None and typer.confirm(question_about(done)):
            done = restoring.restore(address, copy, removed_too=True)
            typer.echo(printable(restored_in_words(done)))


def prune(
    days: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=10**6, help="Not played or looked at for this long."),
    ] = 90,
    played: Annotated[
        bool, typer.Option("--played", help="Delete those with played games too, after asking.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="With --played, do not ask.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    database: DatabaseUrl = None,
) -> None:
    """Clear out old tables and score pads that were never played.

    It also erases the games that were removed.
    """
    from cajun_cards.storage import pruning
    from cajun_cards.storage.folders import usual_database
    from cajun_cards.text.narration import counted

    unused, agreed = f"unused for {counted(days, 'day')}", False

    def things(some: "Tally") -> str:
        return f"{counted(some.tables, 'table')} and {counted(some.pads, 'score pad')}"

    def games(some: "Tally") -> str:
        return f"{counted(some.games, 'played game')}, on {things(some)} {unused}"

    def may_delete(some: "Tally") -> bool:
        nonlocal agreed
        question = f"Delete {games(some)}? Only a backup can bring them back."
        agreed = played and (yes or dry_run or typer.confirm(question))
        return agreed

    address = database or usual_database()
    done = pruning.prune(address, days, may_delete_played=may_delete, dry_run=dry_run)
    cleared = "Would clear" if dry_run else "Cleared"
    typer.echo(f"{cleared} {things(done.unplayed)} with no games, {unused}.")
    if done.erased:
        erased = counted(done.erased, "game")
        typer.echo(f"{'Would erase' if dry_run else 'Erased'} {erased} removed from a book.")
    if agreed:
        typer.echo(f"{'Would delete' if dry_run else 'Deleted'} {games(done.played)}.")
    elif any(done.played):
        typer.echo(f"Kept {games(done.played)}.")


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
