"""One browser's socket: requests in, answers and frames out."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import msgspec
from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from cajun_cards.engine.errors import CardsError
from cajun_cards.engine.view import View
from cajun_cards.site.common.dependencies import AppState
from cajun_cards.site.common.errors import host_name
from cajun_cards.site.common.rate_limits import Allowance
from cajun_cards.site.host import Visitor
from cajun_cards.site.review import tasks
from cajun_cards.site.settings import Limits
from cajun_cards.site.table.room import Room
from cajun_cards.storage import old_codes
from cajun_cards.storage.errors import ConflictError, StoreError
from cajun_cards.storage.loading import DamagedTableError
from cajun_cards.table import commands
from cajun_cards.table import protocol as ask
from cajun_cards.table.access import why_kept_out
from cajun_cards.table.devices import Device, Person
from cajun_cards.table.errors import NamesakeError, StaleError, TableError
from cajun_cards.table.frames.broadcast import Broadcast
from cajun_cards.table.frames.feed import Feed
from cajun_cards.table.frames.types import Answer, Asking, Frame
from cajun_cards.table.keys import SECURE, is_code
from cajun_cards.table.snapshot import Change

logger = logging.getLogger(__name__)

_encode = msgspec.json.Encoder().encode

GOODBYE = 1000
"""A page that is being closed says this. Any other end may be a phone that has only locked."""
TRY_AGAIN = 1013
REFUSED = 4000
"""The browser shows the reason, and does not come back by itself."""
MOVED = 4001
"""The reason is the path to go to: the table's new one, or where the browser must wait."""
_UNSAVED = "could not save that, so it did not happen. Try again."
_DAMAGED = "This table is damaged, so play cannot go on. Reload to see what was saved."

_CHATTER = {
    ask.Say,
    ask.PinCall,
    ask.Join,
    ask.Leave,
    ask.SitDown,
    ask.NameTable,
    ask.PassOn,
    ask.NameTeam,
    ask.AllowHints,
    ask.Hint,
}


class Connection:
    """One socket, with its limits."""

    def __init__(self, socket: WebSocket, who: Device, visitor: Visitor, app: AppState) -> None:
        self.key, self.device = who.person, who.key
        self.is_owner = visitor.is_owner
        self._guests = app.guests if visitor.is_guest else None
        self._may_relink = partial(app.quotas.new_links.spend, visitor.network)
        self._socket = socket
        self._limits = limits = app.settings.limits
        self._host = app.host
        self._feed = Feed(self.key)
        self._send_now = app.host.sender(socket)
        self._ending: asyncio.Future[tuple[int, str]] = asyncio.get_running_loop().create_future()
        self._messages = Allowance(limits.message_burst, limits.messages_a_second)
        self._chatter = Allowance(limits.talk_burst, limits.talk_a_second)
        self._refusals = Allowance(limits.refusals, 1)
        self._said_goodbye = False
        self._answered = asyncio.Event()
        self._answered.set()
        self._hinting: asyncio.Task[None] | None = None

    def refresh(self, broadcast: Broadcast) -> None:
        try:
            if frame := self._feed.frame(broadcast):
                self._send(frame)
        except Exception as error:  # noqa: BLE001 - the rest of the table must still be told
            self._fail(error)

    def dismiss(self, code: int = TRY_AGAIN, reason: str = "") -> None:
        if not self._ending.done():
            self._ending.set_result((code, reason))

    def ask_around(self) -> None:
        self._send({"type": "asking"})

    def turn_away(self, reason: str) -> None:
        self.dismiss(REFUSED, reason)

    def send_on(self, code: str | None) -> None:
        self.dismiss(*_onward(code))

    async def run(self, room: Room) -> tuple[int, str]:
        """Serve until either side has had enough, and say how to close."""
        reader = asyncio.create_task(self._read(room))
        reader.add_done_callback(self._stopped)
        try:
            room.admit(self)
            return await self._ending
        finally:
            reader.cancel()
            if self._hinting:
                self._hinting.cancel()
            room.part(self, dropped=not self._said_goodbye)

    def _stopped(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self._fail(error)
        self.dismiss()

    def _fail(self, error: BaseException) -> None:
        logger.error("A socket failed: %s", type(error).__name__)  # its words may name a card
        self.dismiss()

    def _send(self, message: Frame | Answer | Asking) -> None:
        try:
            if not self._ending.done() and self._send_now(_encode(message)) > self._limits.backlog:
                self.dismiss()
        except Exception as error:  # noqa: BLE001 - it may be the room that is calling
            self._fail(error)

    async def _read(self, room: Room) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            await self._answered.wait()  # one request at a time
            try:
                request = self._checked(message.get("text"))
            except TableError as error:
                self._refuse(None, error)
            else:
                await self._take(room, request)
            if self._answered.is_set():
                await asyncio.sleep(0)  # a flood from one socket must not starve the rest
        self._said_goodbye = message.get("code") == GOODBYE

    def _checked(self, text: str | None) -> ask.Request:
        if text is not None and len(text.encode()) > self._limits.message_bytes:
            raise TableError(
                f"That is too long to send: the limit is {self._limits.message_bytes} bytes."
            )
        try:
            return ask.read_request(text or "")
        except ValidationError:
            raise TableError("The table did not understand that. Try reloading the page.") from None

    def _is_within_limits(self, request: ask.Request) -> bool:
        kind = type(request)
        return (
            self._messages.spend()
            and (kind not in _CHATTER or self._chatter.spend())
            and (kind is not ask.NewLink or self._may_relink())
        )

    async def _take(self, room: Room, request: ask.Request) -> None:
        if not self._is_within_limits(request):
            self._refuse(request.id, TableError("That is too fast. Wait a moment, and try again."))
            return
        try:
            if request.do == "hint":
                if self._hinting:
                    await self._hinting  # one hint at a time
                view = commands.view_for_hint(room.snapshot, self.key, request, SECURE)
                self._hinting = asyncio.create_task(self._send_hint(room, request, view))
            elif request.do == "ping":
                self._answer(request.id, Change())
            else:
                self._require_space(room)
                self._answered.clear()
                # A callback answers, so that this task need not be woken to do it.
                decide = partial(commands.decide, key=self.key, command=request, rng=SECURE)
                room.submit(decide, partial(self._answer, request.id))
        except CardsError as error:
            self._answer(request.id, error)

    async def _send_hint(self, room: Room, request: ask.Hint, view: View) -> None:
        """Work out a hint and send it. It can take seconds, so no move or ping waits for it."""
        try:
            hint = await self._host.run("hint", partial(tasks.hint, view))
            room.submit(partial(commands.hint_given, request=request), lambda _: None)
            self._send({"type": "answer", "id": request.id, "hint": hint})
        except CardsError as error:
            self._send({"type": "answer", "id": request.id, "error": str(error), "stale": False})
        except Exception as error:  # noqa: BLE001 - its words may name a card
            self._fail(error)

    def _answer(self, request: int, outcome: Change | Exception) -> None:
        self._answered.set()
        answer: Answer = {"type": "answer", "id": request}
        match outcome:
            case Change():
                pass
            case NamesakeError():
                answer["error"], answer["namesake"] = str(outcome), outcome.member
            case ConflictError():
                return  # the browser reconnects and asks again, and the log says if it was done
            case StoreError():
                logger.error("%s", outcome)
                answer["error"] = f"{host_name()} {_UNSAVED}"
            case CardsError():
                answer["error"], answer["stale"] = str(outcome), isinstance(outcome, StaleError)
            case _:
                self._fail(outcome)
        self._send(answer)

    def _require_space(self, room: Room) -> None:
        if self._guests is not None:
            beside = any(isinstance(one, Connection) and one.is_owner for one in room.clients)
            if refusal := self._guests.why_not_store(beside_owner=beside):
                raise TableError(refusal)

    def _refuse(self, request: int | None, error: TableError) -> None:
        self._send({"type": "answer", "id": request, "error": str(error)})
        if not self._refusals.spend():
            self.dismiss(REFUSED, "This page sent too much, too fast. Reload it to go on.")


async def serve_page(
    socket: WebSocket, visitor: Visitor, serve: Callable[[], Awaitable[tuple[int, str]]]
) -> None:
    """Accept the socket of one of our pages, serve it, and close it as `serve` says."""
    if not visitor.from_our_page:
        await socket.close()
        return
    await socket.accept()
    try:
        ending = await serve()
    except TableError as error:
        ending = (REFUSED, str(error))
    except StoreError as error:
        logger.error("%s", error)
        ending = (TRY_AGAIN, "")
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        await asyncio.wait_for(socket.close(*ending), timeout=5)


async def serve_table(
    socket: WebSocket, code: str, visitor: Visitor, app: AppState
) -> tuple[int, str]:
    try:
        room = await app.registry.find(code)
    except DamagedTableError as error:
        refusal = error.recoverable.why_kept_out(await app.recognition.person(visitor))
        return REFUSED, refusal or _DAMAGED
    # Nothing is awaited from here until the socket is let in, so this is who it is then.
    person = await app.recognition.person(visitor, asked_at=code if room else None)
    if room is None:
        follow = partial(old_codes.for_member, code, person)
        return _onward(await app.store.read(follow) if is_code(code) else None)
    if person.waiting(room.table, now := time.time()):
        return MOVED, f"/t/{code}/return"
    who = person.at(room.table)
    if refusal := why_kept_out(room.table, who.person):
        raise TableError(refusal)
    if not visitor.known:
        raise TableError("Your seat is kept by a cookie. Allow cookies here, and reload.")
    own = [one for one in room.clients if one.key == who.person and isinstance(one, Connection)]
    for one in own:
        theirs = Person(one.device, person.rows)
        # This one was let in on another server's word, or at that very moment.
        if any(row.key == who.key for row in theirs.doubts()):
            await app.recognition.came_back(one.device)
            return TRY_AGAIN, ""
        if who.person not in theirs.keys_at(code):
            one.dismiss()
    _make_way(room, who, own, app.settings.limits)
    connection = Connection(socket, who, visitor, app)
    elsewhere = [one for one in own if one.device != who.key]
    for one in elsewhere:
        one.ask_around()
    if elsewhere or person.may_be_asked(now, at_table=True):
        connection.ask_around()
    return await connection.run(room)


def _onward(code: str | None) -> tuple[int, str]:
    return (REFUSED, "This table does not exist.") if code is None else (MOVED, f"/t/{code}")


def _make_way(room: Room, who: Device, own: list[Connection], limits: Limits) -> None:
    """Make room for a socket, or raise. No dead socket or crowd keeps a player from their seat."""
    for oldest in own[: 1 - limits.sockets_a_browser or None]:
        oldest.dismiss(REFUSED, "This table is open in other tabs. Reload to use this one.")
    member = room.table.member_with(who.person)
    needed = member is not None and member.id in (*room.table.people, room.table.host)
    if len(room.clients) >= limits.sockets_a_table and not needed:
        raise TableError("Too many people are watching this table. Try again later.")
