"""The plate over the board where the dice are thrown."""

import math
from collections.abc import Sequence

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.events import Event, Rallied, Rolled
from mythfire.battle.model.rolls import Roll
from mythfire.battle.text.chronicle import result_of
from mythfire.battle.text.unit_names import names_of
from mythfire.common.words import signed
from mythfire.ui.board.animation.effects.choice import TUMBLING_SECONDS
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import centered

_DIE = 46
_SIZE = (390, 76)
_THROW = (-150, -46)
"""Where the dice come from, measured from where they stop."""


def draw_tray(pen: Pen, event: Rolled | Rallied, consequences: Sequence[Event], since_shown: float) -> None:
    """Until `since_shown` reaches 0, nothing drawn depends on the die."""
    ui, plate = pen.ui, _place(pen, event)
    ui.box(plate, palette.PANEL, palette.GOLD, radius=10, width=1.5)
    if since_shown < 0:
        _draw_suspense(ui, plate, event, -since_shown / TUMBLING_SECONDS)
    elif isinstance(event, Rolled):
        draw_rolled(ui, plate, event, consequences, _DIE)
    else:
        color = palette.GOLD if event.prayed else palette.IVORY
        ui.image(icons.die(event.face, ui.px(_DIE), color), (plate.left + 12 + _DIE / 2, plate.centery))
        _say(ui, plate, 1, f"The {event.unit.name} {'rallies' if event.succeeded else 'fails to rally'}", palette.TEXT)


def _place(pen: Pen, event: Rolled | Rallied) -> FRect:
    """Clear of the action, which may reach up into the sky or end in a retreat, and then of the other counters."""
    height = pen.camera.hex_height
    units = (*event.roll.attackers, *event.roll.targets) if isinstance(event, Rolled) else (event.unit,)
    spots = [pen.spot(unit.hex) for unit in units]
    action, surroundings = ([centered(spot, hexes * height, hexes * height) for spot in spots] for hexes in (2, 5))
    return pen.clear_place(_SIZE, action + action + surroundings, near=spots[-1])


def _draw_suspense(ui: Canvas, plate: FRect, event: Rolled | Rallied, left: float) -> None:
    """`left` falls to 0 as the dice come to rest, and is over 1 before they are thrown."""
    count = len(event.thrown) if isinstance(event, Rolled) else int(not event.prayed)
    words = _roll_words(event.roll) if isinstance(event, Rolled) else f"The {event.unit.name} tries to rally"
    _say(ui, plate, max(1, count), words if count else "The gods are called", palette.MUTED)
    x = plate.left + 12 + _DIE / 2
    if not count:
        ui.icon("bolt", (x, plate.centery), _DIE, palette.GOLD)
    for n in range(count if left < 1 else 0):
        bounce = abs(math.cos((2.5 + n) * math.pi * (1 - left) ** 1.4)) * left
        at = x + n * (_DIE + 5) + _THROW[0] * left**2, plate.centery + _THROW[1] * bounce
        ui.image(icons.tumbling_die(1, ui.px(_DIE), left * (1 - 0.3 * n)), at)


def _say(ui: Canvas, plate: FRect, dice: int, words: str, color: str) -> None:
    x = plate.left + 18 + dice * (_DIE + 5)
    ui.fitted_text(words, (x, plate.centery), theme.ROW.sized(18).colored(color), plate.right - x - 12)


_SET_ASIDE = "#8d8878"


def draw_rolled(ui: Canvas, row: FRect, event: Rolled, attack: Sequence[Event], size: float) -> None:
    """The dice, then what they mean."""
    x = row.left + 12
    kept = event.thrown.index(event.face) if event.thrown else 0
    for at, face in enumerate(event.thrown or (event.face,)):
        color = palette.GOLD if not event.thrown else palette.IVORY if at == kept else _SET_ASIDE
        ui.image(icons.die(face, ui.px(size), color), (x + size / 2, row.centery))
        x += size + 5
    width = row.right - x - 16
    cover = f" · cover makes it a {event.die}" if event.die != event.face else ""
    ui.fitted_text(result_of(event, attack), (x + 6, row.centery - 10), theme.ROW, width)
    ui.fitted_text(_roll_words(event.roll) + cover, (x + 6, row.centery + 11), theme.NOTE, width)


def _roll_words(roll: Roll) -> str:
    return f"{'Fire on' if roll.is_extra else 'Attack on'} the {names_of(roll.targets)} at {signed(roll.column)}"
