"""Events, a hand's result and the score sheet, in words for one viewer."""

from cajun_cards.engine.events import Event, GameOver, Played
from cajun_cards.engine.game import Game
from cajun_cards.engine.view import View
from cajun_cards.games.registry import variant_of
from cajun_cards.table.frames.types import Happening, Result, SheetLine
from cajun_cards.text import results
from cajun_cards.text.narration import Narrator
from cajun_cards.text.per_game import result_of, sheet_line


def happening(event: Event, narrator: Narrator, game: Game) -> Happening:
    over = isinstance(event, GameOver)
    text = results.ending_of(game.view(None), narrator) if over else narrator.tell(event)
    told: Happening = {"kind": event.kind, "text": text}
    if isinstance(event, Played):
        told["seat"], told["card"] = event.seat, str(event.card)
    elif moved := results.chips_moved(event):
        told["seat"], _, told["chips"] = moved
    elif hasattr(event, "seat"):
        told["seat"] = event.seat
        if hasattr(event, "count"):
            told["count"] = event.count
    return told


def result(view: View, narrator: Narrator) -> Result | None:
    outcome = result_of(view, narrator)
    if outcome is None:
        return None
    over = next((one for one in view.events if isinstance(one, GameOver)), None)
    winners = [] if over is None else list(over.winners)
    winning_sides = set(map(variant_of(view.rules).side_of, winners))
    ending = results.ending_of(view, narrator)
    return {
        "lines": list(outcome.lines),
        "over": None if over is None else {"text": ending, "winners": winners},
        "rows": [
            {
                "side": row.side,
                "name": row.name,
                "outcome": row.outcome,
                "bad": row.bad,
                "winner": row.side in winning_sides,
                "cards": None if row.cards is None else [str(card) for card in row.cards],
                "amounts": [{"label": label, "amount": amount} for label, amount in row.amounts],
                "before": row.before,
                "after": row.after,
            }
            for row in outcome.rows
        ],
    }


def sheet(game: Game, kept: int, narrator: Narrator) -> list[SheetLine]:
    """The lines after the first `kept` hands', down to any share-out."""
    lines = [sheet_line(line, narrator) for line in game.sheet_from(kept)]
    return [_sheet_line(line) for line in (*lines, results.share_out_of(game)) if line]


def _sheet_line(line: results.SheetLine) -> SheetLine:
    return {
        "number": line.number,
        "note": line.note,
        "cells": [
            {"score": cell.score, "change": cell.change, "bad": cell.mark if cell.bad else ""}
            for cell in line.cells
        ],
    }
