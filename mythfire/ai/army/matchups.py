"""How one creature fares against each of the others, one on one."""

from fractions import Fraction
from typing import NamedTuple

from mythfire.battle.model.board import Board, Map
from mythfire.battle.model.position import Position
from mythfire.battle.model.rolls import Harm
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables, Weapon
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.forecast import face_ways
from mythfire.battle.rules.odds import rolls_of
from mythfire.battle.rules.targeting import AttackPart, why_not_aim, why_not_wield
from mythfire.geometry.hexes import Hex
from mythfire.geometry.tiles import LaidTile, Tile

_TARGET_HEX = Hex(400)
"""The top of a lone tile's middle column. The attacker stands straight below it."""


class Matchup(NamedTuple):
    other: Creature
    kills: Fraction | None
    """The chance that one attack, alone and on clear ground, destroys `other`. None if it cannot attack."""
    killed: Fraction | None
    """The same, the other way round."""
    note: str
    """Why either is None."""


class _Obstacle(NamedTuple):
    words: str
    """To follow the attacker's name."""


_UNARMED = _Obstacle("has no attack")
_ALOFT = _Obstacle("cannot hit fliers")
_WRONG_PREY = _Obstacle("cannot take that size")
_SPARED = _Obstacle("will not attack")
_TOO_WEAK = _Obstacle("needs a partner")


def matchups(creature: Creature, tables: Tables) -> list[Matchup]:
    """Against every creature of the tables, its own kind included."""
    board = Board(Map((LaidTile(Tile("clear"), (0, 0)),)), tables.terrain)
    arena = Position.opening(Setup(board, tables, {}, (), first=Side.WEST))
    return [_matchup(arena, creature, other) for other in tables.creatures.values()]


def _matchup(arena: Position, creature: Creature, other: Creature) -> Matchup:
    kills, killed = _chance(arena, creature, other), _chance(arena, other, creature)
    tries = (creature, kills), (other, killed)
    notes = dict.fromkeys(f"{each.name} {found.words}" for each, found in tries if isinstance(found, _Obstacle))
    return Matchup(
        other,
        None if isinstance(kills, _Obstacle) else kills,
        None if isinstance(killed, _Obstacle) else killed,
        "; ".join(notes),
    )


def _chance(arena: Position, attacker: Creature, defender: Creature) -> Fraction | _Obstacle:
    target = Unit("target", defender, Side.EAST, _TARGET_HEX, flying=not defender.walk)
    tries = [_chance_with(arena, attacker, weapon, target) for weapon in attacker.attacks] or [_UNARMED]
    chances = [each for each in tries if isinstance(each, Fraction)]
    return max(chances) if chances else tries[0]


def _chance_with(arena: Position, attacker: Creature, weapon: Weapon, target: Unit) -> Fraction | _Obstacle:
    unit = Unit("attacker", attacker, Side.WEST, Hex(_TARGET_HEX + weapon.range[0]), flying=not attacker.walk)
    part = AttackPart(unit, weapon, weapon.most_against(target.creature.size))
    if why_not_wield(unit, weapon):
        return _UNARMED
    if target.flying and not weapon.air:
        return _ALOFT
    if why_not_aim(unit, weapon, target) or not part.heads:
        return _SPARED if target.creature.kind in weapon.spares else _WRONG_PREY
    if part.strength < 1:
        return _TOO_WEAK
    roll = rolls_of(arena, [part], [target])[0]
    ways = face_ways(roll)
    deadly = [face for face in ways if (target, Harm.DESTROYED) in (effect[:2] for effect in roll.effects(face))]
    return Fraction(sum(ways[face] for face in deadly), ways.total())
