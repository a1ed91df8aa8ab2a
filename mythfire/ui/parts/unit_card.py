"""A creature's card: its figure, its numbers and what it can do."""

from collections.abc import Sequence

from pygame import FRect

from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.text.abilities import abilities, attack_label, range_label, speed_label
from mythfire.ui.board.figures import figure
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import rule_link
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas, Span
from mythfire.ui.kit.layout import Column, inset, split
from mythfire.ui.parts.chrome import meander

_TEXT_HEIGHT = 122
"""Of the name, the line under it and the numbers."""
_SMALLEST_PORTRAIT = 56
_ABILITY = theme.NOTE.sized(13.5)


def portrait(ui: Canvas, area: FRect, creature: Creature, side: Side, band: float = 16) -> None:
    livery = theme.LIVERY[side]
    ui.box(area, livery.ground, radius=8)
    border = FRect(area.left, area.bottom - band, area.width, band)
    ui.fill(border, livery.ground)
    meander(ui, border, livery.figure)
    size = min(area.width, area.height - band) - 7
    ui.image(figure(creature.kind, side, ui.px(size)), (area.centerx, border.top - size * 0.48))


def unit_card(ui: Canvas, area: FRect, creature: Creature, side: Side, status: Sequence[Span]) -> None:
    """The portrait takes the height that the abilities leave, so the card never changes size."""
    ui.box(area, radius=8)
    width = area.width - 28
    texts = {f"{ability.title}: {ability.text}": ability.rule for ability in abilities(creature)}
    needed = sum(ui.height_of(text, _ABILITY, width) + 3 for text in texts) + (16 if texts else 0)
    column = Column(area)
    portrait(
        ui, column.take(max(_SMALLEST_PORTRAIT, min(area.width, area.height - _TEXT_HEIGHT - needed))), creature, side
    )
    column = Column(inset(column.rest, 14, 0))
    row = column.take(30, 0)
    size_width = ui.text(creature.size.title(), row.midright, theme.SMALL, RIGHT)
    ui.fitted_text(creature.name, row.midleft, theme.TITLE, row.width - size_width - 8)
    ui.spans(status, column.take(22, 4).midleft, width)
    _numbers(ui, column.take(48, 8), creature)
    if texts:
        ui.rule((column.left, column.top), (column.left + width, column.top))
        column.skip(8)
    with ui.clipped(area):
        for text, rule in texts.items():
            _ability(ui, column, text, rule)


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
    color = theme.GOLD if rule_link(ui, area, rule, text) else theme.TEXT
    for row, line in enumerate(ui.lines(text, _ABILITY, column.width)):
        at = column.take(_ABILITY.line, 0).midleft
        title, colon, rest = line.partition(":") if row == 0 else ("", "", line)
        indent = ui.text(title + colon, at, _ABILITY.colored(color))
        ui.text(rest, (at[0] + indent, at[1]), _ABILITY)
    column.skip(3)
