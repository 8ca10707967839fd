"""The commands that play a game in the terminal, explain one, or go over one."""

from pathlib import Path
from typing import Annotated

import typer

from cajun_cards.cli.commands.options import Players, Preset, RuleChanges, RulesFile
from cajun_cards.cli.terminal import USUAL_PAUSE

RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A saved game, or any record.")]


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
    quick: Annotated[
        bool | None,
        typer.Option(
            help="Once nothing is left to play for, play out the hand at once. On in a terminal, "
            "and off over a pipe, unless told."
        ),
    ] = None,
    auto: Annotated[
        bool | None, typer.Option(help="Have your only legal card played for you. Off unless told.")
    ] = None,
) -> None:
    """Play a game, which is saved after every move."""
    from cajun_cards.cli.terminal import launch
    from cajun_cards.cli.terminal.rule_options import RuleOptions

    rule_options = RuleOptions.parse(preset, players, rule or (), rules)
    launch.play(
        launch.PlayOptions(
            rule_options, humans, name or (), bots, seed, save, resume, pause, quick, auto
        )
    )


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


def words(
    preset: Preset = None,
    word: Annotated[
        list[str] | None, typer.Argument(metavar="WORD", help="One to explain, with a picture.")
    ] = None,
    players: Players = None,
    rule: RuleChanges = None,
    rules: RulesFile = None,
) -> None:
    """List a game's words, such as trump, or explain one."""
    from cajun_cards.cli.terminal.rule_options import RuleOptions
    from cajun_cards.cli.terminal.words import show_words

    show_words(RuleOptions.parse(preset, players, rule or (), rules), " ".join(word or ()))


def replay(file: RecordFile) -> None:
    """Tell the story of a saved game, hand by hand."""
    from cajun_cards.cli.terminal.replay import show_replay

    show_replay(file)


def review(
    file: RecordFile,
    hand: Annotated[int | None, typer.Option(metavar="N", help="Only this hand, from 1.")] = None,
    seat: Annotated[
        int | None,
        typer.Option(metavar="N", help="Only this seat, from 0. A retry is played in it."),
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
        review.retry(file, retry, seat)
    elif as_json:
        review.print_json(file, hand, seat)
    else:
        review.show_review(file, hand, seat, every=every)


def ask(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="PRESET CARDS",
            help="A preset or a game of your own, and your cards. Or a question's link.",
        ),
    ],
    before: Annotated[
        list[str] | None,
        typer.Option(
            metavar="MOVES", help='What was said, from the dealer\'s left: "pass, bid 7".'
        ),
    ] = None,
    turned: Annotated[
        str | None, typer.Option(metavar="CARD", help="The card that was turned up for trump.")
    ] = None,
    scores: Annotated[
        str, typer.Option(metavar="N,N", help="The points or the chips, your own first.")
    ] = "",
    pot: Annotated[int | None, typer.Option(metavar="N", help="With the antes in.")] = None,
    did: Annotated[str | None, typer.Option(metavar="MOVE", help="The move that you made.")] = None,
    players: Players = None,
    rule: RuleChanges = None,
    rules: RulesFile = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the verdicts as JSON.")] = False,
) -> None:
    """Ask the coach about a hand from a real game."""
    from cajun_cards.cli.terminal import ask

    question = ask.question_in(words, players, rule or [], rules)
    question = ask.with_flags(question, before or [], turned, scores, pot, did)
    (ask.print_json if as_json else ask.show_verdict)(question.posed())
