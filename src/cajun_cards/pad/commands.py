"""What the scorekeeper may ask for. A refusal says why, in words."""

import re
from collections.abc import Sequence
from decimal import Decimal
from hmac import compare_digest

from cajun_cards.engine.errors import CardsError, quoted
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.registry import variant_of
from cajun_cards.pad import entries as log
from cajun_cards.pad.entries import Entry
from cajun_cards.pad.ledger import LEDGERS
from cajun_cards.pad.state import Pad
from cajun_cards.table.keys import key_of
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.table.names import cleaned, own_name
from cajun_cards.table.state import rules_for

MOST_HANDS = 1000
MOST_ENTRIES = 3000
_USUAL_TEAMS = ("Team 1", "Team 2")


class PadError(CardsError):
    """A request that a pad refuses."""


def set_up(pad: Pad, rules: HouseRules, typed: Sequence[str], teams: Sequence[str]) -> log.SetUp:
    variant, players = variant_of(rules), _distinct(typed)
    if players or not variant.teams:
        if len(players) not in variant.seats:
            raise PadError(LEDGERS[rules.game].wrong_player_count)
        rules = rules_for(rules, len(players))
    named = _team_names(teams, by_team=not players) if variant.teams else ("", "")
    fewer = len(players) < len(pad.players) or bool(players) != bool(pad.players)
    if pad.results and (rules.game != pad.rules.game or fewer):
        raise PadError(
            "Hands have been written, so the game and its players have to stay on the pad."
        )
    return log.SetUp(game=rules.game, rules=rules.settings(), players=players, teams=named)


def _team_names(typed: Sequence[str], *, by_team: bool) -> tuple[str, str]:
    """A team needs a name only if its players have none."""
    usual = _USUAL_TEAMS if by_team else ("", "")
    first, second = (cleaned(typed[n], "team name", LONGEST_NAME) or usual[n] for n in (0, 1))
    return first, second and own_name(second, [first])


def _distinct(typed: Sequence[str]) -> tuple[str, ...]:
    names: list[str] = []
    for name in typed:
        if cleaned(name, "name", LONGEST_NAME):
            names.append(own_name(name, names))
    return tuple(names)


def check(pad: Pad, entry: Entry) -> None:
    """Refuse a hand that cannot be written, corrected or struck out now."""
    if not isinstance(entry, log.Written | log.Struck):
        return
    hand = entry.hand
    if not 1 <= hand <= len(pad.results) + isinstance(entry, log.Written):
        raise PadError(f"There is no hand {hand} on this pad.")
    if isinstance(entry, log.Struck):
        return
    if hand > MOST_HANDS:
        raise PadError(f"A pad holds {MOST_HANDS:,} hands. Start a new one.")
    if pad.stopped and hand > len(pad.results):
        raise PadError("The game has been ended. Press Go on playing first.")
    before = pad.ledger_before(hand)
    if before.error:
        raise PadError(f"Hand {len(before.lines) + 1} must be put right first.")
    before.add(entry.result)


def value_chips(typed: str) -> log.Valued:
    """From dollars, such as 0.25 or $1, or cents, such as 5¢. Blank goes back to chips."""
    text = "".join(typed.lower().split())
    if cents := re.fullmatch(r"([0-9]{1,3})(?:¢|c|cents?)", text):
        return log.Valued(chip=Decimal(cents[1]) / 100 or None)
    if dollars := re.fullmatch(r"\$?([0-9]{1,4}|[0-9]{0,4}[.,][0-9]{1,2})", text):
        return log.Valued(chip=Decimal(dollars[1].replace(",", ".")) or None)
    if text:
        raise PadError(f"{quoted(typed)} is not an amount. Type it like 0.25, or 5c for a nickel.")
    return log.Valued(chip=None)


def take_over(pad: Pad, key: str, secret: str) -> log.Held:
    if not compare_digest(pad.link or "", key_of(secret)):
        raise PadError("That link has been used or replaced. Make a new one on the old device.")
    return log.Held(key=key)
