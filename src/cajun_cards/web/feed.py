"""What has changed for one browser since it was last told.

A frame has `room`, which the browser shows at once, and `game` with its `events`, which it shows
in order at its own pace. Each holds only the parts that changed. `cut` says to drop what is
waiting: "jump" goes straight to this frame, and "begin" plays its events from a clear table.
"""

from cajun_cards.tables.room import Room
from cajun_cards.tables.table import Table
from cajun_cards.web import scene
from cajun_cards.web.choices import Json, choice
from cajun_cards.web.company import company, setting
from cajun_cards.words.narration import Narrator


class Feed:
    def __init__(self, key: str) -> None:
        self._key = key
        self._table: Table | None = None
        self._seat: int | None = None
        self._sent: Json = {}
        self._events_sent = 0

    def frame(self, room: Room) -> Json | None:
        old, table = self._table, room.table
        member = table.member_with(self._key)
        seat = None if member is None else table.seat_of(member.id)
        parts = company(room, member)
        if old is None or old.rules is not table.rules:
            parts["setting"] = setting(table)
        frame: Json = {"room": self._changed(parts)}
        heard = 0 if old is None else old.version
        if talk := [
            {"name": said.name, "text": said.text} for at, said in table.talk if at > heard
        ]:
            frame["talk"] = talk
        if old is None or seat != self._seat or _game_differs(old, table):
            frame |= self._game(old, table, seat)
        self._table, self._seat = table, seat
        if len(frame) == 1 and not frame["room"]:
            return None
        return {"type": "frame", "version": table.version, "first": old is None, **frame}

    def _game(self, old: Table | None, table: Table, seat: int | None) -> Json:
        game = table.game
        parts: Json = {"stage": table.stage, "seat": seat, "wins": table.wins.most_common()}
        if game is None:
            parts |= {"hand": None, "choice": None, "result": None, "sheet": []}
            return {"game": self._changed(parts), "events": [], "cut": "jump"}

        cut = _cut(old, table, seat != self._seat)
        if cut or old is None or old.game is None or old.game.hand_number != game.hand_number:
            self._events_sent = 0
        view = game.view(seat)
        narrator = Narrator(game.rules, table.names, seat, table.teams)
        events = [scene.event(event, narrator) for event in view.events[self._events_sent :]]
        self._events_sent = len(view.events)
        in_charge = seat is not None and table.seats[seat].bot is None
        parts["hand"] = scene.hand(view)
        parts["choice"] = choice(game, view) if in_charge else None
        parts["result"] = scene.result(view, narrator)
        renamed = old is not None and (old.names, old.teams) != (table.names, table.teams)
        if cut or renamed or game.turn is None:
            parts["sheet"] = scene.sheet(game.sheet, narrator)
        return {"game": self._changed(parts), "events": events, "cut": cut}

    def _changed(self, parts: Json) -> Json:
        changed = {
            name: part
            for name, part in parts.items()
            if name not in self._sent or self._sent[name] != part
        }
        self._sent |= changed
        return changed


def _game_differs(old: Table, table: Table) -> bool:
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
