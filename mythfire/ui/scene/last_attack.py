"""The dice of the latest attack, kept in view after they have fallen."""

from collections.abc import Sequence

from pygame import FRect

from mythfire.battle.model.events import Event, Rolled
from mythfire.battle.model.rolls import Roll
from mythfire.battle.text.chronicle import names_of, result_of
from mythfire.common.words import signed
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column

_SET_ASIDE = "#8d8878"


def draw_last_attack(ui: Canvas, column: Column, attack: Sequence[Event]) -> None:
    if attack:
        heading(ui, column, "The last attack")
        draw_rolled_rows(ui, column, attack)
        column.skip(8)


def draw_rolled_rows(ui: Canvas, column: Column, attack: Sequence[Event]) -> None:
    for event in attack:
        if isinstance(event, Rolled):
            row = column.take(48, 5)
            ui.box(row)
            draw_rolled(ui, row, event, attack, 28)


def draw_rolled(ui: Canvas, row: FRect, event: Rolled, attack: Sequence[Event], size: float) -> None:
    """The dice, then what they mean."""
    x = row.left + 12
    kept = event.thrown.index(event.face) if event.thrown else 0
    for at, face in enumerate(event.thrown or (event.face,)):
        color = theme.GOLD if not event.thrown else theme.IVORY if at == kept else _SET_ASIDE
        ui.image(icons.die(face, ui.px(size), color), (x + size / 2, row.centery))
        x += size + 5
    width = row.right - x - 16
    cover = f" · cover makes it a {event.die}" if event.die != event.face else ""
    ui.fitted_text(result_of(event, attack), (x + 6, row.centery - 10), theme.ROW, width)
    ui.fitted_text(stakes_of(event.roll) + cover, (x + 6, row.centery + 11), theme.NOTE, width)


def stakes_of(roll: Roll) -> str:
    return f"{'Fire on' if roll.is_extra else 'Attack on'} the {names_of(roll.targets)} at {signed(roll.column)}"
