"""A creature or a unit shown in a panel: as a card with its figure, numbers and abilities, or as a row."""

from collections.abc import Sequence

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Unit
from mythfire.battle.text.abilities import abilities, attack_label, range_label, speed_label
from mythfire.battle.text.unit_names import unit_name
from mythfire.common.words import number
from mythfire.geometry.hexes import hex_name
from mythfire.ui.board.counter_art import figure
from mythfire.ui.board.counters import creature_as_shown, draw_badge
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import rule_link
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas, Span
from mythfire.ui.kit.layout import Column, Point, inset, split
from mythfire.ui.parts.chrome import meander

_TEXT_HEIGHT = 122
"""Of the name, the line under it and the numbers."""
_SMALLEST_PORTRAIT = 56
_SERIAL = theme.BODY.sized(26)
_ABILITY = theme.NOTE.sized(13.5)
_DESCRIPTION, _DESCRIPTION_GAP = theme.SMALL, 8


def portrait(ui: Canvas, area: FRect, creature: Creature, side: Side, band: float = 16) -> None:
    livery = palette.LIVERY[side]
    ui.box(area, livery.ground, radius=8)
    border = FRect(area.left, area.bottom - band, area.width, band)
    ui.fill(border, livery.ground)
    meander(ui, border, livery.figure)
    size = min(area.width, area.height - band) - 7
    ui.image(figure(creature.likeness, side, ui.px(size)), (area.centerx, border.top - size * 0.48))


def unit_card(ui: Canvas, area: FRect, creature: Creature, side: Side, status: Sequence[Span], name: str = "") -> None:
    """The portrait takes the height that the abilities leave, so the card never changes size."""
    ui.box(area, radius=8)
    width = area.width - 28
    texts = {f"{ability.title}: {ability.text}": ability.rule for ability in abilities(creature)}
    needed = sum(ui.height_of(text, _ABILITY, width) + 3 for text in texts) + (16 if texts else 0)
    spare = area.height - _TEXT_HEIGHT - _SMALLEST_PORTRAIT - needed - _DESCRIPTION_GAP
    described = min(
        ui.height_of(creature.description, _DESCRIPTION, width), spare // _DESCRIPTION.line * _DESCRIPTION.line
    )
    has_description = bool(creature.description) and described > 0
    needed += described + _DESCRIPTION_GAP if has_description else 0
    column = Column(area)
    portrait(
        ui, column.take(max(_SMALLEST_PORTRAIT, min(area.width, area.height - _TEXT_HEIGHT - needed))), creature, side
    )
    column = Column(inset(column.rest, 14, 0))
    row = column.take(30, 0)
    size_width = ui.text(creature.size.title(), row.midright, theme.SMALL, RIGHT)
    _draw_name(ui, row.midleft, creature, name, row.width - size_width - 8)
    ui.spans(status, column.take(22, 4).midleft, width)
    _numbers(ui, column.take(48, 8), creature)
    if has_description:
        ui.paragraph(creature.description, column.take(described, _DESCRIPTION_GAP), _DESCRIPTION)
    if texts:
        ui.rule((column.left, column.top), (column.left + width, column.top))
        column.skip(8)
    with ui.clipped(area):
        for text, rule in texts.items():
            _ability(ui, column, text, rule)


def _draw_name(ui: Canvas, at: Point, creature: Creature, name: str, most: float) -> None:
    """A unit's number is set in another type, since the title's 1 reads as an I."""
    words = name.rstrip("0123456789 ") or creature.name
    serial = name.removeprefix(words)
    used = ui.fitted_text(words, at, theme.TITLE, most - ui.width_of(serial, _SERIAL))
    ui.text(serial, (at[0] + used, at[1]), _SERIAL)


def _numbers(ui: Canvas, row: FRect, creature: Creature) -> None:
    numbers = {
        "Attack": attack_label(creature),
        "Defense": str(creature.defense),
        "Speed": speed_label(creature),
        "Range": range_label(creature),
    }
    shares = [max(54, ui.width_of(value, theme.NUMBER) + 10) for value in numbers.values()]
    for cell, (name, value) in zip(split(row, shares, 0), numbers.items(), strict=True):
        if cell.left > row.left:
            ui.rule((cell.left, cell.top + 4), (cell.left, cell.bottom - 2))
        ui.fitted_text(value, (cell.centerx, cell.top + 15), theme.NUMBER, cell.width - 6, CENTER)
        ui.text(name, (cell.centerx, cell.top + 39), theme.SMALL, CENTER)


def _ability(ui: Canvas, column: Column, text: str, rule: str) -> None:
    area = FRect(column.left, column.top, column.width, ui.height_of(text, _ABILITY, column.width))
    color = palette.GOLD if rule_link(ui, area, rule, text) else palette.TEXT
    for row, line in enumerate(ui.lines(text, _ABILITY, column.width)):
        at = column.take(_ABILITY.line, 0).midleft
        title, colon, rest = line.partition(":") if row == 0 else ("", "", line)
        indent = ui.text(title + colon, at, _ABILITY.colored(color))
        ui.text(rest, (at[0] + indent, at[1]), _ABILITY)
    column.skip(3)


def take_card_area(column: Column) -> FRect:
    return column.take(min(372, column.rest.height * 0.46), 12)


def draw_unit_in_play(ui: Canvas, area: FRect, position: Position, unit: Unit) -> None:
    side: Span = unit.side.label, theme.LABEL.sized(14).colored(palette.LIVERY[unit.side].text)
    status = [side, (f" · {_whereabouts(position, unit)}", theme.NOTE)]
    unit_card(ui, area, creature_as_shown(unit), unit.side, status, unit_name(position, unit))


def _whereabouts(position: Position, unit: Unit) -> str:
    if unit in position.progress.to_come:
        return "yet to enter"
    if any(each.id == unit.id for each in position.progress.departed):
        return "has left the board"
    if unit.id not in position.forces:
        return f"costs {number(unit.creature.cost)}"
    if unit.mount:
        return f"on {unit_name(position, position.forces[unit.mount])} · {hex_name(unit.hex)}"
    return f"{'in the air' if unit.flying else position.board.terrain[unit.hex].name} · {hex_name(unit.hex)}"


def unit_row(ui: Canvas, row: FRect, unit: Unit, name: Span, note: Span, value: Span, *, spent: bool = False) -> None:
    """The counter, a name over a note, and a value at the right. Any text may be empty."""
    if not ui.shows(row):
        return
    draw_badge(ui, unit, (row.left + 28, row.centery - 1), min(32, max(22, row.height - 8)), spent=spent)
    width = row.width - 74 - ui.text(value[0], (row.right - 12, row.centery), value[1], RIGHT)
    ui.text(name[0], (row.left + 56, row.centery - (9 if note[0] else 0)), name[1], most=width)
    ui.fitted_text(note[0], (row.left + 56, row.centery + 10), note[1], width)


def side_style(unit: Unit) -> theme.TextStyle:
    return theme.ROW.colored(palette.LIVERY[unit.side].text)


class InspectedUnit:
    """The card stays on the last unit looked at, for as long as that lives."""

    def __init__(self, position: Position) -> None:
        self._unit = position.ever_fielded()[0]
        self._side: Side | None = None

    def of(self, position: Position, looked_at: Unit | None) -> Unit:
        kept = position.forces.get(self._unit.id) if self._side is position.side else None
        self._unit = looked_at or kept or next(iter(position.forces.of(position.side)), position.ever_fielded()[0])
        self._side = position.side
        return self._unit
