"""A pad's lines as rows and sentences. They are made when asked for, so names are today's."""

from bisect import bisect_left
from collections.abc import Iterator
from decimal import Decimal
from operator import attrgetter

from cajun_cards.engine.errors import listed
from cajun_cards.engine.house_rules import HouseRules, Value
from cajun_cards.pad import ledger, uncounted
from cajun_cards.pad import lines as line_of
from cajun_cards.pad.lines import Line
from cajun_cards.pad.spreadsheet import as_csv, labeled
from cajun_cards.pad.standing import AnyStanding, Names, Row
from cajun_cards.pad.state import Pad
from cajun_cards.text.narration import counted, figure
from cajun_cards.text.per_game import differences


def rows_of(pad: Pad, first: int = 0) -> Iterator[Row]:
    """The sheet from one line on, with the share-out if the game is over, and all not counted."""
    for at in range(first, len(pad.standings)):
        line, after = pad.lines[at], pad.standings[at]
        before = ledger.ready_for(pad.standings[at - 1], line) if at else after
        if at and pad.standings[at - 1].pot > before.pot:
            yield share_out(pad.standings[at - 1])
        if rows := _rows(line, before, after, pad.names):
            yield from rows[:-1]
            yield rows[-1]._replace(line=None if isinstance(line, line_of.Began) else at)
    if pad.now.ending and pad.now.pot:
        yield share_out(pad.now)
    for at, words in enumerate(uncounted.as_written(pad), len(pad.standings)):
        # Only the first has a standing above it, and so can be corrected.
        yield Row("", words, {}, pad.now, line=at if at == len(pad.standings) else None)


def share_out(standing: AnyStanding) -> Row:
    closed = standing.closed()
    return Row("End", f"Pot {standing.pot:,} shared.", closed.cells_since(standing), closed)


def csv_of(pad: Pad, number: int) -> str:
    """One game's rows that change a score, which for a plain game are its hands and its end."""
    game, rows = pad.games[number - 1], []
    for row in rows_of(pad, bisect_left(pad.standings, number, key=attrgetter("number"))):
        if row.after.number > number:
            break
        if row.after.number == number and row.cells and row.label != "Start":
            noted = row.line is not None and isinstance(pad.lines[row.line], line_of.Adjusted)
            rows.append(row._replace(label=labeled(row.label, row.note)) if noted else row)
    if game.ended and game.has_chips and not (rows and rows[-1].label == "End"):
        rows.append(share_out(game))
    warning = [[f"This score pad is damaged: {pad.damage}. Later changes are not counted."]]
    return as_csv([*game.spreadsheet(rows, pad.names), *warning * bool(pad.damage)])


def _rows(line: Line, before: AnyStanding, after: AnyStanding, names: Names) -> list[Row]:
    if isinstance(line, line_of.Played):
        return after.hand_rows(before, names)
    label, cells = "", {}
    match line:
        case line_of.Began():
            label, cells = "Start", after.cells_since(after)
        case line_of.Seated() if before.scores.keys() != after.scores.keys():
            marks = dict.fromkeys(line.joined, "bought in") | dict.fromkeys(line.left, "cashed out")
            label, cells = "Seats", after.cells_since(before, marks)
        case line_of.BoughtIn():
            label, cells = "Buy-in", after.cells_since(before, {line.person: "bought in"})
        case line_of.Adjusted():
            label, cells = "Adjustment", after.cells_since(before)
        case line_of.SatOut() | line_of.Ended() | line_of.Priced():
            return []
    return [Row(label, told(line, before, after, names), cells, after)]


def told(line: Line, before: AnyStanding, after: AnyStanding, names: Names) -> str:
    """What a line says, in a sentence or two."""
    match line:
        case line_of.Began():
            return " ".join([f"Game {after.number}: {after.title}.", *unusual_rules(after.rules)])
        case line_of.Ruled():
            changes = rules_told(before.rules, after.rules) or f"{after.title}."
            return f"From hand {after.hands + 1}: {changes}"
        case line_of.Played():
            return f"Hand {before.hands + 1}: {after.latest(names)}"
        case line_of.Seated():
            return _seating(before, after, names)
        case line_of.SatOut():
            out = [f"{names[one]} sat out." for one in sorted(after.out - before.out)]
            back = [f"{names[one]} was dealt back in." for one in sorted(before.out - after.out)]
            return " ".join(out + back)
        case line_of.Priced():
            return " ".join(_price(game, chip) for game, chip in line.chips.items())
    return uncounted.words(line, after, names)


def _price(game: int, chip: Decimal | None) -> str:
    return f"In game {game}, a chip {f'is worth ${chip:,.2f}' if chip else 'has no value'}."


def unusual_rules(rules: HouseRules) -> list[str]:
    return [said for name, said in differences(rules).items() if name != "players"]


def rule_changes(old: HouseRules, new: HouseRules) -> dict[str, Value]:
    """The settings that differ. How many play follows from who is at the table."""
    return {name: now for name, now in new if name != "players" and now != getattr(old, name)}


def rules_told(old: HouseRules, new: HouseRules) -> str:
    return " ".join(new.says(name) for name in rule_changes(old, new) if new.applies(name))


def _seating(before: AnyStanding, after: AnyStanding, names: Names) -> str:
    def chips(person: int, standing: AnyStanding) -> str:
        return f" with {counted(standing.scores[person], 'chip')}" if standing.has_chips else ""

    said = [f"{names[p]} left{chips(p, before)}." for p in before.seats if p not in after.seats]
    for person in after.seats:
        if person not in before.seats:
            came = "came back" if person in before.accounts else "joined"
            said.append(f"{names[person]} {came}{chips(person, after)}.")
    return " ".join(said) or f"New chairs: {listed(names[one] for one in after.seats)}."


def effects(old: Pad, new: Pad) -> tuple[str, ...]:
    """Each figure that differs between two states of a pad, in words."""
    found, names = [], [*new.names, *old.names[len(new.names) :]]
    for was, now in zip(old.games, new.games, strict=False):
        game = f"Game {now.number}, " * bool(old.now.earlier or new.now.earlier)
        then, figures = _figures(was, names), _figures(now, names)
        found += [
            f"{game}{label}: {figure(then[label])} → {figure(value)}"
            for label, value in figures.items()
            if then.get(label, value) != value
        ]
    if new.error:
        found.append(f"Later lines are kept, but not counted. {new.error}")
    return tuple(found)


def _figures(game: AnyStanding, names: Names) -> dict[str, int]:
    found = {game.side_name(side, names): score for side, score in game.scores.items()}
    for person, account in game.accounts.items():
        found[f"{names[person]} cashed out"] = account.cashed
    return found | {"the pot": game.pot}
