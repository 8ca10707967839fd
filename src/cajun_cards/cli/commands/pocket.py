"""`cajun pocket`."""

from pathlib import Path
from typing import Annotated

import typer


def pocket(
    folder: Annotated[Path, typer.Argument(help="Where to write it.", file_okay=False)],
) -> None:
    """Write the whole game as static files, for playing offline.

    They play on a phone with no server and no signal.
    """
    from cajun_cards.pocket.build.folder import build

    typer.echo("Building the pocket. The first time, this takes a few minutes.")
    size = build(folder)
    typer.echo(f"Put {folder} on any static host with HTTPS. It is a {size / 1e6:.1f} MB download.")
