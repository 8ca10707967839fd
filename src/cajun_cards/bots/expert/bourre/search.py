"""The compiled search in Bourré: each move is tried on the same sampled worlds."""

from random import seed

from cajun_cards.bots.expert.bourre import table as bourre
from cajun_cards.bots.expert.bourre.features import weigh
from cajun_cards.bots.expert.bourre.table import DRAWING, PLAYING, WIDOW, Table
from cajun_cards.bots.expert.policy import Mind, fresh_dice, odds_of
from cajun_cards.bots.expert.rollout import player
from cajun_cards.bots.expert.searching import WORLDS_A_BLOCK, Model, retracing, surprise
from cajun_cards.bots.jit import Grid, Row, compiled, kernel
from cajun_cards.bots.sampling import constraints
from cajun_cards.bots.sampling.determinize import descend_bourre
from cajun_cards.bots.sampling.mcmc import chain
from cajun_cards.bots.sampling.world import (
    NOBODY,
    PARTS,
    PASSED,
    SOLD,
    STOCK,
    THROWN,
    Facts,
    World,
    part,
)
from cajun_cards.games.bourre import settlement

FIGURES = ("value", "gain", "pot", "tie", "bourre")
_STEPS_A_WORLD = 36


@compiled
def _held_then(facts: Facts, world: World, moment: Table) -> int:
    if moment.phase == PLAYING:
        return constraints.bourre_hand(world, moment.turn) & ~moment.gone
    if moment.phase == DRAWING:
        moment.made = part(world, moment.turn, THROWN)
    elif moment.made == WIDOW:
        return part(world, moment.turn, SOLD)
    return constraints.bourre_dealt(world, moment.turn)


@compiled
def _chance_of_made(moment: Table, mind: Mind, doubt: float) -> float:
    if moment.phase != DRAWING:
        return (1 - doubt) * odds_of(mind, moment.made) + doubt / mind.options
    # People differ far more in how many cards they throw than in which they throw first.
    in_order = mind.move[moment.made.bit_count()] == moment.made
    return (1 - doubt) * odds_of(mind, moment.made) + doubt * (0.3 if in_order else 0.01)


_surprise = surprise("bourre", weigh, _held_then, _chance_of_made)
_walk = chain("bourre", constraints.bourre_faults, _surprise)
_play_out = player("bourre", weigh, bourre.make)
retrace = retracing("bourre", bourre.show)


@compiled
def _lay_out(table: Table, facts: Facts, world: World) -> None:
    table.dice = fresh_dice()
    table.stock = world.zone[STOCK]
    for place in range(table.places):
        hand = constraints.bourre_hand(world, place) & ~table.gone & ~table.on_table
        table.held[place] = 0 if facts.declared[place] == PASSED else hand
        for which in range(PARTS if table.phase != PLAYING else 0):
            if facts.reshuffle[PARTS * place + which]:
                table.stock |= part(world, place, which) & world.again[NOBODY]
            elif which in (THROWN, SOLD) or facts.declared[place] == PASSED:
                table.muck |= part(world, place, which)
    for _ in range(facts.widow_cards):
        table.widow |= bourre.any_card(world.zone[STOCK] & ~table.widow, fresh_dice())
    table.stock &= ~table.widow


@kernel
def search(
    facts: Facts,
    world: World,
    model: Model,
    tables: Row[Table],
    options: Row[int],
    warm_up: int,
    chance: int,
    results: Grid,
) -> bool:
    """Fill in `results[block, option, figure]`."""
    seed(chance)
    if warm_up and not descend_bourre(facts, world):
        return False
    for place in range(facts.places):
        world.surprise[place] = _surprise(facts, world, place, model)
    me, share = facts.me, 1 / WORLDS_A_BLOCK
    for count in range(WORLDS_A_BLOCK * len(results)):
        _walk(facts, world, model, _STEPS_A_WORLD + (0 if count else warm_up))
        tables[1] = tables[0]
        _lay_out(tables[1], facts, world)
        for option in range(len(options)):
            into, table = results[count // WORLDS_A_BLOCK, option], tables[2]
            tables[2] = tables[1]
            bourre.make(table, options[option])
            _play_out(table, model[0])
            taker, won = bourre.taker(table), table.won[me]
            gain = share * (bourre.worth(table, me) - tables[0].chips[me])
            into[0] += gain
            into[1] += gain
            into[2] += share * (taker == me)
            into[3] += share * (taker == settlement.NOBODY and 0 < won == bourre.most_tricks(table))
            into[4] += share * (table.tricks > 0 and table.stayers >> me & 1 != 0 and won == 0)
    return True
