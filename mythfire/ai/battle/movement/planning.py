"""A whole movement phase, thought out within a budget of evaluations."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from math import fsum
from random import Random
from typing import NamedTuple

from mythfire.ai.battle.movement.errands import next_exit
from mythfire.ai.battle.movement.evaluation import Evaluator, able_to_move
from mythfire.ai.battle.movement.hill_climbing import HillClimber
from mythfire.ai.battle.movement.plan_orders import moves_of_plan
from mythfire.ai.battle.movement.rollouts import best_by_rollouts
from mythfire.ai.battle.movement.scripted_plan import ScriptedPlanner, ScriptStyle
from mythfire.ai.battle.situation import Plan
from mythfire.ai.battle.weights import PLAIN, Weights
from mythfire.battle.model.orders import Exit, Move
from mythfire.battle.model.position import Position
from mythfire.battle.rules.victory.exits import exit_board, may_exit

_DANGER_WEIGHTS = (0.5, 0.15, 1.0, 0.3, 0.0, 0.7)
"""Of the scripted plans, in turn."""

_RISK_WEIGHTS = (1.0, 0.5, 1.6, 1.0)
"""Of the climbs, in turn, so that the rollouts have bold plans and careful ones to choose from."""

_FULL_EFFORT_UNITS = 20
"""With more units than this on the board, evaluations and rollouts cost so much that fewer are made."""

_FOREGONE = 3
"""A side that is worth this many times the other needs no rollouts, and nor does the other."""


class Effort(NamedTuple):
    weights: Weights = PLAIN
    lapses: float = 0
    """The chance that a script overlooks a piece, as it gathers attackers."""
    drafts: int = 1
    """Scripted plans."""
    climbs: int = 0
    """How many of the best drafts are bettered by small changes."""
    tries: int = 0
    """Changes tried in one climb, for each unit that can reach an enemy. The others get fewer."""
    rollouts: int = 0
    """Shared among the plans that the climbs end in."""


def plan_movement(
    position: Position, effort: Effort, chance: Random, should_stop: Callable[[], bool]
) -> Iterator[tuple[Move | Exit, Position]]:
    """Each order with the position after it."""
    considered: set[str] = set()
    while not position.outcome:
        if leaving := next_exit(position):
            position = exit_board(position, position.forces[leaving.unit]).position
            yield leaving, position
            continue
        if not (movers := able_to_move(position) - considered):
            return
        plan = best_plan(Evaluator(position, movers, effort.weights), effort, chance, should_stop)
        # Any later plan is only for riders, for stragglers that a leader has come to, and for a hex that an exit frees.
        effort = effort._replace(rollouts=0)
        if dash := _move_to_an_exit(plan):
            order, position = dash
            yield order, position
            continue
        considered.update(movers)
        for order, position in moves_of_plan(plan, should_stop):
            yield order, position
            # A rider that has been carried may still walk (M1).
            considered.discard(position.forces[order.unit].rider or "")
        if should_stop():
            return


def _move_to_an_exit(plan: Plan) -> tuple[Move, Position] | None:
    """One of the plan's that can be made first, and after which its unit will leave."""
    situation = plan.situation
    for piece, placement in plan.placements.items() if situation.goals.runners else ():
        if not placement.mount and may_exit(situation.position, piece.unit._replace(hex=placement.hex)):
            alone = Plan.standing_still(situation)
            steps = () if alone.holder(placement) else moves_of_plan(alone.with_piece(piece, placement), lambda: False)
            if (step := next(iter(steps), None)) and next_exit(step[1]):
                return step
    return None


def best_plan(evaluator: Evaluator, effort: Effort, chance: Random, should_stop: Callable[[], bool]) -> Plan:
    drafts = []
    for at, danger_weight in zip(range(effort.drafts), cycle(_DANGER_WEIGHTS)):
        style = ScriptStyle(danger_weight, randomness=at / effort.drafts, lapses=effort.lapses)
        drafts.append(ScriptedPlanner(evaluator, style, chance, should_stop).plan())
        if not effort.climbs or should_stop():
            return drafts[0]
    share = min(1, _FULL_EFFORT_UNITS / len(evaluator.situation.by_id))
    climber, climbed = HillClimber(evaluator, chance, should_stop), []
    for risk_weight in islice(cycle(_RISK_WEIGHTS), effort.climbs):
        start = max(drafts, key=partial(evaluator.score, risk_weight=risk_weight)) if drafts[1:] else drafts[0]
        drafts.remove(start)
        climbed.append(climber.climb(start, effort.tries * share**1.5, risk_weight))
        if should_stop() or effort.climbs == 1:
            return climbed[0]
    plans = sorted(climbed, key=evaluator.score, reverse=True)
    distinct = list({tuple(plan.placements.values()): plan for plan in plans}.values())
    rollouts = int(effort.rollouts * share)
    if rollouts < 2 * len(distinct) or not _is_in_the_balance(evaluator):
        return plans[0]
    return best_by_rollouts(distinct, evaluator.weights, rollouts, chance, should_stop)


def _is_in_the_balance(evaluator: Evaluator) -> bool:
    """Whether the armies are close enough to fight, and near enough in worth for it to matter how."""
    situation = evaluator.situation
    weaker, stronger = sorted(fsum(piece.worth for piece in side) for side in (situation.ours, situation.theirs))
    in_touch = any(area.danger for piece in evaluator.movers for area in evaluator.areas(piece))
    return in_touch and stronger < _FOREGONE * weaker
