"""What the enemy could do in its next turn."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from mythfire.ai.battle.situation import Piece, Placement, Plan, Situation, placed_unit
from mythfire.ai.distances import within
from mythfire.battle.model.board import Board
from mythfire.battle.model.tables import Trait, Weapon
from mythfire.battle.rules.leadership import RALLY_CHANCE, would_follow
from mythfire.battle.rules.movement import speed_of, why_not_in_layer
from mythfire.battle.rules.pathfinding import reachable
from mythfire.battle.rules.targeting import why_not_aim, why_not_wield
from mythfire.geometry.bitboards import Mask

_LEADERS_STRIDE = 2
"""Hexes that an enemy leader is expected to go out of its way to command a straggler."""

_LIKELY = 0.5
"""An enemy more likely than this to strike takes up a hex that others might have used."""


class _EnemyWeapon:
    """One weapon of an enemy."""

    def __init__(self, situation: Situation, enemy: Piece, weapon: Weapon) -> None:
        self.enemy, self.weapon, self._board = enemy, weapon, situation.board
        unit = enemy.unit
        rides = unit.mount and Trait.FIGHTS_MOUNTED in unit.creature.traits
        self._mover = mover = situation.by_id[unit.mount].unit if unit.mount and rides else unit
        self._layers = [
            flying
            for flying in (False, True)
            if not why_not_in_layer(situation.position, mover, flying)
            and not why_not_wield(placed_unit(enemy, Placement(unit.hex, flying)), weapon)
        ]
        self.from_afar = weapon.range[1] > 1 or True in self._layers
        self.readiness = 1.0 if _is_led(situation, situation.by_id[mover.id]) else float(RALLY_CHANCE)
        self.stations = cache(self._stations)
        unopposed = self._stations(0, 0)
        self.zone = within(situation.board.grid, unopposed, weapon.range[1])
        """Every hex that it could strike if nothing stood in its way."""

    def _stations(self, ground: Mask, air: Mask) -> Mask:
        """Where it could strike from, with our pieces in those hexes."""
        found = 0
        for flying in self._layers:
            speed = speed_of(self._mover, flying)
            found |= reachable(self._board, self.enemy.unit.hex, speed, flying, air if flying else ground)
        return found & ~(ground | air)


class _Exposure(NamedTuple):
    """How one threat bears on one of our pieces."""

    victim: Piece
    stations: Mask
    """The hexes that have the victim in range."""
    halves: int
    """Of a point of strength."""
    added_chances: list[float]
    """What it adds to the victim's chance of dying, by the half points that attack it already."""


class Danger:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        threats = [
            _EnemyWeapon(situation, enemy, weapon) for enemy in situation.theirs for weapon in enemy.creature.attacks
        ]
        self._threats = sorted(threats, key=lambda threat: -threat.weapon.strength * threat.weapon.count)
        self._weapons: dict[tuple[str, bool], list[tuple[int, _EnemyWeapon, int]]] = {}
        self._shifts = _shifts(situation.board)
        self._exposures = cache(self._find_exposures)
        self.at = cache(self._at)

    def alone(self, piece: Piece, flying: bool, hexes: Mask) -> Iterator[tuple[Mask, float]]:
        """Splits `hexes` by the piece's expected loss there, were nobody to screen it or draw attacks off."""
        by_strength = {0: hexes}
        for _, threat, halves in self._weapons_against(piece, flying):
            if threat.zone & hexes:
                split: dict[int, Mask] = {}
                added = round(halves * threat.readiness)
                for total, mask in by_strength.items():
                    if inside := mask & threat.zone:
                        split[total + added] = split.get(total + added, 0) | inside
                    if outside := mask & ~threat.zone:
                        split[total] = split.get(total, 0) | outside
                by_strength = split
        for shift, terrain in [(0, hexes)] if flying else self._shifts:
            for total, mask in by_strength.items() if terrain & hexes else ():
                if mask & terrain:
                    yield mask & terrain, total and self._loss(piece, shift, total)

    def reply(self, plan: Plan, deaths: Mapping[Piece, float]) -> float:
        """Our expected loss if each enemy that survives `deaths` takes a free hex and strikes where it adds most."""
        exposures: list[list[_Exposure]] = [[] for _ in self._threats]
        for piece, placement in plan.placements.items():
            for at, exposure in self._exposures(piece, placement):
                exposures[at].append(exposure)
        loss, crowded, ground, air = 0.0, 0, plan.ground, plan.air
        pressure = dict.fromkeys(plan.placements, 0)
        for threat, choices in zip(self._threats, exposures, strict=True):
            if not choices:
                continue
            stations = threat.stations(ground & threat.zone, air & threat.zone)
            free = stations if threat.from_afar else stations & ~crowded
            most, best = 0.0, None
            for exposure in choices:
                victim, needed, _, added_chances = exposure
                if free & needed and (so_far := pressure[victim]) < len(added_chances):
                    if (added := added_chances[so_far] * victim.worth) > most:
                        most, best = added, exposure
            if best:
                likelihood = threat.readiness * (1 - deaths.get(threat.enemy, 0))
                loss += likelihood * most
                pressure[best.victim] += round(likelihood * best.halves)
                if not threat.from_afar and likelihood > _LIKELY:
                    crowded |= _one_of(free & best.stations)
        return loss

    def _at(self, piece: Piece, placement: Placement) -> float:
        situation, total = self._situation, 0
        bit = situation.bit[placement.hex]
        for _, threat, halves in self._weapons_against(piece, placement.flying):
            if threat.zone & bit:
                total += round(halves * threat.readiness)
        return total and self._loss(piece, situation.ground(placement.hex, placement.flying).shift, total)

    def _loss(self, piece: Piece, shift: int, halves: int) -> float:
        death_chances = self._situation.odds.death_chances(piece.creature.defense, shift, 0, -piece.is_hero)
        return piece.worth * death_chances[min(halves, len(death_chances) - 1)]

    def _weapons_against(self, piece: Piece, flying: bool) -> list[tuple[int, _EnemyWeapon, int]]:
        """The same for all of a kind."""
        if (key := (piece.creature.kind, flying)) not in self._weapons:
            self._weapons[key] = self._find_weapons_against(piece, flying)
        return self._weapons[key]

    def _find_weapons_against(self, piece: Piece, flying: bool) -> list[tuple[int, _EnemyWeapon, int]]:
        """The threats that could be aimed at a piece, each with its index and its half points of strength."""
        target, size = placed_unit(piece, Placement(piece.unit.hex, flying)), piece.creature.size
        return [
            (at, threat, int(2 * threat.weapon.strength * threat.weapon.most_against(size)))
            for at, threat in enumerate(self._threats)
            if (threat.weapon.air or not flying) and not why_not_aim(threat.enemy.unit, threat.weapon, target)
        ]

    def _find_exposures(self, piece: Piece, placement: Placement) -> list[tuple[int, _Exposure]]:
        situation = self._situation
        ground, found = situation.ground(placement.hex, placement.flying), []
        bit = situation.bit[placement.hex]
        for at, threat, halves in self._weapons_against(piece, placement.flying):
            if threat.zone & bit:
                cover = ground.cover if threat.from_afar else 0
                edge = threat.enemy.is_hero - piece.is_hero
                added = situation.odds.added_chances(piece.creature.defense, ground.shift, cover, edge, halves)
                found.append((at, _Exposure(piece, situation.ring(placement.hex, *threat.weapon.range), halves, added)))
        return found


def _one_of(hexes: Mask) -> Mask:
    return hexes & -hexes


def _is_led(situation: Situation, enemy: Piece) -> bool:
    return not enemy.follows or any(
        situation.ring(leader.unit.hex, 0, leader.creature.leads + _LEADERS_STRIDE) & situation.bit[enemy.unit.hex]
        and would_follow(leader.unit, enemy.unit)
        for leader in situation.theirs
        if leader.creature.leads
    )


@lru_cache(maxsize=4)
def _shifts(board: Board) -> list[tuple[int, Mask]]:
    """The board, split by the terrain's column shift."""
    masks: dict[int, Mask] = {}
    for place, terrain in board.terrain.items():
        masks[terrain.shift] = masks.get(terrain.shift, 0) | board.grid.bit[place]
    return list(masks.items())
