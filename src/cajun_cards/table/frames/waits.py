"""Every wait at a table, in words that say for whom it is and what can be done."""

from cajun_cards.engine.errors import listed
from cajun_cards.table import claims, play, returns, transfers
from cajun_cards.table.entries import Member
from cajun_cards.table.frames.types import Identity, Room
from cajun_cards.table.names import is_namesake
from cajun_cards.table.snapshot import Snapshot
from cajun_cards.text.narration import counted, duration


def waiting(snapshot: Snapshot) -> Room:
    table = snapshot.table
    playing = table.stage == "playing"
    paused = playing and not snapshot.attended
    open_seats = claims.open_seats(table) if len(table.members) > len(table.people) else []
    all_here = snapshot.online.issuperset(table.people)
    absent = [] if all_here else [one for one in table.people if snapshot.is_absent(one)]
    return {
        "awaited": snapshot.awaited,
        "holdingUp": snapshot.holding_up,
        "canDeal": table.mid_hand or play.can_deal(table),
        "paused": paused,
        "waiting": _pause(snapshot) if paused else "" if playing else _between_games(snapshot),
        "carryOn": _seat_to_carry_on(snapshot, open_seats) if paused else None,
        "openSeats": open_seats,
        "absent": [at for at, seat in enumerate(table.seats) if seat.member in absent]
        if absent
        else [],
    }


def _seat_to_carry_on(snapshot: Snapshot, open_seats: list[int]) -> int | None:
    """The seat to offer a newcomer: on the absent player's side, since it is often that player."""
    table = snapshot.table
    if len(table.people) > 1:
        return None
    sides = {
        table.variant.side_of(at) for at, seat in enumerate(table.seats) if seat.member is not None
    }
    return min(open_seats, key=lambda seat: table.variant.side_of(seat) not in sides, default=None)


def _pause(snapshot: Snapshot) -> str:
    table = snapshot.table
    names = [table.members[member].name for member in table.people]
    if len(names) > 1:
        return (
            f"The game waits for {listed(names, 'or')} to come back. Only they can go on with it."
        )
    if not names:
        return "Everyone has left. You can carry the game on, from the next deal."
    if snapshot.abandoned:
        return f"{names[0]} is away. You can carry the game on, and {names[0]} keeps their seat."
    wait = duration(snapshot.timeouts.for_absence)
    return f"The game waits for {names[0]}. Once they have been away for {wait}, you can carry on."


def _between_games(snapshot: Snapshot) -> str:
    table, timeouts = snapshot.table, snapshot.timeouts
    if snapshot.host is None:
        return ""
    host = table.members[snapshot.host].name
    slow = [table.names[seat] for seat in snapshot.awaited]
    if snapshot.agreed and table.stage == "over" and slow:
        wait = duration(timeouts.for_move)
        return f"Waiting for {listed(slow)}. After {wait}, half the players are enough to start."
    if table.stage == "over" and snapshot.online.isdisjoint([snapshot.host, *table.people]):
        return _deserted(snapshot, host)
    if table.stage == "over" and snapshot.host not in snapshot.around:
        return f"{host} is away. The next game starts when the players here all tap Play again."
    if table.stage == "over":
        return f"{host} can start another game, or the players can all tap Play again."
    if snapshot.host not in snapshot.around:
        return (
            f"{host} is away. After {duration(timeouts.for_host)}, a player who is here can start."
        )
    if snapshot.host not in table.people:
        wait = duration(timeouts.for_move)
        return f"{host} can start the game. If every player is ready, it starts after {wait}."
    return ""


def _deserted(snapshot: Snapshot, host: str) -> str:
    table = snapshot.table
    names = [table.members[member].name for member in table.people] or [host]
    if len(names) > 1:
        return f"The next game waits for {listed(names, 'or')} to come back."
    wait = duration(snapshot.timeouts.for_absence)
    return f"Once {names[0]} has been away for {wait}, anyone who asks for a seat can go on."


def may_agree(snapshot: Snapshot, member: Member) -> bool:
    table, host = snapshot.table, snapshot.host
    if table.stage == "playing" or member.id == host:
        return False
    return table.stage == "over" or (host in snapshot.online and host not in table.people)


def claim_text(snapshot: Snapshot, member: Member) -> str:
    table = snapshot.table
    if isinstance(member.claim, int):
        when = "at the next deal" if table.stage == "playing" else "in the next game"
        return f"You take {table.names[member.claim]}'s seat {when}."
    left_out = claims.left_out(table)
    if member not in left_out:
        return "You are in for the next game."
    ahead = left_out.index(member)
    place = (
        f"There {'is' if ahead == 1 else 'are'} {ahead} ahead of you" if ahead else "You are next"
    )
    seats = counted(table.variant.seats[-1], "seat")
    return f"{table.named_game.title} has {seats}, and all are taken. {place} in line for one."


def identity(snapshot: Snapshot, member: Member) -> Identity | None:
    holder = transfers.holder_for(snapshot, member)
    if holder is None:
        return None
    name, lost = holder.name, member.lost == holder.id
    asked = returns.request_of(snapshot, member.key)
    if member.inherits == holder.id:
        away = f" and {name} has been away for {duration(snapshot.timeouts.for_absence)}"
        sooner = ", or when the server's owner agrees" if asked and not asked.refused else ""
        advice = f"You get it once this hand is over{'' if lost else away}{sooner}."
        return {
            "question": f"{name}'s seat is to be yours.",
            "advice": advice,
            "yes": None,
            "no": "Never mind",
        }
    where = ", in another browser" if is_namesake(member.name, name) else ""
    question = f"Your place was given to {name}{where}." if lost else f"Are you {name}?"
    owner = returns.owner_may_vouch(snapshot, member, holder)
    witnesses = transfers.witnesses(snapshot, member, holder)
    if owner and asked and not asked.refused:
        return {
            "question": f"You asked to come back as {name}. Your number is {asked.number}.",
            "advice": "Waiting for the server's owner to tap Yes, on the computer that runs it.",
            "yes": "Ask the table too" if witnesses and not snapshot.pending.vote else None,
            "no": f"I'm not {name}",
            "ownerAsked": True,
        }
    if not (owner or witnesses):
        otherwise = "" if lost else ", or use the browser that you had before"
        advice = f"Nobody who can vouch for you is here. You can wait for someone{otherwise}."
        return {
            "question": question,
            "advice": advice,
            "yes": None,
            "no": f"Go on as {member.name}",
        }
    advice = "Someone who was here before must agree."
    if owner:
        advice = f"The server's owner {'said no' if asked else 'can agree'}."
    if lost:
        return {
            "question": question,
            "advice": f"You can ask for it back. {advice}",
            "yes": "Ask for it back",
            "no": "That's fine",
        }
    return {
        "question": question,
        "advice": f"You would get your seat and games won back. {advice}",
        "yes": f"Yes, I'm {name}",
        "no": "No, someone else",
    }
