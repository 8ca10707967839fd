"""Going on with a saved game: which file, and whether the other flags agree with it."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cajun_cards.cli.terminal.house_rules import Wishes, presets_called
from cajun_cards.cli.terminal.seats import Party
from cajun_cards.engine.errors import IllegalMoveError, RulesError
from cajun_cards.engine.game import Game
from cajun_cards.engine.house_rules import spell
from cajun_cards.games.presets import nearest_preset, start
from cajun_cards.games.registry import PRESETS
from cajun_cards.records import dumps


def file_named(wishes: Wishes, save: Path | None) -> tuple[Wishes, Path | None]:
    """The file to resume, which may stand where a preset would, and the wishes without it."""
    try:
        presets_called(wishes.preset)
    except RulesError:
        return replace(wishes, preset=None), Path(wishes.preset or os.curdir)
    return wishes, save


def check_rules(game: Game, wishes: Wishes) -> None:
    rules = game.rules
    preset = game.notes.get("preset", "")
    if preset not in PRESETS or PRESETS[preset].rules.game != rules.game:
        preset = nearest_preset(rules)
    if preset not in presets_called(wishes.preset):
        raise _contradiction(f"is {preset}, not {wishes.preset}")
    for name, wanted in rules.changed(wishes.changes(rules)):
        if (saved := getattr(rules, name)) != wanted:
            raise _contradiction(f"has {name}={spell(saved)}, not {spell(wanted)}")


def check_party(game: Game, party: Party, seed: int | None, names: Sequence[str]) -> None:
    if seed not in (None, party.seed):
        raise _contradiction("was not started with that --seed")
    if tuple(names) != game.names[: len(names)]:
        raise _contradiction("has other names")


def reseeded(saved: Game, seed: int) -> Game:
    """The same game, with the seed's later decks still to come, if its decks so far were."""
    game = start(saved.rules, seed=seed, dealer=saved.first_dealer, names=saved.names)
    game.notes.update(saved.notes)
    try:
        for hand in saved.history():
            game.deal(sitting_out=hand.opening.sitting_out)
            for move in hand.moves:
                game.play(move)
    except IllegalMoveError:
        return saved
    return game if dumps(game) == dumps(saved) else saved


def _contradiction(fact: str) -> RulesError:
    return RulesError(f"The saved game {fact}. Leave that out to resume it, or drop --resume.")
