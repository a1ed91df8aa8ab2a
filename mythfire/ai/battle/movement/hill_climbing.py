"""Bettering a plan by trying small changes."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cache, reduce
from math import ceil
from operator import or_
from random import Random
from typing import TypeVar

from mythfire.ai.battle.movement.evaluation import Evaluator
from mythfire.ai.battle.situation import Piece, Placement, Plan
from mythfire.geometry.bitboards import Mask

_Choice = TypeVar("_Choice")


class _ChangeKind(Enum):
    """Where a change may send a piece."""

    ATTACK = auto()
    SAFETY = auto()
    FRIEND = auto()
    STEP = auto()
    SEAT = auto()
    BLOCK = auto()
    PLACE = auto()


_FREQUENCIES = {
    _ChangeKind.ATTACK: 6,
    _ChangeKind.SAFETY: 2,
    _ChangeKind.FRIEND: 3,
    _ChangeKind.STEP: 3,
    _ChangeKind.SEAT: 2,
    _ChangeKind.BLOCK: 3,
    _ChangeKind.PLACE: 3,
}

_ENGAGED = 4
_EXPOSED = 2
"""How much oftener a piece is tried that can reach an enemy, or be reached by one, than a piece that is far off."""

_SHORTLIST = 6
"""The safest and most forward areas, from which a piece that holds back picks."""

_TWO_AT_ONCE = 0.2
"""How often a change moves a second piece, since some gains take two."""


class HillClimber:
    def __init__(self, evaluator: Evaluator, chance: Random, should_stop: Callable[[], bool]) -> None:
        self._evaluator, self._situation, self._chance, self._should_stop = (
            evaluator,
            evaluator.situation,
            chance,
            should_stop,
        )
        self._shortlist = cache(self._find_shortlist)
        self._fronts = cache(self._find_fronts)
        self._kinds = cache(self._find_kinds)
        self._places = reduce(or_, (post.hexes for post in evaluator.destinations.posts), 0)
        self._escapes = 0
        """Of the targets of the best plan so far."""

    def climb(self, plan: Plan, tries: float, risk_weight: float) -> Plan:
        """`tries` are for each engaged piece, and cost one evaluation at most. `risk_weight` scales the caution."""
        evaluator = self._evaluator
        movers = [piece for piece in evaluator.movers for _ in range(self._urgency(piece))]
        best, tried = evaluator.evaluate(plan, risk_weight), set[tuple[Piece, Placement]]()
        for _ in range(ceil(tries * len(movers) / _ENGAGED)):
            if self._should_stop():
                break
            piece, self._escapes = self._any(movers), best.attacks.escapes
            placement, is_double = self._pick(best.plan, piece), self._chance.random() < _TWO_AT_ONCE
            if placement is None or ((piece, placement) in tried and not is_double):
                continue
            changed = self._change(best.plan, piece, placement)
            if changed and is_double:
                other = self._any(movers)
                changed = self._change(changed, other, self._pick(changed, other)) or changed
            else:
                tried.add((piece, placement))
            if changed and (better := evaluator.if_better(changed, best, risk_weight)):
                if better.score > best.score:
                    tried.clear()
                best = better
        return best.plan

    def _urgency(self, piece: Piece) -> int:
        if self._fronts(piece) or self._evaluator.reach[piece][False] & self._places:
            return _ENGAGED
        return _EXPOSED if any(area.danger for area in self._evaluator.areas(piece)) else 1

    def _change(self, plan: Plan, piece: Piece, placement: Placement | None) -> Plan | None:
        """The piece at another placement, and whoever had that placement at a third."""
        if placement is None or placement == plan.placements[piece]:
            return None
        if holder := plan.holder(placement):
            aside = self._pick(plan, holder) if holder in self._evaluator.reach else None
            if aside is None or plan.holder(aside):
                return None
            plan = plan.with_piece(holder, aside)
        plan = plan.with_piece(piece, placement)
        return None if plan.is_deadlocked(piece) or (holder and plan.is_deadlocked(holder)) else plan

    def _pick(self, plan: Plan, piece: Piece) -> Placement | None:
        situation, way = self._situation, self._any(self._kinds(piece))
        if way is _ChangeKind.SEAT:
            return self._any(self._evaluator.seats(piece))
        if way is _ChangeKind.ATTACK:
            return self._placement_among(piece, self._any(self._fronts(piece)))
        if way is _ChangeKind.BLOCK:
            return self._placement_among(piece, self._escapes & ~(plan.ground | plan.air))
        if way is _ChangeKind.PLACE:
            return self._placement_among(piece, self._places)
        if way is _ChangeKind.SAFETY and (shortlist := self._shortlist(piece)):
            hexes, flying = self._any(shortlist)
            return Placement(self._any(situation.board.grid.hexes(hexes)), flying)
        beside = self._any(situation.ours) if way is _ChangeKind.FRIEND else piece
        return self._placement_among(piece, situation.ring(plan.placements[beside].hex, 0, 1))

    def _placement_among(self, piece: Piece, hexes: Mask) -> Placement | None:
        ground, air = self._evaluator.reach[piece]
        ground, air = ground & hexes, air & hexes
        if not (ground or air):
            return None
        flying = self._chance.random() < 0.5 if ground and air else not ground
        return Placement(self._any(self._situation.board.grid.hexes(air if flying else ground)), flying)

    def _any(self, choices: Sequence[_Choice]) -> _Choice:
        """`Random.choice` takes several times as long."""
        return choices[int(self._chance.random() * len(choices))]

    def _find_kinds(self, piece: Piece) -> list[_ChangeKind]:
        """Those that make sense for it, each as often as it is to be tried."""
        ground, air = self._evaluator.reach[piece]
        chances = {
            _ChangeKind.SEAT: self._evaluator.seats(piece),
            _ChangeKind.ATTACK: self._fronts(piece),
            _ChangeKind.BLOCK: (ground | air) & self._situation.board.grid.grown(self._situation.enemy_hexes),
            _ChangeKind.PLACE: ground & self._places,
        }
        return [kind for kind, times in _FREQUENCIES.items() if chances.get(kind, True) for _ in range(times)]

    def _find_shortlist(self, piece: Piece) -> list[tuple[Mask, bool]]:
        caution = self._evaluator.caution
        areas = sorted(self._evaluator.areas(piece), key=lambda area: caution * area.danger - area.progress)
        return [(area.hexes, area.flying) for area in areas[:_SHORTLIST]]

    def _find_fronts(self, piece: Piece) -> list[Mask]:
        """For each enemy that it can get at, the hexes to do it from."""
        situation, (ground, air) = self._situation, self._evaluator.reach[piece]
        return [
            hexes
            for enemy in situation.theirs
            for weapon in piece.creature.attacks
            if (weapon.air or not enemy.unit.flying)
            and (hexes := situation.ring(enemy.unit.hex, *weapon.range) & (ground | air))
        ]
