"""All that is known of a movement phase before a plan is made, and the score of a plan."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import starmap
from math import fsum
from typing import NamedTuple

from mythfire.ai.geography import contours, within
from mythfire.ai.tactics.clock import care
from mythfire.ai.tactics.command import disorder, scatter
from mythfire.ai.tactics.danger import Danger
from mythfire.ai.tactics.judgment import Judgment
from mythfire.ai.tactics.offense import Offense
from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.scene import Piece, Post, Scene
from mythfire.rules.bits import Mask
from mythfire.rules.leadership import may_move
from mythfire.rules.movement import speed_of, why_not_in_layer
from mythfire.rules.position import Position
from mythfire.rules.reach import flown, walked
from mythfire.rules.stacking import mounts_for
from mythfire.rules.targeting import why_not_aim

IMPATIENCE = 0.2
"""What a judgment's `advance` grows by as the clock runs out."""

WAX_WINGS = 0.2
"""The share of its cost that a piece gives up by landing for good."""


class Area(NamedTuple):
    """Hexes of one layer that are all as near to the prey, and all as dangerous."""

    hexes: Mask
    flying: bool
    progress: float
    danger: float


class Outlook:
    def __init__(self, position: Position, movers: Collection[str], judgment: Judgment) -> None:
        self.judgment = judgment
        self.scene = scene = Scene(position, judgment)
        self.offense = Offense(scene)
        self.danger = Danger(scene)
        self.caution = judgment.caution * care(position)
        self.movers = [piece for piece in scene.ours if piece.unit.id in movers]
        self.reach = {piece: (self._reach(piece, False), self._reach(piece, True)) for piece in self.movers}
        """On the ground and in the air, whatever friends may stand there."""
        self._pace = judgment.advance + IMPATIENCE * scene.urge**2
        self._contours = cache(lambda goals, flying: contours(scene.board, goals, flying=flying))
        self._way_to_prey = cache(self._find_way_to_prey)
        self.progress = cache(self._progress)
        self.areas = cache(lambda piece: list(self._areas(piece)))
        self.seats = cache(self._seats)
        self.within_reach = cache(self._within_reach)
        self._appraisals: dict[tuple[Post, ...], tuple[float, float, float]] = {}

    def score(self, plan: Plan, nerves: float = 1) -> float:
        """One evaluation: this turn's attacks, less the enemy's reply, and how the plan leaves us placed."""
        posts = tuple(plan.posts.values())
        if posts not in self._appraisals:
            gain, deaths = self.offense.harvest(plan)
            self._appraisals[posts] = gain, self.danger.reply(plan, deaths) + self._exposure(plan), self._bearing(plan)
        gain, loss, bearing = self._appraisals[posts]
        return gain - nerves * self.caution * loss + bearing

    def _exposure(self, plan: Plan) -> float:
        weight = self.judgment.exposure
        return weight and weight * fsum(starmap(self.danger.at, plan.posts.items()))

    def _bearing(self, plan: Plan) -> float:
        """How near the enemy, how well in command and how close together a plan leaves us."""
        cohesion = self.judgment.cohesion
        progress = fsum(starmap(self.progress, plan.posts.items()))
        return progress - disorder(plan) - (cohesion and cohesion * scatter(plan))

    def _progress(self, piece: Piece, post: Post) -> float:
        bit = self.scene.bit[post.hex]
        cost = next(cost for cost, level in enumerate(self._way_to_prey(piece)) if level & bit)
        return self._progress_at(piece, cost, post.flying)

    def _progress_at(self, piece: Piece, cost: int, flying: bool) -> float:
        landing = WAX_WINGS if not flying and piece.unit.on_wax_wings else 0
        return -piece.creature.cost * (self._pace * cost + landing)

    def _areas(self, piece: Piece) -> Iterator[Area]:
        for flying, reach in zip((False, True), self.reach[piece], strict=True):
            if reach:
                levels = [(cost, level) for cost, level in enumerate(self._way_to_prey(piece)) if level & reach]
                dangers = list(self.danger.alone(piece, flying, reach))
                for cost, level in levels:
                    progress = self._progress_at(piece, cost, flying)
                    yield from (Area(level & mask, flying, progress, loss) for mask, loss in dangers if level & mask)

    def _find_way_to_prey(self, piece: Piece) -> list[Mask]:
        """Contours around the enemies that it can attack, or around them all if there is none."""
        scene, weapons = self.scene, piece.creature.attacks
        enemies = [enemy.unit for enemy in scene.theirs]
        prey = [unit for unit in enemies if any(not why_not_aim(piece.unit, weapon, unit) for weapon in weapons)]
        hexes = scene.board.grid.mask(unit.hex for unit in prey or enemies)
        goals = within(scene.board.grid, hexes, max((weapon.range[1] for weapon in weapons), default=1))
        return self._contours(goals, not why_not_in_layer(scene.position, piece.unit, flying=True))

    def _reach(self, piece: Piece, flying: bool) -> Mask:
        position, unit = self.scene.position, piece.unit
        if why_not_in_layer(position, unit, flying):
            return 0
        forces, enemy, start = position.forces, unit.side.enemy, self.scene.bit[unit.hex]
        reached = (flown if flying else walked)(
            position.board, start, speed_of(unit, flying), forces.held(enemy, flying)
        )
        return reached & ~(forces.held(enemy, False) | forces.held(enemy, True) | (start if unit.mount else 0))

    def _within_reach(self, enemy: Piece) -> set[Piece]:
        """Our pieces that could have it in range, where they are or after a move. A rider may be carried anywhere."""
        scene, found = self.scene, set()
        for piece in scene.ours:
            ground, air = self.reach.get(piece, (0, 0))
            hexes = ground | air | scene.bit[piece.unit.hex]
            for weapon in piece.creature.attacks:
                if piece.unit.mount or hexes & scene.ring(enemy.unit.hex, *weapon.range):
                    found.add(piece)
        return found

    def _seats(self, piece: Piece) -> list[Post]:
        """The mount that it rides, and those that it could walk to before they move."""
        scene, start = self.scene, self.scene.starts[piece]
        mounts = mounts_for(scene.position.forces, piece.unit) if not piece.creature.carries else []
        near = [mount for mount in mounts if self.reach[piece][False] & scene.bit[mount.hex] and mount.hex != start.hex]
        return [Post(mount.hex, False, scene.by_id[mount.id]) for mount in near] + ([start] if start.mount else [])


def able_to_move(position: Position) -> set[str]:
    return {unit.id for unit in position.forces.of(position.side) if may_move(position, unit)}
