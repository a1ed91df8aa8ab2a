"""Edits of the tiles. They may rename every hex, so all that lies on the board is carried over by way of the table."""

from collections.abc import Mapping
from dataclasses import replace
from math import atan2, sqrt
from statistics import fmean

from mythfire.battle.model.board import Map
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.common import limits
from mythfire.geometry.hexes import COMPASS, NAMEABLE, Axial, Hex, around, axial, hex_at, plus
from mythfire.geometry.tile_joining import JoinedTiles, are_connected
from mythfire.geometry.tiles import WHOLE_HEXES, LaidTile
from mythfire.mapgen.editing.draft import Draft, Edit, EditResult, lost, remapped
from mythfire.mapgen.editing.terrain_edits import cut_roads

_NO_TILE = "There is no tile there."


def tile_at(draft: Draft, place: Axial) -> LaidTile | None:
    return next((laid for laid in draft.plan.tiles if laid.place == place), None)


def free_places(draft: Draft) -> set[Axial]:
    taken = {laid.place for laid in draft.plan.tiles}
    return {near for place in taken for near in around(place)} - taken


def next_free_place(draft: Draft, after: Axial | None) -> Axial:
    """Clockwise round the tiles."""
    middle_q, middle_r = (fmean(each) for each in zip(*(laid.place for laid in draft.plan.tiles), strict=True))

    def bearing(place: Axial) -> tuple[float, Axial]:
        q, r = place[0] - middle_q, place[1] - middle_r
        return atan2(r + q / 2, q * sqrt(3) / 2), place

    places = sorted(free_places(draft), key=bearing)
    return next((place for place in places if after and bearing(place) > bearing(after)), places[0])


def lay(draft: Draft, new: LaidTile) -> EditResult:
    """In a free place, or instead of the tile that is there."""
    if tile_at(draft, new.place):
        return _relaid(draft, tuple(new if laid.place == new.place else laid for laid in draft.plan.tiles))
    tiles = (*draft.plan.tiles, new)
    if not are_connected(tiles):
        return Refusal("B1", "A new tile must touch another along an edge.")
    if len(tiles) > limits.TILES:
        return f"A map has at most {limits.TILES} tiles."
    return _relaid(draft, tiles)


def turn(draft: Draft, place: Axial) -> EditResult:
    laid = tile_at(draft, place)
    return lay(draft, replace(laid, facing=(laid.facing + 1) % len(COMPASS))) if laid else _NO_TILE


def remove(draft: Draft, place: Axial) -> EditResult:
    tiles = tuple(laid for laid in draft.plan.tiles if laid.place != place)
    if len(tiles) == len(draft.plan.tiles):
        return _NO_TILE
    if not tiles:
        return "A map needs at least one tile. Lay another over this one to replace it."
    if not are_connected(tiles):
        return Refusal("B1", "Without this tile the map would fall into pieces.")
    return _relaid(draft, tiles)


def _relaid(draft: Draft, tiles: tuple[LaidTile, ...]) -> EditResult:
    joined, before = JoinedTiles(tiles), draft.plan
    if not joined.fits_names:
        return Refusal("B2", f"The board would have more than {NAMEABLE} columns or rows.")
    moved = plus(joined.shift, draft.draft_map.shift, -1)
    names = {
        old: new
        for old in draft.board.hexes
        if (point := plus(axial(old), moved)) in joined.points and (new := hex_at(point)) is not None
    }
    # A tile that is laid anew, or turned, has its roads again.
    gone = {
        plus(laid.point(spot), draft.draft_map.shift)
        for laid in before.tiles
        if laid not in tiles
        for spot in WHOLE_HEXES
    }
    no_roads = frozenset(place for place in before.no_roads if axial(place) not in gone)
    plan = _renamed(replace(before, tiles=tiles, no_roads=no_roads), names)
    edit = remapped(draft, plan, names)
    losses = (
        lost(had - has, noun)
        for (noun, had), (_, has) in zip(_overlay_counts(before), _overlay_counts(plan), strict=True)
    )
    return Edit(edit.draft, sum(losses, edit.lost))


def _renamed(plan: Map, names: Mapping[Hex, Hex]) -> Map:
    """A hex that has no new name has left the board."""

    def regions(of_sides: Mapping[Side, frozenset[Hex]]) -> dict[Side, frozenset[Hex]]:
        left = {side: region & names.keys() for side, region in of_sides.items()}
        return {side: frozenset(names[place] for place in region) for side, region in left.items() if region}

    roads = cut_roads(plan.roads, lambda start, end: start in names and end in names)
    return replace(
        plan,
        terrain={names[place]: kind for place, kind in plan.terrain.items() if place in names},
        roads=tuple(tuple(names[place] for place in road) for road in roads),
        no_roads=frozenset(names[place] for place in plan.no_roads if place in names),
        edges=regions(plan.edges),
        zones=regions(plan.zones),
    )


def _overlay_counts(plan: Map) -> list[tuple[str, int]]:
    return [
        ("painted hex", len(plan.terrain)),
        ("road step", sum(len(road) - 1 for road in plan.roads)),
        ("home hex", len(frozenset[Hex]().union(*plan.edges.values(), *plan.zones.values()))),
    ]
