"""Going on with a saved game: which file, and whether the other flags agree with it."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cajun_cards.cli.terminal.rule_options import RuleOptions, matching_presets
from cajun_cards.cli.terminal.seats import Roster
from cajun_cards.engine.errors import IllegalMoveError, RulesError
from cajun_cards.engine.game import Game
from cajun_cards.engine.house_rules import spell
from cajun_cards.games.presets import nearest_preset, start
from cajun_cards.records import dumps


def file_to_resume(rule_options: RuleOptions, save: Path | None) -> tuple[RuleOptions, Path | None]:
    """The file to resume, which may stand where a preset would, and the options without it."""
    try:
        matching_presets(rule_options.preset)
    except RulesError:
        return replace(rule_options, preset=None), Path(rule_options.preset or os.curdir)
    return rule_options, save


def check_rules(game: Game, rule_options: RuleOptions) -> None:
    rules = game.rules
    preset = game.notes.get("preset", "")
    if preset not in game.variant.presets:
        preset = nearest_preset(rules)
    if preset not in matching_presets(rule_options.preset):
        raise _contradiction(f"is {preset}, not {rule_options.preset}")
    settings = rules.settings()
    for name, wanted in rules.changed(rule_options.changes(rules)):
        if (saved := settings[name]) != wanted:
            raise _contradiction(f"has {name}={spell(saved)}, not {spell(wanted)}")


def check_roster(game: Game, roster: Roster, seed: int | None, names: Sequence[str]) -> None:
    if seed not in (None, roster.seed):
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
