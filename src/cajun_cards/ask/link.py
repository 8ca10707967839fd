"""A question as a link. It holds all that was said, and the rules, so any server can read it.

The path has the format's number. The query has the question, and then a rules link's.
"""

import re
from collections.abc import Iterable
from urllib.parse import parse_qsl, urlencode

from cajun_cards.ask.calls import parse_move
from cajun_cards.ask.question import Question, read_cards, read_moves
from cajun_cards.engine.cards import Card
from cajun_cards.engine.errors import CardsError, RulesError, quoted
from cajun_cards.engine.moves import Move
from cajun_cards.text import rules_link

FORMAT = "1"
PATH = f"/ask/{FORMAT}"
FIELDS = ("cards", "turned", "said", "score", "pot", "did")
"""No house rule may have one of these names."""

_UNKNOWN = "x"
_IN_TEXT = re.compile(r"/ask/(\d+)\?(\S*)")
_MOVE = re.compile(r"(bid|trump|draw|bury|)(.*)", re.DOTALL)
_NUMBER = re.compile(r"-?[0-9]{1,13}")

Fields = list[tuple[str, str]]


def fields_of(question: Question) -> Fields:
    scores = question.scores if any(one is not None for one in question.scores) else ()
    values = (
        "".join(map(str, question.cards)),
        str(question.turned or ""),
        ".".join(map(_spelled, question.said)),
        ".".join(_UNKNOWN if one is None else str(one) for one in scores),
        "" if question.pot is None else str(question.pot),
        _spelled(question.did) if question.did else "",
    )
    own = [(name, value) for name, value in zip(FIELDS, values, strict=True) if value]
    return own + parse_qsl(rules_link.query_of(question.game))


def path_of(question: Question) -> str:
    return f"{PATH}?{urlencode(fields_of(question))}"


def read_query(query: str) -> Question:
    """The question in a query. A form may give its cards, or its scores, a field each."""
    if len(query) > rules_link.LONGEST_LINK:
        raise RulesError(f"That link is too long: the limit is {rules_link.LONGEST_LINK:,}.")
    pairs = parse_qsl(query, keep_blank_values=True)
    game = rules_link.read_query(urlencode([pair for pair in pairs if pair[0] not in FIELDS]))
    cards, turned, said, score, pot, did = (
        [value for name, value in pairs if name == field] for field in FIELDS
    )
    return Question(
        game,
        read_cards(_cards("".join(cards))),
        read_moves(map(_move, filter(None, ".".join(said).split(".")))),
        Card.parse(turned[-1]) if turned else None,
        read_numbers(score if len(score) != 1 else score[0].split("."), "score"),
        read_numbers(pot[-1:] or [""], "pot")[0],
        _move("".join(did)) if did else None,
    )


def read(number: str, query: str) -> Question:
    if number != FORMAT:
        raise RulesError("That link is from a newer Cajun Cards. Update to open it.")
    return read_query(query)


def question_in(text: str) -> Question | None:
    """The question in a link to any server or pocket, if the text has one. Nothing is fetched."""
    found = _IN_TEXT.search(text)
    return read(*found.groups()) if found else None


def read_numbers(typed: Iterable[str], what: str) -> tuple[int | None, ...]:
    """Scores as they were typed, with None for one that is not known."""
    words = [word.strip().replace("−", "-") for word in typed]
    for word in words:
        if word not in ("", "?", _UNKNOWN) and not _NUMBER.fullmatch(word):
            raise CardsError(f"A {what} is a whole number, not {quoted(word)}.")
    return tuple(int(word) if _NUMBER.fullmatch(word) else None for word in words)


def _spelled(move: Move) -> str:
    return str(move).replace(" ", "").replace("?", _UNKNOWN)


def _move(word: str) -> Move:
    found = _MOVE.fullmatch(word)
    assert found is not None
    verb, rest = found.groups()
    if verb == "draw":
        rest = "?" if rest == _UNKNOWN else " ".join(_cards(rest))
    return parse_move(f"{verb} {rest}".strip())


def _cards(run: str) -> list[str]:
    return [run[at : at + 2] for at in range(0, len(run), 2)]
