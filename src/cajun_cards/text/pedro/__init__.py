"""Pedro's own words."""

from cajun_cards.text.game_text import GameText
from cajun_cards.text.pedro import (
    glossary,
    illustrations,
    narration,
    prompts,
    questions,
    results,
    rule_sheet,
    rulebook,
    summary,
)

TEXT = GameText(
    narration=narration.PedroNarration(),
    prompts=prompts.PedroPrompts(),
    results=results.PedroResults(),
    summary=summary.summary,
    rulebook=rulebook.sections,
    illustrations=illustrations.figures,
    outline=rule_sheet.outline,
    glossary=glossary.glossary,
    questions=questions.QUESTIONS,
    lengths={},
    endless=(),
)
