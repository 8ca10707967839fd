"""What a person may look up at any question, without changing the game."""

from rich.console import Group, RenderableType

from cajun_cards.cli.terminal.card_art import colored
from cajun_cards.cli.terminal.layout import framed, pairs
from cajun_cards.cli.terminal.questions import Question
from cajun_cards.cli.terminal.table import table
from cajun_cards.engine.errors import IllegalMoveError
from cajun_cards.engine.view import View
from cajun_cards.games.registry import variant_of
from cajun_cards.text.narration import Narrator

_COMMANDS = {
    "hint": "Ask the coach what to do, and why.",
    "more": "See that hint with its arithmetic, and the other moves.",
    "review": "Go over the last finished hand with the coach.",
    "undo": "Take back your last decision, and all that came after it.",
    "last": "See the last trick.",
    "score": "See the score sheet.",
    "rules": "Read the rules of this game.",
    "words": "List this game's words. To see one pictured: what is trump",
    "auto": "Have your only legal card played for you, or turn that off.",
    "sit out": "Be left out from the next deal on, until you type: sit in",
    "stop": "Between hands, end the game and see who won.",
    "quit": "Leave for now. The game is saved.",
}


def help_page(view: View, question: Question) -> RenderableType:
    commands = dict(_COMMANDS)
    if not variant_of(view.rules).can_sit_out:
        del commands["sit out"]
    return framed(
        "Help",
        question.help,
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
    return Group(table(view, narrator, trick, footer="the last trick"), colored(words))
