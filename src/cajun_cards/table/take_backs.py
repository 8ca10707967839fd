"""Taking a move back."""

from collections.abc import Set
from dataclasses import dataclass

from cajun_cards.table import protocol as ask
from cajun_cards.table import votes
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Announced, Entry, TookBack
from cajun_cards.table.errors import TableError
from cajun_cards.table.limits import GAME_ENTRIES
from cajun_cards.table.snapshot import Change, Proposal, Snapshot
from cajun_cards.table.state import Table
from cajun_cards.table.steps import Step


def take_back(context: Context, _: ask.TakeBack) -> Change:
    snapshot, member = context.snapshot, context.member.id
    asked = snapshot.pending.took_back
    if member in asked and snapshot.now - asked[member] < snapshot.timeouts.between_take_backs:
        return Change()
    change = votes.propose(context, _TakeBack(member, context.table.steps.last_by.get(member)))
    pending = change.pending or snapshot.pending
    return change._replace(pending=pending._replace(took_back={**asked, member: snapshot.now}))


def why_not(table: Table, member: int) -> str | None:
    seat, (count, final) = table.seat_of(member), table.steps.since(member)
    if table.date:
        return "Today's deal has no take-backs."
    if seat is None or not count:
        return "You have no move to take back."
    if table.seats[seat].bot is not None:
        return "Take your seat back first."
    if table.game_entries >= GAME_ENTRIES:
        return "This game is too long for any more take-backs."
    if final and (len(table.people) > 1 or any(one.empty for one in table.seats)):
        return "It is too late: new cards have been dealt, or the hand has ended."
    return None


@dataclass(frozen=True)
class _TakeBack(Proposal):
    """A member's wish to undo their last step, and all since."""

    member: int
    step: Step | None

    unanimous = True

    @property
    def wish(self) -> str:
        return "take back a move"

    def voters(self, snapshot: Snapshot) -> set[int]:
        playing = {one.member for one in snapshot.table.seats if one.bot is None}
        return {other for other in snapshot.table.people if other in playing} - {self.member}

    def grant(self, snapshot: Snapshot, agreed: Set[int]) -> list[Entry]:
        table = snapshot.table
        if table.steps.last_by.get(self.member) is not self.step:
            raise TableError("That is no longer their last move.")
        if refusal := why_not(table, self.member):
            raise TableError(refusal)
        entries: list[Entry] = [TookBack(steps=table.steps.since(self.member)[0])]
        if len(table.people) > 1:
            entries.append(Announced.of("took_back", table.members[self.member].name))
        return entries

    def refused_by(self, name: str) -> Announced:
        return Announced.of("refused_take_back", name)
