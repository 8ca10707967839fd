"""Each game's words, and what is said with them under the rules in force."""

from collections.abc import Sequence

from cajun_cards.engine.events import HandEnded
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.view import View
from cajun_cards.games.presets import nearest_preset
from cajun_cards.games.registry import PRESETS
from cajun_cards.text import bourre, pedro
from cajun_cards.text.glossary import Glossary
from cajun_cards.text.illustrations import Figure
from cajun_cards.text.lengths import OPEN_ENDED, Lengths
from cajun_cards.text.narration import Narrator
from cajun_cards.text.results import Result, SheetLine, line_in
from cajun_cards.text.rulebook import FAIR_PLAY, Section

TEXTS = {"bourre": bourre.TEXT, "pedro": pedro.TEXT}


def narrator_for(
    rules: HouseRules,
    names: Sequence[str],
    you: int | None = None,
    team_names: Sequence[str] = (),
    title: str = "",
) -> Narrator:
    return Narrator(TEXTS[rules.game].narration, rules, names, you, team_names, title)


def explain(rules: HouseRules) -> tuple[Section, ...]:
    """The whole game, in the order in which a hand is played."""
    return (*TEXTS[rules.game].rulebook(rules), FAIR_PLAY)


def summary_of(rules: HouseRules) -> str:
    """The game in one sentence that is true of these rules, with this many playing."""
    return TEXTS[rules.game].summary(rules)


def differences(rules: HouseRules) -> dict[str, str]:
    """A sentence for each house rule that differs from the nearest preset's, by name."""
    usual = PRESETS[nearest_preset(rules)].rules.settings()
    endless = any(one.items() <= rules.settings().items() for one in TEXTS[rules.game].endless)
    # An ending that can never come is not told, but a limit of hands still is.
    moot = lengths_for(rules)[OPEN_ENDED].keys() - {"hands"} if endless else set()
    changed = (name for name, value in rules if value != usual[name] and name not in moot)
    return {name: rules.says(name) for name in changed if rules.applies(name)}


def glossary_of(rules: HouseRules) -> Glossary:
    """The game's glossary, with only the terms that these rules have a use for."""
    return TEXTS[rules.game].glossary(rules)


def illustrate(rules: HouseRules) -> dict[str, list[Figure]]:
    """The figures for those sections of the rulebook that have any, by the section's key."""
    return TEXTS[rules.game].illustrations(rules)


def lengths_for(rules: HouseRules) -> Lengths:
    """The game's named lengths: none if it has a natural end."""
    return TEXTS[rules.game].lengths


def result_of(view: View, narrator: Narrator) -> Result | None:
    """The result of the hand in a view, if it is finished."""
    line = line_in(view)
    if line is None:
        return None
    results = TEXTS[view.rules.game].results
    rows = tuple(results.row(side, line, view, narrator) for side in range(len(line.scores)))
    return Result(line.number, results.summary(line, view, narrator), rows)


def sheet_line(line: HandEnded, narrator: Narrator) -> SheetLine:
    results = TEXTS[narrator.rules.game].results
    return SheetLine(line.number, results.note(line, narrator), results.cells(line))


def score_heading(rules: HouseRules) -> str:
    """What a column of scores is called."""
    return TEXTS[rules.game].results.score_heading(rules)


def stopping(rules: HouseRules) -> str:
    """What stopping the game early does."""
    return TEXTS[rules.game].results.stopping(rules)
