"""Events as sentences, for one listener."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cajun_cards.engine import events as shared
from cajun_cards.engine.cards import Card
from cajun_cards.engine.errors import listed
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.bourre import events as bourre
from cajun_cards.games.pedro import events as pedro
from cajun_cards.games.pedro.scoring import team_of

_ENDINGS: dict[shared.Ending, str] = {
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


def signed(number: int) -> str:
    """A gain or a loss: "+7", "−7", "0"."""
    return f"{number:+,}".replace("-", "−") if number else "0"


def symbols(cards: Iterable[Card]) -> str:
    return " ".join(card.symbol for card in cards)


@dataclass(frozen=True)
class Narrator:
    """Tells events in the past tense, in which "You" and a name take the same verb."""

    rules: HouseRules
    names: Sequence[str]
    you: int | None = None
    team_names: Sequence[str] = ("", "")

    def who(self, seat: int) -> str:
        """A seat's name, to begin a sentence."""
        return "You" if seat == self.you else self.names[seat]

    def group(self, seats: Iterable[int]) -> str:
        """Several seats' names, to begin a sentence."""
        return listed(map(self.who, sorted(seats, key=lambda seat: seat != self.you)))

    def team(self, team: int) -> str:
        return self.team_names[team] or self.group((team, team + 2))

    @property
    def sides(self) -> tuple[str, ...]:
        """Whose each score is: the teams in Pedro, and the seats in Bourré."""
        if self.rules.game == "pedro":
            return self.team(0), self.team(1)
        return tuple(map(self.who, range(len(self.names))))

    def tell(self, event: shared.Event) -> str:
        """One event in words: empty if it is not worth a line."""
        return self._cards(event) or self._bourre(event) or self._chips(event) or self._pedro(event)

    def story(self, events: Iterable[shared.Event]) -> list[str]:
        """A run of events in words, with the antes gathered into one line."""
        lines: list[str] = []
        antes: list[bourre.Anted] = []
        for event in events:
            if isinstance(event, bourre.Anted) and event.chips == getattr(self.rules, "ante", 0):
                antes.append(event)
                continue
            if antes and not isinstance(event, bourre.Anted | bourre.AnteWaived):
                total = counted(sum(ante.chips for ante in antes), "chip")
                lines.append(f"The antes put {total} in the pot.")
                antes = []
            if line := self.tell(event):
                lines.append(line)
        return lines

    def _cards(self, event: shared.Event) -> str:
        match event:
            case shared.Played(seat, card):
                return f"{self.who(seat)} played the {card.symbol}."
            case shared.HandStarted(number, dealer):
                return f"Hand {number}: {self.who(dealer)} dealt."
            case shared.Dealt(seat, cards):
                return f"{self.who(seat)} got {symbols(cards)}."
            case shared.Passed(seat):
                return f"{self.who(seat)} passed."
            case shared.Threw(seat, cards):
                return f"{self.who(seat)} threw in {symbols(cards)}."
            case shared.Drew(seat, count):
                return f"{self.who(seat)} drew {counted(count, 'card') if count else 'no cards'}."
            case shared.Received(seat, cards):
                return f"{self.who(seat)} picked up {symbols(cards)}."
            case shared.TrickWon(seat):
                return f"{self.who(seat)} won the trick with the {event.card.symbol}."
            case shared.GameOver(winners, reason):
                return f"{_ENDINGS[reason]} {self.verdict(winners)}"
        return ""

    def verdict(self, winners: Sequence[int]) -> str:
        """Who won the game."""
        if len(winners) == len(self.names):
            return "It is a tie."
        if self.rules.game == "pedro":
            return f"{self.team(team_of(winners[0]))} won!"
        return f"{self.group(winners)} {'won' if len(winners) == 1 else 'shared the win'}!"

    def _bourre(self, event: shared.Event) -> str:
        match event:
            case bourre.TrumpTurned(card, None):
                return f"The {card.symbol} was turned up: {card.suit.word} are trump."
            case bourre.TrumpTurned(card, int(seat)):
                return f"{self.who(seat)} turned up the {card.symbol}: {card.suit.word} are trump."
            case bourre.BoughtWidow(seat, chips):
                price = f" for {counted(chips, 'chip')}" if chips else ""
                return f"{self.who(seat)} bought the widow{price}."
            case bourre.Stayed(seat, chips):
                fee = f", and paid {counted(chips, 'chip')}" if chips else ""
                return f"{self.who(seat)} stayed{fee}."
            case bourre.Reshuffled():
                return "The stock ran out, so the muck was shuffled to make a new one."
            case bourre.Settled(waivers=waivers) if waivers:
                return f"{self.group(waivers)} will skip the next ante."
        return ""

    def _chips(self, event: shared.Event) -> str:
        match event:
            case bourre.Anted(seat, chips):
                return f"{self.who(seat)} anted {counted(chips, 'chip')}."
            case bourre.AnteWaived(seat):
                return f"{self.who(seat)} skipped the ante."
            case bourre.TookPot(seat, chips, None):
                return f"{self.who(seat)} stayed alone, and took {counted(chips, 'chip')}."
            case bourre.TookPot(seat, chips, int(tricks)):
                won = counted(chips, "chip")
                return f"{self.who(seat)} took {won} with {counted(tricks, 'trick')}."
            case bourre.PotCarried(chips, ()):
                return f"The pot carries over, with {counted(chips, 'chip')} in it."
            case bourre.PotCarried(chips, tied):
                return f"{self.group(tied)} tied, so the pot of {chips:,} carries over."
            case bourre.WentBourre(seat, 0, owed):
                return (
                    f"{self.who(seat)} went bourré{', with no chips left to pay' if owed else ''}."
                )
            case bourre.WentBourre(seat, chips, owed):
                short = f" of the {owed:,} owed" if chips < owed else ""
                return f"{self.who(seat)} went bourré, and paid {counted(chips, 'chip')}{short}."
            case bourre.SharedPot(seat, chips):
                return f"{self.who(seat)} got {counted(chips, 'chip')} from the last pot."
        return ""

    def _pedro(self, event: shared.Event) -> str:
        match event:
            case pedro.BidMade(seat, bid, forced):
                return f"{self.who(seat)} {'had to bid, and ' if forced else ''}bid {bid.label}."
            case pedro.TrumpNamed(seat, suit):
                return f"{self.who(seat)} named {suit.word} as trump."
            case pedro.Kept(seat, card):
                return f"{self.who(seat)} kept the {card.symbol}."
            case pedro.MadeSix(seat):
                return f"{self.who(seat)} made six."
            case pedro.Buried(seat, card):
                return f"{self.who(seat)} buried the {card.symbol}."
            case pedro.PointsTaken(team, card, points):
                return f"{self.team(team)} scored {points} for the {card.symbol}."
            case pedro.Scored(bidder=bidder, bid=bid):
                team = team_of(bidder)
                outcome = "made it" if event.made else "went set"
                return (
                    f"{self.team(team)} bid {bid.label}, took {event.points[team]}, and {outcome}."
                )
        return ""
