"""Plays the battles that a war's estimate is fitted on, and rewrites ai/campaign/fitted_battles.py."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.encounters import FoughtEncounter, bare_war, some_battles
from mythfire.ai.campaign import fitted_battles
from mythfire.ai.campaign.army_measures import ArmyMeasures, scales_for
from mythfire.ai.campaign.battle_features import (
    ArmyPerils,
    UnitPerils,
    WinFeatures,
    army_perils,
    helplessness,
    unit_perils,
    win_features,
)
from mythfire.analysis.fitting import logistic_regression
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import Encounter
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.rules.operations.taking_the_field import field_army
from mythfire.mapgen.themes import THEMES

BATTLES = 2500


class _Fate(NamedTuple):
    features: tuple[float, ...]
    fell: bool


def source_of(war: WarSetup, battles: Sequence[FoughtEncounter]) -> str:
    rows = np.array([_win_row(war, each.encounter) for each in battles], dtype=float)
    weights = logistic_regression(rows, marches_won(battles))
    armies: dict[bool, list[list[_Fate]]] = {True: [], False: []}
    for battle, edge in zip(battles, rows @ weights, strict=True):
        for side in Side:
            armies[side is battle.report.winner].append(_fates(war, battle, side, edge))
    tables = {
        "WINNING": dict(zip(WinFeatures._fields, weights, strict=False)),
        "COUNTRIES": dict(zip(THEMES, weights[-len(THEMES) :], strict=True)),
        "WINNERS_FATE": _fate_weights(armies[True]),
        "LOSERS_FATE": _fate_weights(armies[False]),
    }
    head = f'"""Written by `python -m benchmarks.battle_fitting`, from {len(battles)} battles of self-play."""\n'
    return "\n".join([head, *(line for name, table in tables.items() for line in _lines(name, table)), ""])


def marches_won(battles: Sequence[FoughtEncounter]) -> NDArray[np.float64]:
    return np.array([each.report.winner is each.encounter.attacker for each in battles], dtype=float)


def measures(war: WarSetup, encounter: Encounter, side: Side) -> ArmyMeasures:
    return scales_for(war.tables)(field_army(war.theatre.numbers, encounter, side).kinds)


def _win_row(war: WarSetup, encounter: Encounter) -> list[float]:
    march, host = (measures(war, encounter, side) for side in (encounter.attacker, encounter.attacker.enemy))
    return [*win_features(march, host), *(encounter.country == country for country in THEMES)]


def _fates(war: WarSetup, battle: FoughtEncounter, side: Side, marchs_edge: float) -> list[_Fate]:
    encounter, is_marching = battle.encounter, side is battle.encounter.attacker
    army, enemy = measures(war, encounter, side), measures(war, encounter, side.enemy)
    perils = army_perils(army, enemy, marchs_edge if is_marching else -marchs_edge, is_marching=is_marching)
    kinds = {troop.id: troop.kind for troop in encounter.hosts[side]}
    if general := encounter.generals[side]:
        kinds[general.name] = war.theatre.numbers.general_kind
    # A flier that the enemy cannot hit at all is safe, and needs no fitting.
    own = {name: unit_perils(war.tables.creatures[kind]) for name, kind in kinds.items()}
    return [
        _Fate((*perils, *unit, unit.aloft * helplessness(enemy)), name in battle.report.fallen)
        for name, unit in own.items()
        if enemy.air_strength or not unit.aloft
    ]


def _fate_weights(armies: Sequence[Sequence[_Fate]]) -> dict[str, float]:
    rows, fell = (np.array(each, dtype=float) for each in zip(*(fate for army in armies for fate in army), strict=True))
    weights = logistic_regression(rows, fell)
    risks = 1 / (1 + np.exp(-rows @ weights))
    names = (*ArmyPerils._fields, *UnitPerils._fields, "out_of_reach")
    return dict(zip(names, weights, strict=True)) | {"cohesion": _cohesion(list(map(len, armies)), risks, fell)}


def _cohesion(sizes: Sequence[int], risks: NDArray[np.float64], fell: NDArray[np.float64]) -> float:
    """The correlation of luck within an army that makes its units' fates go together as they did, to first order."""
    armies, normal = np.repeat(range(len(sizes)), sizes), NormalDist()

    def over_pairs(values: NDArray[np.float64]) -> float:
        return float((np.bincount(armies, values) ** 2).sum() - (values**2).sum())

    return over_pairs(fell - risks) / over_pairs(np.array([normal.pdf(normal.inv_cdf(risk)) for risk in risks]))


def _lines(name: str, table: Mapping[str, float]) -> Iterator[str]:
    yield f"{name} = {{"
    yield from (f'    "{key}": {weight:.3f},' for key, weight in table.items())
    yield "}"


if __name__ == "__main__":
    _war = bare_war()
    Path(fitted_battles.__file__).write_text(source_of(_war, some_battles(_war, "fit", BATTLES)), encoding="utf-8")
