"""A named game as the query of a link. It holds all the rules, so any server can read it.

The query has the name, a preset, the settings that differ from it, and last `v`, the format's
number, without which the link is known to have been cut short.
"""

import re
from urllib.parse import parse_qsl, urlencode

from cajun_cards.engine.errors import RulesError
from cajun_cards.engine.house_rules import spell
from cajun_cards.games.presets import nearest_preset, preset_rules
from cajun_cards.text.named_games import NamedGame, game_name

PATH = "/games/shared"
FORMAT = "1"
LONGEST_LINK = 4000

# A link is often pasted with the rest of its message, or with a full stop after it.
_IN_TEXT = re.compile(rf"{PATH}\?(\S*&v=\d+|\S*)")


def query_of(game: NamedGame) -> str:
    preset = nearest_preset(game.rules)
    usual = preset_rules(preset).settings()
    changes = {name: spell(value) for name, value in game.rules if value != usual[name]}
    return urlencode({"name": game.name, "preset": preset, **changes, "v": FORMAT})


def path_of(game: NamedGame) -> str:
    return f"{PATH}?{query_of(game)}"


def read_query(query: str) -> NamedGame:
    if len(query) > LONGEST_LINK:
        raise RulesError(f"That link is too long: the limit is {LONGEST_LINK:,} characters.")
    pairs = parse_qsl(query, keep_blank_values=True)
    names = [name for name, _ in pairs]
    number = re.match(r"\d+", dict(pairs).get("v", ""))
    if number is None:
        raise RulesError("That link has been cut short. Ask for it again.")
    if number[0] != FORMAT:
        raise RulesError("That link is from a newer Cajun Cards. Update to open it.")
    fields = dict(pairs[: names.index("v")])  # some apps add fields of their own to a link's end
    name, usual = game_name(fields.pop("name", "")), preset_rules(fields.pop("preset", ""))
    return NamedGame(usual.changed(usual.read(fields)), name)


def is_link(text: str) -> bool:
    return f"{PATH}?" in text


def read_link(text: str) -> NamedGame:
    """The game in a link to any server. Nothing is fetched."""
    found = _IN_TEXT.search(text[: 2 * LONGEST_LINK])
    if found is None:
        raise RulesError(f"That is not a link to a game's rules, which has {PATH} in it.")
    return read_query(found[1])
