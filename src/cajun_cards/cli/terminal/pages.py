"""What a person may look up at any question, without changing the game."""

from rich.console import Group, RenderableType

from cajun_cards.cli.terminal.card_art import inked
from cajun_cards.cli.terminal.questions import Question
from cajun_cards.cli.terminal.rules_page import pairs
from cajun_cards.cli.terminal.table import framed, table
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.view import View
from cajun_cards.text.narration import Narrator

_COMMANDS = {
    "hint": "Ask the coach what to do, and why.",
    "review": "Go over the last finished hand with the coach.",
    "undo": "Take back your last decision, and all that came after it.",
    "last": "See the last trick.",
    "score": "See the score sheet.",
    "rules": "Read the rules of this game.",
    "sit out": "Be left out from the next deal on, until you type: sit in",
    "stop": "Between hands, end the game and see who won.",
    "quit": "Leave for now. The game is saved.",
}


def help_page(view: View, question: Question) -> RenderableType:
    commands = dict(_COMMANDS)
    if view.rules.game != "bourre":
        del commands["sit out"]
    return framed(
        "Help",
        question.advice,
        "",
        "Trumps are the cards with a double border. You may also type:",
        pairs(commands.items()),
    )


def last_trick(view: View, narrator: Narrator) -> RenderableType:
    if not view.tricks:
        raise IllegalMoveError("No trick has been finished in this hand.")
    trick = view.tricks[-1]
    lead = trick.plays[0]
    words = f"{narrator.who(lead.seat)} led the {lead.card.symbol}. {narrator.tell(trick)}"
    return Group(table(view, narrator, trick, footer="the last trick"), inked(words))
