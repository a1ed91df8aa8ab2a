"""The counters on the board, with whatever the stage is playing."""

from dataclasses import replace

from pygame import FRect, Vector2

from mythfire.rules.events import Bought, Destroyed, Moved, Rallied, Retreated, Rolled, SetDown
from mythfire.rules.position import Position
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.pieces import Marks, Piece, draw_pieces, lay_out
from mythfire.ui.board.stamps import Line
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Point, centered
from mythfire.ui.scene.last_attack import draw_rolled
from mythfire.ui.scene.stage import TUMBLING_SHARE, Beat, Stage

_DIE = 46


def draw_units(pen: Pen, position: Position, stage: Stage, marks: Marks) -> list[Piece]:
    beat, progress = stage.beat, stage.progress
    if beat is None:
        pieces = lay_out(position.forces, pen.camera)
    else:
        under_way = _under_way(pen, beat, progress)
        pieces = lay_out(beat.units.values(), pen.camera, under_way)
        marks = replace(marks, spent=set(marks.spent) - set(under_way))
        if isinstance(beat.event, Destroyed | Bought):
            opacity = progress if isinstance(beat.event, Bought) else 1 - progress**2
            marks = replace(marks, opacity={beat.event.unit.id: opacity})
        if isinstance(beat.event, Rolled):
            pen.outline({target.hex for target in beat.event.roll.targets}, Line.TARGET)
    draw_pieces(pen.ui, pieces, marks)
    pen.keep_clear += [piece.rect for piece in pieces]
    return pieces


def draw_happening(pen: Pen, stage: Stage, pieces: list[Piece]) -> None:
    """The dice and the deaths, over everything else on the board."""
    event, progress = stage.beat and stage.beat.event, stage.progress
    if isinstance(event, Destroyed):
        (x, y), size = next((piece.center, piece.size) for piece in pieces if piece.unit.id == event.unit.id)
        for color, grown in ((theme.INK, 1.14), (theme.IVORY, 1)):
            pen.ui.icon("skull", (x, y - progress * size * 0.3), max(22, size * 0.62) * grown, color)
    elif isinstance(event, Rolled | Rallied):
        area = pen.camera.area
        actor = event.roll.targets[0] if isinstance(event, Rolled) else event.unit
        is_high = pen.spot(actor.hex)[1] < area.top + 260
        _draw_dice(
            pen.ui, centered((area.centerx, area.bottom - 130 if is_high else area.top + 120), 370, 76), event, progress
        )


def _under_way(pen: Pen, beat: Beat, progress: float) -> dict[str, Point]:
    if not isinstance(beat.event, Moved | Retreated | SetDown) or len(beat.path) < 2:
        return {}
    unit = beat.event.before if isinstance(beat.event, Moved) else beat.event.unit
    along = (3 - 2 * progress) * progress**2 * (len(beat.path) - 1)
    step = min(int(along), len(beat.path) - 2)
    x, y = Vector2(pen.spot(beat.path[step])).lerp(pen.spot(beat.path[step + 1]), min(1, along - step))
    return {each: (x, y) for each in (unit.id, unit.rider) if each}


def _draw_dice(ui: Canvas, plate: FRect, event: Rolled | Rallied, progress: float) -> None:
    ui.box(plate, theme.PANEL, theme.GOLD, radius=10, width=1.5)
    count = len(event.thrown) if isinstance(event, Rolled) else int(not event.prayed)
    if progress < TUMBLING_SHARE:
        left = 1 - progress / TUMBLING_SHARE
        for at in range(count):
            spun = icons.tumbling_die(1, ui.px(_DIE), left * (1 + 0.3 * at))
            ui.image(spun, (plate.left + 12 + _DIE / 2 + at * (_DIE + 5) + left**2 * 220, plate.centery))
        if not count:
            ui.icon("bolt", plate.center, 48, theme.GOLD)
    elif isinstance(event, Rolled):
        draw_rolled(ui, plate, event, _DIE)
    else:
        color = theme.GOLD if event.prayed else theme.IVORY
        ui.image(icons.die(event.face, ui.px(_DIE), color), (plate.left + 12 + _DIE / 2, plate.centery))
        words = f"The {event.unit.name} {'rallies' if event.succeeded else 'fails to rally'}"
        ui.fitted_text(words, (plate.left + _DIE + 26, plate.centery), theme.ROW.sized(18), plate.width - _DIE - 40)
