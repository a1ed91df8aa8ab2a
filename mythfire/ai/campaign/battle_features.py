"""What decides a war's battle, and who falls in it. The features mean the same under any tables."""

from math import exp, log
from operator import sub
from typing import NamedTuple

from mythfire.ai.campaign.army_measures import ArmyMeasures
from mythfire.battle.model.tables import Creature

_SURENESS = 0.25
"""The same odds are surer between large armies, whose dice even out: by this power of all their points."""

_AMPLE_COMMAND = 3
_AMPLE_AIR_STRENGTH = 3
"""So much takes away about two thirds of the harm of having none."""


class WinFeatures(NamedTuple):
    """From `points` on, each is the march's less the host's."""

    marching: float
    marchs_fliers: float
    hosts_fliers: float
    """Those that the enemy can hardly hit. They are worth more to the side that has a town to reach."""
    points: float
    hero: float
    unled: float
    large: float
    swift: float
    weaklings: float


def win_features(march: ArmyMeasures, host: ArmyMeasures) -> WinFeatures:
    sureness = (march.points + host.points) ** _SURENESS
    leads = map(sub, _strengths(march), _strengths(host))
    return WinFeatures(1, *[sureness * each for each in (_unanswered(march, host), _unanswered(host, march), *leads)])


def _strengths(army: ArmyMeasures) -> tuple[float, ...]:
    points = 1 + army.points
    return log(points), army.heroes > 0, _unled(army), army.large / points, army.swift / points, army.weaklings / points


def _unanswered(army: ArmyMeasures, enemy: ArmyMeasures) -> float:
    return army.fliers / (1 + army.points) * helplessness(enemy)


def _unled(army: ArmyMeasures) -> float:
    return army.followers / (1 + army.points) * exp(-army.command / _AMPLE_COMMAND)


def helplessness(army: ArmyMeasures) -> float:
    """Against fliers: 1 if it cannot hit them at all."""
    return exp(-army.air_strength / _AMPLE_AIR_STRENGTH)


class ArmyPerils(NamedTuple):
    """What bears on the fate of all an army's units alike."""

    battle: float
    marching: float
    edge: float
    """Its log-odds of winning."""
    size: float
    enemy_size: float
    unled: float
    enemy_shooters: float


def army_perils(army: ArmyMeasures, enemy: ArmyMeasures, edge: float, *, is_marching: bool) -> ArmyPerils:
    shooters = enemy.shooters / (1 + enemy.points)
    return ArmyPerils(1, is_marching, edge, log(1 + army.units), log(1 + enemy.points), _unled(army), shooters)


class UnitPerils(NamedTuple):
    """What makes one creature likelier to fall than another."""

    cost: float
    defense: float
    speed: float
    leads: float
    hero: float
    shoots: float
    flies: float
    aloft: float


def unit_perils(creature: Creature) -> UnitPerils:
    return UnitPerils(
        cost=log(creature.cost),
        defense=log(creature.defense),
        speed=log(1 + (creature.walk or creature.fly)),
        leads=creature.leads > 0,
        hero=creature.is_hero,
        shoots=creature.longest_range > 1,
        flies=creature.fly > 0,
        aloft=not creature.walk,
    )
