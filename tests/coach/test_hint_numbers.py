"""Under any house rules a hint is short, all that it names is so, and nothing is against it."""

import itertools
import random
import re

import pytest
from hint_claims import CLAIMS, Place, check
from hypothesis import Phase, given, settings
from support import PRESETS, games

import cajun_cards as cc
from cajun_cards.coach.advice import advice_from
from cajun_cards.coach.grades import grade_move
from cajun_cards.coach.search import study
from cajun_cards.games.presets import start

EFFORT = 0.02


def turns(game, rng):
    """A game that is played well, but for a move at random now and then."""
    bot = cc.bot("regular")
    while not game.over:
        game.deal()
        while game.turn is not None:
            yield (view := game.view(game.turn))
            game.play(rng.choice(view.legal_moves) if rng.random() < 0.15 else bot.choose(view))


def read(game, view):
    """Check all that a hint says, and give the claims that it made."""
    advice = advice_from(found := study(view, EFFORT))
    assert len(str(advice).split()) <= 20, str(advice)
    met = check(
        f"{advice} {advice.details} {advice.outlook}", Place(game, found, advice, found.best)
    )
    for other, option in zip(advice.others, found.others, strict=False):
        met |= check(str(other), Place(game, found, advice, option))
        if other.numbers and view.phase in ("play", "draw", "keep", "trump"):
            assert not looks_better(other.numbers, advice.outlook), (other, advice)
    return advice, met


def looks_better(numbers, best):
    """Whether the same sentence has figures that are all as good, and some better."""
    often = r"about (?:(\d+) times? in (\d+)|half the time)"
    if re.sub(often, "", numbers) != re.sub(often, "", best):
        return False
    own, other = (
        [
            (-1 if what == "go bourré" else 1) * int(some or 1) / int(of or 2)
            for what, some, of in re.findall(rf"(go bourré|win the pot|bid|them) {often}", words)
        ]
        for words in (numbers, best)
    )
    return own != other and all(map(float.__ge__, own, other))


@pytest.mark.parametrize(
    ("count", "share", "covered"),
    [(14, 0.2, 0.35), pytest.param(150, 0.6, 0.85, marks=pytest.mark.slow)],
    ids=["quick", "wide"],
)
def test_every_number_and_card_in_a_hint_is_accounted_for(count, share, covered):
    met, seeds = set(), itertools.count()

    @settings(max_examples=count, phases=[Phase.generate])  # shrinking would take minutes
    @given(games)
    def play(unusual):
        rng = random.Random(seed := next(seeds))
        preset = cc.new_game(rng.choice(PRESETS), seed=seed, hands=3)
        game = start(unusual.rules, seed=seed) if seed % 3 else preset
        for view in turns(game, rng):
            if rng.random() < share * (1 if view.legal_moves[1:] and not view.decided else 0.1):
                advice, claims = read(game, view)
                met.update(claims)
                if rng.random() < 0.2 and view.events[-1].kind != "kept":
                    step = tuple(rng.sample(advice.moves, len(advice.moves)))
                    decision = grade_move(view, step, 1, EFFORT)
                    assert (decision.grade, decision.loss) == ("best", 0)

    play()
    every = {pattern for claims in CLAIMS.values() for pattern, _ in claims}
    assert len(met) >= covered * len(every), [one.pattern[:40] for one in every - met]


@pytest.mark.parametrize(
    "words", ["It wins 3 tricks.", "Watch for the Q♠.", "You could win 999 chips.", "Lead hearts."]
)
def test_the_reader_refuses_what_is_false_or_unknown(words):
    game = cc.new_game("booray", seed=1)
    game.deal()
    advice = advice_from(found := study(game.view(game.turn), EFFORT))
    with pytest.raises(AssertionError):
        check(words, Place(game, found, advice, found.best))
