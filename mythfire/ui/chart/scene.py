"""A position and its marks, drawn on the ground layer by layer."""

from collections.abc import Iterable

from pygame import SRCALPHA, FRect, Surface

from mythfire.art.chart.towns import SMOKE, livery_of
from mythfire.art.palette import DANGER, GOLD, GOLD_LIT, INK, IVORY
from mythfire.battle.model.tables import Tables
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import Space
from mythfire.campaign.model.troops import Troop, points_of
from mythfire.campaign.rules.holding import is_in_rebellion, overlord
from mythfire.ui.chart.brush import ChartBrush, RingStyle
from mythfire.ui.chart.layout import targets_of
from mythfire.ui.chart.lenses import draw_trade_routes, draw_trade_signs
from mythfire.ui.chart.marks import ChartMarks, ChartTarget, Feature, Journey, Lens, Tag
from mythfire.ui.chart.pieces import (
    TownLook,
    breed_sprite,
    fleet_sprite,
    host_sprite,
    number_badge,
    sprite_of,
    town_sprite,
)
from mythfire.ui.chart.plan.lines import length_of, points_along, stretch_of
from mythfire.ui.chart.ribbons import draw_arrow, draw_ribbon
from mythfire.ui.kit.layout import centered, clearest
from mythfire.ui.kit.raster import draw_box
from mythfire.ui.kit.text import fonts
from mythfire.ui.kit.theme import TextStyle, Typeface

_REACHED = RingStyle(GOLD, 1.7, "#4a350c", glow=0.55)
_LIT = RingStyle(IVORY, 2.4, glow=0.8, wider=1)
_CHOSEN = RingStyle(GOLD, 3)
_THREATENED = RingStyle(DANGER, 3.2, IVORY, dashes=(5, 4.6), wider=1.5)
_MOST_BREEDS = 3
_TAG_TYPE, _TAG_HEIGHT, _WIDEST_TAG = 12.5, 17, 180
"""In layout units."""


def draw_scene(brush: ChartBrush, position: WarPosition, marks: ChartMarks) -> None:
    if marks.lens is Lens.TRADE:
        draw_trade_routes(brush, position)
    for spaces, style in ((marks.reach, _REACHED), (marks.lit, _LIT)):
        for space in sorted(spaces):
            brush.ring(ChartTarget(space), style)
    for journey in marks.journeys:
        _draw_journey(brush, journey)
    _draw_places(brush, position, marks)
    _draw_forces(brush, position, marks.lens)
    if marks.lens is Lens.TRADE:
        draw_trade_signs(brush, position)
    if marks.chosen:
        brush.ring(marks.chosen, _CHOSEN)
        brush.name(position.theatre.spaces[marks.chosen.space])
    if marks.tags:
        _draw_tags(brush, position, marks)


def _draw_places(brush: ChartBrush, position: WarPosition, marks: ChartMarks) -> None:
    spaces = position.theatre.spaces.values()
    in_play = {*marks.reach, *marks.lit, *marks.threatened, marks.chosen and marks.chosen.space}
    for space in spaces:
        _draw_place(brush, position, space, marks.lens, dim=bool(marks.reach) and space.name not in in_play)
    for name in sorted(marks.threatened):
        brush.ring(ChartTarget(name), _THREATENED)
    for space in spaces:
        brush.name(space)


def _draw_place(brush: ChartBrush, position: WarPosition, space: Space, lens: Lens, *, dim: bool) -> None:
    name, theatre, holder = space.name, position.theatre, position.holders[space.name]
    area, people = theatre.area_of(name), position.people.get(name) if lens is Lens.PEOPLE else None
    pays_tribute = area.seat == name and overlord(position, area) is not None
    look = TownLook(
        holder,
        space.walls,
        is_capital=any(theatre.capital(side) == name for side in theatre.states_of),
        works=space.works,
        guard=position.guards.get(name, 0),
        is_sabotaged=name in position.sabotaged,
        pays_tribute=pays_tribute,
        is_in_rebellion=pays_tribute and is_in_rebellion(position, area),
        stakes=people.stakes if people else None,
        controller=people.controller if people else None,
    )
    x, y = brush.layout.box(ChartTarget(name)).center
    brush.stamp((x, y), town_sprite, look, dim=dim)
    if name in position.ravaged:
        brush.stamp((x + 3 * brush.unit, y - 2 * brush.unit), sprite_of, SMOKE, 27)


def _draw_forces(brush: ChartBrush, position: WarPosition, lens: Lens) -> None:
    def are_spent(troops: Iterable[Troop]) -> bool:
        return all(troop.id in position.marched for troop in troops)

    box, spaces, tables = brush.layout.box, position.theatre.spaces, position.setup.tables
    for space, ships in position.troops.fleets.items():
        at = box(ChartTarget(space, Feature.FLEET)).center
        brush.stamp(at, fleet_sprite, position.holders[space], len(ships), are_spent(ships))
    breeding = [space for space in position.people if spaces[space].breeds] if lens is Lens.PEOPLE else []
    for space in breeding:
        _draw_breeds(brush, spaces[space], tables)
    for space, host in position.troops.hosts.items():
        holder, place, points = position.holders[space], box(ChartTarget(space, Feature.HOST)), _points(host)
        if space in breeding:
            # What the city breeds has the counter's place.
            town = box(ChartTarget(space)).scale_by(0.7)
            brush.stamp(town.midbottom, number_badge, points)
        else:
            greatest = max(host, key=lambda troop: troop.points)
            brush.stamp(place.center, host_sprite, tables.likeness(greatest.kind), holder, points, are_spent(host))


def _draw_breeds(brush: ChartBrush, space: Space, tables: Tables) -> None:
    (x, y), kinds = brush.layout.box(ChartTarget(space.name, Feature.HOST)).center, space.breeds[:_MOST_BREEDS]
    for index, kind in enumerate(kinds):
        aside = (index / (len(kinds) - 1) - 0.5) * 12 * brush.unit if len(kinds) > 1 else 0
        size = brush.unit * (1.15 if len(kinds) == 1 else 0.92)
        brush.stamp((x + aside, y + aside), breed_sprite, tables.likeness(kind), size=size)


def _points(host: Iterable[Troop]) -> str:
    points = points_of(host)
    return f"{int(points) or ''}½" if points % 1 == 0.5 else f"{round(points, 1):g}"


def _draw_journey(brush: ChartBrush, journey: Journey) -> None:
    if len(journey.path) > 1:
        layout = brush.layout
        line = layout.view.line(layout.chart.course(journey.path, by_sea=journey.by_sea))
        length = length_of(line)
        short = min(length / 3, layout.box(ChartTarget(journey.path[-1])).width / 2 + 2)
        width, line = 7.5 * max(brush.unit, 0.8 * layout.view.scale), stretch_of(line, 0, length - short, 1)
        draw_ribbon(brush.surface, stretch_of(line, 0, max(0, length - short - 2 * width), 1), 1.4 * width, INK)
        draw_arrow(brush.surface, line, width, GOLD_LIT)
        core, color = stretch_of(line, 0, max(0, length - short - 1.4 * width), 1), livery_of(journey.side).ground
        draw_ribbon(brush.surface, core, max(0.1, width / 4 - 1.5), color, color)


def draw_traveler(brush: ChartBrush, journey: Journey, tables: Tables) -> None:
    if journey.progress is not None and journey.path:
        line = brush.layout.view.line(brush.layout.chart.course(journey.path, by_sea=journey.by_sea))
        x, y = points_along(line, [journey.progress * length_of(line)])[0]
        if journey.kind:
            brush.stamp((x, y), host_sprite, tables.likeness(journey.kind), journey.side, "", False)
        else:
            brush.stamp((x, y), fleet_sprite, journey.side, 0, False)


def _draw_tags(brush: ChartBrush, position: WarPosition, marks: ChartMarks) -> None:
    """Each space's are piled where they hide the least."""
    layout, scale = brush.layout, brush.layout.view.scale
    seen, piles = FRect((0, 0), layout.view.size), list[FRect]()
    pieces = [layout.box(target).scale_by(0.8) for target in targets_of(position)]
    names = [layout.name_box(space) for space in position.theatre.spaces]
    for space, tags in marks.tags.items():
        town = layout.box(ChartTarget(space))
        if not tags or not seen.colliderect(town):
            continue
        width, row = max(_tag_width(tag, scale) for tag in tags), _TAG_HEIGHT * scale
        across, down = (town.width + width) / 2, (town.height + row * len(tags)) / 2
        steps = ((0, -1), (0, 1), (1, 0), (-1, 0), (0.6, -1), (-0.6, -1), (0.6, 1), (-0.6, 1))
        places = [
            centered((town.centerx + x * across, town.centery + y * down), width, row * len(tags)) for x, y in steps
        ]
        pile = clearest((place.clamp(seen) for place in places), piles, [layout.name_box(space)], pieces + names)
        piles.append(pile)
        for index, tag in enumerate(tags):
            brush.stamp((pile.centerx, pile.top + (index + 0.5) * row), _tag_sprite, tag, size=scale)


def _tag_style(tag: Tag, scale: float) -> TextStyle:
    return TextStyle(_TAG_TYPE * scale, Typeface.SEMIBOLD, livery_of(tag.side).text if tag.side else IVORY)


def _tag_width(tag: Tag, scale: float) -> float:
    return min(_WIDEST_TAG * scale, fonts.width_of(tag.text, _tag_style(tag, scale))) + 10 * scale


def _tag_sprite(tag: Tag, scale: float) -> Surface:
    style = _tag_style(tag, scale)
    sprite = Surface((round(_tag_width(tag, scale)), round(_TAG_HEIGHT * scale)), SRCALPHA)
    edge = livery_of(tag.side).text if tag.side else GOLD
    draw_box(sprite, sprite.get_rect(), INK, edge, round(4 * scale), max(1, round(scale)))
    letters, middle = fonts.rendered(fonts.elided(tag.text, style, _WIDEST_TAG * scale), style)
    sprite.blit(letters, (round(5 * scale), round(sprite.height / 2 - middle)))
    return sprite
