"""What a lesson's page is sent. The page's own types are generated from these."""

from typing import Literal

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from cajun_cards.table.frames.types import Frame


class Pictured(TypedDict):
    """A card in a step's picture."""

    card: str
    caption: str


class Scene(TypedDict):
    """One step of a lesson: what happens at the table, and what is said when it has."""

    frames: list[Frame]
    """Each is whole, so the last alone shows how things stand."""
    kind: Literal["tell", "ask", "slip"]
    number: int
    """From 1."""
    steps: int
    title: str
    words: str
    """A card is written [Ah]."""
    picture: list[Pictured]
    right: str
    """The move to point at, for a learner who has made a wrong choice."""
