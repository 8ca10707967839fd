"""Runs a game at one keyboard: deals, takes turns, runs commands and saves."""

import re
import time
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from random import Random

from cajun_cards.cli.terminal import pages, scores, words
from cajun_cards.cli.terminal.display import Display
from cajun_cards.cli.terminal.named_games import played_in
from cajun_cards.cli.terminal.pace import Pace, ThinkingTimes
from cajun_cards.cli.terminal.per_game import UIS
from cajun_cards.cli.terminal.questions import Question
from cajun_cards.cli.terminal.rules_page import rules_page
from cajun_cards.cli.terminal.saves import Save
from cajun_cards.cli.terminal.seats import Roster
from cajun_cards.cli.terminal.warmup import load_expert
from cajun_cards.engine.cards import split_words
from cajun_cards.engine.errors import IllegalMoveError, NotationError, listed
from cajun_cards.engine.game import Game
from cajun_cards.engine.moves import Move, Play
from cajun_cards.engine.play_out import finishing_moves
from cajun_cards.engine.view import View
from cajun_cards.text.narration import Narrator

MOST_BOT_HANDS = 200
"""A game ends after this many hands in a row with no person in them."""

_DECIDED = "Nothing is left to play for."
_FOR_A_PICTURE = "For a picture, ask about one, such as: what is trump"
_FOR_MORE = "Type words for a list, or hint for advice."
_SITTING = re.compile(r"sit (out|in|back in)\b ?(.*)")
_SYNONYMS = {
    **dict.fromkeys(("q", "exit"), "quit"),
    **dict.fromkeys(("scores", "sheet"), "score"),
    **dict.fromkeys(("sit", "out", "sitout"), "sit out"),
    **dict.fromkeys(("in", "back", "sitin"), "sit in"),
    **dict.fromkeys(("word", "glossary"), "words"),
    "help": "?",
    "end": "stop",
    "u": "undo",
}


class Session:
    """One run of the program over one game, until it is over or someone quits."""

    def __init__(
        self, game: Game, roster: Roster, display: Display, save: Save | None, *, quick: bool
    ) -> None:
        self.game = game
        self._roster = roster
        self._display = display
        self._save = save
        self._bot = roster.bots()
        self._pace = Pace(roster, quick=quick)
        self._thinking = ThinkingTimes(Random())
        self._taken_back = False
        """Whether the turn is one that a person went back to, which must not play itself again."""
        self._at_keyboard: int | None = None
        """Where several share the keyboard, the one whose cards may be shown."""
        self._notice = ""
        self._bot_hands = 0
        self._quitting = False

    def run(self, notice: str = "") -> None:
        """Play until the game is over or someone quits."""
        self._notice = notice
        try:
            if self.game.view(None).hand_number:
                self._changed()
            while not (self.game.over or self._quitting):
                self._step()
        finally:
            self._hide_cards()

    def _step(self) -> None:
        seat = self.game.turn
        if seat is None:
            self._between_hands()
            return
        view = self.game.view(seat)
        if self._pace.plays_out(self.game):
            self._rest_then_play_out()
        elif seat not in self._roster.people:
            self._play([self._bot.choose(view)])
        elif not self._pace.waits_for_person(self.game):
            self._play_unasked(view.legal_moves[0])
        elif self._roster.you is None and seat != self._at_keyboard:
            self._pass_keyboard(seat)
        elif self._pace.plays_itself(self.game) and not self._taken_back:
            self._play_in_disguise(seat, view)
        else:
            self._take_turn(seat, view)

    def _take_turn(self, seat: int, view: View) -> None:
        question = UIS[view.rules.game].question(view)
        if self._roster.you is None:
            question = replace(question, prompt=f"{self.game.names[seat]}: {question.prompt}")
        choosing_card = view.phase == "play" and len(view.legal_moves) > 1
        start = time.monotonic()

        def answer(line: str) -> None:
            moves = question.parse(line, view)
            if choosing_card:
                self._thinking.note(seat, time.monotonic() - start)
            self._play(moves)

        self._ask(view, question, answer)

    def _play_unasked(self, move: Move) -> None:
        if isinstance(move, Play):
            notice = f"Auto plays the {move.card.symbol}, the only card that may be played."
            self._display.announce(self._view(), notice)
        self._play([move])

    def _play_in_disguise(self, seat: int, view: View) -> None:
        """Play the only legal card, so that others at the keyboard take it for a choice."""
        (move,) = view.legal_moves
        notice = "You have only one card that you may play. It is being played for you."
        self._display.hold(view, notice, self._thinking.like(seat))
        self._play([move])

    def _rest_then_play_out(self) -> None:
        """Play out a decided hand.

        The question after a hand is the chance to undo. A game's last hand gets one before.
        """
        ended = copy(self.game)
        for move in finishing_moves(ended):
            ended.play(move)

        def play_out(line: str = "") -> None:
            if line not in ("", "1"):
                raise question.not_a_choice(line)
            self.game = ended
            self._write()
            self._display.show_result(self._view(), linger=not self._roster.people)

        self._hide_cards()
        question = Question(
            f"{_DECIDED} Ready?",
            "The tricks that are left can change nothing, and this hand ends the game.",
            {"Enter": "play out the rest", "undo": "take back your last move"},
            about_last_trick=True,
        )
        if ended.over and self._roster.people and self._before_decision(None) is not None:
            self._ask(self._view(), question, play_out)
        else:
            self._display.announce(self._view(), f"{_DECIDED} The rest is played out.")
            play_out()

    def _play(self, moves: list[Move]) -> None:
        for move in moves:  # all or none
            if reason := self.game.why_not(move):
                raise IllegalMoveError(reason)
        for move in moves:
            self.game.play(move)
        self._taken_back = False
        self._changed()

    def _changed(self) -> None:
        """Save first, so that nothing is ever seen that a kill could take back."""
        game = self.game
        self._write()
        if game.turn != self._at_keyboard:
            self._hide_cards()
        people = self._roster.people
        asked = bool(people) if game.turn is None else self._pace.waits_for_person(game)
        self._display.follow(self._view(), linger=not asked)

    def _write(self) -> None:
        self._roster.write_to(self.game.notes)
        if self._save is not None:
            self._save.write(self.game)

    def _view(self) -> View:
        """What may be on the screen now."""
        you = self._roster.you
        return self.game.view(self._at_keyboard if you is None else you)

    def _hide_cards(self) -> None:
        if self._at_keyboard is not None:
            self._at_keyboard = None
            self._display.screen.wipe()

    def _pass_keyboard(self, seat: int) -> None:
        def take(line: str) -> None:
            self._at_keyboard = seat

        name = self.game.names[seat]
        question = Question(
            f"Pass the keyboard to {name}.",
            f"It is {name}'s turn. The others look away, and then Enter shows the cards.",
            {"Enter": f"show {name}'s cards"},
        )
        self._ask(self._view(), question, take)

    def _between_hands(self) -> None:
        game, roster, view = self.game, self._roster, self._view()
        group = self._display.narrator(view).group
        if self._bot_hands >= MOST_BOT_HANDS and game.rules.hands is None:
            self._stop()
        elif not (roster.people and view.hand_number):
            self._deal()
        elif roster.people <= game.broke:
            broke = f"{group(roster.people)} went broke. What now?"
            self._offer(broke, {"stop": "end the game", "deal": "watch the others play a hand"})
        else:
            prompt, choices = "Ready?", {"deal": "deal the next hand"}
            if roster.people - roster.sitting_out and game.variant.can_sit_out:
                choices["sit out"] = "sit out"
            if roster.sitting_out:
                choices["sit in"] = "sit back in"
                prompt = f"{group(roster.sitting_out)} will sit out. Ready?"
            self._offer(prompt, choices | {"review": "go over it", "stop": "end the game here"})

    def _offer(self, prompt: str, choices: dict[str, str]) -> None:
        """Ask which command to run. Enter takes the first."""
        # Stopping is for good, so unless it is the first choice, no stray digit does it.
        commands = {
            command if command in ("stop", "review") and number > 1 else str(number): command
            for number, command in enumerate(choices, 1)
        }
        menu = {key if key != "1" else "Enter": choices[name] for key, name in commands.items()}
        question = Question(prompt, "The hand is over. Press Enter, or type a number.", menu)

        def choose(line: str) -> None:
            if (line or "1") not in commands:
                raise question.not_a_choice(line)
            self._run_command(commands[line or "1"], self._view(), question)

        self._ask(self._view(), question, choose)

    def _ask(self, view: View, question: Question, answer: Callable[[str], None]) -> None:
        notice, self._notice = self._notice, ""
        line = self._display.ask(view, question, notice)
        text = " ".join(split_words(line))
        try:
            if not self._run_command(_SYNONYMS.get(text, text), view, question):
                answer(line)
        except (IllegalMoveError, NotationError) as error:
            self._notice = str(error)

    def _run_command(self, command: str, view: View, question: Question) -> bool:
        """Carry out a command, and say whether it was one."""
        display, narrator = self._display, self._display.narrator(view)
        actions: dict[str, Callable[[], None]] = {
            "?": lambda: display.page(pages.help_page(view, question)),
            "last": lambda: display.page(pages.last_trick(view, narrator)),
            "score": lambda: display.page(scores.sheet(self.game, narrator)),
            "hint": lambda: self._hint(view),
            "more": lambda: self._hint(view, whole=True),
            "review": lambda: self._review(narrator),
            "rules": lambda: display.page(rules_page(played_in(self.game))),
            "words": lambda: display.page(words.words_page(view.rules, _FOR_A_PICTURE)),
            "auto": lambda: self._set_auto(not self._roster.auto),
            "auto on": lambda: self._set_auto(True),
            "auto off": lambda: self._set_auto(False),
            "undo": lambda: self._undo(view.seat),
            "deal": self._deal,
            "stop": self._stop,
            "quit": self._quit,
        }
        if sitting := _SITTING.fullmatch(command):
            self._sit(sitting[2], view.seat, out=sitting[1] == "out")
        elif command in actions:
            actions[command]()
        elif word := words.word_asked_in(command):
            if _SYNONYMS.get(word, word) in actions:
                actions["?"]()
            else:
                display.page(words.meaning_page(view.rules, word, _FOR_MORE))
        else:
            return False
        return True

    def _set_auto(self, on: bool) -> None:
        self._roster.auto = on
        played = "played for you" if on else "yours to play"
        self._notice = f"Auto is {'on' if on else 'off'}: your only legal card is {played}."
        self._write()

    def _hint(self, view: View, *, whole: bool = False) -> None:
        if not view.legal_moves:
            raise IllegalMoveError("A hint is for your turn. Between hands, try: review")
        from cajun_cards.cli.terminal.review_page import whole_hint  # Numba is slow to load
        from cajun_cards.coach import advise

        load_expert(view.rules.game, self._display.screen)
        advice = advise(view)
        if whole:
            self._display.page(whole_hint(advice))
        else:
            has_more = bool(advice.details or advice.others)
            self._notice = f"Hint: {advice}{' For the rest, type: more' * has_more}"

    def _review(self, narrator: Narrator) -> None:
        if not self.game.sheet:
            raise IllegalMoveError("A hand can be reviewed once it is finished.")
        from cajun_cards.cli.terminal import review_page

        load_expert(self.game.rules.game, self._display.screen)
        self._display.page(review_page.last_hand(self.game, self._roster.people, narrator))

    def _deal(self) -> None:
        game, roster = self.game, self._roster
        if game.turn is None and not self._enough_without(roster.sitting_out):
            roster.sitting_out = frozenset()
            self._notice = "Too few were left to play, so everyone is dealt back in."
        playing = roster.people - roster.sitting_out - game.broke
        game.deal(sitting_out=roster.sitting_out)
        self._bot_hands = 0 if playing else self._bot_hands + 1
        self._changed()

    def _enough_without(self, seats: frozenset[int]) -> bool:
        broke = self.game.broke if self.game.turn is None else frozenset()
        return self.game.rules.players - len(seats | broke) >= 2

    def _stop(self) -> None:
        if self.game.turn is not None:
            raise IllegalMoveError("Finish this hand before you stop, or type quit to leave now.")
        self.game.end()
        self._write()

    def _quit(self) -> None:
        self._quitting = True

    def _before_decision(self, seat: int | None) -> Game | None:
        """The game at this seat's last decision, or with None, at any person's."""
        game = copy(self.game)
        try:
            game.undo()
            while not (self._pace.waits_for_person(game) and seat in (None, game.turn)):
                game.undo()
        except IllegalMoveError:
            return None
        return game

    def _undo(self, seat: int | None) -> None:
        if (game := self._before_decision(seat)) is None:
            raise IllegalMoveError("You have no move to take back.")
        self.game, self._taken_back = game, True
        self._notice = "Taken back. Choose again."
        self._changed()

    def _sit(self, name: str, seat: int | None, *, out: bool) -> None:
        self.game.require_sitting_out()
        roster = self._roster
        if name or seat is None:
            seat = self._person(name, out=out)
        seats = roster.sitting_out | {seat} if out else roster.sitting_out - {seat}
        if not self._enough_without(seats):
            raise IllegalMoveError("A hand needs two players. To end the game, type stop.")
        roster.sitting_out = seats
        who = self._display.narrator(self._view()).who(seat)
        self._notice = f"{who} will {'sit out' if out else 'be dealt in'} from the next hand."
        self._write()

    def _person(self, name: str, *, out: bool) -> int:
        """The person that a name or a seat's number means."""
        roster, names = self._roster, self.game.names
        able = sorted(roster.people - roster.sitting_out if out else roster.sitting_out)
        for seat in sorted(roster.people):
            if name in (" ".join(split_words(names[seat])), str(seat + 1)):
                return seat
        if len(able) == 1 and not name:
            return able[0]
        ways = [f"sit {'out' if out else 'in'} {names[seat]}" for seat in able or roster.people]
        raise NotationError(f"Say who: {listed(ways, 'or')}.")
