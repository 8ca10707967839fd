"""Do the coach's chances come true? Good players now and then follow a hint, which is checked."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any, NamedTuple

import numpy as np
from joblib import Parallel, delayed
from matplotlib.figure import Figure

import cajun_cards as cc

WELL_FILLED = 400
"""Hands in a tenth. With fewer, chance alone would often miss by five points."""
HANDS_A_GAME = 5
HINTED = 0.25
"""The share of decisions. Those of one hand come true together, so more hands tell more."""
TABLES = {
    "bourre": [
        (preset, {"players": players})
        for players in (2, 4, 5, 7)
        for preset in ("booray", "bourre-family", "bourre-classic")
    ],
    "pedro": [("pedro", {}), ("pedro-thibodaux", {}), ("pedro-houma", {})],
}
TITLES = {
    "pot": "Bourré: takes the pot",
    "tie": "Bourré: ties",
    "bourre": "Bourré: goes bourré",
    "stands": "Pedro: wins the bid",
    "made": "Pedro: the bid is made",
}


class Claim(NamedTuple):
    name: str
    hand: tuple[int, int]
    chance: float
    happened: bool


def outcomes(line: Any, seat: int, move: cc.Move) -> dict[str, bool]:
    if line.kind == "scored":
        stands = line.bidder == seat
        return {"stands": stands} | ({"made": line.made} if stands or move.kind != "bid" else {})
    most = max(tricks or 0 for tricks in line.tricks)
    tied = line.winner is None and 0 < most == line.tricks[seat]
    return {"pot": line.winner == seat, "tie": tied, "bourre": seat in line.bourre}


def claims_in(
    preset: str, house: dict[str, int], seed: int, effort: float
) -> tuple[int, list[Claim]]:
    game, claims = cc.new_game(preset, seed=seed, hands=HANDS_A_GAME, **house), []
    rng, strong = Random(seed), cc.bot("strong")
    while not game.over:
        game.deal()
        said = []
        while game.turn is not None:
            view = game.view(game.turn)
            move = strong.choose(view)
            if len(view.legal_moves) > 1 and not view.decided and rng.random() < HINTED:
                advice = cc.advise(view, effort=effort)
                said.append((game.turn, move := advice.move, advice.chances))
            game.play(move)
        for seat, move, chances in said:
            for name, happened in outcomes(game.sheet[-1], seat, move).items():
                if name in chances:
                    claims.append(Claim(name, (seed, game.hand_number), chances[name], happened))
    return game.hand_number, claims


def tenths(claims: list[Claim]) -> Iterator[tuple[float, float, int]]:
    """For each tenth: the mean chance stated, the share that happened, and the hands in it."""
    bins = defaultdict(list)
    for claim in claims:
        bins[min(9, int(10 * claim.chance))].append(claim)
    for _, one in sorted(bins.items()):
        stated, happened = mean(c.chance for c in one), mean(c.happened for c in one)
        yield stated, happened, len({claim.hand for claim in one})


def correction(curve: list[tuple[float, float, int]]) -> tuple[float, float]:
    """The slope and shift, in log odds, that would bring a curve nearest to the diagonal."""
    stated, happened, hands = np.array(curve).T
    x, y = (np.log(p / (1 - p)) for p in np.clip([stated, happened], 0.005, 0.995))
    return tuple(np.polyfit(x, y, 1, w=np.sqrt(hands * happened * (1 - happened))))


def plot(curves: dict[str, list[tuple[float, float, int]]], path: Path) -> None:
    figure = Figure(figsize=(2.3 * len(curves), 2.7), layout="constrained")
    for axes, (name, curve) in zip(
        figure.subplots(1, len(curves), sharey=True), curves.items(), strict=True
    ):
        axes.fill_between([0, 100], [-5, 95], [5, 105], color="#e5dcc3")
        for stated, happened, hands in curve:
            face = "#1d5c43" if hands >= WELL_FILLED else "white"
            axes.plot(100 * stated, 100 * happened, "o", ms=5, color="#1d5c43", mfc=face)
        axes.set(xlim=(0, 100), ylim=(0, 100), aspect=1, xlabel="Stated, %")
        axes.set_title(TITLES[name], fontsize=10)
    figure.axes[0].set_ylabel("Happened, %")
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000, help="of each game")
    parser.add_argument("--effort", type=float, default=0.1)
    parser.add_argument("--seed", type=int, default=1000, help="the first game's")
    parser.add_argument("--jobs", type=int, default=-1)
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()
    curves = {}
    for game, tables in TABLES.items():
        played = Parallel(options.jobs)(
            delayed(claims_in)(*tables[seed % len(tables)], seed, options.effort)
            for seed in range(options.seed, options.seed + options.hands // HANDS_A_GAME)
        )
        claims = [claim for _, found in played for claim in found]
        print(f"{game}: {sum(hands for hands, _ in played):,} hands, {len(claims):,} chances")
        for name in (name for name in TITLES if any(claim.name == name for claim in claims)):
            curves[name] = list(tenths([claim for claim in claims if claim.name == name]))
            filled = [(p, q) for p, q, hands in curves[name] if hands >= WELL_FILLED]
            worst = max((100 * abs(p - q) for p, q in filled), default=float("nan"))
            print(f"  {name}: {len(filled)} well-filled tenths, at worst {worst:.1f} points out")
            print("    further correction: {:.2f}, {:+.2f}".format(*correction(curves[name])))
            print("   ", *(f"{p:.0%}→{q:.0%} ({n})" for p, q, n in curves[name]), flush=True)
    if options.plot:
        plot(curves, options.plot)


if __name__ == "__main__":
    main()
