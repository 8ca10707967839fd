"""`cajun play`: from the command line to a game at the table, and the last words after it."""

import re
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from cajun_cards.cli.terminal import USUAL_PAUSE, resuming
from cajun_cards.cli.terminal.display import Display, Redrawn, Transcript
from cajun_cards.cli.terminal.files import read_game
from cajun_cards.cli.terminal.host import MOST_BOT_HANDS, Host
from cajun_cards.cli.terminal.house_rules import Wishes, presets_called
from cajun_cards.cli.terminal.rules_page import pairs
from cajun_cards.cli.terminal.saves import Save, latest_unfinished
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.cli.terminal.seats import Party, checked_level, first_seats, seat_names
from cajun_cards.cli.terminal.warmup import wake_expert
from cajun_cards.engine.errors import listed, quoted
from cajun_cards.engine.game import Game
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.presets import nearest_preset, start
from cajun_cards.games.registry import PRESETS
from cajun_cards.text.lengths import LENGTHS, USUAL_LENGTH


@dataclass(frozen=True)
class Request:
    """What the command line says. None is a flag that was not given."""

    wishes: Wishes
    humans: int | None
    names: Sequence[str]
    level: str | None
    seed: int | None
    save: Path | None
    resume: bool
    pause: float


class _Ready(NamedTuple):
    game: Game
    party: Party
    save: Save | None
    notice: str = ""


def play(request: Request) -> None:
    prepare = _resumed if request.resume else _new
    _run(lambda screen: prepare(request, screen), request.pause)


def play_from(game: Game) -> None:
    """Play on from the middle of a hand, in the seat whose turn it is, with bots in the rest."""
    assert game.turn is not None
    party, preset = Party(frozenset({game.turn})), nearest_preset(game.rules)
    game.notes["preset"] = preset
    _run(lambda screen: _first_saved(game, party, Save.automatic(preset)), USUAL_PAUSE)


def _run(prepare: Callable[[Screen], _Ready], pause: float) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # to give the screen back
    screen = Screen()
    try:
        game, party, save, notice = prepare(screen)
        if party.level == "expert" and not game.over and len(party.people) < game.rules.players:
            wake_expert(game.rules.game, screen)
    except (EOFError, KeyboardInterrupt):
        screen.print("", "No game was started.")
        return
    display = _display(screen, game, party, pause)
    host = Host(game, party, display, save)
    if notice:
        screen.say(notice)
    if not game.over:
        with suppress(EOFError, KeyboardInterrupt), screen.borrowed():
            host.run(notice if screen.redraws else "")
    _farewell(host.game, display, save)


def _display(screen: Screen, game: Game, party: Party, pause: float) -> Display:
    if screen.redraws:
        return Redrawn(screen, game.names, party.you, pause)
    return Transcript(screen, game.names, party.you)


def _farewell(game: Game, display: Display, save: Save | None) -> None:
    screen = display.screen
    if game.over:
        display.finish(game.view(None))
        if save is not None:
            save.shelve()
            screen.say(f"To see it again: {save.command('replay')}")
            screen.say(f"To go over it with the coach: {save.command('review')}")
    elif save is not None:
        screen.print("")
        screen.say(f"Your game is saved. To go on with it: {save.resume_command}")


def _new(request: Request, screen: Screen) -> _Ready:
    party = Party(frozenset({0}), seed=request.seed)
    if request.level is not None:
        party.level = checked_level(request.level)
    save = None if request.save is None else Save(request.save)
    preset = _preset(request.wishes.preset, screen)
    changes = request.wishes.changes(PRESETS[preset].rules)
    rules = PRESETS[preset].rules.changed(changes)
    if request.humans is not None:
        party.people = first_seats(request.humans, rules.players)
    names = seat_names(request.names, party, rules.players)
    if rules.game == "bourre" and not changes.keys() & {"hands", "until"}:
        rules = _with_length(rules, screen if screen.interactive and party.people else None)
    if not party.people and rules.hands is None:
        rules = rules.changed({"hands": MOST_BOT_HANDS})
    game = start(rules, seed=request.seed, names=names)
    game.notes["preset"] = preset
    if save is None and party.people:
        save = Save.automatic(preset)
    return _first_saved(game, party, save)


def _resumed(request: Request, screen: Screen) -> _Ready:
    wishes, path = resuming.file_named(request.wishes, request.save)
    path, game = latest_unfinished(screen.say) if path is None else (path, read_game(path))
    party = Party.from_notes(game.notes, game.rules.players)
    resuming.check_rules(game, wishes)
    resuming.check_party(game, party, request.seed, request.names)
    if request.humans is not None and request.humans != len(party.people):
        party.people = first_seats(request.humans, game.rules.players)
    if request.level is not None:
        party.level = checked_level(request.level)
    party.sitting_out &= party.people if game.rules.game == "bourre" else frozenset()
    if game.over:
        return _Ready(game, party, None, "That game is already over.")
    if party.seed is not None:
        game = resuming.reseeded(game, party.seed)
    if request.save is not None and request.save.resolve() != path.resolve():
        return _first_saved(game, party, Save(request.save))
    return _Ready(game, party, Save(path), "Welcome back.")


def _first_saved(game: Game, party: Party, save: Save | None) -> _Ready:
    """Save a game in a file that is new to it, so that a fault shows before play starts."""
    if save is None:
        return _Ready(game, party, None)
    old = save.move_aside()
    game.notes.update(party.notes())
    save.write(game)
    return _Ready(game, party, save, f"The old {save.path.name} is now {old.name}." if old else "")


def _preset(typed: str | None, screen: Screen) -> str:
    names = presets_called(typed)
    if len(names) == 1:
        return names[0]
    if not screen.interactive:
        screen.print(f"Playing {names[0]}. You could also name {listed(names[1:], 'or')}.")
        return names[0]
    return _choose(screen, "Which game?", {name: PRESETS[name].summary for name in names}, names[0])


def _with_length(rules: HouseRules, screen: Screen | None) -> HouseRules:
    length = USUAL_LENGTH
    if screen is not None:
        length = _choose(screen, "How long shall we play?", dict.fromkeys(LENGTHS, ""), length)
    return rules.changed(LENGTHS[length])


def _choose(screen: Screen, title: str, choices: dict[str, str], default: str) -> str:
    """One of `choices`, by its number, its name, or a word that only its name has."""
    numbered = {str(number): name for number, name in enumerate(choices, 1)}
    rows = ((f"[{number}] {name}", choices[name]) for number, name in numbered.items())
    screen.print("", Text(title, "heading"), pairs(rows))
    while True:
        line = screen.ask(f"Type a number, or press Enter for {default}").lower() or default
        if line in ("q", "quit", "exit"):
            raise EOFError
        name = numbered.get(line, line).replace("é", "e")
        found = [name] if name in choices else [c for c in choices if name in re.split("[ -]", c)]
        if len(found) == 1:
            return found[0]
        screen.print(Text(f"{quoted(line)} is not a choice. Type 1 to {len(choices)}.", "notice"))
