"""What someone at a table may ask for."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from cajun_cards.engine.bits import MOST_SEATS
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.text.named_games import NamedGame

SeatNumber = Annotated[int, Field(ge=0, lt=MOST_SEATS)]


class Asked(BaseModel):
    """A message from a browser."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    id: Annotated[int, Field(ge=0, lt=2**31)] = 0
    """Repeated in the answer."""


class AtVersion(Asked):
    """A request about the game as it stood. It is granted at most once, so it can be resent."""

    version: int
    """The table that the asker was looking at."""


class Ping(Asked):
    """Ask for an answer, to see that the connection is alive."""

    do: Literal["ping"]


class Join(Asked):
    """Give a name, or change it."""

    do: Literal["join"]
    name: str
    new: bool = False
    """Whether one has said that one is not the member of that name."""


class ChoosePortrait(Asked):
    """Choose one's portrait, or "initial"."""

    do: Literal["portrait"]
    portrait: str


class Leave(Asked):
    """Give up one's seat and, `for_good`, one's place on the roster."""

    do: Literal["leave"]
    for_good: bool = False


class SitDown(Asked):
    """Come back after getting up."""

    do: Literal["sit_down"]


class NameTable(Asked):
    """Name the table."""

    do: Literal["name_table"]
    name: str


class PassOn(Asked):
    """Make another member the founder."""

    do: Literal["pass_on"]
    member: int


class Say(Asked):
    """Talk to the table."""

    do: Literal["say"]
    text: str


class PinCall(Asked):
    """Pin a link to the family's call or, with None, take it down."""

    do: Literal["call"]
    url: str | None


class Sit(Asked):
    """In the lobby, take a seat or, with None, stand. The host may do it for another member."""

    do: Literal["sit"]
    seat: SeatNumber | None
    member: int | None = None


class SeatBot(Asked):
    """In the lobby, put a bot in a seat or, with None, take it out."""

    do: Literal["bot"]
    seat: SeatNumber
    level: str | None


class NameTeam(Asked):
    """Name a team."""

    do: Literal["team"]
    team: Literal[0, 1]
    name: str


class Claim(Asked):
    """While watching, ask for a bot's seat, a seat in the next game, or with None neither."""

    do: Literal["claim"]
    seat: SeatNumber | Literal["next_game"] | None


class StandIn(Asked):
    """Have a bot play for someone, or for oneself."""

    do: Literal["stand_in"]
    seat: SeatNumber


class ResumeSeat(Asked):
    """Take one's seat back from a stand-in."""

    do: Literal["return"]


class Nudge(Asked):
    """Tell someone that the table is waiting."""

    do: Literal["nudge"]
    seat: SeatNumber


class HandOver(Asked):
    """Give an absent player's seat to a member who is watching."""

    do: Literal["hand_over"]
    seat: SeatNumber
    member: int


class Reclaim(Asked):
    """Ask for the seat that one had until it was handed over or, with no, let it go."""

    do: Literal["reclaim"]
    yes: bool


class Rotate(Asked):
    """Between games, give one's seat to the first in line."""

    do: Literal["rotate"]


class Remove(Asked):
    """Put a member out, and keep them out."""

    do: Literal["remove"]
    member: int


class Close(Asked):
    """Close the table to newcomers, or open it."""

    do: Literal["close"]
    closed: bool


class NewLink(Asked):
    """Give the table a new address. The old one then leads only members to it."""

    do: Literal["new_link"]


class SitOut(Asked):
    """Sit the next hand out, or back in."""

    do: Literal["sit_out"]
    out: bool


class Start(AtVersion):
    """Start a game."""

    do: Literal["start"]


class NewGame(AtVersion):
    """Put any game away and start another. At one's own table it may be at another `level`."""

    do: Literal["new_game"]
    level: str | None = None


class ToLobby(AtVersion):
    """Put a finished game away."""

    do: Literal["lobby"]


class Play(AtVersion):
    """Make one step: a move, or all of one's keeps."""

    do: Literal["move"]
    moves: Annotated[tuple[str, ...], Field(min_length=1, max_length=6)]


class Ready(AtVersion):
    """Ask for the next hand, or the next game."""

    do: Literal["ready"]


class Rested(AtVersion):
    """Say that the deciding trick has been shown, so that the rest of the hand can be played."""

    do: Literal["rested"]


class Deal(AtVersion):
    """Deal without waiting for the others."""

    do: Literal["deal"]


class Stop(AtVersion):
    """End the game between hands."""

    do: Literal["stop"]


class TakeBack(AtVersion):
    """Undo one's last step."""

    do: Literal["take_back"]


class AllowHints(Asked):
    """Turn hints on or off for everyone."""

    do: Literal["hints"]
    on: bool


class Hint(AtVersion):
    """Ask the coach for a move."""

    do: Literal["hint"]


class Answer(Asked):
    """Say yes or no to a vote."""

    do: Literal["answer"]
    vote: int
    agree: bool


class ChangeRules(NamedTuple):
    """Play another game, or by other rules. It comes by a form."""

    rules: HouseRules
    name: str = ""


class PlayAlone(NamedTuple):
    """Play the computer, at one's own table. It comes by a form."""

    name: str
    game: NamedGame
    level: str


class PlayDaily(NamedTuple):
    """Play a date's deal. It comes by a form."""

    date: str


class NameGame(NamedTuple):
    """Give the rules in force a name. It comes by a form."""

    game: NamedGame


_Own = Join | ChoosePortrait | Leave | SitDown
_People = _Own | Say | PinCall | NameTable | PassOn | Remove | Close | NewLink
_Seats = Sit | SeatBot | NameTeam | Claim | SitOut | HandOver | Reclaim | Rotate
_Game = Start | NewGame | ToLobby | Play | Deal | Stop | AllowHints | TakeBack | Answer
_Waiting = Ready | Rested | Nudge | StandIn | ResumeSeat

Command = _People | _Seats | _Game | _Waiting | ChangeRules | PlayAlone | PlayDaily | NameGame
"""What may change a table."""
Request = _People | _Seats | _Game | _Waiting | Ping | Hint
"""What a socket may carry."""

read_request = TypeAdapter[Request](Annotated[Request, Field(discriminator="do")]).validate_json
