"""`cajun review`: a record's finished hands, graded."""

import json
import re
from dataclasses import replace
from pathlib import Path

from cajun_cards.cli.terminal import launch, review_page
from cajun_cards.cli.terminal.files import read_game
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.cli.terminal.seats import Roster
from cajun_cards.cli.terminal.warmup import load_expert
from cajun_cards.coach import Decision, review
from cajun_cards.coach.luck import luck_of
from cajun_cards.coach.replay import finished_hand, finished_hands, rewound, rewound_for
from cajun_cards.coach.reviews import decisions_in
from cajun_cards.engine.errors import RulesError, quoted
from cajun_cards.engine.game import Game
from cajun_cards.text.per_game import narrator_for


def print_json(path: Path, hand: int | None, seat: int | None) -> None:
    game = read_game(path)
    seats = _seats(game, seat)
    found = review(game, hands=None if hand is None else [hand])
    own = tuple(one for one in found.decisions if one.seat in seats)
    print(json.dumps(replace(found, decisions=own).to_dict(), indent=2))


def show_review(path: Path, hand: int | None, seat: int | None, *, every: bool) -> None:
    game, screen = read_game(path), Screen()
    seats, narrator = _seats(game, seat), narrator_for(game.rules, game.names)
    if seat is None and not every:
        seats = _people(game) or seats
    first = finished_hand(game, 1 if hand is None else hand)
    logs = finished_hands(game) if hand is None else [first]
    load_expert(game.rules.game, screen)
    decisions: list[Decision] = []
    for log in logs:
        graded = list(decisions_in(game.rules, log))
        decisions += graded
        own = [one for one in graded if one.seat in seats]
        screen.print(review_page.hand_review(log, own, narrator, every=every), "")
    if hand is None:
        luck = luck_of(game.rules, logs)
        screen.print(review_page.summary(game, luck, decisions, narrator, seats))
    screen.print("Add --all to step through every decision, or --retry HAND:MOVE to try one again.")


def retry(path: Path, moment: str, seat: int | None) -> None:
    """Play on against bots from just before a move, in a new save.

    Unless a seat is asked for, it is the one that a person played, where the file says.
    """
    if not (found := re.fullmatch(r"([0-9]{1,9})[:.]([0-9]{1,9})", moment.strip())):
        raise RulesError(f"--retry takes a hand and a move, such as 3:12, not {quoted(moment)}.")
    game, hand, number = read_game(path), int(found[1]), int(found[2])
    if (
        seat is None
        and (people := _people(game))
        and rewound(game, hand, number).turn not in people
    ):
        seat = min(people)
    launch.play_from(*rewound_for(game, hand, number, seat))


def _people(game: Game) -> frozenset[int]:
    """The seats that people played, in a game saved in the terminal."""
    if "people" not in game.notes:
        return frozenset()
    return Roster.from_notes(game.notes, game.rules.players).people


def _seats(game: Game, seat: int | None) -> frozenset[int]:
    game.view(seat)  # refuses a seat that is not there
    return frozenset(range(game.rules.players) if seat is None else [seat])
