"""The commands that set bots against each other."""

from pathlib import Path
from typing import Annotated

import typer

from cajun_cards.cli.commands.options import PRESET_NAMES, Players, RuleChanges, RulesFile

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


def arena(
    preset: Annotated[str, typer.Argument(metavar="PRESET", help=PRESET_NAMES)],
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


def league(
    preset: Annotated[str, typer.Argument(metavar="PRESET", help=PRESET_NAMES)],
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
