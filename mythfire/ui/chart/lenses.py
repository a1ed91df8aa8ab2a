"""What each lens adds to the chart: washes of color, and the routes of trade."""

from collections.abc import Iterator

from pygame import Surface

from mythfire.art import svg
from mythfire.art.chart.ornaments import ring
from mythfire.art.palette import DANGER, GOLD, INK, IVORY, LIVERY
from mythfire.art.terrain_symbols.symbol import inked
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.rules.year_end.revenue import TradeRoute, trade_route
from mythfire.campaign.rules.zones import land_zones, sea_zones
from mythfire.ui.chart.brush import ChartBrush, RingStyle
from mythfire.ui.chart.ground.washes import Holding, Wash, Watch
from mythfire.ui.chart.marks import ChartMarks, ChartTarget, Feature, Lens
from mythfire.ui.chart.pieces import number_badge, sprite_of
from mythfire.ui.chart.plan.lines import Polyline, length_of, points_along, stretch_of
from mythfire.ui.chart.ribbons import draw_chevrons, draw_ribbon

_DRIED_UP, _DRIED_UP_EDGE = "#d5d2c4", "#6f7570"
_CUT = inked(ring(7.5), DANGER, IVORY, 1.3) + svg.stroke("M-3 -3L3 3M3 -3L-3 3", IVORY, 2)
_CUTTER = RingStyle(DANGER, casing=IVORY)
_SHORT_OF_THE_TOWN = 26


def washes_of(position: WarPosition, marks: ChartMarks) -> tuple[Wash, ...]:
    is_people = marks.lens is Lens.PEOPLE
    owners = {city: people.controller for city, people in position.people.items()} if is_people else position.holders
    holdings = [Holding(side, frozenset(space for space, owner in owners.items() if owner is side)) for side in Side]
    return (*holdings, *(_watches(position, marks.zones_of) if marks.lens is Lens.WAR else ()))


def _watches(position: WarPosition, only: Side | None) -> Iterator[Watch]:
    sides = [only] if only else list(Side)
    for by_sea, forces, zones in (
        (False, position.troops.hosts, land_zones),
        (True, position.troops.fleets, sea_zones),
    ):
        posts = {side: frozenset(space for space in forces if position.holders[space] is side) for side in sides}
        for side in sides:
            # Both sides' hosts together watch nearly all the land, and hatching it would tell nothing.
            hatched = frozenset(zones(position, side) if only or by_sea else ())
            yield Watch(side, by_sea, posts[side], posts.get(side.enemy, frozenset()), hatched)


def draw_trade_routes(brush: ChartBrush, position: WarPosition) -> None:
    """Under the pieces. A route flows as far as where it is cut."""
    routes, unit = list(_routes(brush, position)), brush.unit
    for _, _, line, _ in routes:
        draw_ribbon(brush.surface, line, 3.2 * unit, _DRIED_UP, _DRIED_UP_EDGE)
    for side, _, line, flows_for in routes:
        flowing = stretch_of(line, 0, flows_for, unit)
        draw_ribbon(brush.surface, flowing, 7.5 * unit, LIVERY[side].ground)
        draw_chevrons(brush.surface, flowing, 5.5 * unit, 13 * unit, GOLD if side is Side.EAST else IVORY)


def draw_trade_signs(brush: ChartBrush, position: WarPosition) -> None:
    """Over the pieces: what each route pays, or where it is cut and by whom."""
    for _, route, line, flows_for in _routes(brush, position):
        x, y = points_along(line, [flows_for if route.cut_at else flows_for * 0.55])[0]
        if route.cut_by:
            brush.ring(ChartTarget(route.cut_by, Feature.FLEET), _CUTTER)
        if route.cut_at:
            brush.stamp((x, y), sprite_of, _CUT, 10)
        else:
            brush.stamp((x, y), _takings, route.trade.pays)


def _routes(brush: ChartBrush, position: WarPosition) -> Iterator[tuple[Side, TradeRoute, Polyline, float]]:
    """Each with its line in pixels, and how far along that it flows."""
    chart, view = brush.layout.chart, brush.layout.view
    for state in position.theatre.states.values():
        for route in (trade_route(position, state, trade) for trade in state.trade):
            if len(route.path) > 1:
                line = view.line(chart.course(route.path, by_sea=True))
                flows_for, short = length_of(line), _SHORT_OF_THE_TOWN * brush.unit
                if route.cut_at:
                    reached = chart.course(route.path[: route.path.index(route.cut_at) + 1], by_sea=True)
                    flows_for = max(short, length_of(reached) * view.zoom - short)
                yield state.side, route, line, flows_for


def _takings(talents: int, unit: float) -> Surface:
    return number_badge(f"+{talents:,}", 1.25 * unit, GOLD, INK)
