"""What the scorekeeper's forms ask for, as entries for the pad's log."""

from collections.abc import Callable, Mapping
from hashlib import sha256

from cajun_cards.pad import commands, setup
from cajun_cards.pad import lines as line_of
from cajun_cards.pad.entries import Changed, Undone
from cajun_cards.pad.lines import Line
from cajun_cards.pad.standing import AnyStanding, PadError
from cajun_cards.pad.state import Pad
from cajun_cards.site.common.forms import Form
from cajun_cards.site.pad.fields import (
    change_fields,
    read_amount,
    read_change,
    read_number,
    read_player,
)
from cajun_cards.site.pad.per_game import HAND_FORMS
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.table.names import cleaned


def tap_of(form: Form) -> str:
    """A request's id: a hash of the page's `tap` or, without one, of the whole form."""
    return sha256(repr(form.get("tap") or sorted(form.items())).encode()).hexdigest()[:16]


def line_meant(pad: Pad, form: Form) -> int | None:
    """The place of the line that a form corrects, if it corrects one."""
    if "line" not in form:
        return None
    commands.standing_before(pad, at := read_number(form["line"], "the line"))
    return at


def read_entry(pad: Pad, form: Form) -> Changed | Undone | None:
    """The entry that a form asks for, or None if it would change nothing."""
    command, at = form.get("do", ""), line_meant(pad, form)
    if command == "undo":
        return commands.undo(pad)
    if command == "strike" and at is not None:
        return commands.correct(pad, at, None)
    if command == "stacks" and at is not None:
        return commands.correct(pad, at, _stacks(pad.lines[at], form))
    if command not in _READERS:
        raise PadError("The pad did not understand that. Try again.")
    names = list(pad.names)
    if at is None:
        commands.require_counted(pad)
        return commands.write(pad, _READERS[command](pad.now, names, form), names)
    line = _READERS[command](commands.standing_before(pad, at), names, form)
    return commands.correct(pad, at, line, missed="missed" in form, names=names)


def line_form(pad: Pad, at: int) -> dict[str, str]:
    """The form that would write a line again, if it is of a kind that has one."""
    before, fields = commands.standing_before(pad, at), dict[str, object]()
    match line := pad.lines[at]:
        case line_of.Played():
            hand = HAND_FORMS[line.result.game].fields(line.result, before.players)
            fields = {"do": "write", **hand}
        case line_of.BoughtIn():
            fields = {"do": "buy", "person": line.person, "chips": line.chips}
        case line_of.Seated() if line.joined and before.has_chips:
            fields = {"do": "stacks"} | {f"chips{one}": n for one, n in line.joined.items()}
        case line_of.Adjusted():
            changes = line.changes | ({"pot": line.pot} if line.pot else {})
            fields = {"do": "adjust", "note": line.note, **change_fields(changes)}
    return {name: str(value) for name, value in fields.items() if value is not None}


def _person(now: AnyStanding, names: list[str], text: str, what: str) -> int:
    """Read a field that names someone at the table."""
    person = read_player(text, range(len(names) if now.seats else len(now.teams)), what)
    now.seat_of(person, names)
    return person


def _hand(now: AnyStanding, names: list[str], form: Form) -> Line:
    # A hand that waited for the signal may be from before a change of chairs.
    if form.get("game", now.rules.game) != now.rules.game:
        raise PadError("That hand was from another game.")
    seats = form.get("seats", "").split() if now.seats else []
    players = tuple(read_player(text, range(len(names)), "the seats") for text in seats)
    return line_of.Played(result=HAND_FORMS[now.rules.game].read(now, players or now.players, form))


def _join(now: AnyStanding, names: list[str], form: Form) -> Line:
    """Read the form for someone joining. A new name is added to `names`."""
    if not now.seats:
        raise PadError("This game is kept by team, and names no players.")
    if not (name := cleaned(form.get("name", ""), "name", LONGEST_NAME)):
        raise PadError("Type the name of whoever is joining.")
    beside = _person(now, names, form.get("beside", ""), "where they sit")
    if (person := setup.person_called(name, names)) in now.seats:
        raise PadError(f"{name} is already at the table. Give a second {name} another name.")
    if person is None:
        person = len(names)
        names.append(name)
    return commands.joining(now, person, beside, _stack(form.get("chips", "")))


def _stacks(line: Line, form: Form) -> Line:
    """The same people in the same chairs, with other chips for those who sat down."""
    if not isinstance(line, line_of.Seated):
        raise PadError("Nobody joined on that line.")
    return line.but(joined={one: _stack(form.get(f"chips{one}", "")) for one in line.joined})


def _stack(text: str) -> int | None:
    return _chips(text) if text.strip() else None


def _chips(text: str) -> int:
    if not (chips := read_amount(text, "the chips")):
        raise PadError("Type how many chips, from 1 up.")
    return chips


def _buy(now: AnyStanding, names: list[str], form: Form) -> Line:
    person = _person(now, names, form.get("person", ""), "who is buying")
    return line_of.BoughtIn(person=person, chips=_chips(form.get("chips", "")))


def _leave(now: AnyStanding, names: list[str], form: Form) -> Line:
    return commands.leaving(now, _person(now, names, form.get("person", ""), "who is leaving"))


def _move(now: AnyStanding, names: list[str], form: Form) -> Line:
    if not now.seats:
        raise PadError("This game is kept by team, and names no players.")
    person = _person(now, names, form.get("person", ""), "who is moving")
    beside = _person(now, names, form.get("beside", ""), "where they move to")
    return commands.moving(now, person, beside, swap=bool(form.get("swap")))


def _sit_out(now: AnyStanding, names: list[str], form: Form) -> Line:
    if not now.variant.can_sit_out:
        raise PadError(f"Nobody sits out in {now.rules.title}.")
    if "back" in form:
        return line_of.SatOut(
            out=tuple(sorted(now.out - {_person(now, names, form["back"], "who")}))
        )
    out = now.out | {_person(now, names, form.get("rest", ""), "who is sitting out")}
    line = line_of.SatOut(out=tuple(sorted(out)))
    HAND_FORMS[now.rules.game].deal(commands.tried(now, line, names), names, {})
    return line


def _give_deal(now: AnyStanding, names: list[str], form: Form) -> Line:
    player = _person(now, names, form.get("person", ""), "who deals")
    line = line_of.GaveDeal(player=player)
    deal = HAND_FORMS[now.rules.game].deal(commands.tried(now, line, names), names, {})
    if now.players[deal.dealer] != player:
        raise PadError(f"{now.who(player, names)} is not in this hand, and so cannot deal it.")
    return line


def _adjust(now: AnyStanding, names: list[str], form: Form) -> Line:
    sides = range(now.variant.teams or len(names))
    changes = {side: read_change(form, side) or 0 for side in sides}
    pot = now.has_chips and read_change(form, "pot")
    return commands.adjustment(now, changes, pot or 0, form.get("note", ""))


def _price(now: AnyStanding, _: list[str], form: Form) -> Line:
    """Read chips' values: `chip` is this game's, and `chip1` and up are earlier ones'."""
    games = {f"chip{game.number}": game for game in now.earlier} | {"chip": now}
    typed = {field: commands.chip_value(form[field]) for field in games if field in form}
    new = {games[field].number: chip for field, chip in typed.items() if chip != games[field].chip}
    return line_of.Priced(chips=new)


_READERS: Mapping[str, Callable[[AnyStanding, list[str], Form], Line]] = {
    "write": _hand,
    "join": _join,
    "leave": _leave,
    "move": _move,
    "sit out": _sit_out,
    "deal": _give_deal,
    "buy": _buy,
    "adjust": _adjust,
    "value": _price,
    "stop": lambda *_: line_of.Ended(),
    "go on": lambda *_: line_of.Ended(ended=False),
    "next": lambda now, *_: commands.next_game(now),
}
