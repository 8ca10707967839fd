"""What bad input raises. Every message is fit to show a player."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches


class CardsError(ValueError):
    """The base of every error that bad input raises."""


class NotationError(CardsError):
    """Text that is not a card or a move."""


class RulesError(CardsError):
    """An unknown or impossible preset, house rule, name, level or seat."""


class ClashError(RulesError):
    """House rules that are each allowed, but not together."""

    reason: str
    """Why, as a sentence that names no setting."""
    rules: tuple[str, ...]
    """The names of the house rules involved. Changing any one of them can end the clash."""
    remedies: Mapping[str, bool | int | str | None]
    """For each of them, a setting that would."""


class IllegalMoveError(CardsError):
    """A well-formed move, deal, undo or end that the rules refuse just now."""


class RecordError(CardsError):
    """A record that cannot be read."""


def quoted(value: object) -> str:
    """Bad input as a message may repeat it: short, and with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "so long a number"  # repr() itself refuses the very longest
    if isinstance(value, str):
        return repr(value if len(value) <= 40 else value[:39] + "…")
    try:
        text = repr(value)
    except ValueError:  # such a number, inside a list
        return "so long a value"
    return text if len(text) <= 40 else text[:39] + "…"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """Words as a phrase: "a, b and c"."""
    *most, last = words
    return f"{', '.join(most)} {joiner} {last}" if most else last


def unknown(what: str, given: object, known: Iterable[str]) -> RulesError:
    """The error for a name that is not among `known`."""
    names = list(known)
    close = get_close_matches(given[:40].lower(), names, n=1) if isinstance(given, str) else []
    guess = f" Did you mean {close[0]}?" if close else ""
    return RulesError(
        f"There is no {what} called {quoted(given)}.{guess} Choose from {listed(names, 'or')}."
    )
