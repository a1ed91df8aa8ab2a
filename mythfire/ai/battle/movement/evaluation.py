"""All that is known of a movement phase before a plan is made, and the score of a plan."""

from collections.abc import Collection, Iterator
from functools import cache, partial
from itertools import starmap
from math import fsum, isqrt
from typing import NamedTuple

from mythfire.ai.battle.attack_allocation import AttackPlanner, ExpectedGain
from mythfire.ai.battle.danger import Danger
from mythfire.ai.battle.movement.command import dispersion, main_body, remoteness, total_straying_cost
from mythfire.ai.battle.movement.destinations import Destinations
from mythfire.ai.battle.situation import Piece, Placement, Plan, Situation
from mythfire.ai.battle.weights import Weights
from mythfire.ai.distances import distance_bands
from mythfire.battle.model.position import Position
from mythfire.battle.rules.leadership import may_move
from mythfire.battle.rules.movement import speed_of, why_not_in_layer
from mythfire.battle.rules.pathfinding import reachable_by_air, reachable_on_foot
from mythfire.battle.rules.stacking import mounts_for
from mythfire.geometry.bitboards import Mask

_HOPE = 0.3
"""A small change seldom saves more than the danger that its pieces leave, or this share of that and the whole reply."""

_MAIN_BODY = 2
"""Hexes from the middle of a small army to its edge."""

WAX_WINGS = 0.2
"""The share of its cost that a piece gives up by landing for good."""


class Area(NamedTuple):
    """Hexes of one layer that are all as near to a piece's destination, and all as dangerous."""

    hexes: Mask
    flying: bool
    progress: float
    danger: float


class _Way(NamedTuple):
    bands: list[Mask]
    """By their distance from a piece's destination."""
    pull: float


class Evaluation(NamedTuple):
    plan: Plan
    attacks: ExpectedGain
    placed: float
    loss: float
    score: float


class Evaluator:
    def __init__(self, position: Position, movers: Collection[str], weights: Weights) -> None:
        self.weights = weights
        self.situation = situation = Situation(position, weights)
        self.attack_planner = AttackPlanner(situation)
        self.danger = Danger(situation)
        self.caution = situation.caution
        self.movers = [piece for piece in situation.ours if piece.unit.id in movers]
        self.reach = {piece: (self._reach(piece, False), self._reach(piece, True)) for piece in self.movers}
        """On the ground and in the air, whatever friends may stand there."""
        self.destinations = Destinations(situation, self.danger, weights.advance)
        self._distance_bands = cache(lambda goals, flying: distance_bands(situation.board, goals, flying=flying))
        self._way = cache(self._find_way)
        self._apart = self._find_apart() if weights.closeness else 0
        self.progress = cache(self._progress)
        self.areas = cache(lambda piece: list(self._areas(piece)))
        self.seats = cache(self._seats)
        self.within_reach = cache(self._within_reach)

    def score(self, plan: Plan, risk_weight: float = 1) -> float:
        return self.evaluate(plan, risk_weight).score

    def evaluate(self, plan: Plan, risk_weight: float) -> Evaluation:
        """This turn's attacks, less the enemy's reply, and how the plan leaves us placed."""
        return self._completed(plan, self.attack_planner.expected_gain(plan), self._placement_score(plan), risk_weight)

    def if_better(self, plan: Plan, than: Evaluation, risk_weight: float) -> Evaluation | None:
        """The evaluation of a plan that differs little from another, unless it is worse, or very likely so."""
        before, bit, danger = than.plan.placements, self.situation.bit, self.danger
        aimer, weight = self.attack_planner.aimer, risk_weight * self.caution
        hexes, relief, given_up, may_gain = 0, 0.0, 0.0, False
        blocking = self.situation.board.grid.grown(than.attacks.escapes)
        for piece, placement in plan.placements.items():
            if (old := before[piece]) is not placement:
                hexes |= bit[old.hex] | bit[placement.hex]
                relief += danger.at(piece, old) - danger.at(piece, placement)
                if aimer.options(piece, placement):
                    may_gain = True
                else:
                    given_up += than.attacks.shares.get(piece, 0)
                    may_gain = may_gain or (bool(bit[placement.hex] & blocking) and piece not in than.attacks.shares)
        placed = self._placement_score(plan)
        saved = max(0, _HOPE * (than.loss + relief), min(than.loss, relief))
        hope = placed - than.placed + abs(weight) * saved
        if hope < given_up and not may_gain:
            return None
        attacks = than.attacks
        if hexes & self.attack_planner.front:
            attacks = self.attack_planner.expected_gain(plan, attacks)
        if hope + attacks.gain - than.attacks.gain < 0:
            return None
        evaluation = self._completed(plan, attacks, placed, risk_weight)
        return evaluation if evaluation.score >= than.score else None

    def _completed(self, plan: Plan, attacks: ExpectedGain, placed: float, risk_weight: float) -> Evaluation:
        loss = self.danger.reply(plan, attacks.deaths) + self._exposure(plan)
        return Evaluation(plan, attacks, placed, loss, attacks.gain - risk_weight * self.caution * loss + placed)

    def _exposure(self, plan: Plan) -> float:
        weight = self.weights.exposure
        return weight and weight * fsum(starmap(self.danger.at, plan.placements.items()))

    def _placement_score(self, plan: Plan) -> float:
        """How near its destinations, how well in command and how close together a plan leaves us."""
        cohesion, destinations = self.weights.cohesion, self.destinations
        progress = fsum(starmap(self.progress, plan.placements.items()))
        progress += destinations.standing(plan) if destinations.posts else 0
        return progress - total_straying_cost(plan) - (cohesion and cohesion * dispersion(plan))

    def _progress(self, piece: Piece, placement: Placement) -> float:
        bit, cost = self.situation.bit[placement.hex], 0
        for level in self._way(piece).bands:
            if level & bit:
                break
            cost += 1
        return self._progress_at(piece, cost, placement.flying, bool(bit & self._apart))

    def _progress_at(self, piece: Piece, cost: int, flying: bool, is_apart: bool) -> float:
        landing = WAX_WINGS if not flying and piece.unit.on_wax_wings else 0
        return -self._way(piece).pull * cost - piece.creature.cost * (landing + is_apart * self.weights.closeness)

    def _areas(self, piece: Piece) -> Iterator[Area]:
        for flying, reach in zip((False, True), self.reach[piece], strict=True):
            for is_apart, part in ((False, reach & ~self._apart), (True, reach & self._apart)):
                dangers = list(self.danger.alone(piece, flying, part)) if part else []
                for cost, level in enumerate(self._way(piece).bands if part else ()):
                    if level & part:
                        progress = self._progress_at(piece, cost, flying, is_apart)
                        yield from [Area(level & at, flying, progress, loss) for at, loss in dangers if level & at]

    def _find_way(self, piece: Piece) -> _Way:
        hexes, pull = self.destinations.of(piece)
        flies = bool(piece.creature.fly) and not why_not_in_layer(self.situation.position, piece.unit, flying=True)
        return _Way(self._distance_bands(hexes, flies), pull)

    def _find_apart(self) -> Mask:
        """The hexes far from where the main body will be. Goals may need an army split."""
        situation = self.situation
        if situation.position.setup.goals or len(self.movers) < 2:
            return 0
        grid, pace_setter = situation.board.grid, main_body(self.movers)
        ground, air = self.reach[pace_setter]
        forward = next((hexes for band in self._way(pace_setter).bands if (hexes := band & (ground | air))), 0)
        goal = min(grid.hexes(forward), key=partial(remoteness, self.movers), default=pace_setter.unit.hex)
        return grid.everywhere & ~grid.within(goal, _MAIN_BODY + isqrt(len(situation.ours)) // 2)

    def _reach(self, piece: Piece, flying: bool) -> Mask:
        position, unit = self.situation.position, piece.unit
        if why_not_in_layer(position, unit, flying):
            return 0
        forces, enemy, start = position.forces, unit.side.enemy, self.situation.bit[unit.hex]
        reached = (reachable_by_air if flying else reachable_on_foot)(
            position.board, start, speed_of(unit, flying), forces.held(enemy, flying)
        )
        return reached & ~(forces.held(enemy, False) | forces.held(enemy, True) | (start if unit.mount else 0))

    def _within_reach(self, enemy: Piece) -> set[Piece]:
        """Our pieces that could have it in range, where they are or after a move. A rider may be carried anywhere."""
        situation, found = self.situation, set()
        for piece in situation.ours:
            ground, air = self.reach.get(piece, (0, 0))
            hexes = ground | air | situation.bit[piece.unit.hex]
            for weapon in piece.creature.attacks:
                if piece.unit.mount or hexes & situation.ring(enemy.unit.hex, *weapon.range):
                    found.add(piece)
        return found

    def _seats(self, piece: Piece) -> list[Placement]:
        """The mount that it rides, and those that it could walk to before they move."""
        situation, start = self.situation, self.situation.starts[piece]
        mounts = mounts_for(situation.position.forces, piece.unit) if not piece.creature.carries else []
        near = [
            mount for mount in mounts if self.reach[piece][False] & situation.bit[mount.hex] and mount.hex != start.hex
        ]
        return [Placement(mount.hex, False, situation.by_id[mount.id]) for mount in near] + (
            [start] if start.mount else []
        )


def able_to_move(position: Position) -> set[str]:
    return {unit.id for unit in position.forces.of(position.side) if may_move(position, unit)}
