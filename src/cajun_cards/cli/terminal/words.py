"""The glossary in a terminal: the list of words, and one word with its picture."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from cajun_cards.cli.terminal.card_art import colored, spread
from cajun_cards.cli.terminal.layout import framed, pairs
from cajun_cards.cli.terminal.rule_options import RuleOptions, matching_presets
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.engine.errors import NotationError, RulesError, quoted
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.registry import PRESETS
from cajun_cards.text.glossary import Term, folded
from cajun_cards.text.illustrations import Figure
from cajun_cards.text.per_game import glossary_of

_QUESTIONS = re.compile(
    r"(?:\? ?|(?:what(?: is| are| does|['’]?s)|define|help|words?) )(?:(?:an?|the) )?"
    r"(?P<asked>\w.*?)(?: means?)? ?\??"
    r"|(?P<echoed>\w.*?) ?\?"
)


def word_asked_in(line: str) -> str | None:
    """The word in a line such as "what is a cinch", "? cinch" or "cinch?"."""
    found = _QUESTIONS.fullmatch(line)
    return (found["asked"] or found["echoed"]) if found else None


def show_words(rule_options: RuleOptions, word: str) -> None:
    """`cajun words`. A word may stand where the preset would."""
    screen = Screen()
    try:
        names = matching_presets(rule_options.preset)
    except RulesError as no_game:
        if rule_options.layers:  # a house rule needs a game to belong to
            raise
        screen.print(*_in_each_game(f"{rule_options.preset} {word}".strip(), str(no_game)))
        return
    rules = rule_options.game(names[0]).rules
    if len(names) > 1:
        screen.print(f"As {names[0]} is played. For another game: cajun words NAME")
    if word:
        screen.print(meaning_page(rules, word, "Leave it out for a list of them."))
    else:
        screen.print(words_page(rules, "For a picture, add the word to this command."))


def _in_each_game(word: str, advice: str) -> list[RenderableType]:
    """A word's entry under the first preset of each game that uses it."""
    pages: dict[str, RenderableType] = {}
    for preset in PRESETS.values():
        if term := glossary_of(preset.rules).find(word):
            pages.setdefault(preset.rules.game, _entry(term, f"as {preset.title} is played"))
    if not pages:
        terms = [term for preset in PRESETS.values() for term in glossary_of(preset.rules).terms]
        raise NotationError(f"No game has the word {quoted(word)}. {_guess(word, terms) or advice}")
    return list(pages.values())


def words_page(rules: HouseRules, last_line: str) -> RenderableType:
    rows = ((term.name, term.meaning) for term in glossary_of(rules).terms)
    return Group(Text(f"The words of {rules.title}", "heading"), pairs(rows), "", last_line)


def meaning_page(rules: HouseRules, word: str, advice: str) -> RenderableType:
    """A word's meaning and picture.

    `advice` is for someone whose word is nothing like any of the game's.
    """
    glossary = glossary_of(rules)
    if term := glossary.find(word):
        return _entry(term)
    advice = _guess(word, glossary.terms) or advice
    raise NotationError(f"{quoted(word)} is not one of this game's words. {advice}")


def _guess(word: str, terms: Sequence[Term]) -> str:
    names = {folded(form): term.name for term in terms for form in term.forms}
    near = get_close_matches(folded(word), names, n=1, cutoff=0.75)
    return f"Did you mean {names[near[0]]}?" if near else ""


def _entry(term: Term, footer: str = "") -> RenderableType:
    return framed(term.title, colored(term.meaning), "", _picture(term.figure), footer=footer)


def _picture(figure: Figure) -> RenderableType:
    rows = [Group(Text(row.label, "felt"), spread(row.cards)) for row in figure.rows]
    sums = pairs((one.took, f"{one.amount:>4}  {one.result}") for one in figure.outcomes)
    return Group(Columns(rows, padding=(0, 3)), sums, colored(figure.caption))
