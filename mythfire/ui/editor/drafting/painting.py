"""Edits of what lies over the tiles: terrain, roads, and a map's own zones."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from mythfire.rules.hexes import Hex, axial
from mythfire.rules.seams import link
from mythfire.ui.editor.drafting.draft import Draft, Edit, Outcome, remapped

Road = tuple[Hex, ...]


def paint(draft: Draft, places: Collection[Hex], terrain: str | None) -> Edit:
    """None brings back the tile's own."""
    kept = {place: kind for place, kind in draft.plan.terrain.items() if place not in places}
    fresh = {place: terrain for place in places if terrain and terrain != draft.ground.printed(place)}
    return remapped(draft, replace(draft.plan, terrain=kept | fresh))


def draw_road(draft: Draft, course: Sequence[Hex]) -> Outcome:
    if len(course) < 2:
        return "A road joins two hexes or more. Hold the button down and drag along its way."
    board = draft.board

    def is_new(start: Hex, end: Hex) -> bool:
        return end in board.neighbors[start] and link(axial(start), axial(end)) not in board.road_links

    return remapped(draft, draft.plan.overlaid({}, stretches([course], is_new)))


def erase_roads(draft: Draft, places: Collection[Hex]) -> Outcome:
    roads = stretches(draft.plan.roads, lambda start, end: start not in places and end not in places)
    if roads == draft.plan.roads and any(map(draft.board.has_road, places)):
        return "That road is printed on its tile. To be rid of it, lay another tile there."
    return remapped(draft, replace(draft.plan, roads=roads))


def use_usual_zones(draft: Draft) -> Edit:
    return remapped(draft, replace(draft.plan, edges={}, zones={}))


def stretches(roads: Iterable[Sequence[Hex]], keeps: Callable[[Hex, Hex], bool]) -> tuple[Road, ...]:
    """What is left of the roads once they are cut at every step that is not kept."""
    runs = [
        list(steps)
        for road in roads
        for is_kept, steps in groupby(pairwise(road), lambda step: keeps(*step))
        if is_kept
    ]
    return tuple((steps[0][0], *(end for _, end in steps)) for steps in runs)
