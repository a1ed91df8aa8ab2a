"""What the enemy could do in its next turn."""

from collections.abc import Iterator, Mapping
from functools import cache
from math import inf
from typing import NamedTuple

from mythfire.ai.battle.situation import Piece, Placement, Plan, Situation, placed_unit
from mythfire.ai.distances import kept_per_board, within
from mythfire.battle.model.board import Board
from mythfire.battle.model.tables import Trait, Weapon
from mythfire.battle.rules.leadership import RALLY_CHANCE, would_follow
from mythfire.battle.rules.movement import speed_of, why_not_in_layer
from mythfire.battle.rules.pathfinding import reachable, reachable_on_foot
from mythfire.battle.rules.prayer import why_not_pray
from mythfire.battle.rules.targeting import why_not_aim, why_not_wield
from mythfire.geometry.bitboards import Mask

_LEADERS_STRIDE = 2
"""Hexes that an enemy leader is expected to go out of its way to command a straggler."""

_PRAYER_RESERVE = 0.3
"""The share of our best piece's worth that we gain when the enemy spends its prayer."""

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
        self._ride = 0
        """M6: how far its mount could carry it before it walks."""
        if unit.mount and not rides and not why_not_wield(placed_unit(enemy, Placement(unit.hex, False)), weapon):
            mount = situation.by_id[unit.mount].unit
            if not why_not_in_layer(situation.position, mount, flying=False):
                self._ride, self._layers = mount.creature.walk, [False]
        self.from_afar = weapon.range[1] > 1 or True in self._layers
        self.readiness = 1.0 if _is_led(situation, situation.by_id[mover.id]) else float(RALLY_CHANCE)
        self._known_stations: dict[tuple[Mask, Mask], Mask] = {}
        unopposed = self.stations(0, 0)
        self.zone = within(situation.board.grid, unopposed, weapon.range[1])
        """Every hex that it could strike if nothing stood in its way."""

    def stations(self, ground: Mask, air: Mask) -> Mask:
        """Where it could strike from, with our pieces in those hexes."""
        if (found := self._known_stations.get((ground, air))) is None:
            found = self._known_stations[ground, air] = self._stations(ground, air)
        return found

    def _stations(self, ground: Mask, air: Mask) -> Mask:
        found = 0
        if self._ride:
            carried = reachable(self._board, self.enemy.unit.hex, self._ride, False, ground) & ~air
            return reachable_on_foot(self._board, carried, self.enemy.creature.walk, ground) & ~(ground | air)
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
    least_lethal: float
    """The half points with which a prayer would destroy the victim, as this threat would strike it."""


class Danger:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        threats = [
            _EnemyWeapon(situation, enemy, weapon) for enemy in situation.theirs for weapon in enemy.creature.attacks
        ]
        self._threats = sorted(threats, key=lambda threat: -threat.weapon.strength * threat.weapon.count)
        self._weapons: dict[tuple[str, bool], list[tuple[int, _EnemyWeapon, int]]] = {}
        position, best = situation.position, max((piece.worth for piece in situation.ours), default=0)
        self._reserve = inf if why_not_pray(position, position.side.enemy) else _PRAYER_RESERVE * best
        """A piece that is worth more than this is worth the enemy's prayer."""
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
        """Our expected loss if each enemy that survives `deaths` takes a free hex and strikes where it adds most.

        An unspent prayer makes sure of the best kill that the strength at hand allows.
        """
        exposures: list[list[_Exposure]] = [[] for _ in self._threats]
        for piece, placement in plan.placements.items():
            for at, exposure in self._exposures(piece, placement):
                exposures[at].append(exposure)
        loss, crowded, ground, air = 0.0, 0, plan.ground, plan.air
        pressure = dict.fromkeys(plan.placements, 0)
        losses: dict[Piece, float] = {}
        at_hand: dict[Piece, tuple[int, float]] = {}
        for threat, choices in zip(self._threats, exposures, strict=True):
            if not choices:
                continue
            stations = threat.stations(ground & threat.zone, air & threat.zone)
            free = stations if threat.from_afar else stations & ~crowded
            likelihood = threat.readiness * (1 - deaths.get(threat.enemy, 0))
            most, best = 0.0, None
            for exposure in choices:
                victim, needed, halves, added_chances, least_lethal = exposure
                if least_lethal < inf and stations & needed and likelihood > _LIKELY:
                    so_far, least = at_hand.get(victim, (0, inf))
                    at_hand[victim] = so_far + halves, min(least, least_lethal)
                if free & needed and (so_far := pressure[victim]) < len(added_chances):
                    added = added_chances[so_far] * victim.worth
                    most, best = (added, exposure) if added > most else (most, best)
            if best:
                loss += likelihood * most
                losses[best.victim] = losses.get(best.victim, 0) + likelihood * most
                pressure[best.victim] += round(likelihood * best.halves)
                if not threat.from_afar and likelihood > _LIKELY:
                    crowded |= _one_of(free & best.stations)
        doomed = [piece.worth - losses.get(piece, 0) for piece, (halves, least) in at_hand.items() if halves >= least]
        return loss + max(0, max(doomed, default=0) - self._reserve)

    def _at(self, piece: Piece, placement: Placement) -> float:
        situation, total = self._situation, 0
        bit = situation.bit[placement.hex]
        for _, threat, halves in self._weapons_against(piece, placement.flying):
            if threat.zone & bit:
                total += round(halves * threat.readiness)
        return total and self._loss(piece, situation.ground(placement.hex, placement.flying).shift, total)

    def _loss(self, piece: Piece, shift: int, halves: int) -> float:
        odds, defense = self._situation.odds, piece.creature.defense
        death_chances = odds.death_chances(defense, shift, 0, -piece.is_hero)
        loss = piece.worth * death_chances[min(halves, len(death_chances) - 1)]
        is_prayed_for = piece.worth > self._reserve and halves >= odds.least_lethal(defense, shift, 0)
        return max(loss, piece.worth - self._reserve) if is_prayed_for else loss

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
                may_pray = piece.worth > self._reserve and not (piece.is_hero and threat.enemy.is_hero)
                lethal = situation.odds.least_lethal(piece.creature.defense, ground.shift, cover) if may_pray else inf
                stations = situation.ring(placement.hex, *threat.weapon.range)
                found.append((at, _Exposure(piece, stations, halves, added, lethal)))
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


@kept_per_board
def _shifts(board: Board) -> list[tuple[int, Mask]]:
    """The board, split by the terrain's column shift."""
    masks: dict[int, Mask] = {}
    for place, terrain in board.terrain.items():
        masks[terrain.shift] = masks.get(terrain.shift, 0) | board.grid.bit[place]
    return list(masks.items())
