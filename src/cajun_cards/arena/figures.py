"""The shape of a report's JSON. Each game adds to the figures of a bot and of the play."""

from typing import Generic, NotRequired, TypedDict, TypeVar

from cajun_cards.engine.house_rules import Value


class Estimate(TypedDict):
    """A figure and its 95% interval. What is not yet known is None."""

    mean: float | None
    low: float | None
    high: float | None


class Spread(TypedDict):
    """A summary of many values. All is None if there were none."""

    mean: float | None
    median: float | None
    p95: float | None
    max: float | None


class Headline(Estimate):
    """How the first bot did."""

    measure: str
    margin: NotRequired[Estimate]
    """Its lead in a hand, where the measure counts only who won."""


class BotFigures(Estimate):
    """How one bot did, for each seat that it had."""

    name: str


class PlayFigures(TypedDict):
    """How the game plays, whoever wins."""

    hands_per_game: float | None
    tie_rate: float | None
    dealer_edge: Estimate


class BotTiming(TypedDict):
    """How long one bot took to decide."""

    name: str
    decisions: int
    ms: Spread


class Timing(TypedDict):
    """The only figures that a seed does not settle."""

    seconds: float
    bots: list[BotTiming]


BotT = TypeVar("BotT", bound=BotFigures)
PlayT = TypeVar("PlayT", bound=PlayFigures)


class Results(Headline, Generic[BotT, PlayT]):
    """Every figure that a seed settles."""

    games: int
    groups: int
    hands: int
    complete: bool
    seed: int
    preset: str
    rules: dict[str, Value]
    bots: list[BotT]
    play: PlayT


class Figures(Results[BotT, PlayT]):
    """A whole report."""

    timing: Timing
