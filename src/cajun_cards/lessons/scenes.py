"""A lesson's step as a browser gets it. The frames are a real table's, though none is stored."""

from dataclasses import replace

from cajun_cards.engine.game import Game
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.lessons.course import Course
from cajun_cards.lessons.script import LEARNER, NAMES, Ask, Tell
from cajun_cards.lessons.types import Scene
from cajun_cards.table import entries as log
from cajun_cards.table.frames.broadcast import Broadcast
from cajun_cards.table.frames.feed import Feed
from cajun_cards.table.frames.types import Frame
from cajun_cards.table.limits import Timeouts
from cajun_cards.table.snapshot import Snapshot
from cajun_cards.table.state import Table

_KEY = "learner"
_SLIP_TITLE = "What would have happened"


def scene(course: Course) -> Scene:
    shown, step = course.shown, course.step
    picture = shown.picture if isinstance(shown, Tell) else {}
    return {
        "frames": _frames(course),
        "kind": "slip" if course.slip else "ask" if isinstance(step, Ask) else "tell",
        "number": course.at + 1,
        "steps": len(course.steps),
        "title": _SLIP_TITLE if course.slip else step.title,
        "words": course.words,
        "picture": [{"card": card, "caption": caption} for card, caption in picture.items()],
        "right": course.right if isinstance(shown, Ask) else "",
    }


def _frames(course: Course) -> list[Frame]:
    table, frames, before = _table(course.rules), [], course.before
    for game in course.shots or [course.game]:
        frames.append(_frame(table, before, game))
        before = game
    for frame in frames[1:]:
        frame["room"] = {}
    for frame in frames[:-1] if isinstance(course.shown, Ask) else frames:
        frame["game"]["choice"] = None
    if course.holds_trick:
        _hold_trick(frames[-1])
    return frames


def _table(rules: HouseRules) -> Table:
    member = log.Member(id=1, name=NAMES[LEARNER], key=_KEY)
    seats = [log.Seat(bot="beginner", name=name) for name in NAMES]
    seats[LEARNER] = log.Seat(member=member.id)
    people = log.MembersSet(members=(member,), host=member.id)
    return Table("").after([log.Ruled.by(rules), people, log.Seated(seats=tuple(seats))])


def _frame(table: Table, before: Game, game: Game) -> Frame:
    """All that a browser would be sent on opening the table, with only the new events."""
    snapshot = Snapshot.loaded(replace(table, game=game), Timeouts(), now=0).at(0, {_KEY})
    frame = Feed(_KEY).frame(Broadcast(snapshot))
    assert frame is not None
    del frame["cut"]
    frame["first"] = False
    frame["room"]["hints"] = False
    frame["hand"] = frame["hand"] | {"decided": False}  # a lesson sets its own pace
    if before.hand_number == game.hand_number:
        news = frame["events"][len(before.view(LEARNER).events) :]
        if sum(event["kind"] == "played" for event in news) > 1:  # the rest of a hand, unwatched
            news = [event for event in news if event["kind"] not in ("played", "trick_won")]
        frame["events"] = news
    return frame


def _hold_trick(frame: Frame) -> None:
    hand = frame["hand"]
    trick = hand["lastTrick"]
    assert trick is not None
    frame["hand"] = hand | {"trick": trick["plays"], "winning": trick["winner"], "turn": None}
    frame["events"] = [event for event in frame["events"] if event["kind"] != "trick_won"]
