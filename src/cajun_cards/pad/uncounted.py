"""The lines below one that cannot be counted, in words. They have no standing to be told from."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from cajun_cards.engine.errors import CardsError, listed
from cajun_cards.pad import lines as line_of
from cajun_cards.pad.lines import Line
from cajun_cards.pad.per_game import STANDINGS
from cajun_cards.pad.standing import AnyStanding, Names, Result
from cajun_cards.pad.state import Pad
from cajun_cards.text.narration import counted, signed


def as_written(pad: Pad) -> Iterator[str]:
    """Each line that is not counted, as the scorekeeper wrote it."""
    # It follows the rules, the players and the number of the hand, but no score.
    game = pad.now
    for line in pad.lines[len(pad.standings) :]:
        with suppress(CardsError):  # rules that are refused may be why the counting stopped
            game = _followed(game, line)
        is_hand = isinstance(line, line_of.Played) and not line.result.is_misdeal
        label = f"Hand {game.hands}, not counted" if is_hand else "Not counted"
        yield f"{label}: {words(line, game, pad.names)}"


def _followed(game: AnyStanding, line: Line) -> AnyStanding:
    match line:
        case line_of.Began():
            return STANDINGS[line.game](
                rules=line.house_rules(), name=line.name, seats=line.seats, teams=line.teams
            )
        case line_of.Ruled():
            return replace(game, rules=line.house_rules(), name=line.name)
        case line_of.Seated():
            return replace(game, seats=line.seats)
        case line_of.Played() if not line.result.is_misdeal:
            return replace(game, hands=game.hands + 1)
    return game


def words(line: Line, game: AnyStanding, names: Names) -> str:
    """What a line says by itself, with no score to go by."""
    match line:
        case line_of.Played():
            return _hand(line.result, game, names)
        case line_of.Began():
            return f"A new game: {game.title}."
        case line_of.Ruled():
            return "The rules were changed."
        case line_of.Seated():
            return _seating(line, names)
        case line_of.BoughtIn():
            return f"{names[line.person]} bought {counted(line.chips, 'chip')}."
        case line_of.Adjusted():
            moved = _moved(line.changes, game, names) + [f"pot {signed(line.pot)}"] * bool(line.pot)
            return f"{line.note} ({', '.join(moved)})"
        case line_of.GaveDeal():
            return f"The deal went to {game.who(line.player, names)}."
        case line_of.SatOut():
            return (
                f"Sitting out: {listed(names[one] for one in line.out) if line.out else 'nobody'}."
            )
        case line_of.Ended():
            return "The game was ended." if line.ended else "The game was taken up again."
        case line_of.Priced():
            return "The value of a chip was changed."


def _hand(result: Result, game: AnyStanding, names: Names) -> str:
    said = game.as_written(result, names)
    if foul := result.foul:
        agreed = f" ({', '.join(_moved(foul.instead, game, names))})" if foul.instead else ""
        said.append(f"{game.who(foul.by, names)} {foul.verb}{agreed}.")
    return " ".join(said)


def _moved(changes: dict[int, int], game: AnyStanding, names: Names) -> list[str]:
    return [f"{game.side_name(side, names)} {signed(n)}" for side, n in changes.items()]


def _seating(line: line_of.Seated, names: Names) -> str:
    said = [f"{names[person]} left." for person in line.left]
    for person, chips in line.joined.items():
        stack = f" with {counted(chips, 'chip')}" if chips else ""
        said.append(f"{names[person]} joined{stack}.")
    return " ".join(said) or f"New chairs: {listed(names[one] for one in line.seats)}."
