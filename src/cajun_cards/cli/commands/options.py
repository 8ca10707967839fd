"""The arguments that choose a game and its rules, which many commands take."""

from pathlib import Path
from typing import Annotated

import typer

PRESET_NAMES = (
    "booray, bourre-family, bourre-classic, pedro, pedro-thibodaux, pedro-houma or pedro-classic."
)

Preset = Annotated[
    str | None, typer.Argument(metavar="PRESET", help=f"{PRESET_NAMES} Or a game of your own.")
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
