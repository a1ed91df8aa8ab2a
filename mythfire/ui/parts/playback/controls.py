"""Under the board: the timeline, and the buttons that play and step."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.common.words import number, shortened
from mythfire.ui.board.counter_art import token
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, stepper
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Press
from mythfire.ui.kit.layout import Column, Point, centered, cut_left, cut_right, inset, split
from mythfire.ui.parts.playback.cursor import RecordCursor, StepSize
from mythfire.ui.parts.playback.player import Playback

HEIGHT = 124
_TURN_LABEL_ROOM = 30
_LONGEST_TIP = 120
_STEP_SIZES = (
    (StepSize.TURN, "Up", "Down", 3),
    (StepSize.PHASE, "Shift+Left", "Shift+Right", 2),
    (StepSize.ORDER, "Left", "Right", 1),
)


def draw_playback_controls(ui: Canvas, area: FRect, playback: Playback) -> None:
    _draw_timeline(ui, draw_playback_buttons(ui, area, playback), playback)


def draw_playback_buttons(ui: Canvas, area: FRect, playback: Playback) -> FRect:
    """The panel with its buttons. Gives the room above them."""
    ui.fill(area, palette.PANEL)
    ui.rule(area.topleft, area.topright)
    column = Column(inset(area, theme.PADDING, 9))
    row = column.take_bottom(theme.BUTTON)
    rest, speed = cut_right(row, 104, 12)
    stepper(ui, inset(speed, 0, 5), "Speed", f"{number(playback.speed)}×", playback.change_speed)
    ui.shortcut("S", "Slower", partial(playback.change_speed, -1))
    ui.shortcut("F", "Faster", partial(playback.change_speed, 1))
    _draw_buttons(
        ui, cut_left(rest, min(rest.width, 560))[0].move(max(0, (row.width - 560) / 2 - 30), 0).clamp(rest), playback
    )
    return column.rest


def draw_turn_marks(ui: Canvas, track: FRect, cursor: RecordCursor) -> None:
    """Under a track that runs from the first order to the last."""
    free_from = track.left
    for turn, at in enumerate(cursor.turns, start=1):
        if (x := track.left + track.width * at / max(1, cursor.end)) >= free_from:
            ui.rule((x, track.bottom), (x, track.bottom + 18), palette.LINE_LIT)
            label = "Turn 1" if turn == 1 else str(turn)
            room = track.right + 4 - x > ui.width_of(label, theme.SMALL)
            free_from = x + max(_TURN_LABEL_ROOM, 10 + ui.text(label * room, (x + 4, track.bottom + 14), theme.SMALL))


def _draw_buttons(ui: Canvas, row: FRect, playback: Playback) -> None:
    cells = split(row, [1, 1, 1, 1, 2.4, 1, 1, 1, 1], 4)
    go_to = playback.go_to
    button(ui, cells[0], "", partial(go_to, 0), "Home", icon="first", name="To the start", tip="To the start")
    for at, (step_size, back, on, chevrons) in enumerate(_STEP_SIZES, start=1):
        for cell, way, key, words in ((cells[at], -1, back, "Back one"), (cells[-1 - at], 1, on, "On one")):
            name, icon = f"{words} {step_size.value}", f"{'left' if way < 0 else 'right'} {chevrons}"
            button(
                ui, cell, "", partial(playback.step, step_size, way), key, icon=icon, name=name, tip=name, repeats=True
            )
    label, icon = ("Pause", "pause") if playback.is_playing else ("Play", "play")
    button(ui, cells[4], label, playback.play_or_pause, "Space", ButtonStyle.MAIN, icon=icon, name="Play or pause")
    button(
        ui, cells[-1], "", partial(go_to, playback.cursor.end), "End", icon="last", name="To the end", tip="To the end"
    )


def _draw_timeline(ui: Canvas, area: FRect, playback: Playback) -> None:
    cursor, track = playback.cursor, FRect(area.left + 8, area.top + 27, area.width - 16, 6)

    def x_of(at: int) -> float:
        return track.left + track.width * at / max(1, cursor.end)

    def seek(point: Point) -> None:
        playback.go_to(round((point[0] - track.left) / track.width * cursor.end))

    def jump_to(at: int, _: Press) -> None:
        playback.go_to(at)

    ui.add(Control("Timeline", area, on_click=lambda press: seek(press.at), on_drag=lambda drag: seek(drag.at)))
    ui.box(track, palette.LINE, radius=3)
    ui.box(FRect(track.topleft, (max(6, x_of(cursor.at) - track.left), track.height)), palette.GOLD, radius=3)
    draw_turn_marks(ui, track, cursor)
    # On a long battle many marks share a pixel, and one of them is enough.
    for x, side in dict.fromkeys((round(x_of(at)), side) for at, side in cursor.kills):
        ui.image(token(side, ui.px(11)), (x, track.top - 10))
    for at in cursor.prayers:
        ui.icon("bolt", (x_of(at), track.top - 21), 15, palette.GOLD)
    for x, comment in {round(x_of(each.at)): each for each in cursor.record.comments}.items():
        mark, tip = centered((x, track.top - 11), 18, 20), shortened(comment.text, _LONGEST_TIP)
        jump = partial(jump_to, comment.at)
        is_lit = ui.add(Control(f"Comment at {comment.at}", mark, on_click=jump, tip=tip))
        ui.icon("speech", mark.center, 22, palette.PANEL)
        ui.icon("speech", mark.center, 18, palette.IVORY if is_lit else palette.LESSON)
    ui.box(centered((x_of(cursor.at), track.centery), 16, 16), palette.IVORY, palette.INK, radius=8, width=2)
