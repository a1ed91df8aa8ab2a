"""Bettering a plan by trying small changes."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from random import Random

from mythfire.ai.battle.movement.evaluation import Evaluator
from mythfire.ai.battle.situation import Piece, Placement, Plan
from mythfire.geometry.bitboards import Mask


class _ChangeKind(Enum):
    """Where a change may send a piece."""

    ATTACK = auto()
    SAFETY = auto()
    FRIEND = auto()
    STEP = auto()
    SEAT = auto()


_CHANGE_KINDS = tuple(
    Counter(
        {_ChangeKind.ATTACK: 6, _ChangeKind.SAFETY: 3, _ChangeKind.FRIEND: 3, _ChangeKind.STEP: 3, _ChangeKind.SEAT: 1}
    ).elements()
)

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

    def climb(self, plan: Plan, tries: int, risk_weight: float) -> Plan:
        """Each try costs one evaluation at most. `risk_weight` scales the evaluator's caution."""
        chance, movers = self._chance, self._evaluator.movers
        score = self._evaluator.score(plan, risk_weight)
        for _ in range(tries):
            if self._should_stop():
                break
            changed = self._change(plan, chance.choice(movers))
            if changed and chance.random() < _TWO_AT_ONCE:
                changed = self._change(changed, chance.choice(movers)) or changed
            if changed and (new_score := self._evaluator.score(changed, risk_weight)) >= score:
                score, plan = new_score, changed
        return plan

    def _change(self, plan: Plan, piece: Piece) -> Plan | None:
        """The piece at another placement, and whoever had that placement at a third."""
        placement = self._pick(plan, piece)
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
        chance, situation = self._chance, self._situation
        way = chance.choice(_CHANGE_KINDS)
        if way is _ChangeKind.SEAT and (seats := self._evaluator.seats(piece)):
            return chance.choice(seats)
        if way is _ChangeKind.ATTACK and (fronts := self._fronts(piece)):
            return self._placement_among(piece, chance.choice(fronts))
        if way is _ChangeKind.SAFETY and (shortlist := self._shortlist(piece)):
            hexes, flying = chance.choice(shortlist)
            return Placement(chance.choice(situation.board.grid.hexes(hexes)), flying)
        beside = chance.choice(situation.ours) if way is _ChangeKind.FRIEND else piece
        return self._placement_among(piece, situation.ring(plan.placements[beside].hex, 0, 1))

    def _placement_among(self, piece: Piece, hexes: Mask) -> Placement | None:
        reach = self._evaluator.reach[piece]
        layers = [flying for flying in (False, True) if reach[flying] & hexes]
        if not layers:
            return None
        flying = self._chance.choice(layers)
        return Placement(self._chance.choice(self._situation.board.grid.hexes(reach[flying] & hexes)), flying)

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
