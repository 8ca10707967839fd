"""Pictures of the rules. The engine works out what they show, under the rules in force."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from cajun_cards.engine.cards import Card, Suit, mask_of
from cajun_cards.engine.errors import listed

Look = Literal["plain", "lifted", "dimmed"]
Beaters = Callable[[int, int], int]

_RANK_WORDS = {11: "jack", 12: "queen", 13: "king", 14: "ace"}


class Shown(NamedTuple):
    """A card in a picture."""

    card: Card | None
    """None is a card face down."""
    look: Look = "plain"
    note: str = ""

    @property
    def spoken(self) -> str:
        if self.card is None:
            return "a card face down"
        return f"{rank_word(self.card)} of {self.card.suit.word}"


class Row(NamedTuple):
    """Cards side by side, under a label."""

    label: str
    cards: tuple[Shown, ...]


class Outcome(NamedTuple):
    """What one side took, and what came of it."""

    took: str
    amount: str
    result: str


class Figure(NamedTuple):
    """One picture, of cards or of sums."""

    caption: str
    rows: tuple[Row, ...] = ()
    outcomes: tuple[Outcome, ...] = ()

    def naming(self, trump: Suit) -> "Figure":
        """The figure with trump named in its caption, for showing alone."""
        return self._replace(caption=f"{trump.word.capitalize()} are trump. {self.caption}")


def parse(cards: str) -> list[Card]:
    return [Card.parse(card) for card in cards.split()]


def mask(cards: str) -> int:
    return mask_of(parse(cards))


def rank_word(card: Card) -> str:
    return _RANK_WORDS.get(card.rank, str(card.rank))


def row(
    label: str,
    cards: str,
    *,
    lifted: int = 0,
    dimmed: int = 0,
    notes: Mapping[str, str] | None = None,
) -> Row:
    """Cards side by side. `lifted` and `dimmed` are masks, and `notes` go under the cards."""

    def shown(card: Card) -> Shown:
        bit = 1 << card.index
        look: Look = "lifted" if lifted & bit else "dimmed" if dimmed & bit else "plain"
        return Shown(card, look, (notes or {}).get(str(card), ""))

    return Row(label, tuple(map(shown, parse(cards))))


def face_down(label: str, count: int) -> Row:
    return Row(label, (Shown(None),) * count)


def winner(trick: str, trump: int, beaters: Beaters) -> Card:
    best, *others = parse(trick)
    for card in others:
        if beaters(best.index, trump) >> card.index & 1:
            best = card
    return best


def trick_row(label: str, trick: str, best: Card) -> Row:
    notes = {trick.split()[0]: "led", str(best): "wins"}
    return row(label, trick, lifted=mask_of([best]), notes=notes)


def choice(situation: str, trick: str, hand: str, legal: int) -> Figure:
    """Which cards of a hand may be played to a trick."""
    allowed = [card.symbol for card in parse(hand) if legal >> card.index & 1]
    if legal == mask(hand):
        verdict = "You may play any card."
    else:
        verdict = f"You {'may' if allowed[1:] else 'must'} play the {listed(allowed, 'or')}."
    held = row("Your hand", hand, lifted=legal, dimmed=~legal)
    return Figure(f"{situation} {verdict}", (row("Led", trick), held) if trick else (held,))
