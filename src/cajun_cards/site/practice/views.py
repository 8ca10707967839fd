"""The practice pages. A position is drawn from its player's view alone."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlencode

from cajun_cards.book.hands import StoredHand
from cajun_cards.engine.errors import CardsError
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.practice.kinds import DRILLS
from cajun_cards.site.common.forms import Form
from cajun_cards.site.common.rendering import message_page, render
from cajun_cards.site.people.queries import Counts
from cajun_cards.site.review.board import Board, faces_of, seen_in
from cajun_cards.table.frames.choice import choice
from cajun_cards.text.card_order import arranged, laid_down
from cajun_cards.text.knowledge import knowledge
from cajun_cards.text.move_text import cards_in, done, to_do
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.narration import counted
from cajun_cards.text.per_game import summary_of
from cajun_cards.text.rule_sheet import rule_sheet
from cajun_cards.text.rules_link import PATH, query_of

if TYPE_CHECKING:
    from cajun_cards.coach.grades import Decision


class Asked(NamedTuple):
    """A position, and where its answer goes."""

    position: StoredHand
    path: str
    which: Mapping[str, str]
    """The fields that name it."""
    fields: Mapping[str, str]
    """Those that ask for another."""
    is_own: bool = False
    """Whether its last move is one that the player made, so that an answer counts."""
    faces: Mapping[str, str] | None = None


def practice_page(count: Counts, games: Iterable[NamedGame]) -> str:
    drills = [
        (
            game.title,
            [(ask, _drill_path(game, kind)) for kind, ask in DRILLS[game.rules.game].items()],
        )
        for game in games
    ]
    return render("practice/practice.html", count=count, drills=drills, counted=counted)


def _drill_path(game: NamedGame, kind: str) -> str:
    return f"/practice/drill?{urlencode({'rules': query_of(game), 'kind': kind})}"


def mistakes_part(count: Counts) -> str:
    return render("practice/mistakes.html", count=count, counted=counted)


def waiting_page(text: str) -> str:
    return message_page("One moment", text, ("Try again", ""))


def step_in(form: Form, view: View) -> tuple[Move, ...]:
    """The moves that are named, or else the draw or the keeps of the cards that are ticked."""
    ticked = [str(card) for card in view.on_offer or view.hand if f"lift {card}" in form]
    named, count = form.get("move", ""), view.moves_in_step
    if not view.on_offer:
        texts = [" ".join([named, *ticked])]
    else:
        texts = named.split(",", count) if named else [f"keep {card}" for card in ticked]
    step = tuple(dict.fromkeys(map(Move.parse, texts)))
    if len(step) != count:
        raise CardsError(f"Lift {counted(count, 'card')} to keep.")
    if any(move not in view.legal_moves for move in step):
        most = choice(view).get("most")
        too_many = most is not None and len(ticked) > most
        raise CardsError(f"You may throw at most {most}." if too_many else "Choose one of these.")
    return step


def _position(asked: Asked) -> dict[str, object]:
    view = asked.position.last_view()
    narrator = asked.position.narrator(view.seat)
    names, scores = asked.position.names, zip(narrator.sides, view.balances, strict=True)
    sheet = rule_sheet(view.rules).values()
    return {
        "asked": asked,
        "title": asked.position.title,
        "rules": query_of(NamedGame(view.rules)),
        "rules_path": PATH,
        "in_brief": summary_of(view.rules),
        "house_rules": [one.text for part in sheet for one in part if one.unusual],
        "shown": Board.of(seen_in(view, narrator), narrator, faces_of(names, asked.faces)),
        "score": ", ".join(f"{side} {score:,}".replace(" -", " −") for side, score in scores),
        "knew": knowledge(view, narrator),
        "held": [str(card) for card in (arranged(view.on_offer, view) or laid_down(view))],
        "kept": [str(card) for card in arranged(view.hand, view) if view.on_offer],
        "choice": choice(view),
    }


def question_page(asked: Asked, error: str = "") -> str:
    return render("practice/question.html", error=error, **_position(asked))


def answer_page(asked: Asked, decision: "Decision") -> str:
    advice, earlier = decision.advice, asked.position.last_step()
    return render(
        "practice/answer.html",
        decision=decision,
        chose=done(*decision.moves),
        earlier=done(*earlier) if asked.is_own else "",
        deed=to_do(advice.moves),
        best=[str(card) for card in cards_in(advice.moves)],
        another=f"{asked.path}?{urlencode(asked.fields)}".rstrip("?"),
        **_position(asked),
    )
