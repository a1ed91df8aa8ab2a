"""Trying plans out against a scripted enemy, with imagined dice."""

from collections.abc import Callable, Sequence
from random import Random

from mythfire.ai.battle.attack_allocation import best_attack
from mythfire.ai.battle.goal_value import GoalValues
from mythfire.ai.battle.movement.errands import next_errand, next_exit
from mythfire.ai.battle.movement.evaluation import Evaluator, able_to_move
from mythfire.ai.battle.movement.plan_orders import moves_of_plan
from mythfire.ai.battle.movement.scripted_plan import ScriptedPlanner, ScriptStyle
from mythfire.ai.battle.retreats import best_retreat
from mythfire.ai.battle.situation import Plan
from mythfire.ai.battle.weights import Weights
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.orders import End, Order
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.rules import referee
from mythfire.battle.rules.victory.score import losses

CAUTION = 0.6
"""Of both sides, in the turns that are imagined."""

FOLLOW_UP = 0.7
"""The weight of our next turn, which is less sure than this one and the enemy's."""

_STYLE = ScriptStyle(danger_weight=0.4)


def best_by_rollouts(
    plans: Sequence[Plan], weights: Weights, rollouts: int, chance: Random, should_stop: Callable[[], bool]
) -> Plan:
    """The plan that fares best. Each round drops the worse half, and all plans of a round get the same dice."""
    rounds = (len(plans) - 1).bit_length()
    starts = [_carried_out(plan, should_stop) for plan in plans]
    totals = dict.fromkeys(range(len(plans)), 0.0)
    while len(totals) > 1:
        for _ in range(max(1, rollouts // rounds // len(totals))):
            seed = chance.getrandbits(60)
            for at in totals:
                if should_stop():
                    return plans[0]
                totals[at] += _Rollout(starts[at], weights, seed, should_stop).score()
        kept = sorted(totals, key=lambda at: -totals[at])[: (len(totals) + 1) // 2]
        totals = {at: totals[at] for at in kept}
    return plans[next(iter(totals))]


def _carried_out(plan: Plan, should_stop: Callable[[], bool]) -> Position:
    return [plan.situation.position, *(after for _, after in moves_of_plan(plan, should_stop))][-1]


class _Rollout:
    """Dice decide what happens next, but an attack scores what it was expected to gain, which is far less noisy."""

    def __init__(self, moved: Position, weights: Weights, seed: int, should_stop: Callable[[], bool]) -> None:
        self._weights = weights._replace(caution=CAUTION)
        self._position, self._should_stop = moved, should_stop
        self._dice, self._chance = Random(seed), Random(seed)

    def score(self) -> float:
        start = self._position
        score = self._fight()
        if not self._position.outcome:
            self._position = _carried_out(self._script()[1], self._should_stop)
            score -= self._fight()
        if not self._position.outcome:
            evaluator, plan = self._script()
            score += FOLLOW_UP * evaluator.score(plan)
        return score + (_gain_in_goals(start, self._position) if start.setup.goals else 0)

    def _script(self) -> tuple[Evaluator, Plan]:
        while errand := next_errand(self._position):
            self._play(errand)
        evaluator = Evaluator(self._position, able_to_move(self._position), self._weights)
        return evaluator, ScriptedPlanner(evaluator, _STYLE, self._chance, self._should_stop).plan()

    def _fight(self) -> float:
        """From the end of one side's movement to the start of the other's."""
        gain = 0.0
        while not self._position.outcome and (leaving := next_exit(self._position)):
            self._play(leaving)
        if not self._position.outcome:
            self._play(End())
        while not self._position.outcome and (attack := best_attack(self._position, self._weights)):
            gain += attack.gain
            self._play(attack.order)
            while self._position.pending:
                self._play(best_retreat(self._position))
        while self._position.phase not in (Phase.MOVEMENT, Phase.OVER):
            self._play(End())
        return gain

    def _play(self, order: Order) -> None:
        played = referee.play(self._position, order, lambda count: tuple(self._dice.choices(FACES, k=count)))
        if isinstance(played, Refusal):
            raise AssertionError(f"A rollout ordered '{order}'. {played}")
        self._position = played.position


def _gain_in_goals(start: Position, end: Position) -> float:
    """For the side to act at the start. The attacks have counted the units that fell."""
    side = start.side
    kills = [losses(each, side.enemy) - losses(each, side) for each in (start, end)]
    return GoalValues(end).expected_lead(side) - kills[1] - GoalValues(start).expected_lead(side) + kills[0]
