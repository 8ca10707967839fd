"""What someone remembers of a decision, and the position that it comes to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from cajun_cards.ask.calls import AnyCalls, Call, DrawOf, Scores, have_done, parse_move, told
from cajun_cards.ask.per_game import CALLS
from cajun_cards.ask.spare import Spare
from cajun_cards.engine.bits import DECK_SIZE
from cajun_cards.engine.cards import Card, mask_of, split_words
from cajun_cards.engine.errors import IllegalMoveError, NotationError, RulesError, quoted
from cajun_cards.engine.house_rules import LARGEST, HouseRules, Value
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.games.presets import preset_rules
from cajun_cards.games.registry import variant_of
from cajun_cards.text import rules_link
from cajun_cards.text.card_order import arranged
from cajun_cards.text.move_text import cards_in, to_do
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.narration import sentences, symbols

Rank = Literal["best", "equal", "close", "worse"]
"""A move is "close" if the search could show it neither as good as the best, nor worse."""

_ANSWERS: dict[Rank | None, str] = {
    None: "",
    "best": "Yes.",
    "equal": "That was fine. The coach's pick:",
    "close": "It was close. The coach's pick:",
    "worse": "No.",
}
_MOST_CALLS = 30
"""More than any hand has, so that an endless list is refused at the first one too many."""


@dataclass(frozen=True)
class Question:
    """Only what the asker has said. It may be incomplete, or impossible."""

    game: NamedGame
    cards: tuple[Card, ...] = ()
    said: tuple[Move, ...] = ()
    turned: Card | None = None
    scores: Scores = ()
    pot: int | None = None
    did: Move | None = None
    """The move that the asker made."""

    @property
    def calls(self) -> AnyCalls:
        calls = CALLS[self.game.rules.game](self.game.rules, self.turned)
        for move in self.said:
            calls = calls.after(move)
        return calls

    def posed(self, order: Sequence[int] = range(DECK_SIZE)) -> "Position":
        """The position, or a `CardsError`. The cards that nobody named are dealt in `order`."""
        calls, rules = self.calls.completed(), self.game.rules
        you = calls.turn.place
        self._check_turned(calls)
        usual = calls.usual_scores(you)
        given = self._checked_scores(calls, len(usual))
        scores = [one if one is not None else usual[at] for at, one in enumerate(given)]
        held = mask_of([*self.cards, *cards_in([move for _, move in calls.said])])  # any buried
        spare = Spare(held | mask_of(filter(None, [self.turned])), order)
        hand = calls.hand(held, scores, self.pot, spare)
        view, did = hand.view(0), self.did and hand.as_meant(self.did)
        if did and did not in view.legal_moves:
            why = "Name the cards." if isinstance(did, DrawOf) else hand.why_not(view, did)
            raise calls.refusal(Call(you, did), you, why)

        stakes = calls.stakes(view, given, self.pot)
        for place, move in calls.said:
            if move == DrawOf(None):
                drew = DrawOf(view.drawn[(place - you) % rules.players])
                stakes.assumed.append(f"{who(calls, place, you)} {told(drew)}.")
        return Position(self, calls, view, did, *stakes)

    def _check_turned(self, calls: AnyCalls) -> None:
        if calls.turns_a_card and not self.turned:
            raise IllegalMoveError("Say which card was turned up for trump.")
        if self.turned and not calls.turns_a_card:
            raise IllegalMoveError(
                f"The {self.turned.symbol} cannot have been turned up, since trump is named."
            )

    def _checked_scores(self, calls: AnyCalls, count: int) -> Scores:
        title = self.game.rules.title
        if self.pot is not None and not calls.has_pot:
            raise RulesError(f"There is no pot in {title}.")
        if self.scores and len(self.scores) != count:
            raise RulesError(f"Give {count} scores, your own first, and not {len(self.scores)}.")
        for what, number in (("pot", self.pot), *(("score", one) for one in self.scores)):
            if number is not None and not calls.lowest_score <= number <= LARGEST:
                raise RulesError(f"A {what} in {title} cannot be {quoted(number)}.")
        return self.scores or (None,) * count


class Position(NamedTuple):
    """A question that is whole and possible. Its words have only what the asker said."""

    question: Question
    calls: AnyCalls
    view: View
    did: Move | None
    stakes: list[str]
    """The score or the pot as it was given, in sentences."""
    assumed: list[str]
    """What had to be filled in, in sentences."""

    @property
    def asks(self) -> str:
        """The question in words."""
        if self.did:
            return f"Should I have {have_done(self.did).replace('played', 'led')}?"
        if self.view.legal_moves[0].kind == "bury":
            return "Which trump should I bury?"
        return self.calls.topics[self.view.phase]

    @staticmethod
    def deed(move: Move) -> str:
        """A choice in words: "Lead the A♥"."""
        return to_do([move]).replace("Play", "Lead")

    def answer(self, best: Move, made: Rank | None) -> str:
        """The answer in a line, given the coach's move and how the asker's ranks."""
        return sentences(_ANSWERS[made], f"{self.deed(best)}.")

    @property
    def held(self) -> list[Card]:
        return arranged(self.view.hand, self.view)

    @property
    def story(self) -> str:
        """The cards, the calls and the score, in sentences."""
        calls, turned, you = self.calls, self.question.turned, self.calls.turn.place
        return sentences(
            f"You held {symbols(self.held)}.",
            f"The {turned.symbol} was turned up." if turned else "",
            "" if calls.said else "You were first to speak.",
            *(f"{who(calls, at, you)} {told(move)}." for at, move in calls.said if is_known(move)),
            *self.stakes,
        )


def is_known(move: Move) -> bool:
    return move != DrawOf(None)


def who(calls: AnyCalls, place: int, you: int) -> str:
    """What the asker calls a player, to begin a sentence."""
    side_of = variant_of(calls.rules).side_of
    if side_of(place) == side_of(you):
        return "You" if place == you else "Your partner"
    return calls.who(place)


def read_cards(given: str | Iterable[Card | str]) -> tuple[Card, ...]:
    """A hand as it was typed."""
    if not isinstance(given, Iterable):
        raise NotationError(f"A hand is cards such as 'Ah 10c', not {quoted(given)}.")
    cards: list[Card] = []
    for item in split_words(given) if isinstance(given, str) else given:
        card = item if isinstance(item, Card) else Card.parse(item)
        if card in cards:
            raise NotationError(f"The {card.symbol} is named twice.")
        cards.append(card)
    return tuple(sorted(cards))


def read_moves(given: str | Iterable[Move | str]) -> tuple[Move, ...]:
    """Calls as they were typed: a list, or one string with commas between them."""
    if not isinstance(given, Iterable):
        raise NotationError(f"The moves are a list such as ['pass'], not {quoted(given)}.")
    if isinstance(given, str):
        given = [one for one in given.split(",") if one.strip()]
    return tuple(map(parse_move, islice(given, _MOST_CALLS)))


def _whole(number: object, what: str) -> int | None:
    if number is None:
        return None
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        raise RulesError(f"A {what} is a whole number, not {quoted(number)}.")
    return int(number.__index__())


def position(
    preset: str | HouseRules,
    hand: str | Iterable[Card | str],
    *,
    before: str | Iterable[Move | str] = (),
    scores: Iterable[int | None] | None = None,
    turned: Card | str | None = None,
    pot: int | None = None,
    **house_rules: Value,
) -> View:
    """The view of the seat that holds `hand`, and speaks after the moves in `before`.

    Those start at the dealer's left, and another's draw is its count: `draw 2`. The view is seat
    0's, so `scores` starts with its own. `preset` may also be a game's `rules`, or a link to some.
    """
    if isinstance(preset, str) and rules_link.is_link(preset):
        preset = rules_link.read_link(preset).rules
    rules = preset if isinstance(preset, HouseRules) else preset_rules(preset)
    if isinstance(scores, str) or not isinstance(scores, Iterable | None):
        raise RulesError(f"The scores are a list, your own first, not {quoted(scores)}.")
    question = Question(
        NamedGame(rules.changed(house_rules)),
        read_cards(hand),
        read_moves(before),
        turned if isinstance(turned, Card | None) else Card.parse(turned),
        () if scores is None else tuple(_whole(one, "score") for one in islice(scores, DECK_SIZE)),
        _whole(pot, "pot"),
    )
    return question.posed().view
