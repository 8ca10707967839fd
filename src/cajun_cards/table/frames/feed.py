"""What has changed for one browser since it was last told.

A frame has `room`, which the browser shows at once, and `game` with its `events`, which it shows
in order at its own pace. Each holds only the parts that changed. `cut` says to drop what is
waiting: "jump" goes straight to this frame, and "begin" plays its events from a clear table.
"""

from collections.abc import Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

from cajun_cards.engine.events import Event, HandStarted, Played, Secret
from cajun_cards.games.pedro.events import Buried, TrumpNamed
from cajun_cards.server.room import Room
from cajun_cards.table.frames import game as scene
from cajun_cards.table.frames.choice import Json, choice
from cajun_cards.table.frames.lobby import company, company_basis, own_part, setting, waiting
from cajun_cards.table.state import Table
from cajun_cards.text.narration import Narrator


class _Common:
    """What every browser at a table is told, worked out once for them all."""

    def __init__(self, room: Room, last: "_Common | None") -> None:
        self.table, self.publication = room.table, room.publications
        self.waiting, self._basis = waiting(room), company_basis(room)
        self.company: Json = last.company if last and last._basis == self._basis else company(room)
        self._told: dict[int, tuple[Event, Json]] = {}

    @cached_property
    def standing(self) -> Json:
        return {"stage": self.table.stage, "wins": self.table.wins.most_common()}

    @cached_property
    def hand(self) -> Json:
        assert self.table.game is not None
        return scene.hand(self.table.game.view(None))

    def told(self, event: Event, seat: int | None) -> Json:
        """An event in words for a seat. One about a single other seat reads the same to all."""
        if getattr(event, "seat", seat) == seat:
            return scene.event(event, self.narrator(seat))
        if id(event) not in self._told:  # the event is kept too, or its id could be used again
            self._told[id(event)] = event, scene.event(event, self.narrator(None))
        return self._told[id(event)][1]

    def narrator(self, you: int | None) -> Narrator:
        assert self.table.game is not None
        return Narrator(self.table.game.rules, self.table.names, you, self.table.teams)


_latest: WeakKeyDictionary[Room, _Common] = WeakKeyDictionary()


def _common(room: Room) -> _Common:
    last = _latest.get(room)
    if last is None or last.publication != room.publications:
        last = _latest[room] = _Common(room, last)
    return last


class Feed:
    def __init__(self, key: str) -> None:
        self._key = key
        self._table: Table | None = None
        self._seat: int | None = None
        self._sent: Json = {}
        self._company: Json = {}
        self._cards: list[Json] = []
        self._mark = 0

    def frame(self, room: Room) -> Json | None:
        old, table = self._table, room.table
        member = table.member_with(self._key)
        seat = None if member is None else table.seat_of(member.id)
        common = _common(room)
        parts = common.waiting | own_part(room, member)
        if self._company is not common.company:
            self._company = common.company
            parts |= common.company
        if old is None or old.rules is not table.rules:
            parts["setting"] = setting(table)
        frame: Json = {"room": self._changed(parts)}
        heard = 0 if old is None else old.version
        if table.talk and table.talk[-1][0] > heard:
            fresh = (said for at, said in table.talk if at > heard)
            frame["talk"] = [{"name": said.name, "text": said.text} for said in fresh]
        if old is None or seat != self._seat or _game_differs(old, table):
            frame |= self._game(old, common, seat)
        self._table, self._seat = table, seat
        if len(frame) == 1 and not frame["room"]:
            return None
        return {"type": "frame", "version": table.version, "first": old is None, **frame}

    def _game(self, old: Table | None, common: _Common, seat: int | None) -> Json:
        table, game = common.table, common.table.game
        parts = common.standing | {"seat": seat, "choice": None, "result": None}
        if game is None:
            parts |= {"hand": None, "sheet": []}
            return {"game": self._changed(parts), "events": [], "cut": "jump"}

        cut = _cut(old, table, seat != self._seat)
        if cut or old is None or old.game is None or old.game.hand_number != game.hand_number:
            self._mark = 0
        news, self._mark = game.news(seat, self._mark)
        to_choose = seat is not None and game.turn == seat and table.seats[seat].bot is None
        new_cards = self._follow_cards(news, seat)
        if to_choose or new_cards or game.turn is None:
            view = game.view(seat)
            self._cards = scene.cards(view) if new_cards else self._cards
            parts["choice"] = choice(view) if to_choose else None
            if game.turn is None:
                parts["result"] = scene.result(view, common.narrator(seat))
        parts["hand"] = common.hand | {"cards": self._cards}
        renamed = old is not None and (old.names, old.teams) != (table.names, table.teams)
        if cut or renamed or game.turn is None:
            parts["sheet"] = scene.sheet(game.sheet, common.narrator(seat))
        events = [common.told(event, seat) for event in news]
        return {"game": self._changed(parts), "events": events, "cut": cut}

    def _follow_cards(self, news: Sequence[Event], seat: int | None) -> bool:
        """Take out the cards played, and say if the rest must be had afresh from a view."""
        for event in news:
            if isinstance(event, Secret | Buried | HandStarted | TrumpNamed):
                return True
            if isinstance(event, Played) and event.seat == seat:
                self._cards = [held for held in self._cards if held["card"] != str(event.card)]
        return False

    def _changed(self, parts: Json) -> Json:
        sent = self._sent
        changed = {name: part for name, part in parts.items() if sent.get(name, ...) != part}
        sent |= changed
        return changed


def _game_differs(old: Table, table: Table) -> bool:
    if old is table:
        return False
    if old.game is not table.game or old.tally is not table.tally:
        return True
    seating = (table.seats, table.names, table.teams)
    return table.game is not None and (old.seats, old.names, old.teams) != seating


def _cut(old: Table | None, table: Table, reseated: bool) -> str | None:
    if old is None:
        return "jump"
    if (old.began_at, old.rewound_at) == (table.began_at, table.rewound_at) and not reseated:
        return None
    assert table.game is not None
    new_game = old.began_at != table.began_at
    new_hand = old.game is not None and old.game.hand_number < table.game.hand_number
    return "begin" if new_game or new_hand else "jump"
