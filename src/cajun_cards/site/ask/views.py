"""The pages of a question. They show what the asker said, and never a card that was filled in."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from cajun_cards.ask import link
from cajun_cards.ask.calls import DrawOf, told
from cajun_cards.ask.draft import Draft, Step
from cajun_cards.ask.question import Position, Question, is_known, who
from cajun_cards.engine.cards import CARDS, Card
from cajun_cards.engine.moves import PASS, Bid, Move, NameTrump
from cajun_cards.games.registry import PRESETS, variant_of
from cajun_cards.site.ask.tasks import Row
from cajun_cards.site.common.game_order import GAMES_IN_ORDER
from cajun_cards.site.common.invites import Invite
from cajun_cards.site.common.rendering import render
from cajun_cards.text import rules_link
from cajun_cards.text.card_order import BY_COLOR
from cajun_cards.text.illustrations import Shown
from cajun_cards.text.move_text import to_do
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.narration import counted

STEERING = ("about", "seat", "change")
"""The fields that a draft has, beside its question's."""

_SUITS = {suit: [card for card in reversed(CARDS) if card.suit is suit] for suit in BY_COLOR}
_PROMPTS = {
    "bid": "What did {} say?",
    "declare": "What did {} say?",
    "trump": "Which suit did {} name?",
    "draw": "How many did {} draw?",
}


class Seat(NamedTuple):
    """A player, and what they have said."""

    name: str
    said: list[str]
    is_you: bool
    is_next: bool


def _spoken(card: Card) -> str:
    return Shown(card).spoken


def _fields(draft: Draft) -> link.Fields:
    seat = [] if draft.place is None else [("seat", str(draft.place))]
    return [("about", draft.about), *seat, *link.fields_of(draft.question)]


def _path(draft: Draft) -> str:
    return f"/ask?{urlencode(_fields(draft))}"


def path_for(question: Question) -> str:
    """Where to ask about a game, with any scores from the dealer's left."""
    return f"/ask?{urlencode(link.fields_of(question))}"


def start_page(saved: Sequence[NamedGame]) -> str:
    """Each game's questions, by the rules last saved or else the usual, and then all others."""
    every = [*saved, *(NamedGame(preset.rules) for preset in PRESETS.values())]
    first = [next(game for game in every if game.rules.game == one.name) for one in GAMES_IN_ORDER]
    return _first_page(map(Question, first), [game for game in every if game not in first])


def topics_page(question: Question) -> str:
    return _first_page([question], [])


def _first_page(questions: Iterable[Question], others: list[NamedGame]) -> str:
    return render(
        "ask/start.html",
        games=[(one.game, {_path(to): to.asks for to in Draft.each_for(one)}) for one in questions],
        others={path_for(Question(game)): game for game in others},
    )


def _seats(draft: Draft) -> list[Seat]:
    calls, you = draft.question.calls, draft.place
    if you is None:
        return []
    seats = []
    for place in range(calls.rules.players):
        name = who(calls, place, you).removeprefix("Your ").removeprefix("The ").split()[0].title()
        said = [told(move) for at, move in calls.said if at == place and is_known(move)]
        dealt = ["dealt"] * (place == calls.dealer and name != "Dealer")
        seats.append(Seat(name, dealt + said, place == you, place == calls.turn.place))
    return seats


def _so_far(draft: Draft, held: Sequence[Card] = ()) -> dict[str, object]:
    """What every page shows of a question, and the ways to change it."""
    question, calls = draft.question, draft.question.calls
    changes = {"Cards": f"{_path(draft.but())}&change=cards", "Seat": _path(draft.seated(None))}
    if question.turned:
        changes["Turned card"] = _path(draft.but(turned=None))
    if question.said:
        changes["What was said"] = _path(draft.but(said=()))
    usual = calls.usual_scores(draft.place or 0)
    sides = ["Your team", "The other team"]
    if not variant_of(calls.rules).teams:
        places = [((draft.place or 0) + step) % len(usual) for step in range(len(usual))]
        sides = [who(calls, place, places[0]) for place in places]
    given = question.scores if len(question.scores) == len(usual) else [None] * len(usual)
    return {
        "question": question,
        "calls": calls,
        "about": draft.about,
        "held": held
        or [card for cards in _SUITS.values() for card in cards if card in question.cards],
        "seats": _seats(draft),
        "fields": _fields(draft),
        "changes": changes,
        "scores": list(zip(sides, given, usual, strict=True)),
        "rules": rules_link.query_of(question.game),
        "spoken": _spoken,
    }


def _label(move: Move) -> str:
    match move:
        case DrawOf(count):
            return "I don't remember" if count is None else str(count or "None")
        case Bid():
            return move.label
        case NameTrump(suit):
            return f"{suit.symbol}\ufe0e {suit.word.title()}"
    return to_do([move])


def _own_score(question: Question) -> str:
    score, unit = next(iter(question.scores), None), variant_of(question.game.rules).unit
    return "" if score is None else counted(score, unit).replace("-", "−")


def step_page(draft: Draft, step: Step, error: str = "") -> str:
    question, calls = draft.question, draft.question.calls
    context = _so_far(draft) | {"error": error, "suits": _SUITS, "needed": draft.cards_needed}
    if step == "seat":
        context["tables"] = {size: _path(one) for size, one in draft.tables().items()}
        seated = map(draft.seated, draft.places())
        context["places"] = [(one.place, _path(one), _own_score(one.question)) for one in seated]
        is_swappable = question.scores and variant_of(calls.rules).teams
        context["swapped"] = is_swappable and _path(draft.but(scores=question.scores[::-1]))
    elif step == "turned":
        assert draft.place is not None
        is_held = calls.holds_turned(draft.place)
        context["open"] = {card for card in CARDS if (card in question.cards) == is_held}
    elif step == "call":
        assert draft.place is not None
        place, phase = calls.turn
        context["prompt"] = _PROMPTS[phase].format(who(calls, place, draft.place).lower())
        context["options"] = {_path(draft.after(move)): _label(move) for move in draft.options()}
    return render(f"ask/{step}.html", **context)


def question_page(position: Position, invite: Invite | None) -> str:
    draft, question = Draft.of(position), position.question
    path = link.path_of(question)
    return render(
        "ask/question.html",
        position=position,
        path=path,
        verdict=path.replace("?", "/verdict?", 1),
        invite=invite,
        later={_path(one): one.asks for one in filter(None, [draft.following()])},
        **_so_far(draft, position.held),
    )


def waiting_part(text: str) -> str:
    return render("ask/waiting.html", text=text)


def verdict_part(position: Position, rows: list[Row]) -> str:
    """The answer and every choice, with the plainly poor ones folded away."""
    best, question = rows[0], position.question
    poor = [row for row in rows[2:] if row.rank == "worse"]
    poor = [row for row in poor if row.move not in (PASS, position.did)]
    poor = poor if len(poor) > 2 else []

    def place(row: Row) -> tuple[bool, bool, int]:
        """The move that was made, the coach's, and then bids up the ladder."""
        points = row.move.points if isinstance(row.move, Bid) else 0
        return row.move != position.did, row is not best, points

    in_order = sorted(rows, key=place)
    return render(
        "ask/verdict.html",
        position=position,
        best=best,
        made=next((row for row in rows if row.move == position.did), None),
        rows=[row for row in in_order if row not in poor],
        poor=[row for row in in_order if row in poor],
        headings=max((row.chances for row in rows), key=len),
        path_if=lambda move: link.path_of(replace(question, did=move)),
        fields=_fields(Draft.of(position).but()),
        spoken=_spoken,
    )
