"""Positions to try the assistance on."""

from dataclasses import replace
from functools import cache
from random import Random

from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.geometry.hexes import distance
from tests.support import record
from tests.trials.random_battles import scattered


def moving(west, east, **keys):
    return record(west, east, **keys).position


def fighting(west, east, **keys):
    return record(west, east, orders=["end"], **keys).position


@cache
def _country(seed):
    chance = Random(seed)
    hexes = [f"{place:04d}" for place in record("man 1110", "man 1210").setup.board.hexes]
    kinds = ("woods", "hills", "swamp", "lake", "mountain")
    painted = chance.sample([name for name in hexes if name not in ("1110", "1210")], 90)
    return record("man 1110", "man 1210", terrain={kind: painted[at::5] for at, kind in enumerate(kinds)}).setup


def mingled(seed, sizes, radius):
    """Two random armies on rough country. West is to move, and has a few leaders."""
    chance, setup = Random(seed), _country(seed % 5)
    creatures, board = setup.tables.creatures, setup.board
    armies = [chance.choices(list(creatures.values()), k=size) for size in sizes]
    armies[0] += chance.choices([creatures[kind] for kind in ("man", "hero", "icarus")], k=1 + sizes[0] // 5)
    ground = [place for place in board.hexes if distance(place, 1110) <= radius]
    return Position.opening(replace(setup, units=scattered(board, armies, ground, chance), first=Side.WEST))
