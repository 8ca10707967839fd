"""A seat's view, as the browser draws it. Nothing here sees more than that view."""

from collections.abc import Sequence

from cajun_cards.engine.cards import Card
from cajun_cards.engine.events import Event, GameOver, HandEnded, Played
from cajun_cards.engine.view import View
from cajun_cards.games.bourre.events import Settled
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.scoring import points_in
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.table.frames.choice import Json
from cajun_cards.text.bourre.results import seat_outcome
from cajun_cards.text.card_order import laid_down
from cajun_cards.text.narration import Narrator
from cajun_cards.text.results import chips_moved, result_of


def cards(view: View) -> list[Json]:
    return [_held(card, view) for card in laid_down(view)]


def hand(view: View) -> Json:
    """What is on the table. A seat's own `cards` are not in it."""
    own = _bourre(view) if isinstance(view, BourreView) else _pedro(view)
    last = view.tricks[-1] if view.tricks else None
    places = [
        {"cards": size, "drawn": drawn, **place}
        for size, drawn, place in zip(view.hand_sizes, view.drawn, own.pop("places"), strict=True)
    ]
    return own | {
        "number": view.hand_number,
        "phase": view.phase,
        "dealer": view.dealer,
        "turn": view.turn,
        "trump": view.trump,
        "scores": view.scores,
        "places": places,
        "trick": _plays(view.trick),
        "winning": view.winning,
        "lastTrick": last and {"winner": last.seat, "plays": _plays(last.plays)},
    }


def _plays(plays: Sequence[Played]) -> list[Json]:
    return [{"seat": play.seat, "card": str(play.card)} for play in plays]


def _held(card: Card, view: View) -> Json:
    points = 0
    if isinstance(view, PedroView) and view.trump is not None:
        points = points_in(1 << card.index, view.trump.number)
    return {"card": str(card), "trump": view.is_trump(card), "points": points}


def _bourre(view: BourreView) -> Json:
    def status(seat: int) -> str:
        if seat not in view.dealt_in:
            return "sitting out" if view.scores[seat] else "broke"
        return "in" if seat in view.stayed else "passed" if seat in view.passed else ""

    broke = next((one.broke for one in reversed(view.events) if isinstance(one, Settled)), ())
    return {
        "pot": view.pot,
        "penalty": view.penalty,
        "turned": view.turned and str(view.turned),
        "widow": view.widow_for_sale,
        "places": [
            {"status": status(seat), "tricks": tricks, "broke": seat in broke}
            for seat, tricks in enumerate(view.tricks_won)
        ],
    }


def _pedro(view: View) -> Json:
    assert isinstance(view, PedroView)
    said = {seat: "passed" if bid is None else f"bid {bid.label}" for seat, bid in view.bids}
    return {
        "bid": view.bid and view.bid.label,
        "bidder": view.bidder,
        "points": view.points,
        "buried": [str(card) for card in view.buried],
        "places": [{"status": said.get(seat, "")} for seat in range(view.rules.players)],
    }


def event(happened: Event, narrator: Narrator) -> Json:
    """An event's words, and as much as its animation needs."""
    told = {"kind": happened.kind, "text": narrator.tell(happened)}
    if isinstance(happened, Played):
        return told | {"seat": happened.seat, "card": str(happened.card)}
    if moved := chips_moved(happened):
        return told | {"seat": moved[0], "chips": moved[2]}
    return told | {
        name: getattr(happened, name) for name in ("seat", "count") if hasattr(happened, name)
    }


def result(view: View, narrator: Narrator) -> Json | None:
    outcome = result_of(view, narrator)
    if outcome is None:
        return None
    over = next((one for one in view.events if isinstance(one, GameOver)), None)
    return {
        "lines": outcome.lines,
        "over": over and {"text": narrator.tell(over), "winners": over.winners},
        "rows": [
            {
                "side": row.side,
                "name": row.name,
                "outcome": row.outcome,
                "cards": [str(card) for card in row.cards or ()],
                "working": row.working,
                "before": row.before,
                "after": row.after,
            }
            for row in outcome.rows
        ],
    }


def sheet(lines: Sequence[HandEnded], narrator: Narrator) -> list[Json]:
    return [_line(line, narrator) for line in lines]


def _line(line: HandEnded, narrator: Narrator) -> Json:
    if isinstance(line, Scored):
        note = f"{narrator.who(line.bidder)} bid {line.bid.label}: {'made' if line.made else 'set'}"
        marks = ["", ""]
    else:
        assert isinstance(line, Settled)
        note = f"Pot {line.pot:,}"
        marks = [seat_outcome(seat, line) for seat in range(len(line.scores))]
    cells = [
        {"score": score, "change": change, "mark": mark}
        for score, change, mark in zip(line.scores, line.changes, marks, strict=True)
    ]
    return {"number": line.number, "note": note, "cells": cells}
