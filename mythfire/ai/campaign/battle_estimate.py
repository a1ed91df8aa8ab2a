"""How a war's battle is likely to go, without playing it: logistic regressions fitted on `normal` against `normal`."""

from collections.abc import Mapping
from functools import cached_property
from math import inf, sqrt, tanh
from operator import mul
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from mythfire.ai.campaign import fitted_battles
from mythfire.ai.campaign.army_measures import ArmyMeasures, kept_per_tables, scales_for
from mythfire.ai.campaign.battle_features import (
    ArmyPerils,
    UnitPerils,
    WinFeatures,
    army_perils,
    helplessness,
    unit_perils,
    win_features,
)
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.campaign.model.numbers import Numbers
from mythfire.campaign.model.orders import Report
from mythfire.campaign.model.position import Encounter
from mythfire.campaign.rules.operations.taking_the_field import FieldArmy, field_army

_DOUBT = 0.002
"""No battle is certain."""

_NORMAL = NormalDist()


class _Fate:
    """The chance of a unit to fall, given that its side wins, or given that it loses."""

    def __init__(self, fitted: Mapping[str, float]) -> None:
        self._army, self._unit = ([fitted[name] for name in each._fields] for each in (ArmyPerils, UnitPerils))
        self._out_of_reach = fitted["out_of_reach"]
        self.cohesion = fitted["cohesion"]
        """From 0 to 1: how far an army's units share one luck."""

    def of_army(self, perils: ArmyPerils, enemy: ArmyMeasures) -> tuple[float, float]:
        """In log-odds: for a unit that walks, and for one that never lands."""
        afoot = sum(map(mul, self._army, perils))
        return afoot, afoot + self._out_of_reach * helplessness(enemy) if enemy.air_strength else -inf

    def of_unit(self, perils: UnitPerils) -> float:
        """What it adds to those."""
        return float(sum(map(mul, self._unit, perils)))


_WINNING = WinFeatures(**fitted_battles.WINNING)
_WINNERS, _LOSERS = _Fate(fitted_battles.WINNERS_FATE), _Fate(fitted_battles.LOSERS_FATE)


class _Frailty(NamedTuple):
    if_won: float
    if_lost: float
    is_aloft: bool


@kept_per_tables
def _frailties(tables: Tables) -> dict[str, _Frailty]:
    perils = {kind: unit_perils(creature) for kind, creature in tables.creatures.items()}
    return {
        kind: _Frailty(_WINNERS.of_unit(own), _LOSERS.of_unit(own), bool(own.aloft)) for kind, own in perils.items()
    }


class _Prospects:
    """What one side's units have to fear."""

    def __init__(self, tables: Tables, perils: ArmyPerils, enemy: ArmyMeasures) -> None:
        self._frailties = _frailties(tables)
        self._if_won, self._if_lost = _WINNERS.of_army(perils, enemy), _LOSERS.of_army(perils, enemy)

    def risk(self, kind: str, wins: float) -> float:
        """That a unit falls, if its side has that chance to win."""
        if_won, if_lost, is_aloft = self._frailties[kind]
        won, lost = _logistic(self._if_won[is_aloft] + if_won), _logistic(self._if_lost[is_aloft] + if_lost)
        return wins * won + (1 - wins) * lost


class BattleEstimate:
    """The chances are worked out at once, and the losses only when they are asked for."""

    def __init__(self, tables: Tables, encounter: Encounter, armies: Mapping[Side, FieldArmy]) -> None:
        self._tables, self._encounter, self._armies = tables, encounter, armies
        self._attacker, self._defender = encounter.attacker, encounter.attacker.enemy
        measure = scales_for(tables)
        self._march, self._host = measure(armies[self._attacker].kinds), measure(armies[self._defender].kinds)
        self._edge: float = sum(map(mul, _WINNING, win_features(self._march, self._host)))
        self._edge += fitted_battles.COUNTRIES.get(encounter.country, 0)
        wins = _DOUBT + (1 - 2 * _DOUBT) * _logistic(self._edge)
        self.chances: Mapping[Side | None, float] = {self._attacker: wins, self._defender: 1 - wins, None: 0.0}
        """None is a draw, which takes the last units of both sides falling to one attack."""

    def expected_loss(self, side: Side) -> float:
        """In points, of its troops. Its general and his soldiers are not among them."""
        at_stake: dict[str, float] = {}
        for troop in self._armies[side].troops:
            at_stake[troop.kind] = at_stake.get(troop.kind, 0) + troop.points
        risk, wins = self._prospects[side].risk, self.chances[side]
        return sum([points * risk(kind, wins) for kind, points in at_stake.items()])

    def general_dies(self, side: Side) -> float:
        """0 for a side without one."""
        retinue = self._armies[side].retinue
        return self._prospects[side].risk(retinue[0], self.chances[side]) if retinue else 0

    def sample(self, chance: Random) -> Report:
        """A result such as the engine might give. Over many, they come to the chances and losses above."""
        winner = self._attacker if chance.random() < self.chances[self._attacker] else self._defender
        return Report(winner, tuple(name for side in Side for name in self._fallen(side, side is winner, chance)))

    def _fallen(self, side: Side, has_won: bool, chance: Random) -> list[str]:
        army, general = self._armies[side], self._encounter.generals[side]
        kinds = {troop.id: troop.kind for troop in army.troops} | ({general.name: army.retinue[0]} if general else {})
        risk, cohesion = self._prospects[side].risk, (_WINNERS if has_won else _LOSERS).cohesion
        # A unit's luck is part its army's and part its own. The sum is a standard normal, so each keeps its risk.
        shared, own = chance.gauss(0, sqrt(cohesion)), sqrt(1 - cohesion)
        return [name for name, kind in kinds.items() if _NORMAL.cdf(chance.gauss(shared, own)) < risk(kind, has_won)]

    @cached_property
    def _prospects(self) -> dict[Side, _Prospects]:
        march, host = self._march, self._host
        return {
            self._attacker: _Prospects(self._tables, army_perils(march, host, self._edge, is_marching=True), host),
            self._defender: _Prospects(self._tables, army_perils(host, march, -self._edge, is_marching=False), march),
        }


def estimate_battle(tables: Tables, numbers: Numbers, encounter: Encounter) -> BattleEstimate:
    return BattleEstimate(tables, encounter, {side: field_army(numbers, encounter, side) for side in encounter.hosts})


def _logistic(log_odds: float) -> float:
    return 0.5 + 0.5 * tanh(log_odds / 2)
