"""Does Your record name the right level? Each player sits at real tables until it gives a verdict.

To choose `ENOUGH_HANDS` afresh, try others with `--hands`, and then check it on another `--seed`.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import cajun_cards as cc
from cajun_cards.bots.random import rng_for
from cajun_cards.games.presets import preset_rules
from cajun_cards.practice.comparing import compare
from cajun_cards.practice.first_tries import FirstTries
from cajun_cards.practice.levels import ENOUGH_HANDS, ComparedGame, Standing
from cajun_cards.table import commands, play
from cajun_cards.table.state import Table
from cajun_cards.text.levels import LADDER, LEVEL_WORDS

TABLES = {
    "bourre": [
        (preset, {"players": players, "hands": 10})
        for preset in ("booray", "bourre-family", "bourre-classic")
        for players in (2, 4, 5, 7)
    ],
    "pedro": [(name, {}) for name in ("pedro", "pedro-thibodaux", "pedro-houma", "pedro-classic")],
}
RIGHT = {"random": 0, "beginner": 1, "regular": 2, "uneven": 2, "strong": 3, "expert": 3}
WORDS = ["Not yet Easy", *(LEVEL_WORDS[level] for level in LADDER)]
LAPSES = {"bourre": 0.27, "pedro": 0.6}
"""The share of Easy's moves with which Hard loses about what Medium does."""


@dataclass
class Uneven:
    """As good as Medium, but with other faults, as a person would have."""

    seed: int

    def choose(self, view: cc.View) -> cc.Move:
        lapse = rng_for(self.seed + 1, view).random() < LAPSES[view.rules.game]
        return cc.bot("beginner" if lapse else "expert", seed=self.seed).choose(view)


def games_of(name: str, preset: str, house: dict[str, int], rng: Random) -> Iterator[ComparedGame]:
    seed = rng.getrandbits(32)
    player = Uneven(seed) if name == "uneven" else cc.bot(name, seed=seed)
    rules, others = preset_rules(preset).changed(house), cc.bot(rng.choice(["regular", "strong"]))
    while True:
        log = commands.opening("a key", "Ann", rules, rng)
        log += play.new_game(Table("").after(log), rng)
        table = Table("").after(log)
        while not table.game.over:
            if not table.mid_hand:
                entries = play.new_hand(table, rng)
            elif table.game.turn == table.seat_of(table.host):
                entries = [play.bot_step(table.game, player).but(member=table.host)]
            else:
                entries = [play.bot_step(table.game, others)]
            log, table = log + entries, table.after(entries)
        tries = FirstTries(enumerate(log, 1))
        for number in range(1, len(table.game.sheet) + 1):
            # A hand at a time, to judge at the first moment that the record would.
            yield ComparedGame.of(0, [compare(tries.of(number, table.host))])


def verdict(games: Iterator[ComparedGame], hands: int) -> Standing:
    played = [next(games)]
    while (standing := Standing.after(played)).hands < hands:
        played.append(next(games))
    return standing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("--trials", type=int, default=24)
    parser.add_argument("--hands", type=int, default=ENOUGH_HANDS)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    tables = TABLES[args.game]
    for name, right in RIGHT.items():
        named, kinds, places = Counter(), Counter(), []
        for trial in range(args.trials):
            rng = Random(f"{args.seed} {name} {trial}")
            found = verdict(games_of(name, *tables[trial % len(tables)], rng), args.hands)
            named[found.overall.level] += 1
            places.append(found.overall.place)
            for low, high in (sums.span for sums in found.by_kind.values()):
                outcome = ("right", "one of two", "too close")[high - low]
                kinds[outcome if low <= right <= high else "another"] += 1
        row = ", ".join(f"{word} {named[level]}" for level, word in enumerate(WORDS))
        print(f"{name}: {row}. Mean place {sum(places) / len(places):.2f}.")
        print(f"  By kind: {dict(kinds.most_common())}", flush=True)


if __name__ == "__main__":
    main()
