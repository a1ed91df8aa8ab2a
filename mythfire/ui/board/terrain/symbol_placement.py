"""Standing a hex's symbols on it, clear of its roads and rivers."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

import numpy as np
from numpy.typing import NDArray

from mythfire.art.terrain_symbols.landforms import BOULDERS
from mythfire.art.terrain_symbols.symbol import Stamp
from mythfire.geometry.hexes import STEPS, Axial
from mythfire.geometry.tiles import RIVER
from mythfire.ui.board.terrain import rivers, roads
from mythfire.ui.board.terrain.land import Land
from mythfire.ui.board.terrain.map_units import MAP, TerrainDetail, center
from mythfire.ui.board.terrain.noise import dice_for
from mythfire.ui.board.terrain.styles import SymbolGroup, style_of
from mythfire.ui.board.terrain.walls import CITY, city_walls

_SIZES = (0.92, 1, 1.08)
"""Few, because each size of each symbol is a sprite to be made."""
_SHRINKING = (1, 0.8, 0.62, 0.5)
_SHRINKING_COST = 70
"""A symbol would as soon move this far as shrink to nothing."""
_HUDDLE = 0.86
"""Symbols may overlap a little: this is how near they stand, as a share of their widths."""
_SPRING_ROCKS = ((BOULDERS[1], 0, 0), (BOULDERS[0], -9, 7), (BOULDERS[2], 10, 7))

_SITES: NDArray[np.complex128] = np.array([complex(x, y) for x in range(-52, 53, 4) for y in range(-44, 45, 4)])
"""Where a symbol that must move may go. As complex numbers, their distances are plain `abs`."""
_OUTWARD = np.max([(_SITES / complex(*MAP.center(step))).real * MAP.height for step in STEPS], axis=0)
"""How far each site lies toward the nearest side of the hex."""


def stamps_on(land: Land, point: Axial, detail: TerrainDetail) -> list[Stamp]:
    name = land.terrain[point]
    look = style_of(name)
    groups = look.groups.get(detail)
    if not groups:
        return []
    wishes = _wishes(point, groups)
    if obstacles := _obstacles(land, point):
        plot = _Plot(obstacles, look.room)
        stamps = [stamp for wish, gives_way in wishes if (stamp := plot.admit(wish, gives_way))]
    else:
        stamps = [wish for wish, _ in wishes]
    if name == CITY:
        stamps += city_walls(point, land.terrain, land.roads.neighbors.get(point, ()), detail)
    if detail > TerrainDetail.TINY and name == RIVER and (spring := rivers.spring_in(land, point)) is not None:
        x, y = spring - center(point)
        stamps += [Stamp(rock, x + across, y + down, 1.15) for rock, across, down in _SPRING_ROCKS]
    return stamps


def _wishes(point: Axial, groups: tuple[SymbolGroup, ...]) -> Iterator[tuple[Stamp, bool]]:
    """Each symbol where it would stand on an empty hex, and whether it gives way."""
    dice = dice_for("symbols", point)
    flip = dice.choice((-1, 1))
    for group in groups:
        for x, y in group.spots:
            if dice.random() < group.chance:
                across, down = (dice.uniform(-group.stray, group.stray) for _ in range(2))
                scale = group.scale * (dice.choice(_SIZES) if group.stray > 2 else 1)
                yield Stamp(dice.choice(group.symbols), flip * x + across, y + down, scale), group.gives_way


def _obstacles(land: Land, point: Axial) -> list[tuple[complex, float]]:
    """Discs that cover the roads and water of a hex, measured from its center."""
    discs: list[tuple[complex, float]] = [(0, rivers.POOL_RADIUS)] if rivers.is_pool(land, point) else []
    for network, radius in ((land.roads, roads.HALF_WIDTH), (land.rivers, rivers.HALF_WIDTH)):
        for curve in network.curves(point):
            discs += [(complex(*(spot - center(point))), radius) for spot in curve.points]
    return discs


class _Plot:
    """The free ground of one hex. Each symbol counts as a disc about its middle."""

    def __init__(self, obstacles: list[tuple[complex, float]], room: float) -> None:
        spots, radii = (np.array(column)[:, None] for column in zip(*obstacles, strict=True))
        self._clearance = np.minimum((abs(_SITES - spots) - radii).min(axis=0), room - _OUTWARD)

    def admit(self, wish: Stamp, gives_way: bool) -> Stamp | None:
        """The symbol on the nearest site that has room for it, smaller if that saves a long move."""
        symbol = wish.symbol
        radius = wish.scale * (symbol.half_width + max(symbol.half_width, symbol.height / 2)) / 2
        lift = wish.scale * symbol.height * 0.42
        middle = complex(wish.x, wish.y - lift)
        if not gives_way:
            self._take(middle, radius)
            return wish
        moves = abs(_SITES - middle)
        offers = []
        for share in _SHRINKING:
            costs = np.where(self._clearance >= radius * share, moves, inf)
            offers.append((costs.min() + _SHRINKING_COST * (1 - share), share, costs.argmin()))
        cost, share, index = min(offers)
        if cost == inf:
            return None
        site = complex(_SITES[index])
        self._take(site, radius * share)
        return replace(wish, x=site.real, y=site.imag + lift * share, scale=wish.scale * share)

    def _take(self, site: complex, radius: float) -> None:
        self._clearance = np.minimum(self._clearance, abs(_SITES - site) / _HUDDLE - radius)
