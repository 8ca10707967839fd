"""Copies of a pad that is kept on another device, and which of them a book takes.

A game against the computer travels as a pad too, so a book has one way in for both.
"""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import NamedTuple

from cajun_cards.engine.game import Game
from cajun_cards.pad import commands
from cajun_cards.pad.entries import Received
from cajun_cards.pad.lines import Began, Ended, Line, Played
from cajun_cards.pad.per_game import STANDINGS
from cajun_cards.pad.standing import PadError
from cajun_cards.pad.state import Pad

MOST_RECEIVED = 50_000
"""Lines and changes in all the copies of one pad, which are all read when it is loaded."""


class Sent(NamedTuple):
    """What a file holds."""

    id: str
    """The same in every copy of one pad or game. Nothing can be opened with it."""
    copy: Received


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def of_pad(pad: Pad, began: float) -> Sent:
    commands.require_counted(pad)
    changes = tuple(sorted(map(_digest, pad.taps)))
    copy = Received(
        began=int(began), names=pad.names, computers={}, changes=changes, lines=pad.lines
    )
    return Sent(_digest(f"pad {pad.code}"), copy)


def of_game(
    game: Game,
    at: float,
    *,
    name: str,
    teams: tuple[str, str],
    computers: Mapping[int, str],
    changes: Iterable[str],
) -> Sent:
    """A game's finished hands, without their cards. `changes` are its deals and take-backs."""
    rules, hands = game.rules, [hand for hand in game.history() if hand.result is not None]
    if not hands:
        raise PadError("No hand of that game was finished, so there is nothing to send.")
    seats, dealer = tuple(range(len(game.names))), game.first_dealer
    lines: list[Line] = [
        Began(
            game=rules.game,
            rules=rules.stored(),
            name=name,
            seats=seats,
            teams=teams,
            dealer=dealer,
        ),
        *(Played(result=STANDINGS[rules.game].result_type.of(rules, hand)) for hand in hands),
        *[Ended()] * game.stopped,
    ]
    copy = Received(
        began=int(at),
        names=game.names,
        computers=dict(computers),
        changes=tuple(sorted(map(_digest, changes))),
        lines=tuple(lines),
    )
    # Not its number: after a backup is restored, another game will have that.
    return Sent(_digest(f"game {hands[0].deal[0]}"), copy)


def catch_up(pad: Pad, copy: Received, now: float) -> Received | None:
    """The entry that brings a book's pad up to a copy, or None if it has all that the copy has."""
    if (old := pad.received) is None:
        return copy.but(began=min(copy.began, int(now)))  # a device's clock may be wrong
    if pad.taps.issuperset(copy.changes):
        return None
    # A device that was restored from a backup has forgotten some changes, and goes on without them.
    if not set(old.changes) <= set(copy.changes):
        if copy.lines == old.lines[: len(copy.lines)]:
            return None
        if copy.lines[: len(old.lines)] != old.lines:
            raise PadError(
                "The book has another copy of this, with changes that this file lacks, so it has "
                "kept its own. To use this one, the person whose table this is must first remove "
                "one of its games, and then take its whole pad out."
            )
    if pad.received_size + copy.size > MOST_RECEIVED:
        raise PadError(
            "This has been sent too many times. The person whose table this is can remove one of "
            "its games and take its whole pad out, and it can then be added afresh."
        )
    return copy.but(began=old.began)
