"""A baseline for the arena: the expert with hard facts only, and no regard for the score."""

from cajun_cards.bots.expert import Expert, SearchOptions


def quarter_effort(seed: int) -> Expert:
    return Expert(seed, 0.25, SearchOptions(inference=False, play_to_score=False))
