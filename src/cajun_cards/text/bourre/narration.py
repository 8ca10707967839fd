"""Bourré's events as sentences."""

from collections.abc import Iterable
from typing import ClassVar

from cajun_cards.engine.events import Event, Passed, TrumpNamed
from cajun_cards.games.bourre.events import (
    Anted,
    AnteWaived,
    BoughtWidow,
    PotCarried,
    Rebought,
    Reshuffled,
    Settled,
    SharedPot,
    Stayed,
    TookPot,
    TrumpTurned,
    WentBourre,
)
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.text.narration import Narration, Narrator, Sentences, counted, sentence

_RESHUFFLED = "The stock ran out, so the muck was shuffled to make a new one."


def _chips(number: int) -> str:
    return counted(number, "chip")


def _rebought(n: Narrator, event: Rebought) -> str:
    return f"{n.who(event.seat)} ran out, and took {_chips(event.chips)} on credit."


def _anted(n: Narrator, event: Anted) -> str:
    assert isinstance(n.rules, BourreRules)
    whose = " for the table" if n.rules.dealer_antes else ""
    return f"{n.who(event.seat)} anted {_chips(event.chips)}{whose}."


def _turned(n: Narrator, event: TrumpTurned) -> str:
    card = event.card
    if event.seat is None:
        return f"The {card.symbol} was turned up: {card.suit.word} are trump."
    return f"{n.who(event.seat)} turned up the {card.symbol}: {card.suit.word} are trump."


def _bought(n: Narrator, event: BoughtWidow) -> str:
    price = f" for {_chips(event.chips)}" if event.chips else ""
    return f"{n.who(event.seat)} bought the widow{price}."


def _stayed(n: Narrator, event: Stayed) -> str:
    fee = f", and paid {_chips(event.chips)}" if event.chips else ""
    return f"{n.who(event.seat)} stayed{fee}."


def _took_pot(n: Narrator, event: TookPot) -> str:
    if event.tricks is None:
        return f"{n.who(event.seat)} stayed alone, and took {_chips(event.chips)}."
    return f"{n.who(event.seat)} took {_chips(event.chips)} with {counted(event.tricks, 'trick')}."


def _carried(n: Narrator, event: PotCarried) -> str:
    if event.tied:
        return f"{n.group(event.tied)} tied, so the pot of {event.chips:,} carries over."
    return f"The pot carries over, with {_chips(event.chips)} in it."


def _went_bourre(n: Narrator, event: WentBourre) -> str:
    if not event.chips:
        return (
            f"{n.who(event.seat)} went bourré{', with no chips left to pay' if event.owed else ''}."
        )
    short = f" of the {event.owed:,} owed" if event.chips < event.owed else ""
    return f"{n.who(event.seat)} went bourré, and paid {_chips(event.chips)}{short}."


def _settled(n: Narrator, event: Settled) -> str:
    return f"{n.group(event.waivers)} will skip the next ante." if event.waivers else ""


class BourreNarration(Narration):
    """Bourré's narration, which adds the chips, the turned card and the widow."""

    sentences: ClassVar[Sentences] = {
        **Narration.sentences,
        **sentence(Rebought, _rebought),
        **sentence(Anted, _anted),
        **sentence(AnteWaived, lambda n, e: f"{n.who(e.seat)} skipped the ante."),
        **sentence(TrumpTurned, _turned),
        **sentence(BoughtWidow, _bought),
        **sentence(Stayed, _stayed),
        **sentence(Reshuffled, lambda n, e: _RESHUFFLED),
        **sentence(TookPot, _took_pot),
        **sentence(PotCarried, _carried),
        **sentence(WentBourre, _went_bourre),
        **sentence(Settled, _settled),
        **sentence(
            SharedPot, lambda n, e: f"{n.who(e.seat)} got {_chips(e.chips)} from the last pot."
        ),
    }
    said_aloud = (TrumpTurned, TrumpNamed, Passed, Stayed, BoughtWidow)
    face_up = (TrumpTurned,)

    def story(self, narrator: Narrator, events: Iterable[Event]) -> list[str]:
        """The antes that players paid in full for themselves are gathered into one line."""
        assert isinstance(narrator.rules, BourreRules)
        usual = None if narrator.rules.dealer_antes else narrator.rules.ante
        lines: list[str] = []
        antes: list[int] = []
        for event in events:
            if isinstance(event, Anted) and event.chips == usual:
                antes.append(event.chips)
                continue
            if antes and not isinstance(event, Anted | AnteWaived):
                lines.append(f"The antes put {_chips(sum(antes))} in the pot.")
                antes = []
            if line := narrator.tell(event):
                lines.append(line)
        return lines
