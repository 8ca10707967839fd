"""The preset and house rules that the command line, a rules file or a named game asks for."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from cajun_cards.cli.terminal.per_game import UIS
from cajun_cards.engine.errors import RulesError, quoted, unknown
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.registry import PRESETS, VARIANTS
from cajun_cards.storage.files import read_bytes
from cajun_cards.text.named_games import NamedGame, find
from cajun_cards.text.per_game import summary_of
from cajun_cards.text.rules_file import LARGEST_FILE, RulesFile, changes_for, read_file
from cajun_cards.text.rules_link import is_link, read_link
from cajun_cards.text.typed import folded


@dataclass(frozen=True)
class RuleOptions:
    """The flags that choose a game and change its rules."""

    preset: str | None
    """As it was typed."""
    layers: tuple[Mapping[str, object], ...]
    """Settings as they were typed. A later layer overrides an earlier one."""
    named: RulesFile | None = None
    """The rules that came with a name, if any did."""

    @classmethod
    def parse(
        cls, preset: str | None, players: int | None, changes: Iterable[str], file: Path | None
    ) -> Self:
        layers: list[Mapping[str, object]] = [*map(_read_change, changes)]
        if players is not None:
            layers.append({"players": players})
        options = cls(preset, tuple(layers))
        if file is not None:
            options = options.over(_read_rules(file))
        if preset is not None and not _presets_called(preset):
            own = find(preset, _own_games())
            if own is not None:
                return replace(options, preset=None).over(RulesFile.of(own))
        return options

    def over(self, file: RulesFile) -> Self:
        """These options as changes to a file's rules."""
        preset = file.preset if self.preset is None else self.preset
        named = self.named or (file if file.name else None)
        return replace(self, preset=preset, layers=(file.settings, *self.layers), named=named)

    def changes(self, rules: HouseRules) -> dict[str, object]:
        """The settings asked for, as the game of `rules` reads them."""
        changes: dict[str, object] = {}
        for layer in self.layers:
            changes |= rules.read(layer)
        return changes_for(rules, changes)

    def game(self, preset: str) -> NamedGame:
        """A preset as these options change it, with any name that still fits."""
        usual = PRESETS[preset].rules
        rules = usual.changed(self.changes(usual))
        if self.named is not None:
            with suppress(RulesError):  # the file may make sense only with the other flags
                meant = self.named._replace(preset=self.named.preset or preset).game()
                return meant.played_by(rules)
        return NamedGame(rules)

    def summaries(self, presets: Iterable[str]) -> dict[str, str]:
        """Each preset in a sentence, as these options would change it."""
        summaries = {}
        for name in presets:
            rules = PRESETS[name].rules
            with suppress(RulesError):  # they may be meant for another game
                rules = rules.changed(self.changes(rules))
            summaries[name] = summary_of(rules)
        return summaries


def matching_presets(typed: str | None) -> list[str]:
    """The presets that a name may mean: one, all those of a game, or without a name, all."""
    if typed is None:
        return list(PRESETS)
    if names := _presets_called(typed):
        return names
    own = [game.name for game in _own_games()]
    raise unknown("preset", typed, [*PRESETS, *own])


def _own_games() -> list[NamedGame]:
    from cajun_cards.storage.named_games import owners_games  # a preset needs no database

    return owners_games()


def _presets_called(typed: str) -> list[str]:
    name = folded(typed)
    for game, variant in VARIANTS.items():
        if name in UIS[game].spellings:
            return [*variant.presets]
    return [key for key, one in PRESETS.items() if name in (folded(key), folded(one.title))]


def _read_change(change: str) -> dict[str, object]:
    name, equals, value = change.partition("=")
    if not equals:
        raise RulesError(f"--rule takes NAME=VALUE, such as hands=10, not {quoted(change)}.")
    return {name: value}


def _read_rules(path: Path) -> RulesFile:
    """A link may stand where a file would."""
    if is_link(path.as_posix()):
        return RulesFile.of(read_link(path.as_posix()))
    return read_file(read_bytes(path, LARGEST_FILE), str(path))
