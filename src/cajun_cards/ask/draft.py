"""A question while it is being put together, one answer at a time."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from cajun_cards.ask.calls import Turn
from cajun_cards.ask.question import Position, Question
from cajun_cards.engine.moves import WIDOW, Move
from cajun_cards.engine.view import Phase
from cajun_cards.games.registry import variant_of

Step = Literal["cards", "seat", "turned", "call", "done"]


@dataclass(frozen=True)
class Draft:
    """A question, and the decision that it is to lead to."""

    question: Question
    about: Phase
    place: int | None = None
    """The asker's. Until that is known, the scores run from the dealer's left."""

    @classmethod
    def of(cls, position: Position) -> Self:
        place, phase = position.calls.turn
        return cls(
            replace(position.question, said=tuple(move for _, move in position.calls.said)),
            phase,
            place,
        )

    @classmethod
    def each_for(cls, question: Question) -> list[Self]:
        """A draft for each decision that these rules have."""
        drafts = (cls(question, about) for about in question.calls.topics)
        return [draft for draft in drafts if draft.places()]

    @property
    def asks(self) -> str:
        return self.question.calls.topics[self.about]

    def following(self) -> Self | None:
        """The draft of the asker's next decision in the same hand, if there can be one."""
        did, topics = self.question.did, list(self.question.calls.topics)
        if did == WIDOW:  # its buyer speaks again, on new cards
            return self.after(WIDOW).but(cards=())
        for about in topics[topics.index(self.about) + 1 :]:
            later = replace(self.after(did) if did else self, about=about)
            if later.cards_needed != self.cards_needed:
                later = later.but(cards=())
            if later.options() or later.question.calls.turn == (self.place, about):
                return later
        return None

    @property
    def cards_needed(self) -> int:
        return self.question.calls.cards_held(self.about)

    @property
    def step(self) -> Step:
        """What to ask next."""
        question, calls = self.question, self.question.calls
        if len(question.cards) < self.cards_needed:
            return "cards"
        if self.place is None:
            return "seat"
        if calls.turns_a_card and not question.turned:
            return "turned"
        return "call" if self.options() else "done"

    def places(self) -> list[int]:
        """Where the asker could have sat."""
        calls = replace(self.question, said=()).calls
        places = range(calls.rules.players)
        return [place for place in places if calls.may_lead_to(Turn(place, self.about))]

    def options(self) -> list[Move]:
        """The next calls that could lead to the decision: none, once it has come."""
        assert self.place is not None
        calls, goal = self.question.calls, Turn(self.place, self.about)
        moves = () if calls.turn == goal else calls.options()
        return [move for move in moves if calls.after(move).may_lead_to(goal)]

    def but(self, **changes: Any) -> Self:
        """The draft with other answers, which the move that was made may no longer fit."""
        return replace(self, question=replace(self.question, did=None, **changes))

    def seated(self, place: int | None) -> Self:
        """The draft from another seat, with nothing said yet. Each score stays with its player."""
        scores = self.question.scores
        turn = ((place or 0) - (self.place or 0)) % len(scores) if scores else 0
        return replace(self.but(said=(), scores=scores[turn:] + scores[:turn]), place=place)

    def after(self, move: Move) -> Self:
        return self.but(said=(*self.question.said, move))

    def hurried(self) -> Self:
        """The draft with every call filled in for which there is no choice."""
        if self.step == "call" and len(options := self.options()) == 1:
            return self.after(options[0]).hurried()
        return self

    def tables(self) -> dict[int, Self]:
        """The draft for each number of players, if that can vary."""
        game, sizes = self.question.game, variant_of(self.question.game.rules).seats
        return {
            size: self
            if size == game.rules.players
            else self.but(game=game.played_by(game.rules.changed({"players": size})), scores=())
            for size in sizes
            if len(sizes) > 1
        }
