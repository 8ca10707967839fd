"""Events as sentences, for one listener."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from cajun_cards.engine.cards import Card
from cajun_cards.engine.errors import listed
from cajun_cards.engine.events import (
    Dealt,
    Drew,
    Ending,
    Event,
    GameOver,
    HandEnded,
    HandStarted,
    Passed,
    Played,
    Received,
    Threw,
    TrickWon,
    TrumpNamed,
)
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.registry import variant_of

E = TypeVar("E", bound=Event)

_ENDINGS: dict[Ending, str] = {
    "stopped": "The game was stopped.",
    "hands": "That was the last hand.",
    "target": "That reaches the winning score.",
    "first_broke": "Someone is broke, so the game is over.",
    "doubled": "Someone has doubled their chips, so the game is over.",
    "last_standing": "Too few have chips to go on.",
}


def counted(number: int, noun: str) -> str:
    """A number of things: "1 chip", "2 chips"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def duration(seconds: float) -> str:
    """A wait: "30 seconds", "2 minutes"."""
    if seconds < 60:
        return counted(round(seconds), "second")
    return counted(round(seconds / 60), "minute")


def signed(number: int) -> str:
    """A gain or a loss: "+7", "−7", "0"."""
    return f"{number:+,}".replace("-", "−") if number else "0"


def figure(number: int) -> str:
    """A score: "1,200", "−7"."""
    return f"{number:,}".replace("-", "−")


def sentences(*parts: str) -> str:
    """Sentences in a row, without those that are empty."""
    return " ".join(filter(None, parts))


def symbols(cards: Iterable[Card]) -> str:
    return " ".join(card.symbol for card in cards)


@dataclass(frozen=True)
class Narrator:
    """Tells events in the past tense, in which "You" and a name take the same verb."""

    narration: "Narration"
    rules: HouseRules
    names: Sequence[str]
    you: int | None = None
    team_names: Sequence[str] = ()
    """A team with no name here goes by its players'."""
    title: str = ""
    """What the family calls the game, if it has a name of its own."""

    def who(self, seat: int) -> str:
        """A seat's name, to begin a sentence."""
        return "You" if seat == self.you else self.names[seat]

    def group(self, seats: Iterable[int]) -> str:
        """Several seats' names, to begin a sentence."""
        return listed(map(self.who, sorted(seats, key=lambda seat: seat != self.you)))

    def team(self, team: int) -> str:
        if team < len(self.team_names) and self.team_names[team]:
            return self.team_names[team]
        return self.group(variant_of(self.rules).sides(len(self.names))[team])

    @property
    def sides(self) -> tuple[str, ...]:
        """Whose each score is: the teams, or where there are none, the seats."""
        if teams := variant_of(self.rules).teams:
            return tuple(map(self.team, range(teams)))
        return tuple(map(self.who, range(len(self.names))))

    def tell(self, event: Event) -> str:
        """One event in words: empty if it is not worth a line."""
        say = self.narration.sentences.get(type(event))
        return say(self, event) if say else ""

    def story(self, events: Iterable[Event]) -> list[str]:
        """A run of events in words, a line for each that is worth one."""
        return self.narration.story(self, events)

    def ending(self, over: GameOver, last: HandEnded | None) -> str:
        """Why the game ended, after the hand whose line is `last`, and who won."""
        why = self.narration.why_over(self, over, last)
        return f"{why} {self.verdict(over.winners)}"

    def verdict(self, winners: Sequence[int]) -> str:
        """Who won the game."""
        variant = variant_of(self.rules)
        if len(winners) == len(self.names):
            return "It is a tie."
        if variant.teams:
            return f"{self.team(variant.side_of(winners[0]))} won!"
        return f"{self.group(winners)} {'won' if len(winners) == 1 else 'shared the win'}!"


Sentences = Mapping[type[Event], Callable[[Narrator, Any], str]]


def sentence(kind: type[E], say: Callable[[Narrator, E], str]) -> Sentences:
    """One entry of `Narration.sentences`, in a form whose types can be checked."""
    return {kind: say}


def _drew(n: Narrator, event: Drew) -> str:
    return (
        f"{n.who(event.seat)} drew {counted(event.count, 'card') if event.count else 'no cards'}."
    )


class Narration:
    """How events are told: those that every game shares, to which each game adds its own."""

    sentences: ClassVar[Sentences] = {
        **sentence(HandStarted, lambda n, e: f"Hand {e.number}: {n.who(e.dealer)} dealt."),
        **sentence(Dealt, lambda n, e: f"{n.who(e.seat)} got {symbols(e.cards)}."),
        **sentence(Passed, lambda n, e: f"{n.who(e.seat)} passed."),
        **sentence(TrumpNamed, lambda n, e: f"{n.who(e.seat)} named {e.suit.word} as trump."),
        **sentence(Threw, lambda n, e: f"{n.who(e.seat)} threw in {symbols(e.cards)}."),
        **sentence(Drew, _drew),
        **sentence(Received, lambda n, e: f"{n.who(e.seat)} picked up {symbols(e.cards)}."),
        **sentence(Played, lambda n, e: f"{n.who(e.seat)} played the {e.card.symbol}."),
        **sentence(
            TrickWon, lambda n, e: f"{n.who(e.seat)} won the trick with the {e.card.symbol}."
        ),
        **sentence(GameOver, lambda n, e: n.ending(e, None)),
    }
    """By the event's own class."""
    said_aloud: ClassVar[tuple[type[Event], ...]] = (Passed,)
    """What the whole table hears, other than draws and cards played."""
    face_up: ClassVar[tuple[type[Any], ...]] = ()
    """The events whose `card` is turned face up without being played."""

    def story(self, narrator: Narrator, events: Iterable[Event]) -> list[str]:
        return [line for line in map(narrator.tell, events) if line]

    def why_over(self, narrator: Narrator, over: GameOver, last: HandEnded | None) -> str:
        return _ENDINGS[over.reason]
