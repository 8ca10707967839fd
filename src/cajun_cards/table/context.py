"""Who is asking a table for something, and the checks that most requests share."""

from collections.abc import Set
from dataclasses import dataclass

from cajun_cards.engine.game import Game
from cajun_cards.table.entries import Member, Seat
from cajun_cards.table.errors import TableError
from cajun_cards.table.state import Table


@dataclass(frozen=True)
class Asker:
    """Each property is what a request needs, or a `TableError` that says what is lacking."""

    table: Table
    key: str
    host: int | None
    """The member who is hosting just now."""
    online: Set[int]

    @property
    def member(self) -> Member:
        member = self.table.member_with(self.key)
        if member is None:
            raise TableError("Type your name to join the table first.")
        return member

    @property
    def place(self) -> int:
        place = self.table.seat_of(self.member.id)
        if place is None:
            raise TableError("Only someone with a seat can do that.")
        return place

    @property
    def game(self) -> Game:
        self.require_live_game()
        assert self.table.game is not None
        return self.table.game

    def seat(self, place: int) -> Seat:
        if place >= len(self.table.seats):
            raise TableError("There is no such seat.")
        return self.table.seats[place]

    def other(self, member: int) -> Member:
        if member not in self.table.members:
            raise TableError("That person has left the table.")
        return self.table.members[member]

    def require_host(self) -> None:
        if self.member.id != self.host:
            raise TableError("Only the host can do that.")

    def require_lobby(self) -> None:
        if self.table.game is not None:
            raise TableError("That can be changed only between games.")

    def require_live_game(self) -> None:
        if self.table.stage != "playing":
            raise TableError("No game is being played.")

    def require_no_live_game(self) -> None:
        if self.table.stage == "playing":
            raise TableError("Finish or stop this game first.")
