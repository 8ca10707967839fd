"""Bourré's own words."""

from cajun_cards.text.bourre import (
    glossary,
    illustrations,
    lengths,
    narration,
    prompts,
    questions,
    results,
    rule_sheet,
    rulebook,
    summary,
)
from cajun_cards.text.game_text import GameText

TEXT = GameText(
    narration=narration.BourreNarration(),
    prompts=prompts.BourrePrompts(),
    results=results.BourreResults(),
    summary=summary.summary,
    rulebook=rulebook.sections,
    illustrations=illustrations.figures,
    outline=rule_sheet.outline,
    glossary=glossary.glossary,
    questions=questions.QUESTIONS,
    lengths=lengths.LENGTHS,
    endless=lengths.ENDLESS,
)
