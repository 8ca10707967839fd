"""Counting a pad's lines. Each needs only how things stood after the one above it."""

from collections.abc import Sequence
from dataclasses import replace

from cajun_cards.engine.errors import CardsError
from cajun_cards.pad import lines as line_of
from cajun_cards.pad.lines import Line
from cajun_cards.pad.per_game import STANDINGS
from cajun_cards.pad.standing import AnyStanding, Names, PadError


def count(
    lines: Sequence[Line], known: Sequence[AnyStanding], names: Names
) -> tuple[tuple[AnyStanding, ...], str]:
    """The standing after each line, going on from those `known`, and why any is not counted."""
    standings = list(known)
    for line in lines[len(known) :]:
        try:
            standings.append(after(standings[-1] if standings else None, line, names))
        except CardsError as error:
            return tuple(standings), str(error)
    return tuple(standings), ""


def after(before: AnyStanding | None, line: Line, names: Names) -> AnyStanding:
    """Count one line, or raise and say why it cannot be."""
    if isinstance(line, line_of.Began):
        return _began(before and ready_for(before, line), line)
    assert before is not None
    match line:
        case line_of.Played():
            if before.ending:
                raise PadError(f"The game was over after hand {before.hands}.")
            return before.played(line.result, names)
        case line_of.Ruled():
            return replace(before, rules=line.house_rules(), name=line.name)
        case line_of.Seated():
            return _seated(ready_for(before, line), line, names)
        case line_of.BoughtIn():
            return before.bought_in(line.person, line.chips, names)
        case line_of.Adjusted():
            return before.adjusted(line.changes, line.pot, names)
        case line_of.GaveDeal():
            return replace(before, dealer=before.seat_of(line.player, names), dealt=False)
    return _noted(before, line)


def ready_for(before: AnyStanding, line: Line) -> AnyStanding:
    """The standing that a line is counted from, which may have had its last pot shared out.

    That is done before the next game, and before anyone takes chips home. Until then it is only
    shown as shared, so that a buy-in can still take the game up again.
    """
    if isinstance(line, line_of.Began):
        return before.closed()
    if isinstance(line, line_of.Seated) and before.ending:
        closed = before.closed()
        if any(closed.scores.get(person) for person in line.left):
            return closed
    return before


def _noted(
    before: AnyStanding, line: line_of.SatOut | line_of.Ended | line_of.Priced
) -> AnyStanding:
    """Count a line of a kind that no correction above it can make wrong."""
    match line:
        case line_of.SatOut():
            return replace(before, out=frozenset(line.out) & {*before.seats})
        case line_of.Ended():
            return replace(before, ended=(before.ending or "stopped") if line.ended else None)
        case line_of.Priced():
            *earlier, now = (
                replace(game, chip=line.chips[game.number]) if game.number in line.chips else game
                for game in (*before.earlier, before)
            )
            return replace(now, earlier=tuple(earlier))


def _began(last: AnyStanding | None, line: line_of.Began) -> AnyStanding:
    earlier = (*last.earlier, last) if last else ()
    same_game = last is not None and last.rules.game == line.game
    return STANDINGS[line.game](
        rules=line.house_rules(),
        name=line.name,
        seats=line.seats,
        teams=line.teams,
        dealer=line.dealer,
        earlier=earlier,
        chip=next((game.chip for game in reversed(earlier) if game.has_chips), None),
        out=last.out & {*line.seats} if last and same_game else frozenset(),
    ).started()


def _seated(before: AnyStanding, line: line_of.Seated, names: Names) -> AnyStanding:
    for person in line.left:
        before.seat_of(person, names)
    for person in line.joined.keys() & before.seats:
        raise PadError(f"{names[person]} was already at the table.")
    # A correction further up can have changed who else is there.
    there = [person for person in before.seats if person not in line.left]
    seats = [person for person in line.seats if person in there or person in line.joined]
    for place, person in enumerate(there):
        if person not in seats:
            seats.insert(seats.index(there[place - 1]) + 1 if place else 0, person)
    if not seats:
        raise PadError("Someone has to stay at the table. Press End the game instead.")
    if len(seats) > (most := max(before.variant.seats)):
        raise PadError(f"The table seats {most}. Someone has to leave first.")
    return before.seated(tuple(seats), line.joined)
