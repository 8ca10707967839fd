"""Who a browser is. Logs name people, and a person has devices.

A person goes by the key of their first browser, which needs no row. Each other has a `Device`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Self, get_args

from cajun_cards.table.keys import key_of
from cajun_cards.table.limits import A_REQUEST_LASTS
from cajun_cards.table.state import Table

OWNER = "owner"
"""In place of a person: whoever runs a public server. No browser's key can be this."""
NOBODY = "nobody"
"""Who a name stands for if it is nobody's. Its asker waits as any would, and so learns nothing."""

Status = Literal["asking", "known", "doubted", "out"]


class Device(NamedTuple):
    """One browser's claim to be one person."""

    key: str
    person: str
    code: str = ""
    """The one table at which it holds, with its book and pads. With none, it holds everywhere."""
    status: Status = "known"
    since: float | None = 0
    """When somebody else's yes let it in, which a link or one's own yes passes on. None if it has
    never been in."""
    at: float = 0
    """When it was added."""
    asked: float = 0
    """When its browser began to wait for a yes."""
    after: int = 0
    """The table's version at a member's yes. It sees no hand that had been dealt by then."""
    label: str = ""
    """What kind of device it is."""
    name: str = ""
    """Who it said that it was."""
    about: str = ""
    """Who that is, for whoever is asked."""

    @property
    def handle(self) -> str:
        """What pages call it, since they are sent no key."""
        return key_of(f"{self.key} {self.person} {self.code} {self.at}")[:16]

    @property
    def number(self) -> int:
        """Shown to a browser that asks, and to whoever answers, to tell apart two with one name."""
        return 1000 + int(key_of(f"number {self.key}"), 16) % 9000

    def is_open(self, now: float) -> bool:
        """Whether its browser is waiting for an answer."""
        return self.status in ("asking", "doubted") and now - self.asked < A_REQUEST_LASTS

    def refused(self) -> "Device":
        return self._replace(status="out")

    def overlaps(self, other: "Device") -> bool:
        codes = {self.code, other.code}
        return self.person == other.person and (len(codes) == 1 or "" in codes)

    def covers(self, other: "Device") -> bool:
        """Whether it is that person wherever the other is."""
        return self.person == other.person and self.code in ("", other.code)

    @property
    def _rank(self) -> tuple[bool, float]:
        is_by_a_member = bool(self.code and self.since)
        return is_by_a_member, self.since or 0

    def outranks(self, other: "Device") -> bool:
        """One's own come first, then the owner's yeses, then members', each the earliest first."""
        return self._rank < other._rank

    def waits_out(self, table: Table) -> bool:
        """Whether the hand that its person holds there is not for it to see."""
        return table.mid_hand and table.dealt_at <= self.after and table.is_playing(self.person)


def after_signing_out(key: str) -> str:
    """What a person's first browser goes by once it is signed out, since they keep its key."""
    return key_of(f"after {key}")


@dataclass(frozen=True)
class Person:
    """Who a browser is. It may be several, if it had games of its own before it was linked."""

    device: str
    rows: tuple[Device, ...] = ()
    """Its own and its people's other devices, and any requests that it may be shown."""
    is_owner: bool = False
    pads: frozenset[tuple[str, str]] = frozenset()
    """Each pad in the book of a table where alone it is someone, with who it is there."""

    @classmethod
    def of(cls, device: str, stored: Iterable[Device]) -> Self:
        """A browser, given its stored rows and those of its people."""
        rows = {row[:3]: row for row in stored}
        for person in (device, *(row.person for row in rows.values())):
            rows.setdefault((person, person, ""), Device(person, person))
        return cls(device, tuple(rows.values()))

    @property
    def is_signed_out(self) -> bool:
        return all(row.person != self.device for row in self.own if not row.code)

    def with_status(self, *wanted: Status) -> list[Device]:
        """This browser's own rows, the latest first."""
        own = (row for row in self.rows if row.key == self.device and row.status in wanted)
        return sorted(own, key=lambda row: -row.at)

    @cached_property
    def own(self) -> list[Device]:
        """Who it is known as, the latest first."""
        return [row for row in self.with_status("known") if row.person != OWNER]

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The people that it is everywhere."""
        return tuple(row.person for row in self.own if not row.code)

    @property
    def key(self) -> str:
        """Whose a new table, pad or named game is."""
        return self.keys[0]

    def keys_at(self, code: str) -> list[str]:
        return [row.person for row in self.own if row.code in ("", code)]

    def at(self, table: Table) -> Device:
        """Who it is at a table: a player in its game, a member, someone barred, or a stranger."""

        def rank(row: Device) -> tuple[bool, ...]:
            key = row.person
            is_member = table.member_with(key) is not None
            return table.is_playing(key), is_member, key in table.guard.barred, not row.code

        rows = (row for row in self.own if row.code in ("", table.code))
        return max((row for row in rows if not row.waits_out(table)), key=rank)

    def keeps(self, pad: str, scorekeeper: str) -> bool:
        return scorekeeper in self.keys or (pad, scorekeeper) in self.pads

    def doubts(self) -> list[Device]:
        """The rows that this browser's coming puts in doubt: those that it outranks."""
        return [
            row._replace(status="doubted", asked=0)
            for row in self.rows
            if row.status == "known" and row.key != self.device
            if any(own.overlaps(row) and self._is_above(own, row) for own in self.own)
            if all((own.person, own.since) != (row.person, row.since) for own in self.own)
        ]

    def _is_above(self, own: Device, other: Device) -> bool:
        """A device that was at a table as early as this one is no lower for being given more."""
        its = (row for row in self.rows if row[:2] == other[:2] and row.status == "known")
        return all(own.outranks(row) for row in its if row == other or row.code == own.code)

    def linking(self, other: "Person", label: str, now: float, code: str = "") -> list[Device]:
        """The rows that this browser's link gives another. With a `code`, for that table only."""
        rows = (
            row._replace(key=other.device, code=code or row.code, at=now - n / 1000, label=label)
            for n, row in enumerate(self.own)
            if not code or row.key == row.person
        )
        return [
            row
            for row in rows
            if not any(own[:3] == row[:3] and not row.outranks(own) for own in other.own)
        ]

    def asking(
        self, about: Mapping[str, str], code: str, name: str, label: str, now: float
    ) -> list[Device]:
        """The rows that ask to be one of some people, each given with who they are."""
        before = {
            row.person: row for row in self.rows if (row.key, row.code) == (self.device, code)
        }
        blank = Device(self.device, "", code, "asking", None, now, now, 0, label, name)
        return [
            blank._replace(person=one, about=words, since=before.get(one, blank).since)
            for one, words in about.items()
            if one not in self.keys_at(code)
        ]

    def waiting(self, table: Table | None, now: float) -> list[Device]:
        """What keeps this browser from its place at a table or, with none, from its games."""
        code = table.code if table else ""
        asked = [row for row in self.with_status("asking") if row.code == code and row.is_open(now)]
        if table is None:
            return asked + self.with_status("doubted")
        if table.member_with(self.at(table).person):
            return []
        held = (row for row in self.with_status("known", "doubted") if row.code in ("", code))
        return asked + [row for row in held if table.member_with(row.person)]

    @property
    def was_let_in(self) -> bool:
        """Whether the last that it asked for was granted."""
        return self.with_status(*get_args(Status))[0].status == "known"

    def known_in_part(self) -> Device | None:
        """The latest that it is at one table, and not everywhere."""
        return next((row for row in self.own if row.person not in self.keys), None)

    def may_be_asked(self, now: float, *, at_table: bool) -> bool:
        """Whether to look for questions. Off a table, nothing tells it when one in doubt asks."""
        others = [row for row in self.rows if row.key != self.device and row.person != OWNER]
        return any(r.is_open(now) or (r.status == "doubted" and not at_table) for r in others)

    def others(self) -> list[Device]:
        """Its people's other devices, a row for each, the latest first."""
        theirs = (row for row in self.rows if any(own.covers(row) for own in self.own))
        let_in = (r for r in theirs if r.key != self.device and r.status in ("known", "doubted"))
        latest = {row.key: row for row in sorted(let_in, key=lambda row: row.at)}
        return sorted(latest.values(), key=lambda row: -row.at)

    def device_list(self) -> tuple[list[Device], int]:
        """The others that it can sign out, and how many it cannot.

        Each new address leaves one behind. So one in doubt, which sees nothing, is left out
        until it asks.
        """
        others = [row for row in self.others() if row.status == "known" or row.asked]
        listed = [row for row in others if self.signing_out(row.key)]
        return listed, len(others) - len(listed)

    def leaving(self) -> list[Device]:
        """The rows that undo a wrong name or someone else's link, so that it is only itself."""
        return [row.refused() for row in self.own if row.person != self.device]

    def signing_out(self, device: str) -> list[Device]:
        """The rows that sign another device out. None can put out one that outranks it."""
        return [
            row.refused()
            for row in self.rows
            if row.key == device != self.device and row.status in ("known", "doubted")
            if any(own.covers(row) and not row.outranks(own) for own in self.own)
        ]
