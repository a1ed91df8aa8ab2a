"""What the enemy could do in its next turn."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from mythfire.ai.geography import within
from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.scene import Piece, Post, Scene, posed
from mythfire.rules.bits import Mask
from mythfire.rules.board import Board
from mythfire.rules.leadership import RALLY_CHANCE, would_follow
from mythfire.rules.movement import speed_of, why_not_in_layer
from mythfire.rules.reach import entered
from mythfire.rules.tables import Trait, Weapon
from mythfire.rules.targeting import why_not_aim, why_not_wield

_LEADERS_STRIDE = 2
"""Hexes that an enemy leader is expected to go out of its way to command a straggler."""

_LIKELY = 0.5
"""An enemy more likely than this to strike takes up a hex that others might have used."""


class _Threat:
    """One weapon of an enemy."""

    def __init__(self, scene: Scene, enemy: Piece, weapon: Weapon) -> None:
        self.enemy, self.weapon, self._board = enemy, weapon, scene.board
        unit = enemy.unit
        rides = unit.mount and Trait.FIGHTS_MOUNTED in unit.creature.traits
        self._mover = mover = scene.by_id[unit.mount].unit if unit.mount and rides else unit
        self._layers = [
            flying
            for flying in (False, True)
            if not why_not_in_layer(scene.position, mover, flying)
            and not why_not_wield(posed(enemy, Post(unit.hex, flying)), weapon)
        ]
        self.from_afar = weapon.range[1] > 1 or True in self._layers
        self.readiness = 1.0 if _is_led(scene, scene.by_id[mover.id]) else float(RALLY_CHANCE)
        self.stations = cache(self._stations)
        unopposed = self._stations(0, 0)
        self.zone = within(scene.board.grid, unopposed, weapon.range[1])
        """Every hex that it could strike if nothing stood in its way."""

    def _stations(self, ground: Mask, air: Mask) -> Mask:
        """Where it could strike from, with our pieces in those hexes."""
        found = 0
        for flying in self._layers:
            speed = speed_of(self._mover, flying)
            found |= entered(self._board, self.enemy.unit.hex, speed, flying, air if flying else ground)
        return found & ~(ground | air)


class _Opening(NamedTuple):
    """How one threat bears on one of our pieces."""

    victim: Piece
    stations: Mask
    """The hexes that have the victim in range."""
    halves: int
    """Of a point of strength."""
    peril: list[float]


class Danger:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        threats = [_Threat(scene, enemy, weapon) for enemy in scene.theirs for weapon in enemy.creature.attacks]
        self._threats = sorted(threats, key=lambda threat: -threat.weapon.strength * threat.weapon.count)
        self._bearing: dict[tuple[str, bool], list[tuple[int, _Threat, int]]] = {}
        self._openings = cache(self._find_openings)
        self.at = cache(self._at)

    def alone(self, piece: Piece, flying: bool, hexes: Mask) -> Iterator[tuple[Mask, float]]:
        """Splits `hexes` by the piece's expected loss there, were nobody to screen it or draw attacks off."""
        by_strength = {0: hexes}
        for _, threat, halves in self._bearing_on(piece, flying):
            if threat.zone & hexes:
                split: dict[int, Mask] = {}
                added = round(halves * threat.readiness)
                for total, mask in by_strength.items():
                    if inside := mask & threat.zone:
                        split[total + added] = split.get(total + added, 0) | inside
                    if outside := mask & ~threat.zone:
                        split[total] = split.get(total, 0) | outside
                by_strength = split
        for shift, terrain in [(0, hexes)] if flying else _shifts(self._scene.board):
            peril = self._scene.odds.peril(piece.creature.defense, shift, 0, -piece.is_hero)
            for total, mask in by_strength.items():
                if mask & terrain:
                    yield mask & terrain, piece.worth * peril[min(total, len(peril) - 1)]

    def reply(self, plan: Plan, deaths: Mapping[Piece, float]) -> float:
        """Our expected loss if each enemy that survives `deaths` takes a free hex and strikes where it adds most."""
        openings: list[list[_Opening]] = [[] for _ in self._threats]
        for piece, post in plan.posts.items():
            for at, opening in self._openings(piece, post):
                openings[at].append(opening)
        loss, crowded = 0.0, 0
        pressure = dict.fromkeys(plan.posts, 0)
        for threat, choices in zip(self._threats, openings, strict=True):
            if not choices:
                continue
            stations = threat.stations(plan.ground & threat.zone, plan.air & threat.zone)
            free = stations if threat.from_afar else stations & ~crowded
            most, best = 0.0, None
            for opening in choices:
                victim, needed, halves, peril = opening
                if free & needed and (so_far := pressure[victim]) < len(peril):
                    added = victim.worth * (peril[min(so_far + halves, len(peril) - 1)] - peril[so_far])
                    if added > most:
                        most, best = added, opening
            if best:
                likelihood = threat.readiness * (1 - deaths.get(threat.enemy, 0))
                loss += likelihood * most
                pressure[best.victim] += round(likelihood * best.halves)
                if not threat.from_afar and likelihood > _LIKELY:
                    crowded |= _one_of(free & best.stations)
        return loss

    def _at(self, piece: Piece, post: Post) -> float:
        return next(self.alone(piece, post.flying, self._scene.bit[post.hex]))[1]

    def _bearing_on(self, piece: Piece, flying: bool) -> list[tuple[int, _Threat, int]]:
        """The same for all of a kind."""
        if (key := (piece.creature.kind, flying)) not in self._bearing:
            self._bearing[key] = self._find_bearing_on(piece, flying)
        return self._bearing[key]

    def _find_bearing_on(self, piece: Piece, flying: bool) -> list[tuple[int, _Threat, int]]:
        """The threats that could be aimed at a piece, each with its index and its half points of strength."""
        target, size = posed(piece, Post(piece.unit.hex, flying)), piece.creature.size
        return [
            (at, threat, int(2 * threat.weapon.strength * threat.weapon.most_against(size)))
            for at, threat in enumerate(self._threats)
            if (threat.weapon.air or not flying) and not why_not_aim(threat.enemy.unit, threat.weapon, target)
        ]

    def _find_openings(self, piece: Piece, post: Post) -> list[tuple[int, _Opening]]:
        scene = self._scene
        ground, found = scene.ground(post.hex, post.flying), []
        bit = scene.bit[post.hex]
        for at, threat, halves in self._bearing_on(piece, post.flying):
            if threat.zone & bit:
                cover = ground.cover if threat.from_afar else 0
                edge = threat.enemy.is_hero - piece.is_hero
                peril = scene.odds.peril(piece.creature.defense, ground.shift, cover, edge)
                found.append((at, _Opening(piece, scene.ring(post.hex, *threat.weapon.range), halves, peril)))
        return found


def _one_of(hexes: Mask) -> Mask:
    return hexes & -hexes


def _is_led(scene: Scene, enemy: Piece) -> bool:
    return not enemy.follows or any(
        scene.ring(leader.unit.hex, 0, leader.creature.leads + _LEADERS_STRIDE) & scene.bit[enemy.unit.hex]
        and would_follow(leader.unit, enemy.unit)
        for leader in scene.theirs
        if leader.creature.leads
    )


@lru_cache(maxsize=4)
def _shifts(board: Board) -> list[tuple[int, Mask]]:
    """The board, split by the terrain's column shift."""
    masks: dict[int, Mask] = {}
    for place, terrain in board.terrain.items():
        masks[terrain.shift] = masks.get(terrain.shift, 0) | board.grid.bit[place]
    return list(masks.items())
