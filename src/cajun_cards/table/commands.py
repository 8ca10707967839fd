"""Takes each request to the rule that decides it."""

from cajun_cards.engine.view import View
from cajun_cards.server.room import Room
from cajun_cards.table import entries as log
from cajun_cards.table import people, playing, seating, votes
from cajun_cards.table import protocol as ask
from cajun_cards.table.context import Asker
from cajun_cards.table.entries import Entry
from cajun_cards.table.errors import StaleError, TableError
from cajun_cards.table.keys import new_token
from cajun_cards.table.state import Table


async def serve(room: Room, key: str, request: ask.Request) -> str | None:
    """Carry out a request, or raise a `CardsError`. A new link's secret is the only reply."""
    if isinstance(request, ask.Ping):
        return None
    if isinstance(request, ask.MakeLink):
        secret = new_token()
        await room.ask(key, lambda asker: people.make_link(asker, secret))
        return secret
    await room.ask(key, lambda asker: _decide(room, asker, request))
    return None


def view_for_hint(room: Room, key: str, request: ask.Hint) -> View:
    """All that the coach is given."""
    _require_current(room.table, request)
    return playing.view_for_hint(room.asker(key))


def _require_current(table: Table, request: ask.AtVersion) -> None:
    if not table.game_version <= request.version <= table.version:
        raise StaleError


def _decide(room: Room, asker: Asker, request: ask.Request) -> list[Entry]:
    if isinstance(request, ask.AtVersion):
        _require_current(asker.table, request)
    match request:
        case ask.Join():
            return people.join(asker, request.name)
        case ask.Leave():
            return people.leave(asker)
        case ask.Say():
            return people.say(asker, request.text)
    if isinstance(request, ask.SeatRequest):
        return _about_seats(asker, request)
    if isinstance(request, ask.GameRequest):
        return _about_game(asker, request)
    return _about_others(room, asker, request)


def _about_seats(asker: Asker, request: ask.SeatRequest) -> list[Entry]:
    match request:
        case ask.Sit():
            return seating.sit(asker, request.seat, request.member)
        case ask.SeatBot():
            return seating.seat_bot(asker, request.seat, request.level)
        case ask.NameTeam():
            return seating.name_team(asker, request.team, request.name)
        case ask.Claim():
            return seating.claim(asker, request.seat)
        case ask.Return():
            return seating.take_seat_back(asker)
        case ask.SitOut():
            return seating.sit_out(asker, request.out)


def _about_game(asker: Asker, request: ask.GameRequest) -> list[Entry]:
    if isinstance(request, ask.Play):
        return playing.move(asker, request.moves)
    asker.require_host()
    match request:
        case ask.Start():
            asker.require_no_live_game()
            return playing.start(asker.table)
        case ask.ToLobby():
            asker.require_no_live_game()
            return playing.put_away(asker.table)
        case ask.Deal():
            _require_between_hands(asker)
            return playing.deal(asker.table)
        case ask.Stop():
            _require_between_hands(asker)
            return [log.Stopped()]
        case ask.AllowHints():
            return playing.allow_hints(asker, request.on)


def _about_others(room: Room, asker: Asker, request: ask.Request) -> list[Entry]:
    match request:
        case ask.Ready():
            _require_between_hands(asker)
            _require_seat(asker)
            room.presence.ready.add(asker.member.id)
        case ask.Nudge():
            return _nudge(room, asker, request.seat)
        case ask.StandIn():
            return _stand_in(room, asker, request.seat)
        case ask.TakeBack():
            return _propose(room, votes.to_take_back(asker))
        case ask.HandOver():
            return _propose(room, votes.to_hand_over(asker, request.seat, request.member))
        case ask.Answer():
            return _answer(room, asker, request)
    return []


def _require_between_hands(asker: Asker) -> None:
    if asker.game.turn is not None:
        raise TableError("Finish this hand first.")


def _require_seat(asker: Asker) -> None:
    asker.seat(asker.place)


def _nudge(room: Room, asker: Asker, place: int) -> list[Entry]:
    _require_seat(asker)
    member = asker.seat(place).member
    if member is None or place not in room.presence.awaited:
        raise TableError("The game is not waiting for that player.")
    name = asker.table.names[place]
    if room.presence.just_nudged(member):
        raise TableError(f"{name} has just been nudged.")
    room.once_stored(lambda: room.presence.nudge(member))
    return [log.Said(text=f"{asker.member.name} nudged {name}.")]


def _stand_in(room: Room, asker: Asker, place: int) -> list[Entry]:
    own = asker.place
    asker.require_live_game()
    if asker.seat(place).bot is not None:
        return []
    if place != own and place not in room.presence.holding_up:
        raise TableError(f"Give {asker.table.names[place]} a little longer.")
    return seating.stand_in(asker, place)


def _propose(room: Room, vote: votes.Vote) -> list[Entry]:
    entries = vote.grant(room.presence)
    if not vote.waiting_for(room.table):
        return entries
    if room.vote is not None:
        raise TableError("Another question is waiting for an answer.")
    vote.id, room.vote = next(room.vote_ids), vote
    return []


def _answer(room: Room, asker: Asker, answer: ask.Answer) -> list[Entry]:
    vote, member = room.vote, asker.member
    if vote is None or vote.id != answer.vote:
        raise StaleError
    if member.id == vote.asker and not answer.agree:
        room.drop_vote()
    elif member.id not in vote.voters(asker.table):
        raise TableError("That question is not for you.")
    elif answer.agree:
        vote.agreed.add(member.id)
    else:
        room.once_stored(room.drop_vote)
        return [log.Said(text=f"{member.name} did not agree to {vote.wish}.")]
    return []
