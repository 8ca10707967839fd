"""The entries of a table's log. These are stored, so their fields may be added to but not changed.

An entry states what came of a request, never the request, so replay does not depend on who was
allowed to ask for what.
"""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from cajun_cards.engine.cards import deck_text
from cajun_cards.engine.hand import Decks
from cajun_cards.engine.house_rules import HouseRules, Value
from cajun_cards.table.notices import NoticeCode
from cajun_cards.text.faces import face_of


class Stored(BaseModel):
    """A frozen value that is kept as JSON."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Member(Stored):
    """Someone who has given their name at a table, seated or not."""

    id: int
    name: str
    key: str
    """The person that they are: see `devices`."""
    link: str | None = Field(default=None, exclude=True)
    """Only read: up to 0.2.0, a link for another device was kept here."""
    claim: int | Literal["next_game"] | None = None
    """The bot's seat that they will take at the next deal, or their wish for one next game."""
    queued: int = 0
    """The version at which they asked for the next game, which is their place in line."""
    up: bool = False
    """Whether they have gone without a seat, and so will sit down when they next come."""
    seen: int | None = None
    """The last member to have joined while they were here. 0.1.0 did not keep it."""
    lost: int | None = None
    """The member to whom their seat was handed over."""
    lost_in: int = 0
    """The version at which that game began."""
    inherits: int | None = None
    """The member whose seat they are to have, once the hand is over and that one is away."""
    distinct: bool = False
    """Whether they have said that they are not their namesake."""
    portrait: str = ""
    """The one that they chose, if they have."""

    @property
    def face(self) -> str:
        return face_of(self.name, self.portrait)


class Seat(Stored):
    """Who is in a seat: a member, a bot, both or neither."""

    member: int | None = None
    bot: str | None = None
    """The level that plays this seat. With a member too, it is standing in for them."""
    name: str = ""
    """The bot's name, in a seat of its own, or that of someone who left a finished game."""
    sitting_out: bool = False
    """Whether it sits out the next hand."""

    @property
    def empty(self) -> bool:
        return self.member is None and self.bot is None


class Ruled(Stored):
    """The game and house rules from here on."""

    kind: Literal["ruled"] = "ruled"
    game: str
    rules: dict[str, Value]
    name: str = ""
    """What the family calls them."""

    @classmethod
    def by(cls, rules: HouseRules, name: str = "") -> Self:
        return cls(game=rules.game, rules=rules.settings(), name=name)


class MembersSet(Stored):
    """Every member from here on."""

    kind: Literal["peopled"] = "peopled"
    members: tuple[Member, ...]
    host: int | None


class Seated(Stored):
    """Every seat from here on."""

    kind: Literal["seated"] = "seated"
    seats: tuple[Seat, ...]


class TableNamed(Stored):
    """What the family calls the table."""

    kind: Literal["table_named"] = "table_named"
    name: str


class TeamsNamed(Stored):
    """The names that the teams gave themselves."""

    kind: Literal["teams_named"] = "teams_named"
    names: tuple[str, str]


class Leveled(Stored):
    """The table is its founder's own, to play against computer players of this level."""

    kind: Literal["leveled"] = "leveled"
    level: str


class Dated(Stored):
    """The table is its founder's own for today's deal, and its next game is this date's."""

    kind: Literal["dated"] = "dated"
    date: Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$")]
    score_before: int | None
    """Her score at the date that this replaces, if she finished. Loading passes over its game."""


class HintsAllowed(Stored):
    """The host's word on hints."""

    kind: Literal["hints_allowed"] = "hints_allowed"
    on: bool


class Guarded(Stored):
    """Who is kept out. Members never are."""

    kind: Literal["guarded"] = "guarded"
    closed: bool = False
    barred: tuple[str, ...] = ()
    """The people who were removed."""


class CallPinned(Stored):
    """The link to the family's call from here on."""

    kind: Literal["call_pinned"] = "call_pinned"
    url: Annotated[str, Field(pattern="^https://")] | None


class BookSet(Stored):
    """What has been decided about the table's book, from here on."""

    kind: Literal["book_set"] = "book_set"
    kept: bool = Field(default=False, exclude=True)
    """Only read: logs from when a book had to be marked for keeping have it."""
    removed: tuple[str, ...] = ()
    """A game of the table's goes by its number, and one of a pad's by CODE-NUMBER."""
    merged: dict[str, str] = {}
    """Who counts as someone else."""
    pads: tuple[str, ...] = ()
    sent: dict[str, str] = {}
    """Those of the pads that came in files, by the file's id."""


class Tallied(Stored):
    """Only read: up to 0.2.0, games won were counted here, and not in the book."""

    kind: Literal["tallied"] = "tallied"
    wins: dict[str, int]


class Said(Stored):
    """A line of talk."""

    kind: Literal["said"] = "said"
    name: str = ""
    """Empty for a notice that 0.1.0 stored as a sentence."""
    text: str


class Announced(Stored):
    """A notice from the table itself."""

    kind: Literal["announced"] = "announced"
    code: NoticeCode
    names: tuple[str, ...]

    @classmethod
    def of(cls, code: NoticeCode, *names: str) -> Self:
        return cls(code=code, names=names)


class Started(Stored):
    """A game began, among those seated."""

    kind: Literal["started"] = "started"
    dealer: int


class Dealt(Stored):
    """A hand was dealt from these decks."""

    kind: Literal["dealt"] = "dealt"
    deck: str
    reshuffle: str | None
    sitting_out: tuple[int, ...]
    rated: bool = False
    """Whether it can show how well people play: its cards are new to them, and hints are logged."""

    @classmethod
    def of(cls, decks: Decks, sitting_out: tuple[int, ...]) -> Self:
        second = decks.reshuffle
        reshuffle = None if second is None else deck_text(second)
        return cls(deck=deck_text(decks.deck), reshuffle=reshuffle, sitting_out=sitting_out)


class Moved(Stored):
    """One step: a move, all of a seat's keeps, or the rest of a decided hand."""

    kind: Literal["moved"] = "moved"
    moves: tuple[str, ...]
    member: int | None
    """None for a bot's, or the table's own."""


class Hinted(Stored):
    """Whoever is to move was given a hint."""

    kind: Literal["hinted"] = "hinted"


class TookBack(Stored):
    """The last so many steps were undone."""

    kind: Literal["took_back"] = "took_back"
    steps: int


class Stopped(Stored):
    """The game was ended between hands."""

    kind: Literal["stopped"] = "stopped"


class Cleared(Stored):
    """The game was put away. Its entries stay in the log, but loading passes over them."""

    kind: Literal["cleared"] = "cleared"


class Erased(Stored):
    """What pruning leaves of each entry of a removed game, so that the log has no gap."""

    kind: Literal["erased"] = "erased"


_Settings = Ruled | TableNamed | TeamsNamed | HintsAllowed | Guarded | CallPinned | BookSet
TableEntry = _Settings | Leveled | Dated | MembersSet | Seated | Tallied | Said | Announced
GameEntry = Started | Dealt | Moved | Hinted | TookBack | Stopped | Cleared | Erased
Entry = TableEntry | GameEntry

read_entry = TypeAdapter[Entry](Annotated[Entry, Field(discriminator="kind")]).validate_json
