"""The planner's quick sums, held against the rules' slow ones."""

from collections import Counter, defaultdict
from fractions import Fraction
from random import Random

import pytest

from mythfire.ai.battle.aiming import Aimer, attack_parts, may_join
from mythfire.ai.battle.attack_value import AttackEstimate, RollValues
from mythfire.ai.battle.movement.evaluation import Evaluator
from mythfire.ai.battle.situation import Placement, Plan
from mythfire.ai.battle.weights import PLAIN
from mythfire.ai.distances import walking_distances
from mythfire.battle.model.position import DoneInPhase, Phase
from mythfire.battle.model.rolls import SpecialRule
from mythfire.battle.rules.forecast import Trapped, forecast
from mythfire.battle.rules.odds import rolls_of
from mythfire.battle.rules.pathfinding import cheapest_route
from mythfire.battle.rules.targeting import why_not_attack
from tests.battle.skirmish import skirmish, steps


def chances_of_dying(position, roll):
    """By the rules."""
    (results,) = forecast(position, [roll])
    found = Counter()
    for result in results:
        found.update({each.unit.id: result.chance for each in result.unit_results if each.dies})
    return found


def as_fractions(deaths):
    """Two dice at most, so every chance is in thirty-sixths."""
    return +Counter({piece.unit.id: Fraction(chance).limit_denominator(36) for piece, chance in deaths})


def shuffled_plan(position, chance):
    """Each piece somewhere that it could move to, or where it is."""
    evaluator = Evaluator(position, {unit.id for unit in position.forces}, PLAIN)
    plan = Plan.standing_still(evaluator.situation)
    for piece in evaluator.movers:
        flying = chance.random() < 0.5 if all(evaluator.reach[piece]) else bool(evaluator.reach[piece][True])
        hexes = position.board.grid.hexes(evaluator.reach[piece][flying] & plan.room_for(piece, flying))
        if hexes and chance.random() < 0.5:
            plan = plan.with_piece(piece, Placement(chance.choice(hexes), flying))
    return plan


def random_attacks(plan, chance):
    """For each target and each spread that anyone could go at, some of those who could."""
    aims = defaultdict(list)
    for piece, placement in plan.placements.items():
        for options in Aimer(plan.situation).options(piece, placement):
            for aim in options.singles + options.spreads:
                aims[aim.targets].append(aim)
    for possible in aims.values():
        group = ()
        for aim in chance.sample(possible, chance.randint(1, len(possible))):
            group += (aim,) * may_join(aim, group)
        if sum(aim.weapon.strength for aim in group) >= 1:
            yield AttackEstimate(RollValues(plan.situation), group)


def compared(seed):
    """Holds every roll of a crowded battle's attacks to the rules, and names what was special about each."""
    chance = Random(seed)
    for position, _ in list(steps(seed))[::6]:
        if position.phase is Phase.REPLACEMENT or position.pending:
            continue
        plan = shuffled_plan(position._replace(done=DoneInPhase()), chance)
        moved = plan.position()
        for estimate in random_attacks(plan, chance):
            parts, targets = attack_parts(estimate.group), [target.unit for target in estimate.targets]
            assert why_not_attack(moved, parts, targets) is None
            main, *extras = rolls_of(moved, parts, targets)
            assert as_fractions(estimate.deaths(plan).items()) == chances_of_dying(moved, main)
            burns = [(victim.unit.id, as_fractions([(victim, odds)]).total()) for victim, odds in estimate.burns(plan)]
            exact = [(roll.targets[0].id, chances_of_dying(moved, roll).total()) for roll in extras]
            assert sorted(burns) == sorted(exact)
            yield from sights(moved, main, extras)


def sights(position, main, extras):
    (results,) = forecast(position, [main])
    trapped = {each.unit.side for result in results for each in result.unit_results if each.trapped is Trapped.YES}
    yield from ("a trapped attacker" if side is position.side else "a trapped target" for side in trapped)
    yield from {rule for result in results for _, _, rule in result.special_rules}
    yield from ("fire on a friend" if roll.targets[0].side is position.side else "fire on a foe" for roll in extras)
    if len(main.targets) > 1:
        yield "a trapped spread" if position.side.enemy in trapped else "a spread"


def test_every_units_chance_of_dying_is_exactly_the_forecasts():
    seen = Counter(sight for seed in range(40) for sight in compared(seed))
    wanted = {"a spread", "a trapped spread", "a trapped target", "a trapped attacker", *SpecialRule}
    assert {sight for sight, count in seen.items() if count >= 5} == wanted | {"fire on a friend", "fire on a foe"}


@pytest.mark.parametrize("seed", range(4))
def test_a_march_costs_what_the_cheapest_route_does(seed):
    board = skirmish(seed).setup.board
    goal = next(place for place in board.hexes[20:] if board.can_stand(place))
    costs = walking_distances(board, board.grid.bit[goal])
    assert set(costs) == set(board.hexes)
    for place in board.hexes:
        if route := cheapest_route(board, place, goal, flying=False, barred=0, stops=0):
            assert costs[place] == route.cost
