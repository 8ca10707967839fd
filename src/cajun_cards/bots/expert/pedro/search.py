"""The compiled search in Pedro: each move is tried on the same sampled worlds."""

from random import random, seed

from cajun_cards.bots.expert.pedro import table as pedro
from cajun_cards.bots.expert.pedro.features import weigh
from cajun_cards.bots.expert.pedro.solver import Solver, solve, take_up
from cajun_cards.bots.expert.pedro.table import BIDDING, PASS, PLAYING, STOCK_SIZE, Table
from cajun_cards.bots.expert.policy import Mind, fresh_dice, odds_of
from cajun_cards.bots.expert.rollout import player
from cajun_cards.bots.expert.searching import WORLDS_A_BLOCK, Model, retracing, surprise
from cajun_cards.bots.jit import Grid, Row, compiled, kernel
from cajun_cards.bots.sampling import constraints
from cajun_cards.bots.sampling.determinize import descend_pedro
from cajun_cards.bots.sampling.mcmc import chain
from cajun_cards.bots.sampling.world import KEPT, STOCK, Facts, World, part
from cajun_cards.engine.bits import lowest
from cajun_cards.games.pedro import scoring, tricks
from cajun_cards.games.pedro.rules import SEATS

FIGURES = ("value", "gain", "game", "points", "made", "bid", "bid_made", *"cdhs")
_STEPS_A_WORLD = 50
_OTHER_BID = 0.25
"""Players differ in how high they bid, so a bid also fits a hand that would bid otherwise."""
_LOOSE_PLAY, _LOOSE_CALL = 0.8, 0.5
"""Instinct has firm habits among moves that are about as good, and others do not share them."""


@compiled
def _weigh_loosely(moment: Table, hand: int, mind: Mind) -> None:
    mind.looseness = _LOOSE_PLAY if moment.phase == PLAYING else _LOOSE_CALL
    weigh(moment, hand, mind)
    mind.looseness = 0


@compiled
def _held_then(facts: Facts, world: World, moment: Table) -> int:
    if moment.phase != PLAYING:
        return part(world, moment.turn, KEPT)
    return (
        constraints.pedro_hand(facts, world, moment.turn)
        & ~moment.gone
        & ~facts.buried[moment.turn]
    )


@compiled
def _chance_of_made(moment: Table, mind: Mind, doubt: float) -> float:
    odds = odds_of(mind, moment.made)
    if moment.phase == BIDDING and moment.made != PASS:
        odds += _OTHER_BID * (1 - odds - odds_of(mind, PASS))
    return (1 - doubt) * odds + doubt / mind.options


_surprise = surprise("pedro", _weigh_loosely, _held_then, _chance_of_made)
_walk = chain("pedro", constraints.pedro_faults, _surprise)
_play_out = player("pedro", weigh, pedro.make)
retrace = retracing("pedro", pedro.show)


@compiled
def _lay_out(table: Table, facts: Facts, world: World) -> None:
    for place in range(SEATS):
        table.held[place] = part(world, place, KEPT)
        if table.phase == PLAYING:
            hand = constraints.pedro_hand(facts, world, place) & ~facts.buried[place]
            table.held[place] = pedro.buried_down(hand, table.trump) & ~table.gone
    stock = world.zone[STOCK]
    for at in range(STOCK_SIZE if table.phase != PLAYING else 0):
        other = int(random() * (at + 1))
        table.stock[at] = table.stock[other]
        table.stock[other] = lowest(stock)
        stock &= stock - 1
    table.dice = fresh_dice()


@compiled
def _take_option(table: Table, me: int, own: int) -> None:
    """Give our place the hand that an option leaves it, which settles any keeping or burying."""
    if table.phase == PLAYING:
        table.held[me] = own
        held = table.held[0] | table.held[1] | table.held[2] | table.held[3]
        table.gone |= tricks.trump_cards(table.trump) & ~held


@compiled
def _tally(table: Table, points: int, me: int, stakes: Grid, weight: float, into: Grid) -> None:
    """Add in a hand in which team 0 took `points`."""
    bidders, team = scoring.team_of(table.bidder), scoring.team_of(me)
    taken = scoring.ALL_POINTS - points if bidders else points
    for figure in range(3):
        into[figure] += weight * stakes[bidders, table.bid, taken, figure]
    into[3] += weight * (scoring.ALL_POINTS - points if team else points)
    into[4] += weight * (taken >= table.bid)
    if table.bidder == me:
        into[5] += weight
        into[6] += weight * (taken >= table.bid)
        into[7 + table.trump] += weight


@kernel
def search(
    facts: Facts,
    world: World,
    model: Model,
    tables: Row[Table],
    solver: Solver,
    options: Grid,
    stakes: Grid,
    solving: float,
    warm_up: int,
    chance: int,
    results: Grid,
) -> bool:
    """Fill in `results[block, option, figure]`. An option is a move, and our hand before it."""
    seed(chance)
    if warm_up and not descend_pedro(facts, world):
        return False
    for place in range(SEATS):
        world.surprise[place] = _surprise(facts, world, place, model)
    for count in range(WORLDS_A_BLOCK * len(results)):
        _walk(facts, world, model, _STEPS_A_WORLD + (0 if count else warm_up))
        tables[1] = tables[0]
        _lay_out(tables[1], facts, world)
        solved = solving > 0 and count % WORLDS_A_BLOCK == 0
        if solved:
            take_up(solver, tables[1])
        for option in range(len(options)):
            into, table = results[count // WORLDS_A_BLOCK, option], tables[2]
            tables[2] = tables[1]
            _take_option(table, facts.me, options[option, 1])
            if options[option, 0] >= 0:
                pedro.make(table, options[option, 0])
            if solved:
                _tally(table, solve(solver, table), facts.me, stakes, solving, into)
            _play_out(table, model[0])
            _tally(table, table.points[0], facts.me, stakes, (1 - solving) / WORLDS_A_BLOCK, into)
    return True
