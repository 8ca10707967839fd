"""Writing a record, laid out for a person to read."""

import json

from cajun_cards.engine.cards import deck_text
from cajun_cards.engine.errors import RecordError
from cajun_cards.engine.game import Game, HandLog
from cajun_cards.engine.variant import Variant
from cajun_cards.records.schema import FORMAT, MOST_FIELDS

_json = json.JSONEncoder(ensure_ascii=False).encode


def dumps(game: Game, *, finished_only: bool = False) -> str:
    """The game's record, as JSON, at any point.

    A full record shows every card of a live hand. `finished_only` leaves that hand out, which
    makes the record safe to show to the players.
    """
    if len(game.notes) > MOST_FIELDS:  # or a sound save would be replaced by one that cannot open
        raise RecordError(f"A record can hold {MOST_FIELDS} notes, not {len(game.notes)}.")
    hands = [
        _hand(hand, game.variant)
        for hand in game.history()
        if hand.result is not None or not finished_only
    ]
    rules = {name: _json(value) for name, value in game.rules}
    fields = {
        "format": _json(FORMAT),
        "game": _json(game.rules.game),
        "rules": _object(rules, depth=1),
        "names": _json(game.names),
        "first_dealer": _json(game.first_dealer),
        "stopped": _json(game.stopped),
        **({"notes": _json(game.notes)} if game.notes else {}),
        "hands": _block("[", hands, "]", depth=1),
    }
    return _object(fields, depth=0) + "\n"


def _hand(hand: HandLog, variant: Variant) -> str:
    fields = {"deck": _json(deck_text(hand.decks.deck))}
    if hand.decks.reshuffle is not None:
        fields["reshuffle"] = _json(deck_text(hand.decks.reshuffle))
    if variant.can_sit_out:
        fields["sitting_out"] = _json(hand.opening.sitting_out)
    fields["moves"] = _json([str(move) for move in hand.moves])
    return _object(fields, depth=2)


def _object(fields: dict[str, str], depth: int) -> str:
    return _block("{", [f'"{name}": {text}' for name, text in fields.items()], "}", depth)


def _block(opening: str, lines: list[str], closing: str, depth: int) -> str:
    if not lines:
        return opening + closing
    indent = "\n" + "  " * depth
    return f"{opening}{indent}  " + f",{indent}  ".join(lines) + indent + closing
