"""Names and rules as they are typed, turned into lines. A name finds its person in any chair."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.registry import variant_of
from cajun_cards.pad import commands, ledger, sheet
from cajun_cards.pad.entries import Changed, Edit
from cajun_cards.pad.lines import Began, Line, Ruled, Seated, Terms
from cajun_cards.pad.per_game import STANDINGS
from cajun_cards.pad.standing import Names, PadError
from cajun_cards.pad.state import Pad
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.table.names import cleaned, own_name
from cajun_cards.table.state import rules_for

MOST_REPRICED = 50
"""Changes of rules that one correction may run through, since it stores each again."""
_USUAL_TEAMS = ("Team 1", "Team 2")


class Setup(NamedTuple):
    """What the form says, checked."""

    rules: HouseRules
    players: tuple[str, ...]
    """Clockwise. A game of teams may have none."""
    teams: tuple[str, str]
    name: str = ""


class WhoIsThisError(PadError):
    """New names where others have gone: each may be a newcomer, or a better spelling."""

    def __init__(self, new: Sequence[int], gone: Sequence[int]) -> None:
        super().__init__("Say who is new, and who only has a new name.")
        self.new, self.gone = new, gone
        """Places among the typed names; people."""


def checked(rules: HouseRules, typed: Sequence[str], teams: Sequence[str], name: str = "") -> Setup:
    variant, players = variant_of(rules), list[str]()
    for one in typed:
        if cleaned(one, "name", LONGEST_NAME):
            players.append(own_name(one, players))
    if players or not variant.teams:
        if len(players) not in variant.seats:
            raise PadError(STANDINGS[rules.game].wrong_player_count)
        rules = rules_for(rules, len(players))
    named = _team_names(teams, by_team=not players) if variant.teams else ("", "")
    return Setup(rules, tuple(players), named, name)


def _team_names(typed: Sequence[str], *, by_team: bool) -> tuple[str, str]:
    """The teams' names, checked. One is needed only if the team's players have none."""
    usual = _USUAL_TEAMS if by_team else ("", "")
    first, second = (cleaned(typed[n], "team name", LONGEST_NAME) or usual[n] for n in (0, 1))
    return first, second and own_name(second, [first])


def person_called(name: str, names: Names) -> int | None:
    """Whoever has this name, however it is capitalized."""
    return next((one for one, own in enumerate(names) if own_name(name, [own]) != name), None)


def _people(
    players: Sequence[str], known: Names, renamed: Mapping[int, int | None]
) -> tuple[tuple[int, ...], list[str]]:
    """The person in each place, and everyone's names once newcomers are added."""
    seats, names = [], list(known)
    for place, name in enumerate(players):
        person = renamed.get(place, person_called(name, known))
        if person is None:
            person = len(names)
        names[person : person + 1] = [name]
        seats.append(person)
    if len({*seats}) < len(seats):
        raise PadError("Two of those names cannot be the same person.")
    return tuple(seats), names


def _began(setup: Setup, seats: tuple[int, ...]) -> Began:
    rules = setup.rules
    return Began(
        game=rules.game, rules=rules.stored(), name=setup.name, seats=seats, teams=setup.teams
    )


def begin(pad: Pad, setup: Setup, renamed: Mapping[int, int | None] = {}) -> Changed:
    """The pad's first game, or its next. `renamed` is as for `change`."""
    if not pad.lines:
        seats, names = _people(setup.players, (), {})
        return Changed(
            what="The pad was started.", names=tuple(names), lines=(_began(setup, seats),)
        )
    seats, names = _people(setup.players, pad.names, _renamed(pad, setup.players, renamed))
    change = commands.write(pad, _began(setup, seats), names)
    assert change is not None
    if said := _new_names_told(pad, names):
        return change.but(what=" ".join([*said, change.what]), effects=())
    return change


def _new_names_told(pad: Pad, names: Names) -> list[str]:
    pairs = zip(pad.names, names, strict=False)
    return [f"{old} is now called {new}." for old, new in pairs if old != new]


def change(
    pad: Pad, setup: Setup, renamed: Mapping[int, int | None], since: int | None = None
) -> Changed | None:
    """Save the form over the game in hand, or None if it says nothing new.

    `renamed` says who a new name is, by its place: None for a newcomer. New rules count from the
    next hand, or from the earlier one that is `since`.
    """
    now, start = pad.now, pad.start()
    if len(pad.lines) == 1:
        return _afresh(pad, setup, tuple(range(len(setup.players))), setup.players)
    seats, names = _people(setup.players, pad.names, _renamed(pad, setup.players, renamed))
    if start == len(pad.lines) - 1:
        return _afresh(pad, setup, seats, names)
    if setup.rules.game != now.rules.game or bool(seats) != bool(now.seats):
        if pad.hands():
            raise PadError(
                "Hands have been written, so this game has to stay on the pad. "
                "End it, and start the next game with changes."
            )
        return commands.write(pad, _began(setup, seats), names)
    said = _new_names_told(pad, names)
    edits, lines = _corrections(pad, setup, since if pad.hands() else 1, said)
    is_correction = bool(said)
    standing = pad.after([Changed(what="", corrections=edits)]).now if edits else now
    if seats != now.seats:
        commands.require_counted(pad)
        joined = dict.fromkeys(person for person in seats if person not in now.seats)
        left = tuple(person for person in now.seats if person not in seats)
        lines.append(Seated(seats=seats, joined=joined, left=left))
    for line in lines:
        before, standing = ledger.ready_for(standing, line), commands.tried(standing, line, names)
        said.append(sheet.told(line, before, standing, names))
    if not said:
        return None
    new_names = commands.new_names(pad, names)
    done = Changed(what=" ".join(said), names=new_names, corrections=edits, lines=tuple(lines))
    return commands.with_effects(pad, done) if is_correction else done


def _afresh(pad: Pad, setup: Setup, seats: tuple[int, ...], names: Names) -> Changed | None:
    """The change that starts a game another way, while nothing is written in it."""
    now, line = pad.now, _began(setup, seats)
    if seats == now.seats and setup.rules.game == now.rules.game:
        line = line.but(dealer=now.dealer)
        same = (setup.teams, setup.name, tuple(names)) == (now.teams, now.name, pad.names)
        if same and not sheet.rule_changes(now.rules, setup.rules):
            return None
    edit = Edit(at=len(pad.lines) - 1, drop=1, lines=(line,))
    what = f"Game {now.number} was set up anew."
    return Changed(what=what, names=commands.new_names(pad, names), corrections=(edit,))


def _renamed(
    pad: Pad, players: Sequence[str], given: Mapping[int, int | None]
) -> Mapping[int, int | None]:
    seats, found = pad.now.seats, [person_called(name, pad.names) for name in players]
    new = [place for place, person in enumerate(found) if person is None]
    gone = [person for person in seats if person not in found]
    if not (new and gone):
        return {}
    if all(place in given and given[place] in (None, *gone) for place in new):
        return {place: given[place] for place in new}
    raise WhoIsThisError(new, gone)


def _corrections(
    pad: Pad, setup: Setup, since: int | None, said: list[str]
) -> tuple[tuple[Edit, ...], list[Line]]:
    """The edits and the new lines for a change of rules or team names. Edits add to `said`."""
    now, start, edits, lines = pad.now, pad.start(), list[Edit](), list[Line]()
    ruled = Ruled(game=now.rules.game, rules=setup.rules.stored(), name=setup.name)
    differs = sheet.rule_changes(now.rules, setup.rules) or setup.name != now.name
    if since is not None:
        edits = _repriced(pad, setup, since, said)
    elif differs and pad.error:  # the next hand is the first that is not counted
        edits = [Edit(at=len(pad.standings), lines=(ruled,))]
        said.append(sheet.told(ruled, now, ledger.after(now, ruled, pad.names), pad.names))
    elif differs:
        lines.append(ruled)
    if setup.teams != now.teams:
        began = next((edit.lines[0] for edit in edits if edit.at == start), pad.lines[start])
        edits.append(Edit(at=start, drop=1, lines=(began.but(teams=setup.teams),)))
        said.append("The teams' names were changed.")
    return tuple(edits), lines


def _repriced(pad: Pad, setup: Setup, since: int, said: list[str]) -> list[Edit]:
    """Apply what the form changed from an earlier hand on or, if it changed nothing, all of it."""
    hands, start, now = pad.hands(), pad.start(), pad.now
    if not 1 <= since <= max(1, len(hands)):
        raise PadError(f"There is no hand {since} in this game.")
    first = start if since == 1 else hands[since - 1]
    old = now.rules if since == 1 else commands.standing_before(pad, first).rules
    changes = sheet.rule_changes(now.rules, setup.rules) or setup.rules.settings()
    edits, told = [], dict[str, None]()

    def reprice(at: int, line: Began | Ruled, drop: int) -> None:
        new = (rules := line.house_rules()).changed(changes)
        if sheet.rule_changes(rules, new) or (drop and line.name != setup.name):
            edits.append(Edit(at=at, drop=drop, lines=(line.under(new, setup.name),)))
            told[sheet.rules_told(rules, new)] = None

    later = (at for at in range(first + 1, len(pad.lines)) if isinstance(pad.lines[at], Began))
    for at in reversed(range(first, next(later, len(pad.lines)))):
        if isinstance(line := pad.lines[at], Terms):
            reprice(at, line, 1)
    if since > 1:
        reprice(first, Ruled(game=old.game, rules=old.stored()), 0)
    if len(edits) > MOST_REPRICED:
        raise PadError("The rules have changed too often since then. Choose a later hand.")
    if edits:
        said.append(" ".join([f"Corrected the rules from hand {since}.", *told]))
    return edits
