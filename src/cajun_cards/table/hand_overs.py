"""Giving an absent player's seat to someone who is watching."""

from dataclasses import dataclass

from cajun_cards.table import protocol as ask
from cajun_cards.table import votes
from cajun_cards.table.context import Context
from cajun_cards.table.entries import Announced, Entry
from cajun_cards.table.errors import TableError
from cajun_cards.table.names import is_namesake
from cajun_cards.table.snapshot import Change, Proposal, Snapshot


def hand_over(context: Context, request: ask.HandOver) -> Change:
    context.require_host()
    owner, heir = context.occupant(request.seat).member, context.other(request.member)
    names = (context.table.names[request.seat], heir.name)
    return votes.propose(context, _HandOver(context.member.id, owner, heir.id, names))


@dataclass(frozen=True)
class _HandOver(Proposal):
    """The host's wish to give a seat away. The old browser is then nobody here."""

    host: int
    owner: int | None
    heir: int
    names: tuple[str, str]

    @property
    def wish(self) -> str:
        return "give {}'s seat to {}".format(*self.names)

    def voters(self, snapshot: Snapshot) -> set[int]:
        table = snapshot.table
        mid_hand = table.game is not None and table.game.turn is not None
        return {one for one in table.people if mid_hand and one not in (self.host, self.owner)}

    def grant(self, snapshot: Snapshot) -> list[Entry]:
        table = snapshot.table
        if snapshot.host != self.host:
            raise TableError("Only the host can do that.")
        seat = table.seat_of(self.owner)
        if self.owner is None or seat is None:
            raise TableError("That is not a person's seat.")
        old, new = table.members[self.owner], table.members.get(self.heir)
        if old.id in snapshot.online:
            raise TableError(f"{old.name} is here, so that seat cannot be handed over.")
        if new is None or new.id in table.people:
            raise TableError("A seat can go only to someone who is watching.")
        name = old.name if is_namesake(new.name, old.name) else new.name
        peopled = table.peopled(new.but(name=name, claim=None), without=[old.id])
        return [
            table.seated({seat: table.seats[seat].but(member=new.id, bot=None)}),
            peopled.but(host=new.id) if table.host == old.id else peopled,
            Announced.of("handed_over", old.name, new.name),
        ]

    def refused_by(self, name: str) -> Announced:
        return Announced.of("refused_hand_over", name, *self.names)
