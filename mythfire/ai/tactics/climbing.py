"""Bettering a plan by trying small changes."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from random import Random

from mythfire.ai.tactics.outlook import Outlook
from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.scene import Piece, Post
from mythfire.rules.bits import Mask


class _Way(Enum):
    """Where a change may send a piece."""

    ATTACK = auto()
    SAFETY = auto()
    FRIEND = auto()
    STEP = auto()
    SEAT = auto()


_WAYS = tuple(Counter({_Way.ATTACK: 6, _Way.SAFETY: 3, _Way.FRIEND: 3, _Way.STEP: 3, _Way.SEAT: 1}).elements())

_SHORTLIST = 6
"""The safest and most forward areas, from which a piece that holds back picks."""

_TWO_AT_ONCE = 0.2
"""How often a change moves a second piece, since some gains take two."""


class Climber:
    def __init__(self, outlook: Outlook, chance: Random, should_stop: Callable[[], bool]) -> None:
        self._outlook, self._scene, self._chance, self._should_stop = outlook, outlook.scene, chance, should_stop
        self._shortlist = cache(self._find_shortlist)
        self._fronts = cache(self._find_fronts)

    def climb(self, plan: Plan, tries: int, nerves: float) -> Plan:
        """Each try costs one evaluation at most. `nerves` scales the outlook's caution."""
        chance, movers = self._chance, self._outlook.movers
        score = self._outlook.score(plan, nerves)
        for _ in range(tries):
            if self._should_stop():
                break
            changed = self._change(plan, chance.choice(movers))
            if changed and chance.random() < _TWO_AT_ONCE:
                changed = self._change(changed, chance.choice(movers)) or changed
            if changed and (new_score := self._outlook.score(changed, nerves)) >= score:
                score, plan = new_score, changed
        return plan

    def _change(self, plan: Plan, piece: Piece) -> Plan | None:
        """The piece at another post, and whoever had that post at a third."""
        post = self._pick(plan, piece)
        if post is None or post == plan.posts[piece]:
            return None
        if holder := plan.holder(post):
            aside = self._pick(plan, holder) if holder in self._outlook.reach else None
            if aside is None or plan.holder(aside):
                return None
            plan = plan.with_piece(holder, aside)
        plan = plan.with_piece(piece, post)
        return None if plan.is_deadlocked(piece) or (holder and plan.is_deadlocked(holder)) else plan

    def _pick(self, plan: Plan, piece: Piece) -> Post | None:
        chance, scene = self._chance, self._scene
        way = chance.choice(_WAYS)
        if way is _Way.SEAT and (seats := self._outlook.seats(piece)):
            return chance.choice(seats)
        if way is _Way.ATTACK and (fronts := self._fronts(piece)):
            return self._post_among(piece, chance.choice(fronts))
        if way is _Way.SAFETY and (shortlist := self._shortlist(piece)):
            hexes, flying = chance.choice(shortlist)
            return Post(chance.choice(scene.board.grid.hexes(hexes)), flying)
        beside = chance.choice(scene.ours) if way is _Way.FRIEND else piece
        return self._post_among(piece, scene.ring(plan.posts[beside].hex, 0, 1))

    def _post_among(self, piece: Piece, hexes: Mask) -> Post | None:
        reach = self._outlook.reach[piece]
        layers = [flying for flying in (False, True) if reach[flying] & hexes]
        if not layers:
            return None
        flying = self._chance.choice(layers)
        return Post(self._chance.choice(self._scene.board.grid.hexes(reach[flying] & hexes)), flying)

    def _find_shortlist(self, piece: Piece) -> list[tuple[Mask, bool]]:
        caution = self._outlook.caution
        areas = sorted(self._outlook.areas(piece), key=lambda area: caution * area.danger - area.progress)
        return [(area.hexes, area.flying) for area in areas[:_SHORTLIST]]

    def _find_fronts(self, piece: Piece) -> list[Mask]:
        """For each enemy that it can get at, the hexes to do it from."""
        scene, (ground, air) = self._scene, self._outlook.reach[piece]
        return [
            hexes
            for enemy in scene.theirs
            for weapon in piece.creature.attacks
            if (weapon.air or not enemy.unit.flying)
            and (hexes := scene.ring(enemy.unit.hex, *weapon.range) & (ground | air))
        ]
