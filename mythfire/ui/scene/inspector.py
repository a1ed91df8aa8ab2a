"""The card of a unit in play."""

from pygame import FRect

from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.common.words import number
from mythfire.geometry.hexes import hex_name
from mythfire.ui.board.pieces import as_it_is
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts.unit_card import unit_card


def take_card_area(column: Column) -> FRect:
    return column.take(min(372, column.rest.height * 0.46), 12)


def draw_card(ui: Canvas, area: FRect, position: Position, unit: Unit) -> None:
    side: Span = unit.side.label, theme.LABEL.sized(14).colored(theme.LIVERY[unit.side].text)
    unit_card(ui, area, as_it_is(unit), unit.side, [side, (f" · {_whereabouts(position, unit)}", theme.NOTE)])


def _whereabouts(position: Position, unit: Unit) -> str:
    if unit.id not in position.forces:
        return f"costs {number(unit.creature.cost)}"
    if unit.mount:
        return f"on the {position.forces[unit.mount].name} · {hex_name(unit.hex)}"
    return f"{'in the air' if unit.flying else position.board.terrain[unit.hex].name} · {hex_name(unit.hex)}"
