"""Two ways to show a game: redrawn in place in a terminal, or as a transcript down a pipe."""

import textwrap
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from rich.columns import Columns
from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from cajun_cards.cli.terminal import scores
from cajun_cards.cli.terminal.card_art import colored, fan
from cajun_cards.cli.terminal.per_game import UIS
from cajun_cards.cli.terminal.questions import Question
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.cli.terminal.table import table
from cajun_cards.engine.events import Dealt, Event, GameOver, HandEnded, Played, Secret, TrickWon
from cajun_cards.engine.view import View
from cajun_cards.text.card_order import arranged
from cajun_cards.text.narration import Narrator
from cajun_cards.text.per_game import narrator_for

_FOOTER = "? help · hint · undo · last · score · rules · words · quit"
_LINES_BESIDE_NEWS = 20


@dataclass
class Display(ABC):
    """Shows views, and has no other way to learn of the cards."""

    screen: Screen
    names: Sequence[str]
    you: int | None
    title: str

    def narrator(self, view: View) -> Narrator:
        return narrator_for(view.rules, self.names, self.you, title=self.title)

    @abstractmethod
    def follow(self, view: View, *, linger: bool) -> None:
        """Show a deal or a move. With `linger`, no question follows to hold it on the screen."""

    @abstractmethod
    def show_result(self, view: View, *, linger: bool) -> None:
        """As `follow`, but pass over the last trick of a hand that was played out at once."""

    @abstractmethod
    def ask(self, view: View, question: Question, notice: str) -> str:
        """Show the table and a question, and wait for the answer."""

    @abstractmethod
    def hold(self, view: View, notice: str, seconds: float) -> None:
        """Show the table to the person whose turn it is, with nothing to answer."""

    @abstractmethod
    def announce(self, view: View, notice: str) -> None:
        """Say what is about to be played unasked. A trick that was just taken stays in view."""

    @abstractmethod
    def page(self, content: RenderableType) -> None:
        """Show something that a person asked to see."""

    @abstractmethod
    def finish(self, view: View) -> None:
        """Show the end of the game, to be left on the screen."""


@dataclass
class LiveDisplay(Display):
    """Redraws the table in place, and pauses so that a bot's move can be seen."""

    pause: float

    def follow(self, view: View, *, linger: bool) -> None:
        pause = self._pause_for(view)
        if taken := _just_taken(view):
            self.screen.draw(*self._scene(view, finished=taken))
            time.sleep(2.5 * pause)
        elif linger and view.turn is not None:
            self.screen.draw(*self._scene(view))
            time.sleep(pause)
        self.show_result(view, linger=linger)

    def show_result(self, view: View, *, linger: bool) -> None:
        if linger and view.phase == "between":
            self.screen.draw(scores.result(view, self.narrator(view)))
            time.sleep(5 * self._pause_for(view))

    def ask(self, view: View, question: Question, notice: str) -> str:
        if view.turn is None:
            scene: list[RenderableType] = [scores.result(view, self.narrator(view), _FOOTER)]
        else:
            # A hint is a long notice, and takes its room from the news.
            taken = len(textwrap.wrap(notice, 78)[1:])
            resting = _just_taken(view) if question.about_last_trick else None
            scene = self._scene(view, question, resting, taken)
        self.screen.draw(*scene, _menu(question), colored(notice, "notice"))
        return self.screen.ask(question.prompt)

    def hold(self, view: View, notice: str, seconds: float) -> None:
        self.screen.draw(*self._scene(view), colored(notice, "notice"))
        self.screen.wait(seconds)

    def announce(self, view: View, notice: str) -> None:
        self.screen.draw(*self._scene(view, finished=_just_taken(view)), colored(notice, "notice"))
        self.screen.wait(2 * self.pause)

    def page(self, content: RenderableType) -> None:
        self.screen.page(content)

    def finish(self, view: View) -> None:
        if view.hand_number:
            self.screen.print(scores.result(view, self.narrator(view)))
        self.screen.print(scores.ending(view, self.narrator(view)))

    def _pause_for(self, view: View) -> float:
        # Someone who has passed is only waiting for the next hand.
        return self.pause if view.hand or view.seat is None else self.pause / 2

    def _scene(
        self,
        view: View,
        question: Question | None = None,
        finished: TrickWon | None = None,
        taken: int = 0,
    ) -> list[RenderableType]:
        top = table(view, self.narrator(view), finished, _FOOTER if question else "")
        return [top, self._news(view, taken), *_hand(view, question)]

    def _news(self, view: View, taken: int) -> RenderableType:
        """The latest events that the table does not show, always on the same number of lines."""
        room = max(min(self.screen.height - _LINES_BESIDE_NEWS - taken, 8), 1)
        events = [e for e in until_settled(view) if not isinstance(e, Dealt | Played)]
        story = self.narrator(view).story(events)
        lines = [line for sentence in story for line in textwrap.wrap(sentence, 76)][-room:]
        return Padding(colored("\n".join(lines + [""] * (room - len(lines)))), (0, 2))


class Transcript(Display):
    """Prints each event once, in order, and the table before each question."""

    _told: tuple[Event, ...] = ()
    _drawn: View | None = None

    def follow(self, view: View, *, linger: bool) -> None:
        events = until_settled(view)
        if self.you is None:  # several share the keyboard, so the running story is the public one
            events = tuple(event for event in events if not isinstance(event, Secret))
        fresh = events[len(self._told) :] if events[:1] == self._told[:1] else events
        self._told = events
        if story := self.narrator(view).story(fresh):
            self.screen.print(colored("\n".join(story)))
        if view.turn is None and view.hand_number:
            self.screen.print(scores.result(view, self.narrator(view)))

    def show_result(self, view: View, *, linger: bool) -> None:
        self.follow(view, linger=linger)

    def ask(self, view: View, question: Question, notice: str) -> str:
        if notice:
            self.screen.print(colored(notice, "notice"))
        if view != self._drawn and view.legal_moves and not question.about_last_trick:
            self.screen.print(table(view, self.narrator(view), footer=_FOOTER))
            self.screen.print(*_hand(view, question))
        self._drawn = view
        if question.menu:
            self.screen.print(_menu(question))
        return self.screen.ask(question.prompt)

    def hold(self, view: View, notice: str, seconds: float) -> None:
        self.screen.print(table(view, self.narrator(view)), *_hand(view, None))
        self.screen.print(colored(notice, "notice"))
        self.screen.wait(seconds)

    def announce(self, view: View, notice: str) -> None:
        self.screen.print(colored(notice, "notice"))
        self.screen.wait(0)

    def page(self, content: RenderableType) -> None:
        self.screen.print(content)

    def finish(self, view: View) -> None:
        self.screen.print(scores.ending(view, self.narrator(view)))


def until_settled(view: View) -> tuple[Event, ...]:
    """A hand's events up to the settling, which its result tells better."""
    settling = (*UIS[view.rules.game].settlement, HandEnded, GameOver)
    return tuple(takewhile(lambda event: not isinstance(event, settling), view.events))


def _just_taken(view: View) -> TrickWon | None:
    """The trick that the latest move finished."""
    return view.tricks[-1] if view.tricks and not view.trick else None


def _hand(view: View, question: Question | None) -> list[RenderableType]:
    if not view.hand:
        return []
    numbers = question.numbers if question else {}
    return [fan(arranged(view.hand, view), view, numbers)]


def _menu(question: Question) -> Columns:
    entries = [
        Text.assemble((f"[{key}] ", "key"), colored(label)) for key, label in question.menu.items()
    ]
    return Columns(entries or [""], padding=(0, 3))
