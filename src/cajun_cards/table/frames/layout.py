"""What a game supplies to show a hand at the table."""

from typing import Any, Generic, TypeVar

from cajun_cards.engine.view import View
from cajun_cards.table.frames.types import Hand, Moment, Place
from cajun_cards.text.narration import counted

V = TypeVar("V", bound=View)


class Layout(Generic[V]):
    """What a game shows besides its tricks. As it stands, that is each seat's score."""

    def details(self, view: V) -> Hand:
        """`turned`, `pot`, `places`, `facts` and `asides`, which hold still during a trick."""
        places = [place(counted(score, "point"), "") for score in view.scores]
        return {"turned": None, "pot": None, "places": places, "facts": [], "asides": []}

    def moment(self, view: V) -> Moment | None:
        """It too holds still during a trick."""
        return None

    def target(self, rules: Any) -> int | None:
        """The score that wins, if one does."""
        return None


def place(
    title: str | None,
    status: str,
    call: str = "",
    *,
    passed: bool = False,
    out: bool = False,
    broke: bool = False,
) -> Place:
    return {
        "title": title,
        "status": status,
        "call": call,
        "passed": passed,
        "out": out,
        "broke": broke,
    }
