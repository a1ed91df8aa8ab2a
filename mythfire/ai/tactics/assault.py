"""What one attack is expected to gain."""

from math import fsum, inf
from typing import NamedTuple

from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.scene import Piece, Post, Scene
from mythfire.ai.tactics.strikes import Strike
from mythfire.rules.bits import Mask
from mythfire.rules.hexes import beyond, distance
from mythfire.rules.tables import Trait
from mythfire.rules.targeting import can_hit

Group = tuple[Strike, ...]
"""Strikes at the same targets."""

PUSH = 0.03
"""The share of a target's worth that driving it back is worth."""


def may_join(strike: Strike, group: Group) -> bool:
    """S1's duel, S4 and S5."""
    heads, is_duel = 1, any(target.is_hero for target in strike.targets)
    for other in group:
        if other.piece is not strike.piece:
            if is_duel and (other.piece.is_hero or strike.piece.is_hero):
                return False
        elif other.weapon is strike.weapon:
            heads += 1
        else:
            return False
    return heads == 1 or all(heads <= strike.weapon.most_against(target.creature.size) for target in strike.targets)


class _Escape(NamedTuple):
    """R2 for one target, before the attacker's own pieces are put in its way."""

    target: Piece
    first_steps: Mask
    short_ends: Mask
    long_ends: Mask


class Assault:
    """All that does not depend on where the attackers' friends stand is worked out once."""

    def __init__(self, scene: Scene, group: Group) -> None:
        self.group = group
        self.targets = targets = group[0].targets
        self._scene = scene
        attackers = {strike.piece: strike for strike in group}
        grounds = [scene.ground(target.unit.hex, target.unit.flying) for target in targets]
        self._has_hero = any(piece.is_hero for piece in attackers)
        self._hits_hero = any(target.is_hero for target in targets)
        self._strength = int(sum(strike.weapon.strength for strike in group))
        self.chances = scene.odds.chances(
            self._strength,
            sum(target.creature.defense for target in targets),
            min(ground.shift for ground in grounds),
            min(ground.cover for ground in grounds) if all(strike.from_afar for strike in group) else 0,
            self._has_hero - self._hits_hero,
        )
        self.prize = fsum(target.worth for target in targets)
        self._escapes = [self._escape(target) for target in targets]
        self._fires = [strike for strike in attackers.values() if strike.weapon.fire and self._strength]
        stake = fsum(piece.worth for piece, strike in attackers.items() if not strike.is_safe)
        # As the clock runs out, a poor attack is better than none.
        self._risk = self.chances.backfire * stake * (1 - scene.urge)
        self._sure_gain = self.prize * PUSH * (self.chances.push_1 + self.chances.push_2) - self._risk
        if not all(may_join(group[at], group[:at]) for at in range(1, len(group))):
            self._sure_gain = -inf

    def gain(self, plan: Plan) -> float:
        gain = self._sure_gain
        for target, chance in self.deaths(plan):
            gain += chance * target.worth
        for strike in self._fires:
            gain += self._burning(plan, strike)
        return gain

    def deaths(self, plan: Plan) -> list[tuple[Piece, float]]:
        """The chance that each target dies, outright or for want of a retreat."""
        _, push_1, push_2, kill = self.chances
        clear, grown = ~(plan.ground | plan.air), self._scene.board.grid.grown
        found = []
        for target, first_steps, short_ends, long_ends in self._escapes:
            chance = kill
            if not short_ends & clear and Trait.STEADFAST not in target.creature.traits:
                chance += push_1
            if not grown(first_steps & ~plan.held(target.unit.flying)) & long_ends & clear:
                chance += push_2
            found.append((target, chance))
        return found

    def boon(self, plan: Plan) -> float:
        """S2: what naming the die would add."""
        if not self.chances.kill or (self._has_hero and self._hits_hero):
            return 0
        return self._risk + fsum((1 - chance) * target.worth for target, chance in self.deaths(plan))

    def _escape(self, target: Piece) -> _Escape:
        scene, unit = self._scene, target.unit
        board = scene.board
        gaps = [distance(strike.unit.hex, unit.hex) for strike in self.group]
        nearest = min(gaps)
        first_steps = second_steps = 0
        for strike, gap in zip(self.group, gaps, strict=True):
            if gap == nearest:
                first_steps |= scene.ring(strike.unit.hex, gap + 1, gap + 1)
                second_steps |= scene.ring(strike.unit.hex, gap + 2, gap + 2)
        footing = board.grid.everywhere if unit.flying else board.passable_mask | board.road_mask
        vacant = footing & ~scene.position.forces.held(unit.side, unit.flying)
        first_steps &= scene.ring(unit.hex, 1, 1) & footing
        return _Escape(target, first_steps, first_steps & vacant, second_steps & scene.ring(unit.hex, 2, 2) & vacant)

    def _burning(self, plan: Plan, strike: Strike) -> float:
        """S3's extra rolls: enemies burned, less friends."""
        weapon, target = strike.weapon, self.targets[0]
        behind = beyond(strike.unit.hex, target.unit.hex) if weapon.beyond else None
        gain = 0.0
        for enemy in self._scene.theirs:
            unit = enemy.unit
            if unit.hex == behind:
                gain += self._burn(strike, weapon.beyond, enemy, Post(unit.hex, unit.flying))
            elif unit.hex == target.unit.hex and enemy is not target and can_hit(strike.unit, weapon, unit):
                gain += self._burn(strike, int(weapon.strength), enemy, Post(unit.hex, unit.flying))
        for friend, post in plan.posts.items():
            if post.hex == behind:
                gain -= self._burn(strike, weapon.beyond, friend, post)
        return gain

    def _burn(self, strike: Strike, strength: int, victim: Piece, post: Post) -> float:
        ground = self._scene.ground(post.hex, post.flying)
        cover = ground.cover if strike.unit.flying or distance(strike.unit.hex, post.hex) > 1 else 0
        edge = strike.piece.is_hero - victim.is_hero
        return (
            victim.worth * self._scene.odds.chances(strength, victim.creature.defense, ground.shift, cover, edge).kill
        )
