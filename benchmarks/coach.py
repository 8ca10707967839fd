"""The coach's speed beside the expert's, and how much it blames a random player beside experts."""

import time
from statistics import mean

import cajun_cards as cc

HANDS = 20
TABLES = {"booray": {"players": 8}, "bourre-family": {}, "pedro": {}, "pedro-houma": {}}


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return result, time.perf_counter() - start


def measure(preset: str, house: dict[str, int]) -> None:
    moves, hints, reviews, blame = [], [], [], {"random": [], "expert": []}
    for seed in range(HANDS):
        game = cc.new_game(preset, seed=seed, **house)
        levels = ["random", *["expert"] * (len(game.names) - 1)]
        game.deal()
        while (seat := game.turn) is not None:
            view = game.view(seat)
            move, took = timed(cc.bot(levels[seat], seed=seed + 1).choose, view)
            if len(view.legal_moves) > 1 and seat == 1:
                moves.append(took)
                hints.append(timed(cc.advise, view)[1])
            game.play(move)
        review, took = timed(cc.review, game)
        reviews.append(took)
        for seat, level in enumerate(levels):
            blame[level].append(sum(one.loss for one in review.decisions if one.seat == seat))
    print(
        f"{preset}: an expert's move {mean(moves):.3f} s; a hint {mean(hints):.3f} s, "
        f"at most {max(hints):.2f}; a hand's review {mean(reviews):.2f} s, "
        f"at most {max(reviews):.2f}; loss a hand {mean(blame['random']):.2f} for "
        f"random, {mean(blame['expert']):.3f} for an expert",
        flush=True,
    )


if __name__ == "__main__":
    cc.bot("expert").warm_up()
    for name, rules in TABLES.items():
        measure(name, rules)
