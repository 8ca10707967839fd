"""What someone at a table may ask for."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from cajun_cards.engine.bits import MOST_SEATS

Place = Annotated[int, Field(ge=0, lt=MOST_SEATS)]


class Asked(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    id: Annotated[int, Field(ge=0, lt=2**31)] = 0
    """Repeated in the answer."""


class AtVersion(Asked):
    version: int
    """The table that the asker was looking at."""


class Ping(Asked):
    do: Literal["ping"]


class Join(Asked):
    """Give a name, or change it."""

    do: Literal["join"]
    name: str


class Leave(Asked):
    do: Literal["leave"]


class MakeLink(Asked):
    do: Literal["link"]


class Say(Asked):
    do: Literal["say"]
    text: str


class Sit(Asked):
    """In the lobby, take a seat or, with None, stand. The host may do it for another member."""

    do: Literal["sit"]
    seat: Place | None
    member: int | None = None


class SeatBot(Asked):
    """In the lobby, put a bot in a seat or, with None, take it out."""

    do: Literal["bot"]
    seat: Place
    level: str | None


class NameTeam(Asked):
    do: Literal["team"]
    team: Literal[0, 1]
    name: str


class Claim(Asked):
    do: Literal["claim"]
    seat: Place | Literal["next_game"] | None


class StandIn(Asked):
    do: Literal["stand_in"]
    seat: Place


class Return(Asked):
    do: Literal["return"]


class Nudge(Asked):
    do: Literal["nudge"]
    seat: Place


class HandOver(Asked):
    do: Literal["hand_over"]
    seat: Place
    member: int


class SitOut(Asked):
    do: Literal["sit_out"]
    out: bool


class Start(AtVersion):
    do: Literal["start"]


class ToLobby(AtVersion):
    do: Literal["lobby"]


class Play(AtVersion):
    do: Literal["move"]
    moves: Annotated[tuple[str, ...], Field(min_length=1, max_length=6)]


class Ready(AtVersion):
    do: Literal["ready"]


class Deal(AtVersion):
    do: Literal["deal"]


class Stop(AtVersion):
    do: Literal["stop"]


class TakeBack(AtVersion):
    do: Literal["take_back"]


class AllowHints(Asked):
    do: Literal["hints"]
    on: bool


class Hint(AtVersion):
    do: Literal["hint"]


class Answer(Asked):
    do: Literal["answer"]
    vote: int
    agree: bool


PeopleRequest = Join | Leave | Say
SeatRequest = Sit | SeatBot | NameTeam | Claim | Return | SitOut
GameRequest = Start | ToLobby | Play | Deal | Stop | AllowHints
LiveRequest = Ping | Hint | MakeLink | StandIn | Nudge | HandOver | Ready | TakeBack | Answer
Request = PeopleRequest | SeatRequest | GameRequest | LiveRequest

read_request = TypeAdapter[Request](Annotated[Request, Field(discriminator="do")]).validate_json
