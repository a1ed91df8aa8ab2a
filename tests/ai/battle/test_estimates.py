"""The planner's quick sums, held against the rules' slow ones."""

from collections import Counter

import pytest

from mythfire.ai.battle.attack_allocation import AttackPlanner
from mythfire.ai.battle.situation import Plan, Situation
from mythfire.ai.distances import walking_distances
from mythfire.battle.model.position import Phase
from mythfire.battle.rules.forecast import forecast
from mythfire.battle.rules.odds import rolls_of
from mythfire.battle.rules.pathfinding import cheapest_route
from mythfire.battle.rules.targeting import AttackPart
from tests.battle.skirmish import skirmish, steps


def attacks_on_one_target():
    """The planner's chance of a kill, and the forecast's."""
    for position, _ in (step for seed in range(8) for step in steps(seed)):
        if position.phase is Phase.COMBAT and not position.pending:
            plan = Plan.standing_still(Situation(position))
            for assault in AttackPlanner(plan.situation).attacks(plan):
                (target, chance), *others = assault.deaths(plan)
                if not others:
                    blows = [
                        AttackPart(each.unit, each.weapon, heads) for each, heads in Counter(assault.group).items()
                    ]
                    (prospects,) = forecast(position, rolls_of(position, blows, [target.unit])[:1])
                    fates = [(each.chance, fate) for each in prospects for fate in each.unit_results]
                    yield chance, sum(odds for odds, fate in fates if fate.unit == target.unit and fate.dies)


def test_the_chance_of_a_kill_is_the_forecasts_but_for_a_few_odd_retreats():
    pairs = list(attacks_on_one_target())
    assert len(pairs) > 100
    assert sum(ours == pytest.approx(float(exact)) for ours, exact in pairs) > 0.9 * len(pairs)


@pytest.mark.parametrize("seed", range(4))
def test_a_march_costs_what_the_cheapest_route_does(seed):
    board = skirmish(seed).setup.board
    goal = next(place for place in board.hexes[20:] if board.can_stand(place))
    costs = walking_distances(board, board.grid.bit[goal])
    assert set(costs) == set(board.hexes)
    for place in board.hexes:
        if route := cheapest_route(board, place, goal, flying=False, barred=0, stops=0):
            assert costs[place] == route.cost
