"""One browser's frames: the shared changes, and its own cards, choice and words."""

from cajun_cards.engine import game as engine
from cajun_cards.engine.cards import cards_of
from cajun_cards.engine.events import Secret
from cajun_cards.table.frames import lobby
from cajun_cards.table.frames.broadcast import Broadcast, changes
from cajun_cards.table.frames.choice import cards, choice
from cajun_cards.table.frames.result import result, sheet
from cajun_cards.table.frames.types import Frame, Game, Held, Room


class Feed:
    """One browser's frames. It remembers what it has sent, so as to send only the changes."""

    def __init__(self, key: str) -> None:
        self._key = key
        self._serial: int | None = None
        self._room: Room = {}
        self._game: Game = {}
        self._seat: int | None = None
        self._held = 0
        self._lines = 0

    def frame(self, shared: Broadcast) -> Frame | None:
        first, self._serial = self._serial != shared.serial - 1, shared.serial
        if shared.common and not first and self._seat not in shared.concerned:
            return shared.common
        snapshot, table = shared.snapshot, shared.snapshot.table
        own: Room = {"you": None, "vote": None}
        seat = None
        if (member := table.member_with(self._key)) is not None:
            seat = table.seat_of(member.id)
            own = {"you": lobby.you(snapshot, member, seat), "vote": lobby.vote(snapshot, member)}
        if first:
            self._game, room, talk = {}, shared.room | own, shared.talk()
        else:
            room, talk = shared.room_changes, shared.talk_changes
            if own != self._room:
                room = room | changes(self._room, own)
        self._room = own
        frame: Frame = {"type": "frame", "version": table.version, "first": first, "room": room}
        if talk:
            frame["talk"] = talk
        if first or shared.game_changed or seat != self._seat:
            self._add_game(frame, shared, seat)
        elif not room and not talk:
            return None
        return frame

    def _add_game(self, frame: Frame, shared: Broadcast, seat: int | None) -> None:
        game, first, cut = shared.snapshot.table.game, frame["first"], shared.cut
        if first or game is None:
            cut = "jump"
        elif seat != self._seat and not cut:
            cut = "begin" if shared.new_hand else "jump"
        if cut:
            frame["cut"] = cut
        self._seat = seat
        own: Game = {"seat": seat, "cards": [], "choice": None, "result": None}
        frame["events"] = []
        if game is not None:
            frame["hand"] = shared.hand if first else shared.hand_changes
            mark = 0 if cut else shared.mark
            if mark and shared.public:
                frame["events"], new_cards = shared.told(seat), False
            else:
                news, _ = game.news(seat, mark)
                frame["events"] = shared.retold(news, seat)
                new_cards = not mark or any(isinstance(event, Secret) for event in news)
            self._fill(own, shared, game, new_cards=new_cards or "trump" in shared.hand_changes)
        if cut or shared.renamed:
            self._lines = 0
        if cut or shared.renamed or game is None or game.turn is None:
            lines = [] if game is None else sheet(game, self._lines, shared.narrator(seat))
            frame["sheet"] = {"kept": self._lines, "lines": lines}
            self._lines += sum(line["number"] is not None for line in lines)  # hands alone
        standing = shared.standing if first else shared.standing_changes
        frame["game"], self._game = standing | changes(self._game, own), own

    def _fill(self, own: Game, shared: Broadcast, game: engine.Game, *, new_cards: bool) -> None:
        """Fill in a seat's cards, choice and result. A view is dear, so is taken only at need."""
        seat, turn, view = self._seat, game.turn, None
        if seat is not None:
            held = game.held_by(seat)
            if new_cards:
                own["cards"] = cards(view := game.view(seat))
            else:
                own["cards"] = _without(self._game["cards"], self._held & ~held)
            self._held = held
            if turn == seat and shared.snapshot.table.seats[seat].bot is None and not game.decided:
                own["choice"] = choice(view or game.view(seat))
        if turn is None:
            own["result"] = result(view or game.view(seat), shared.narrator(seat))


def _without(held: list[Held], gone: int) -> list[Held]:
    if not gone:
        return held
    names = [str(card) for card in cards_of(gone)]
    return [one for one in held if one["card"] not in names]
