"""Each side's chance to win: a logistic regression on a few features of the position, fitted on self-play.

The features mean the same under any tables and at any size.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import exp, fsum, inf, log, sqrt, tanh
from typing import NamedTuple

from mythfire.ai.battle.attack_allocation import AttackPlanner
from mythfire.ai.battle.danger import Danger
from mythfire.ai.battle.fitted_coefficients import COEFFICIENTS
from mythfire.ai.battle.goal_value import GoalValues
from mythfire.ai.battle.retreats import best_retreat
from mythfire.ai.battle.situation import Piece, Plan, Situation
from mythfire.battle.model.position import DoneInPhase, Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.leadership import RALLY_CHANCE, in_command
from mythfire.battle.rules.legal_orders import full_attack
from mythfire.battle.rules.replacements import income
from mythfire.battle.rules.retreats import make_retreat
from mythfire.battle.rules.turn import end_phase
from mythfire.battle.rules.victory.endings import quiet_turns_left, units_in_play
from mythfire.battle.rules.victory.score import losses, points_fielded


class ExpectedLosses(NamedTuple):
    """What hangs over a position: the attacks that are ready, and the enemy's reply."""

    side: Side
    """The side that has moved last, and may have attacks left to make."""
    attacks: float
    """The points that it can expect of them."""
    reply: float
    """The points that it can expect to lose in the enemy's turn."""


def after_retreats(position: Position) -> Position:
    """With the retreats that wait made as the computer would make them."""
    while position.pending:
        position = make_retreat(position, best_retreat(position).to).position
    return position


def at_next_decision(position: Position) -> Position:
    """With retreats made, and on to the next phase in which to move or attack."""
    position = after_retreats(position)
    while position.phase is Phase.REPLACEMENT or (position.phase is Phase.COMBAT and not _can_attack(position)):
        position = end_phase(position).position
    return position


def expected_losses(position: Position) -> ExpectedLosses:
    """For a settled position. In a movement phase, every unit counts as yet to move."""
    is_fighting = position.phase is Phase.COMBAT
    situation = Situation(position if is_fighting else position._replace(side=position.side.enemy, done=DoneInPhase()))
    plan = Plan.standing_still(situation)
    gain, deaths = AttackPlanner(situation).expected_gain(plan)[:2] if is_fighting else (0, {})
    return ExpectedLosses(
        situation.position.side,
        _in_points(gain, situation.theirs),
        _in_points(Danger(situation).reply(plan, deaths), situation.ours),
    )


def _can_attack(position: Position) -> bool:
    """Stops at the first attack, since a large battle has dozens."""
    forces, near = position.forces, 0
    for unit in forces.of(position.side):
        near |= forces.grid.within(unit.hex, unit.creature.longest_range)
    enemies = forces.of(position.side.enemy)
    return any(near & forces.grid.bit[enemy.hex] and full_attack(position, [enemy]) for enemy in enemies)


def _in_points(worth: float, army: Sequence[Piece]) -> float:
    """The planner prices leaders and Heroes above their cost."""
    return worth and sum(piece.creature.cost for piece in army) * min(1, worth / fsum(piece.worth for piece in army))


_LAST_TURN_LOOMS = 10
_QUIET_LOOMS = 6
"""The sides' turns over which each clock comes to matter."""

_SAFE_LEAD = 3
"""A lead of so many times what may yet change is as good as any greater one."""

_GOALS_DOUBT = 1
"""How much less every feature tells while the goals are worth as much as both armies."""

_STRAGGLING = 0.25
_SPENT_PRAYER = 0.3
"""The share of its cost that is lost by a unit that cannot be expected to move, and by a Hero who has prayed."""

_INCOME_COUNTED = 3
"""Turns of replacements to come that count as points in hand."""


class Features(NamedTuple):
    """Each is above 0 where it favors the side that has moved last."""

    points: float
    might: float
    """Attack and defense, which tell where a table's costs do not."""
    attacks: float
    lead: float
    """In points lost, once the attacks and the reply are made."""
    goals: float
    """In the points that the goals have brought, and are expected to."""
    last_turn: float
    quiet_clock: float


def features_of(position: Position, expected: ExpectedLosses) -> Features:
    side = expected.side
    ours, theirs = _ArmyFeatures(position, side), _ArmyFeatures(position, side.enemy)
    in_play = [*position.forces, *position.progress.to_come]
    units = len(in_play)
    usual_cost = sum(unit.creature.cost for unit in in_play) / units
    turns = _sides_turns(position, _turns_to_the_last(position))
    # As the last turn nears, all that counts is who has lost less.
    looming = exp(-turns / _LAST_TURN_LOOMS)

    def ratio(more: float, less: float, floor: float = usual_cost / 2) -> float:
        """The same odds are surer between large armies, whose dice even out."""
        return (1 - looming) * sqrt(units) * log((max(0, more) + floor) / (max(0, less) + floor))

    ahead = losses(position, side.enemy) - losses(position, side)
    reply = expected.reply if turns else 0
    lead = (ahead + expected.attacks - reply) / usual_cost
    values = GoalValues(position)
    goals = (values.expected_lead(side) - ahead) / usual_cost
    # Both are in units of the usual cost. About one falls in each turn that cannot be foreseen.
    bloodshed = (expected.attacks + reply) / usual_cost
    leeway = sqrt(bloodshed + max(0, turns - 1) + 0.01)
    quiet = inf if position.setup.goals else _sides_turns(position, quiet_turns_left(position))
    features = Features(
        points=ratio(ours.points, theirs.points),
        might=ratio(ours.might, theirs.might, floor=1),
        attacks=ratio(theirs.points, theirs.points - expected.attacks),
        lead=lead / sqrt(units),
        goals=goals / sqrt(units),
        last_turn=looming * max(-_SAFE_LEAD, min(_SAFE_LEAD, (lead + goals) / leeway)),
        # Any death winds that clock up again.
        quiet_clock=exp(-quiet / _QUIET_LOOMS - 2 * bloodshed) * ((ahead > 0) - (ahead < 0)),
    )
    doubt = 1 + _GOALS_DOUBT * (1 - looming**2) * min(1, values.at_stake / (units * usual_cost))
    return Features._make(feature / doubt for feature in features)


class _ArmyFeatures:
    def __init__(self, position: Position, side: Side) -> None:
        units, done = position.forces.of(side), position.done
        creatures = [unit.creature for unit in units_in_play(position, side)]
        paydays = min(_INCOME_COUNTED, _turns_to_the_last(position) / 2) * position.setup.replacements
        unspent = position.saved_points(side) + paydays * income(position, side)
        self.might = fsum(sqrt(each.attack_points * each.defense) for each in creatures)
        stragglers = fsum(
            unit.creature.cost * (1 if unit.id in done.rally_rolled else 1 - float(RALLY_CHANCE))
            for unit in units
            if unit.id not in done.rallied and not in_command(position.forces, unit)
        )
        spent_prayer = max((each.cost for each in creatures if each.is_hero and side in position.prayed), default=0)
        never_lost = points_fielded(position, side) * (1 - (position.setup.breaks_at or 100) / 100)
        flaws = _STRAGGLING * stragglers + _SPENT_PRAYER * spent_prayer + never_lost
        self.points = sum(each.cost for each in creatures) + unspent - flaws
        """What it has to fight with. An army that breaks (G6) never gets to use its last points."""


def _turns_to_the_last(position: Position) -> float:
    """This one included."""
    return (position.setup.last_turn or inf) - position.turn + 1


def _sides_turns(position: Position, turns: float) -> float:
    """How many movement phases are to come in so many turns, of which this is the first."""
    return 2 * turns - (position.side is not position.first) - (position.phase is Phase.COMBAT)


_DOUBT = 0.001
"""Only a battle that is over is certain."""


class WinEstimate(NamedTuple):
    west: float
    """West's chance to win, with a draw as half."""
    losses: Mapping[Side, float]
    """In points: those so far, and those expected of this combat phase and of the next side's turn."""

    def chance_of(self, side: Side) -> float:
        return for_side(side, self.west)

    @classmethod
    def average(cls, cases: Iterable[tuple["WinEstimate", float]]) -> "WinEstimate":
        """Each case comes with its probability."""
        weighed = list(cases)
        lost = {side: fsum(case.losses[side] * share for case, share in weighed) for side in Side}
        return cls(fsum(case.west * share for case, share in weighed), lost)


def for_side(side: Side, west: float) -> float:
    """A side's chance, from West's."""
    return west if side is Side.WEST else 1 - west


def win_estimate(position: Position) -> WinEstimate:
    position = at_next_decision(position)
    if outcome := position.outcome:
        west = float(outcome.winner is Side.WEST) if outcome.winner else 0.5
        return WinEstimate(west, {side: losses(position, side) for side in Side})
    expected = expected_losses(position)
    log_odds = fsum(COEFFICIENTS[name] * feature for name, feature in features_of(position, expected)._asdict().items())
    chance = 0.5 + (0.5 - _DOUBT) * tanh(log_odds / 2)
    at_risk = {expected.side: expected.reply, expected.side.enemy: expected.attacks}
    return WinEstimate(for_side(expected.side, chance), {side: losses(position, side) + at_risk[side] for side in Side})
