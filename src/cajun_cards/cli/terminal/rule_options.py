"""The preset and house rules that the command line and a rules file ask for."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cajun_cards.cli.terminal.files import read_bytes
from cajun_cards.cli.terminal.game_ui import UIS
from cajun_cards.engine.errors import RecordError, RulesError, quoted, unknown
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.registry import PRESETS, VARIANTS
from cajun_cards.records.read import decode
from cajun_cards.text.rulebook import summary_of

LARGEST_FILE = 64_000

_WORD_PROCESSED = str.maketrans("\xa0\u201c\u201d", ' ""', "\ufeff")
# People write yes, True or none without quotes, which TOML itself refuses.
_BARE_WORD = re.compile(r"^([^=#\n]*=[ \t]*)([^\W\d][\w-]*)(?=[ \t]*(?:#|$))", re.MULTILINE)


@dataclass(frozen=True)
class RuleOptions:
    """The flags that choose a game and change its rules."""

    preset: str | None
    """As it was typed."""
    layers: tuple[Mapping[str, object], ...]
    """Settings as they were typed. A later layer overrides an earlier one."""

    @classmethod
    def parse(
        cls, preset: str | None, players: int | None, changes: Iterable[str], file: Path | None
    ) -> Self:
        layers: list[Mapping[str, object]] = []
        if file is not None:
            named, settings = _read_file(file)
            preset = named if preset is None else preset
            layers.append(settings)
        layers += map(_read_change, changes)
        if players is not None:
            layers.append({"players": players})
        return cls(preset, tuple(layers))

    def changes(self, rules: HouseRules) -> dict[str, object]:
        """The settings asked for, as the game of `rules` reads them."""
        changes: dict[str, object] = {}
        for layer in self.layers:
            changes |= rules.read(layer)
        if "players" in changes and "players" not in rules.described():
            players = changes.pop("players")
            if players != rules.players and players != str(rules.players):
                raise RulesError(
                    f"{rules.title} is for {rules.players} players, not {quoted(players)}."
                )
        return changes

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
    unaccented = unicodedata.normalize("NFD", typed.strip().lower()).replace("\u0301", "")
    name = re.sub(r"[ _]", "-", unaccented)
    if name in PRESETS:
        return [name]
    for game, variant in VARIANTS.items():
        if name in UIS[game].spellings:
            return list(variant.presets)
    raise unknown("preset", typed, PRESETS)


def _read_change(change: str) -> dict[str, object]:
    name, equals, value = change.partition("=")
    if not equals:
        raise RulesError(f"--rule takes NAME=VALUE, such as hands=10, not {quoted(change)}.")
    return {name: value}


def _read_file(path: Path) -> tuple[str | None, dict[str, object]]:
    settings: dict[str, object] = {}
    for key, value in _parse(path).items():
        inner = value if key.lower() == "rules" and isinstance(value, dict) else {key: value}
        for name, setting in inner.items():
            if name.lower() in settings:
                raise RulesError(f"{path} gives {quoted(name)} twice.")
            settings[name.lower()] = setting
    preset = settings.pop("preset", None)
    if not isinstance(preset, str | None):
        raise RulesError(f"{path}: the preset is a name, such as booray, not {quoted(preset)}.")
    return preset, settings


def _parse(path: Path) -> dict[str, object]:
    try:
        text = decode(read_bytes(path, LARGEST_FILE))
    except RecordError as error:
        raise RulesError(f"{path}: {error}") from None
    lines = text.translate(_WORD_PROCESSED).splitlines()
    try:
        return tomllib.loads(_BARE_WORD.sub(r'\1"\2"', "\n".join(lines) + "\n"))
    except (ValueError, RecursionError) as error:
        cause = error if isinstance(error, tomllib.TOMLDecodeError) else "A value is too big"
        raise RulesError(
            f"{path} is not valid TOML. {cause}. Each line should look like: ante = 5"
        ) from None
