"""Who is at a table and what they may do there."""

from cajun_cards.engine.errors import listed
from cajun_cards.games.registry import VARIANTS
from cajun_cards.table import claims, notices, returns, seats, take_backs
from cajun_cards.table import entries as log
from cajun_cards.table.frames import waits
from cajun_cards.table.frames.hand import LAYOUTS
from cajun_cards.table.frames.types import Line, Room, Roomier, Setting, Vote, You
from cajun_cards.table.snapshot import Snapshot
from cajun_cards.table.state import Table
from cajun_cards.text.faces import bot_face, face_of
from cajun_cards.text.levels import LEVEL_WORDS
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.narration import duration
from cajun_cards.text.per_game import differences, score_heading, stopping
from cajun_cards.text.rules_link import query_of


def setting(table: Table) -> Setting:
    rules = table.rules
    return {
        "game": rules.game,
        "title": table.title,
        "summary": seats.game_in_force(table).summary,
        "rules": query_of(NamedGame(seats.rules_in_force(table))),
        "differences": list(differences(rules).values()),
        "hands": rules.hands,
        "target": LAYOUTS[rules.game].target(rules),
        "teams": table.variant.teams,
        "scoreHeading": score_heading(rules),
        "stopping": stopping(rules),
        "levels": LEVEL_WORDS,
    }


def people(snapshot: Snapshot) -> Room:
    """Who is here. It follows from `people_basis`, and so is seldom made again."""
    table, online, variant = snapshot.table, snapshot.online, snapshot.table.variant
    left_out = claims.left_out(snapshot)
    roster = {one.id for one in returns.roster(table.members.values())}
    return {
        "setting": setting(table),
        "seats": [
            {
                "name": table.names[seat],
                "face": _face(table, one),
                "member": one.member,
                "bot": one.bot,
                "team": variant.side_of(seat) if variant.teams else None,
                "online": one.member in online,
                "away": one.member is not None and one.member not in snapshot.around,
                "sittingOut": one.sitting_out,
            }
            for seat, one in enumerate(table.seats)
        ],
        "watchers": [
            {
                "name": one.name,
                "face": one.face,
                "member": one.id,
                "online": one.id in online,
                "claim": one.claim,
            }
            for one in table.members.values()
            if one.id not in table.people and (one.id in online or one.id in roster)
        ],
        "name": table.family_name,
        "host": snapshot.host,
        "founder": table.host,
        "closed": table.guard.closed,
        "absence": duration(snapshot.timeouts.for_absence),
        "leftOut": [member.name for member in left_out],
        "roomier": _roomier(len(table.people) + len(seats.line(table))) if left_out else None,
        "pastGames": len(table.past_games),
        "teams": list(table.teams),
        "botsToStart": sum(one.empty for one in seats.for_a_game(table)),
        "ownLevel": table.own_level,
        "date": table.date,
        "alone": sum(not one.empty for one in table.seats) < 2,
        "hints": table.hints,
        "hintsShared": len(table.people) > 1,
    }


def _face(table: Table, seat: log.Seat) -> str:
    """A seat keeps its owner's face while a bot stands in."""
    if seat.member is not None:
        return table.members[seat.member].face
    return bot_face(seat.name) if seat.bot else face_of(seat.name)


def _roomier(people: int) -> Roomier | None:
    for variant in VARIANTS.values():
        if people in variant.seats:
            return {"title": variant.title, "preset": next(iter(variant.presets))}
    return None


def people_basis(snapshot: Snapshot) -> tuple[object, ...]:
    table = snapshot.table
    here = (table.members, table.seats, snapshot.online, snapshot.around, snapshot.host)
    return (
        *here,
        snapshot.absent,
        table.name,
        table.host,
        table.named_game,
        table.level,
        table.date,
        table.stage,
        table.teams,
        table.hints_allowed,
        table.guard,
        table.past_games,
    )


def you(snapshot: Snapshot, member: log.Member, seat: int | None) -> You:
    table, pending, game = snapshot.table, snapshot.pending, snapshot.table.game
    nudges = pending.nudges.get(member.id)
    in_play = game is not None and (game.turn is not None or not (game.over or seat in game.broke))
    may_sit_out = table.variant.can_sit_out and not table.date
    return {
        "member": member.id,
        "name": member.name,
        "portrait": member.portrait,
        "initial": face_of(member.name),
        "claim": member.claim,
        "claimText": "" if member.claim is None else waits.claim_text(snapshot, member),
        "lostSeat": waits.lost_seat(snapshot, member) if seat is None else None,
        "up": member.up,
        "ready": member.id in pending.ready,
        "mayAgree": seat is not None and not in_play and waits.may_agree(snapshot, member),
        "nudges": 0 if nudges is None else nudges.times,
        "maySitOut": seat is not None and in_play and may_sit_out,
        "noTakeBack": take_backs.why_not(table, member.id),
        "call": table.call,
    }


def vote(snapshot: Snapshot, member: log.Member) -> Vote | None:
    asked, members = snapshot.pending.vote, snapshot.table.members
    if asked is None or asked.asker not in members:
        return None
    awaited, is_asker = asked.waiting_for(snapshot), asked.asker == member.id
    who = "You asked" if is_asker else f"{members[asked.asker].name} asks"
    text = f"{who} to {asked.proposal.wish}."
    if member.id in awaited:
        return {"id": asked.id, "text": text, "role": "voter"}
    names = [
        members[one].name + " (away)" * (one not in snapshot.online)
        for one in snapshot.table.people
        if one in awaited
    ]
    if names:
        text += f" Waiting for {listed(names, 'and' if asked.proposal.unanimous else 'or')}."
    return {"id": asked.id, "text": text, "role": "asker" if is_asker else "bystander"}


def line(entry: log.Said | log.Announced) -> Line:
    if isinstance(entry, log.Said):
        return {"name": entry.name, "text": entry.text}
    return {"name": "", "text": notices.WORDS[entry.code].format(*entry.names)}
