"""Edits of what lies over the tiles: terrain, roads, and a map's own zones."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from mythfire.battle.model.board import Board
from mythfire.geometry.hexes import Hex, axial, distance, nearest_axial
from mythfire.geometry.tile_joining import link
from mythfire.mapgen.editing.draft import Draft, Edit, EditResult, remapped

Road = tuple[Hex, ...]


def paint(draft: Draft, places: Collection[Hex], terrain: str | None) -> Edit:
    """None brings back the tile's own."""
    kept = {place: kind for place, kind in draft.plan.terrain.items() if place not in places}
    fresh = {place: terrain for place in places if terrain and terrain != draft.draft_map.printed(place)}
    return remapped(draft, replace(draft.plan, terrain=kept | fresh))


def draw_road(draft: Draft, course: Sequence[Hex]) -> EditResult:
    if len(course) < 2:
        return "A road joins two hexes or more. Drag farther, or click its ends."
    board = draft.board

    def is_new(start: Hex, end: Hex) -> bool:
        return end in board.neighbors[start] and link(axial(start), axial(end)) not in board.road_links

    return remapped(draft, draft.plan.overlaid({}, cut_roads([course], is_new)))


def straight(board: Board, start: Hex, end: Hex) -> list[Hex]:
    """The hexes of the board that lie on the line between two."""
    (q1, r1), (q2, r2), steps = axial(start), axial(end), max(1, distance(start, end))
    # The nudge keeps a line that runs along a hexside to one side of it.
    points = (nearest_axial(q1 + (q2 - q1) * at / steps + 1e-6, r1 + (r2 - r1) * at / steps) for at in range(steps + 1))
    return [place for point in points if (place := board.hex_at(point)) is not None]


def erase_roads(draft: Draft, places: Collection[Hex]) -> EditResult:
    roads = cut_roads(draft.plan.roads, lambda start, end: start not in places and end not in places)
    if roads == draft.plan.roads and any(map(draft.board.has_road, places)):
        return "That road is printed on its tile. To be rid of it, lay another tile there."
    return remapped(draft, replace(draft.plan, roads=roads))


def use_usual_zones(draft: Draft) -> Edit:
    return remapped(draft, replace(draft.plan, edges={}, zones={}))


def cut_roads(roads: Iterable[Sequence[Hex]], keeps: Callable[[Hex, Hex], bool]) -> tuple[Road, ...]:
    """What is left of the roads once they are cut at every step that is not kept."""
    runs = [
        list(steps)
        for road in roads
        for is_kept, steps in groupby(pairwise(road), lambda step: keeps(*step))
        if is_kept
    ]
    return tuple((steps[0][0], *(end for _, end in steps)) for steps in runs)
