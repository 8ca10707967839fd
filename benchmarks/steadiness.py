"""How far a hint's chances move when its suits are renamed, or it is searched with another seed."""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import mean

import cajun_cards as cc
from cajun_cards.coach.per_game import COACHES
from cajun_cards.coach.search import study
from cajun_cards.coach.suits import renamed_view

KINDS = {
    "Pedro, a bid": ("pedro", "bid", "made"),
    "Pedro, a card": ("pedro", "play", "made"),
    "Bourré, staying": ("booray", "declare", "pot"),
    "Bourré, a card": ("booray", "play", "pot"),
}


def views(preset: str, phase: str) -> Iterator[cc.View]:
    """One from each hand, in which a good player has a choice and does not pass."""
    bot = cc.bot("strong", seed=0)
    for seed in count():
        game, found = cc.new_game(preset, seed=seed), []
        game.deal()
        while game.turn is not None:
            view = game.view(game.turn)
            game.play(move := bot.choose(view))
            if view.phase == phase and len(view.legal_moves) > 1 and not view.decided:
                found += [view] * (move.kind != "pass")
        yield from Random(seed).sample(found, min(1, len(found)))


def measure(preset: str, phase: str, figure: str, positions: int) -> str:
    rng, by_name, by_seed, disputed = Random(0), [], [], 0
    for view in islice(views(preset, phase), positions):
        coach, advice = COACHES[view.rules.game], cc.advise(view)
        again = study(view, 1.0, seed=100)
        same = again.option(advice.moves)
        disputed += bool(same and not same.equal and again.is_behind(same))
        if same and figure in advice.chances:
            renamed = cc.advise(renamed_view(view, rng.choice(coach.renamings[1:])))
            by_name.append(100 * abs(advice.chances[figure] - renamed.chances[figure]))
            chance = coach.chances(view, same).get(figure, 0)
            by_seed.append(100 * abs(advice.chances[figure] - chance))
    return (
        f"{len(by_seed)} chances; renamed, at most {max(by_name):.1f} points; another seed, "
        f"mean {mean(by_seed):.1f} and over ten in {sum(gap > 10 for gap in by_seed)}; "
        f"it finds the move worse than its own in {disputed} of {positions}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100, help="of each kind")
    options = parser.parse_args()
    for name, kind in KINDS.items():
        print(f"{name}: {measure(*kind, options.positions)}", flush=True)
