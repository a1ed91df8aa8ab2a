"""Under the board: the timeline, and the buttons that play and step."""

from functools import partial

from pygame import FRect

from mythfire.common.words import number
from mythfire.ui.board.counters import token
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button, stepper
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.layout import Column, Point, centered, cut_left, cut_right, inset, split
from mythfire.ui.replay.projector import Projector
from mythfire.ui.replay.reel import Reel, Stride

HEIGHT = 124
_TURN_LABEL_ROOM = 30
_STRIDES = (
    (Stride.TURN, "Up", "Down", 3),
    (Stride.PHASE, "Shift+Left", "Shift+Right", 2),
    (Stride.ORDER, "Left", "Right", 1),
)


def draw_transport(ui: Canvas, area: FRect, projector: Projector) -> None:
    _draw_timeline(ui, draw_deck(ui, area, projector), projector)


def draw_deck(ui: Canvas, area: FRect, projector: Projector) -> FRect:
    """The panel with its buttons. Gives the room above them."""
    ui.fill(area, theme.PANEL)
    ui.rule(area.topleft, area.topright)
    column = Column(inset(area, theme.PADDING, 9))
    row = column.take_bottom(theme.BUTTON)
    rest, speed = cut_right(row, 104, 12)
    stepper(ui, inset(speed, 0, 5), "Speed", f"{number(projector.speed)}×", projector.change_speed)
    ui.shortcut("S", "Slower", partial(projector.change_speed, -1))
    ui.shortcut("F", "Faster", partial(projector.change_speed, 1))
    _draw_buttons(
        ui, cut_left(rest, min(rest.width, 560))[0].move(max(0, (row.width - 560) / 2 - 30), 0).clamp(rest), projector
    )
    return column.rest


def draw_turn_marks(ui: Canvas, track: FRect, reel: Reel) -> None:
    """Under a track that runs from the first order to the last."""
    free_from = track.left
    for turn, at in enumerate(reel.turns, start=1):
        if (x := track.left + track.width * at / max(1, reel.end)) >= free_from:
            ui.rule((x, track.bottom), (x, track.bottom + 18), theme.LINE_LIT)
            label = "Turn 1" if turn == 1 else str(turn)
            room = track.right + 4 - x > ui.width_of(label, theme.SMALL)
            free_from = x + max(_TURN_LABEL_ROOM, 10 + ui.text(label * room, (x + 4, track.bottom + 14), theme.SMALL))


def _draw_buttons(ui: Canvas, row: FRect, projector: Projector) -> None:
    cells = split(row, [1, 1, 1, 1, 2.4, 1, 1, 1, 1], 4)
    go_to = projector.go_to
    button(ui, cells[0], "", partial(go_to, 0), "Home", icon="first", name="To the start", tip="To the start")
    for at, (stride, back, on, chevrons) in enumerate(_STRIDES, start=1):
        for cell, way, key, words in ((cells[at], -1, back, "Back one"), (cells[-1 - at], 1, on, "On one")):
            name, icon = f"{words} {stride.value}", f"{'left' if way < 0 else 'right'} {chevrons}"
            button(
                ui, cell, "", partial(projector.step, stride, way), key, icon=icon, name=name, tip=name, repeats=True
            )
    label, icon = ("Pause", "pause") if projector.is_playing else ("Play", "play")
    button(ui, cells[4], label, projector.play_or_pause, "Space", Look.MAIN, icon=icon, name="Play or pause")
    button(
        ui, cells[-1], "", partial(go_to, projector.reel.end), "End", icon="last", name="To the end", tip="To the end"
    )


def _draw_timeline(ui: Canvas, area: FRect, projector: Projector) -> None:
    reel, track = projector.reel, FRect(area.left + 8, area.top + 27, area.width - 16, 6)

    def x_of(at: int) -> float:
        return track.left + track.width * at / max(1, reel.end)

    def seek(point: Point) -> None:
        projector.go_to(round((point[0] - track.left) / track.width * reel.end))

    ui.add(Control("Timeline", area, on_click=lambda press: seek(press.at), on_drag=lambda drag: seek(drag.at)))
    ui.box(track, theme.LINE, radius=3)
    ui.box(FRect(track.topleft, (max(6, x_of(reel.at) - track.left), track.height)), theme.GOLD, radius=3)
    draw_turn_marks(ui, track, reel)
    # On a long battle many marks share a pixel, and one of them is enough.
    for x, side in dict.fromkeys((round(x_of(at)), side) for at, side in reel.kills):
        ui.image(token(side, ui.px(11)), (x, track.top - 10))
    for at in reel.prayers:
        ui.icon("bolt", (x_of(at), track.top - 21), 15, theme.GOLD)
    ui.box(centered((x_of(reel.at), track.centery), 16, 16), theme.IVORY, theme.INK, radius=8, width=2)
