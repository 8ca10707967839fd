"""A lesson being played. Where a learner stands is just the list of their answers."""

from collections.abc import Sequence
from copy import copy

from cajun_cards.engine.errors import CardsError, quoted
from cajun_cards.engine.game import Game
from cajun_cards.engine.hand import clockwise
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Move
from cajun_cards.games.presets import start
from cajun_cards.lessons.ending import differences
from cajun_cards.lessons.per_game import LESSONS
from cajun_cards.lessons.script import (
    FIRST_DEALER,
    LEARNER,
    NAMES,
    Ask,
    Deal,
    Facts,
    Scripts,
    Slip,
    Step,
    Tell,
    Until,
    said,
)
from cajun_cards.table.state import rules_for
from cajun_cards.text.narration import sentences

NEXT = "next"
"""The answer to a step that is only read."""


class LessonError(CardsError):
    """An answer that the lesson has no place for."""


class Course:
    """One learner's way through a lesson, under one preset's rules."""

    def __init__(
        self, rules: HouseRules, answers: Sequence[str] = (), table: HouseRules | None = None
    ) -> None:
        """`table` is the rules of the one that the learner came from."""
        self._differences = differences(rules, table) if table else {}
        self.rules, self.lesson = rules_for(rules, len(NAMES)), LESSONS[rules.game]
        self.steps = [
            (deal, step)
            for deal in self.lesson.deals
            for step in deal.steps
            if said(step.words, self.rules)
        ]
        self.game = start(self.rules, dealer=FIRST_DEALER, names=NAMES)
        self.at = 0
        self.slip: Slip | None = None
        """Set by a wrong choice, after which the game shows what would have happened."""
        self.before = copy(self.game)
        """The game before the last answer."""
        self.shots: list[Game] = []
        """The game after each move since then that is worth watching."""
        self._move: Move | None = None
        self._begin_step()
        for answer in answers:
            self.answer(answer)

    @property
    def deal(self) -> Deal:
        return self.steps[self.at][0]

    @property
    def step(self) -> Step:
        return self.steps[self.at][1]

    @property
    def shown(self) -> Step | Slip:
        return self.slip or self.step

    @property
    def is_last(self) -> bool:
        return self.at == len(self.steps) - 1

    @property
    def right(self) -> str:
        """An answer that leads on from this step, if no wrong choice has been made."""
        if isinstance(self.step, Tell):
            return NEXT
        legal = set(map(str, self.game.legal_moves()))
        return next(move for move in self.step.right if move in legal)

    @property
    def holds_trick(self) -> bool:
        """Whether the words are about a finished trick, which should stay on the table."""
        return not isinstance(self.shown, Ask) and self.shown.until == "trick"

    @property
    def words(self) -> str:
        words = said(self.shown.words, self.rules).format_map(self.facts)
        names = () if self.slip else self.step.rests_on
        here = sentences(*(one.here for name, one in self._differences.items() if name in names))
        return f"{words} But at your table: {here}" if here else words

    @property
    def facts(self) -> Facts:
        view = self.game.view(LEARNER)
        facts = {**self.rules.settings(), "move": str(self._move)}
        facts["trump"] = view.trump.word if view.trump else ""
        facts["decided"] = view.decided
        if view.tricks:
            facts |= {"taker": NAMES[view.tricks[-1].seat], "top": str(view.tricks[-1].card)}
        known = {name: value for name, value in facts.items() if value is not None}
        return {**known, **self.lesson.facts(view)}

    def answer(self, text: str) -> None:
        """Go on, with `NEXT` or a move. An illegal move raises the engine's own refusal."""
        step = self.step
        if self.slip or self.is_last:
            raise LessonError(f"The lesson does not go on from here with {quoted(text)}.")
        if isinstance(step, Tell) and text != NEXT:
            raise LessonError(f"There is no move to make here, so not {quoted(text)}.")
        self.before, self.shots = copy(self.game), []
        if isinstance(step, Ask):
            self._move = Move.parse(text)
            self._play(self._move)
            if (move := str(self._move)) not in step.right:
                return self._follow_up(next(one for one in step.slips if one.covers(move)))
        self.at += 1
        return self._begin_step()

    def _begin_step(self) -> None:
        if self.at == 0 or self.steps[self.at - 1][0] is not self.deal:
            dealer = FIRST_DEALER + self.game.hand_number
            deck = self.lesson.stack(self.rules, self.deal, clockwise(dealer + 1, len(NAMES)))
            self.game.deal(deck, deck if self.game.variant.reshuffles else None)
            self.shots.append(copy(self.game))
        self._go_on("turn" if isinstance(self.step, Ask) else self.step.until, {})

    def _follow_up(self, slip: Slip) -> None:
        self.slip = slip
        self._go_on(slip.until, slip.replies)

    def _go_on(self, until: Until, replies: Scripts) -> None:
        game = self.game
        if until == "turn":
            while game.turn not in (LEARNER, None):
                self._play(self._scripted(replies))
        elif until != "now":
            while game.winning is not None:
                self._play(self._scripted(replies))
        if until == "hand" and game.turn is not None:
            # Only the outcome is shown: watching it all would take half a minute.
            while game.turn is not None:
                game.play(self._scripted(replies))
            self.shots.append(copy(game))

    def _play(self, move: Move) -> None:
        self.game.play(move)
        self.shots.append(copy(self.game))

    def _scripted(self, replies: Scripts) -> Move:
        seat, legal = self.game.turn, self.game.legal_moves()
        assert seat is not None
        script = map(Move.parse, (*replies.get(seat, ()), *self.deal.scripts[seat]))
        return next((move for move in script if move in legal), legal[0])
