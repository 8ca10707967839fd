"""Who is at a table and what they may do there, as one browser is told it."""

from cajun_cards.bots import DEFAULT_LEVEL, LEVELS
from cajun_cards.bots.warmup import is_ready
from cajun_cards.games.pedro.rules import PedroRules
from cajun_cards.server.room import Room
from cajun_cards.table import playing
from cajun_cards.table.entries import Member
from cajun_cards.table.frames.choice import Json
from cajun_cards.table.state import Table
from cajun_cards.text.rulebook import differences, summary_of, title_of


def setting(table: Table) -> Json:
    rules = table.rules
    return {
        "game": rules.game,
        "title": title_of(rules),
        "summary": summary_of(rules),
        "differences": list(differences(rules).values()),
        "hands": rules.hands,
        "target": rules.target if isinstance(rules, PedroRules) else None,
        "players": rules.players,
        "levels": list(LEVELS),
        "usualLevel": DEFAULT_LEVEL,
    }


def company(room: Room) -> Json:
    """Who is here. It follows from `company_basis`, and so is seldom made again."""
    table, presence = room.table, room.presence
    return {
        "seats": [
            {
                "name": name,
                "member": seat.member,
                "bot": seat.bot,
                "online": seat.member in presence.online,
                "sittingOut": seat.sitting_out,
            }
            for seat, name in zip(table.seats, table.names, strict=True)
        ],
        "watchers": [
            {
                "name": one.name,
                "member": one.id,
                "online": one.id in presence.online,
                "claim": one.claim,
            }
            for one in table.members.values()
            if one.id not in table.people
        ],
        "host": presence.host,
        "paused": table.stage == "playing" and not presence.attended,
        "hints": table.hints,
        "teams": table.teams,
    }


def company_basis(room: Room) -> tuple[object, ...]:
    table, presence = room.table, room.presence
    people = (table.members, table.seats, presence.online, presence.host)
    return (*people, table.stage, table.teams, table.hints_allowed)


def waiting(room: Room) -> Json:
    """What the game is waiting for."""
    table, presence = room.table, room.presence
    return {
        "awaited": presence.awaited,
        "holdingUp": presence.holding_up,
        "warming": not all(is_ready(seat.bot, table.rules.game) for seat in table.seats),
        "canDeal": playing.can_deal(table),
    }


def own_part(room: Room, member: Member | None) -> Json:
    return {"you": member and _you(room, member), "vote": _vote(room, member)}


def _you(room: Room, member: Member) -> Json:
    return {
        "member": member.id,
        "name": member.name,
        "claim": member.claim,
        "ready": member.id in room.presence.ready,
        "nudges": room.presence.nudges[member.id],
        "noTakeBack": playing.why_no_take_back(room.table, member.id),
    }


def _vote(room: Room, member: Member | None) -> Json | None:
    vote, table = room.vote, room.table
    if vote is None or member is None or vote.asker not in table.members:
        return None
    yours = vote.asker == member.id
    who = "You asked" if yours else f"{table.members[vote.asker].name} asks"
    role = "asker" if yours else "voter" if member.id in vote.waiting_for(table) else "bystander"
    return {"id": vote.id, "text": f"{who} to {vote.wish}.", "role": role}
