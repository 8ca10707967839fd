"""A baseline for the arena: the expert with hard facts only, and no regard for the score."""

from cajun_cards.bots.expert import Expert, Style


def quarter_effort(seed: int) -> Expert:
    return Expert(seed, 0.25, Style(inference=False, to_the_score=False))
