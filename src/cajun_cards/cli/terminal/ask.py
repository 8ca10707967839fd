"""`cajun ask`: a verdict on each choice, in a hand from a real game."""

import json
from dataclasses import replace
from pathlib import Path

from rich.text import Text

from cajun_cards.ask import link
from cajun_cards.ask.calls import parse_move
from cajun_cards.ask.question import Position, Question, read_cards, read_moves
from cajun_cards.ask.verdict import choices
from cajun_cards.cli.terminal.card_art import colored
from cajun_cards.cli.terminal.layout import pairs
from cajun_cards.cli.terminal.named_games import game_asked_for
from cajun_cards.cli.terminal.rule_options import RuleOptions
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.cli.terminal.warmup import load_expert
from cajun_cards.engine.cards import Card, split_words
from cajun_cards.engine.errors import NotationError
from cajun_cards.text.narration import sentences
from cajun_cards.text.rules_file import RulesFile


def question_in(
    words: list[str], players: int | None, changes: list[str], file: Path | None
) -> Question:
    """The game and the cards, or a link's question. A rules file may stand for the preset."""
    options = RuleOptions.parse(None, players, changes, file)
    if linked := link.question_in(" ".join(words)):
        return replace(linked, game=game_asked_for(options.over(RulesFile.of(linked.game))))
    if options.preset is None or not _are_cards(words[0]):
        options, words = RuleOptions.parse(words[0], players, changes, file), words[1:]
    return Question(game_asked_for(options), read_cards(" ".join(words)))


def _are_cards(text: str) -> bool:
    try:
        return bool(read_cards(text))
    except NotationError:
        return False


def with_flags(
    question: Question,
    before: list[str],
    turned: str | None,
    scores: str,
    pot: int | None,
    did: str | None,
) -> Question:
    return replace(
        question,
        said=read_moves(",".join(before)) or question.said,
        turned=question.turned if turned is None else Card.parse(turned),
        scores=link.read_numbers(split_words(scores), "score") or question.scores,
        pot=question.pot if pot is None else pot,
        did=question.did if did is None else parse_move(did),
    )


def print_json(position: Position) -> None:
    found = choices(position.view, position.did)
    answer = {
        "question": position.asks,
        "link": link.path_of(position.question),
        "assumed": position.assumed,
        "move": str(found[0].move),
        "did": position.did and str(position.did),
        "choices": [one._asdict() | {"move": str(one.move)} for one in found],
    }
    print(json.dumps(answer, indent=2))


def show_verdict(position: Position) -> None:
    screen = Screen()
    screen.print(Text(f"{position.question.game.title}: {position.asks}", "heading"))
    screen.print(colored(position.story))
    if position.assumed:
        screen.print(sentences("Assumed:", *position.assumed))
    load_expert(position.view.rules.game, screen)
    found = choices(position.view, position.did)
    made = next((one.rank for one in found if one.move == position.did), None)
    screen.print("", colored(position.answer(found[0].move, made), "heading"), "")
    rows = ((position.deed(one.move), sentences(one.verdict, one.numbers)) for one in found)
    screen.print(pairs(rows), "")
    screen.say(f"At any server, this is: {link.path_of(position.question)}")
