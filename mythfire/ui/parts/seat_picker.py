"""Who plays each side: a person, or the computer at one of its levels."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.ui.board.counter_art import token
from mythfire.ui.kit.buttons import choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import cut_left

_LABELS = {seat: seat.title() for seat in Seat}
WHO_PLAYS = "Who plays: person or computer"


def draw_seats(ui: Canvas, rows: list[FRect], seats: Mapping[Side, Seat], pick: Callable[[Side, Seat], object]) -> None:
    for row, side in zip(rows, Side, strict=True):
        draw_seat(ui, draw_token(ui, row, side), side, seats[side], partial(pick, side))


def draw_token(ui: Canvas, row: FRect, side: Side) -> FRect:
    """Gives the rest of the row."""
    mark, rest = cut_left(row, 32)
    ui.image(token(side, ui.px(22)), (mark.left + 11, mark.centery))
    return rest


def draw_seat(ui: Canvas, rect: FRect, side: Side, chosen: Seat, pick: Callable[[Seat], object]) -> None:
    choices(ui, rect, f"{side.label}'s seat", _LABELS, chosen, pick)
    for control, seat in zip(ui.controls[-len(Seat) :], Seat, strict=True):
        who = "A person at this screen" if seat is Seat.PERSON else f"The computer, at its {seat} level,"
        control.tip = f"{who} plays {side.label}."
