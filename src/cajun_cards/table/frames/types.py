"""The messages that a browser is sent. The page's own types are generated from these.

A frame holds only what has changed. `Room`, `Game` and `Hand` are whole in a socket's first frame,
and the page lays each later one over what it has.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

Stage = Literal["lobby", "playing", "over"]
Claim = int | Literal["next_game"] | None


class Setting(TypedDict):
    """The game that a table is set for."""

    game: str
    title: str
    summary: str
    rules: str
    """The rules in force, as the query of a link."""
    differences: list[str]
    hands: int | None
    target: int | None
    teams: int
    """How many teams there are: none if each plays alone."""
    scoreHeading: str
    stopping: str
    """What stopping the game early does, as a sentence."""
    levels: dict[str, str]
    """Each level of computer player, in a player's words. The usual three come first."""


class Seat(TypedDict):
    """A seat, and who is in it."""

    name: str
    face: str
    """What `portrait` draws: a drawing's name, an initial, or nothing for an empty seat."""
    member: int | None
    bot: str | None
    team: int | None
    online: bool
    away: bool
    """Not at once when a connection drops, since a phone may only be locked."""
    sittingOut: bool


class Watcher(TypedDict):
    """A member with no seat."""

    name: str
    face: str
    member: int
    online: bool
    claim: Claim


class LostSeat(TypedDict):
    """A question about a seat that was, or is to be, the viewer's. `reclaim` answers it."""

    question: str
    advice: str
    yes: str | None
    """The button's label. None if it has been asked for, and waits."""
    no: str


class Roomier(TypedDict):
    """A game with seats enough for everyone who is waiting."""

    title: str
    preset: str


class You(TypedDict):
    """The member at this browser."""

    member: int
    name: str
    portrait: str
    """What they have chosen, if anything."""
    initial: str
    claim: Claim
    claimText: str
    """What will come of the claim."""
    lostSeat: LostSeat | None
    up: bool
    """Whether the page should `sit_down` as it opens."""
    ready: bool
    mayAgree: bool
    """Whether to offer `ready` as a way to start the next game without the host."""
    nudges: int
    maySitOut: bool
    noTakeBack: str | None
    """Why a take-back would be refused."""
    call: str | None
    """The link to the family's call. Someone who has given no name is not sent it."""


class Vote(TypedDict):
    """A question that is waiting for an answer."""

    id: int
    text: str
    role: Literal["asker", "voter", "bystander"]


class Room(TypedDict, total=False):
    """Who is here and what they may do. The page shows it at once."""

    setting: Setting
    seats: list[Seat]
    watchers: list[Watcher]
    name: str
    """The table's, if it is a family's."""
    host: int | None
    founder: int | None
    """Who may remove people, close the table and make a new link. The host may be a stand-in."""
    closed: bool
    leftOut: list[str]
    """The names of those in line for whom the next game has no seat. A player may `rotate`."""
    roomier: Roomier | None
    pastGames: int
    """How many earlier games the table has. They are numbered from 1."""
    teams: list[str]
    """The names that the teams gave themselves, which may be empty."""
    botsToStart: int
    """In the lobby, how many bots starting now would add."""
    ownLevel: str
    """The computer players' level at a table of one person's own, and otherwise empty."""
    date: str
    """At a table for today's deal, the date of its game, and otherwise empty."""
    alone: bool
    """Whether fewer than two seats are taken, by people or bots."""
    hints: bool
    hintsShared: bool
    """Whether hints are for the host to allow. Someone alone with bots always has them."""
    paused: bool
    waiting: str
    """While paused or between games: for whom the table waits, and what can be done."""
    carryOn: int | None
    """The seat that a newcomer should `claim` to carry on a paused game, if one may."""
    openSeats: list[int]
    """The bots' seats that can be claimed."""
    absent: list[int]
    """The seats whose players are really away, which the host may hand over."""
    absence: str
    """How long away is really away: "2 minutes"."""
    awaited: list[int]
    """The seats that the game is waiting for."""
    holdingUp: list[int]
    """The seats in which a bot may be put."""
    warming: bool
    """Whether the expert is still being compiled."""
    canDeal: bool
    you: You | None
    vote: Vote | None


class Play(TypedDict):
    """A card in a trick."""

    seat: int
    card: str


class Trick(TypedDict):
    """A finished trick."""

    winner: int
    plays: list[Play]


class Place(TypedDict):
    """What is written at a seat during a hand."""

    title: str | None
    """The plate's first line. With None, the page names the seat's side."""
    status: str
    """How the seat stands, in words: "passed", "won 2 · drew 3"."""
    tricks: int | None
    """How many it has taken, once play has begun, in a game where that counts."""
    drew: int | None
    """How many cards it drew, once it has."""
    stayed: bool
    """Whether it has said that it is in."""
    danger: bool
    """Whether it still needs a trick, with few left, to escape a penalty."""
    call: str
    """What the seat said, while that is on show: "Stay", "Pass" or a bid."""
    passed: bool
    out: bool
    """Whether it takes no more part in this hand."""
    broke: bool


class Fact(TypedDict):
    """An item of the status bar."""

    label: str
    value: str


class Race(TypedDict):
    """How the teams stand against a bid."""

    bidder: int | None
    """Whoever has bid highest so far."""
    bid: str
    standing: str
    """Once trump is named: "need 2 more", "made it" or "went set"."""
    made: bool | None
    """None while it could go either way."""
    taken: list[list[str]]
    """Each team's point cards, in the order that they fell."""


class Aside(TypedDict):
    """Cards that lie in the middle of the table. One that is face down is "back"."""

    label: str
    cards: list[str]


class Moment(TypedDict):
    """What the last trick, or the finished hand, gives the table to exclaim about."""

    cry: str
    """Such as "Bourré!"."""
    card: str | None
    """The card that it is about."""
    against: list[int]
    """The seats that it went against."""
    groans: list[str]
    """What they might say."""
    cheers: list[str]
    """What anyone else might."""


class Hand(TypedDict, total=False):
    """What everyone can see of the hand. There is none in the lobby."""

    number: int
    phase: str
    dealer: int
    turn: int | None
    doing: str
    """What the seat to move is at, to follow its name: "to bid"."""
    trump: str | None
    scores: list[int]
    handSizes: list[int]
    trick: list[Play]
    winning: int | None
    lastTrick: Trick | None
    decided: bool
    """Whether nothing is left to play for. Nobody has a choice, and the table awaits `rested`."""
    moment: Moment | None
    turned: str | None
    """The card that made trump, if one did."""
    pot: int | None
    """None in a game that has no pot."""
    places: list[Place]
    facts: list[Fact]
    race: Race | None
    """None in a game that has no bid."""
    asides: list[Aside]


class Held(TypedDict):
    """One of the viewer's own cards."""

    card: str
    trump: bool
    points: int


class Offer(TypedDict):
    """A move that is made with a button."""

    move: str
    label: str
    sure: NotRequired[str]
    """A warning, if the page should ask twice."""
    suit: NotRequired[str]


class CardOffer(TypedDict, total=False):
    """The move that a card makes, or why it makes none."""

    move: str
    why: str


class Choice(TypedDict):
    """The decision that is the viewer's to make."""

    kind: str
    """The phase or, for a choice of cards, the kind of move that they make."""
    prompt: str
    advice: str
    tip: str
    """More advice, which only a beginner needs."""
    buttons: list[Offer]
    cards: NotRequired[dict[str, CardOffer]]
    most: NotRequired[int]
    """How many cards are chosen together: up to this many to throw, or exactly so many to keep."""


class Amount(TypedDict):
    """A gain or a loss, and what it was for."""

    label: str
    amount: int


class Row(TypedDict):
    """One side's part in a finished hand."""

    side: int
    name: str
    outcome: str
    bad: bool
    """Whether the outcome is a bourré, a set or the like."""
    winner: bool
    """Whether this side has won the game."""
    cards: list[str] | None
    """The cards that scored. With None, `amounts` explain the change."""
    amounts: list[Amount]
    before: int
    after: int


class GameOver(TypedDict):
    """How a game ended."""

    text: str
    winners: list[int]


class Result(TypedDict):
    """A finished hand's arithmetic."""

    lines: list[str]
    rows: list[Row]
    over: GameOver | None


class Game(TypedDict, total=False):
    """The viewer's own part in the game. The page shows it in order, at its own pace."""

    stage: Stage
    seat: int | None
    cards: list[Held]
    choice: Choice | None
    result: Result | None


class Cell(TypedDict):
    """One side's score after a hand."""

    score: int
    change: int
    bad: str
    """A word such as "bourré", if the hand is marked against this side."""


class SheetLine(TypedDict):
    """One hand on the score sheet or, with no number, the share-out that ends it."""

    number: int | None
    note: str
    cells: list[Cell]


class Sheet(TypedDict):
    """A change to the score sheet: its first `kept` lines stay, and `lines` follow them."""

    kept: int
    lines: list[SheetLine]


class Happening(TypedDict):
    """An event's words, and as much as its animation needs."""

    kind: str
    text: str
    seat: NotRequired[int | None]
    card: NotRequired[str]
    chips: NotRequired[int]
    count: NotRequired[int]


class Line(TypedDict):
    """A line of talk. The table's own notices have no name."""

    name: str
    text: str


class Frame(TypedDict):
    """What has changed for one browser. `hand`, `sheet`, `events` and `cut` come with `game`."""

    type: Literal["frame"]
    version: int
    first: bool
    room: Room
    talk: NotRequired[list[Line]]
    game: NotRequired[Game]
    hand: NotRequired[Hand]
    sheet: NotRequired[Sheet]
    events: NotRequired[list[Happening]]
    cut: NotRequired[Literal["jump", "begin"]]
    """Drop what is waiting to be shown: go straight to this, or play it from a clear table."""


class Alternative(TypedDict):
    """A move that the coach weighed, and did not choose."""

    deed: str
    words: str


class Advice(TypedDict):
    """The coach's hint."""

    move: str
    cards: list[str]
    deed: str
    reason: str
    details: list[str]
    """Paragraphs."""
    others: list[Alternative]


class Asking(TypedDict):
    """Word that there may be a question about who someone is. The page fetches it."""

    type: Literal["asking"]


class Answer(TypedDict):
    """The reply to one request."""

    type: Literal["answer"]
    id: int | None
    error: NotRequired[str]
    stale: NotRequired[bool]
    namesake: NotRequired[int]
    """The member whose name a newcomer has typed."""
    hint: NotRequired[Advice]
