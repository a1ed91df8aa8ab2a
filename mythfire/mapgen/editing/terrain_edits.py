"""Edits of what lies over the tiles: terrain, roads, and a map's own zones."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from dataclasses import replace
from enum import StrEnum
from itertools import groupby, pairwise

from mythfire.battle.model.board import Board
from mythfire.battle.model.sides import Side
from mythfire.geometry.hexes import Hex, axial, distance, nearest_axial
from mythfire.geometry.tile_joining import link
from mythfire.mapgen.editing.draft import Draft, Edit, EditResult, remapped

Road = tuple[Hex, ...]


class HomePart(StrEnum):
    ZONE = "zone"
    EDGE = "edge"

    def of(self, board: Board) -> Mapping[Side, frozenset[Hex]]:
        return board.zones if self is HomePart.ZONE else board.edges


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


def erase_roads(draft: Draft, places: Collection[Hex]) -> Edit:
    """Those that were drawn, and those that are printed on the tiles."""
    roads = cut_roads(draft.plan.roads, lambda start, end: start not in places and end not in places)
    undrawn = remapped(draft, replace(draft.plan, roads=roads)).draft
    printed = frozenset(filter(undrawn.board.has_road, places))
    return remapped(draft, replace(undrawn.plan, no_roads=draft.plan.no_roads | printed))


def restore_printed_roads(draft: Draft) -> Edit:
    return remapped(draft, replace(draft.plan, no_roads=frozenset()))


def paint_home(draft: Draft, side: Side, part: HomePart, places: Set[Hex], *, erasing: bool) -> EditResult:
    """What one side gains, the other loses."""
    was = part.of(draft.board)
    now = {side: was[side] - places} if erasing else {side: was[side] | places, side.enemy: was[side.enemy] - places}
    changed = {owner: region for owner, region in now.items() if region != was[owner]}
    for owner, region in changed.items():
        if not region:
            return f"{owner.label}'s {part} needs at least one hex. Draw the new one first."
    if part is HomePart.ZONE:
        return remapped(draft, replace(draft.plan, zones={**draft.plan.zones, **changed}))
    return remapped(draft, replace(draft.plan, edges={**draft.plan.edges, **changed}))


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
