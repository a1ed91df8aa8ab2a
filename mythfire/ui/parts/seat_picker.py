"""Who plays each side: a person, or the computer at one of its levels."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from mythfire.battle.model.setup import Seat, Setup
from mythfire.battle.model.sides import Side
from mythfire.ui.board.counter_art import token
from mythfire.ui.kit.buttons import choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import cut_left
from mythfire.ui.parts.screen import App

_LABELS = {seat: seat.title() for seat in Seat}
WHO_PLAYS = "Who plays: person or computer"


def draw_seats(ui: Canvas, rows: list[FRect], seats: Mapping[Side, Seat], pick: Callable[[Side, Seat], object]) -> None:
    for row, side in zip(rows, Side, strict=True):
        mark, rest = cut_left(row, 32)
        ui.image(token(side, ui.px(22)), (mark.left + 11, mark.centery))
        choices(ui, rest, f"{side.label}'s seat", _LABELS, seats[side], partial(pick, side))
        for control, seat in zip(ui.controls[-len(Seat) :], Seat, strict=True):
            who = "A person at this screen" if seat is Seat.PERSON else f"The computer, at its {seat} level,"
            control.tip = f"{who} plays {side.label}."


def draw_usual_seats(ui: Canvas, rows: list[FRect], app: App) -> None:
    """For a battle about to begin. The choice is remembered."""
    draw_seats(ui, rows, _usual(app), lambda side, seat: app.change_setting(str(side), str(seat)))


def with_usual_seats(app: App, setup: Setup) -> Setup:
    return setup.seated(_usual(app))


def usual_people(app: App) -> list[Side]:
    return [side for side, seat in _usual(app).items() if seat is Seat.PERSON]


def _usual(app: App) -> dict[Side, Seat]:
    return {Side.WEST: Seat(app.settings.west), Side.EAST: Seat(app.settings.east)}
