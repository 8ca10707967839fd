"""Things that need other players' consent."""

from collections.abc import Callable
from dataclasses import dataclass, field

from cajun_cards.table import people, playing
from cajun_cards.table.context import Asker
from cajun_cards.table.entries import Entry
from cajun_cards.table.errors import TableError
from cajun_cards.table.presence import Presence
from cajun_cards.table.state import Table


@dataclass
class Vote:
    asker: int
    wish: str
    """What is asked, to follow a name: "take back a move"."""
    grant: Callable[[Presence], list[Entry]]
    """The entries that grant it as things now stand. It raises if it can no longer be."""
    voters: Callable[[Table], set[int]]
    unanimous: bool
    id: int = 0
    agreed: set[int] = field(default_factory=set)

    def waiting_for(self, table: Table) -> set[int]:
        return set() if self.agreed and not self.unanimous else self.voters(table) - self.agreed


def to_take_back(asker: Asker) -> Vote:
    member = asker.member.id

    def voters(table: Table) -> set[int]:
        playing_for_themselves = {seat.member for seat in table.seats if seat.bot is None}
        return {other for other in table.people if other in playing_for_themselves} - {member}

    def own_steps(table: Table) -> int:
        return sum(step.member == member for step in table.steps)

    def grant(now: Presence) -> list[Entry]:
        if own_steps(now.table) != own_steps(asker.table):
            raise TableError("That is no longer their last move.")
        return playing.take_back(now.table, member)

    return Vote(member, "take back a move", grant, voters, unanimous=True)


def to_hand_over(asker: Asker, place: int, to: int) -> Vote:
    asker.require_host()
    host, owner = asker.member.id, asker.seat(place).member

    def voters(table: Table) -> set[int]:
        mid_hand = table.game is not None and table.game.turn is not None
        return {other for other in table.people if mid_hand and other not in (host, owner)}

    def grant(now: Presence) -> list[Entry]:
        if now.host != host:
            raise TableError("Only the host can do that.")
        return people.hand_over(now.table, now.online, owner, to)

    wish = f"give {asker.table.names[place]}'s seat to {asker.other(to).name}"
    return Vote(host, wish, grant, voters, unanimous=False)
