"""The seats, the names and the two switches that every way into a battle shows."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.play.matches.roster import Roster
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column, cut_left, cut_right, split
from mythfire.ui.kit.text.text_field import TextField
from mythfire.ui.kit.text_box import text_box
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.seat_picker import draw_seat, draw_token

_ROW = 30


def remember(app: App, roster: Roster) -> None:
    for key, value in roster.as_settings().items():
        if getattr(app.settings, key) != value:
            app.change_setting(key, value)


class RosterPicker:
    def __init__(self, roster: Roster, on_change: Callable[[Roster], object] = lambda roster: None) -> None:
        self.roster, self._on_change = roster, on_change
        self._fields: dict[Side, TextField] = {}

    @classmethod
    def for_a_new_battle(cls, app: App) -> "RosterPicker":
        """It begins with those who played last, and each change is remembered."""
        return cls(Roster.usual(app.settings), partial(remember, app))

    def draw(self, ui: Canvas, column: Column, given_seats: Mapping[Side, Seat] | None = None) -> None:
        """Under a heading, in a panel. `given_seats` cannot be changed."""
        self.draw_heading(ui, column)
        for side in Side:
            self.draw_side(ui, column, side, given_seats)
        self.draw_switches(ui, column.take(26))

    def draw_heading(self, ui: Canvas, column: Column) -> None:
        words, swap = cut_right(column.take(24, 6), 92, 8)
        heading(ui, Column(words), "Person or computer")
        self.draw_swap(ui, swap)

    def draw_side(self, ui: Canvas, column: Column, side: Side, given_seats: Mapping[Side, Seat] | None = None) -> None:
        if given_seats:
            self.draw_name(ui, draw_token(ui, column.take(_ROW), side), side, given_seats[side])
        else:
            self._draw_seat(ui, column.take(_ROW, 4), side)
            self.draw_name(ui, cut_left(column.take(_ROW), 32)[1], side, self.roster.seats[side])

    @staticmethod
    def height(*, has_seats: bool = True) -> float:
        return 30 + 2 * (_ROW + theme.GAP + (_ROW + 4) * has_seats) + 26

    def draw_across(self, ui: Canvas, row: FRect) -> None:
        """The two sides in one row. The switches are for the caller to place."""
        for half, side in zip(split(row, 2, 24), Side, strict=True):
            seat, name = cut_left(half, 290, 8)
            self._draw_seat(ui, seat, side)
            self.draw_name(ui, name, side, self.roster.seats[side])

    def draw_swap(self, ui: Canvas, rect: FRect) -> None:
        tip = "Each player takes the other’s side."
        button(ui, rect, "Swap sides", self._swap, tip=tip, name="Swap the players")

    def draw_name(self, ui: Canvas, rect: FRect, side: Side, seat: Seat) -> None:
        if seat is not Seat.PERSON:
            style = theme.BODY.colored(palette.MUTED)
            ui.text(f"The computer, at {seat.title()}", (rect.left + 12, rect.centery), style, most=rect.width - 12)
            return
        if side not in self._fields:
            self._fields[side] = TextField(self.roster.names[side], on_change=partial(self._name, side))
        text_box(ui, rect, f"{side.label}'s player", self._fields[side], "Name, if you like")

    def draw_switches(self, ui: Canvas, row: FRect) -> None:
        advice, series = split(row, [4, 3.4])
        self.draw_advice(ui, advice)
        self.draw_series(ui, series)

    def draw_advice(self, ui: Canvas, rect: FRect) -> None:
        tip = "Switched off, there is no hint, and no review until the battle is over."
        switch(
            ui, rect, "Hints and review", self.roster.advice, lambda on: self._set(replace(self.roster, advice=on)), tip
        )

    def draw_series(self, ui: Canvas, rect: FRect) -> None:
        tip = "The first to win two games wins the series. You change sides after each."
        switch(
            ui,
            rect,
            "Best of three",
            self.roster.is_series,
            lambda on: self._set(replace(self.roster, is_series=on)),
            tip,
        )

    def _draw_seat(self, ui: Canvas, row: FRect, side: Side) -> None:
        def pick(seat: Seat) -> None:
            self._set(replace(self.roster, seats={**self.roster.seats, side: seat}))

        draw_seat(ui, draw_token(ui, row, side), side, self.roster.seats[side], pick)

    def _name(self, side: Side, name: str) -> None:
        self._set(replace(self.roster, names={**self.roster.names, side: name}))

    def _swap(self) -> None:
        self._fields.clear()
        self._set(self.roster.swapped())

    def _set(self, roster: Roster) -> None:
        self.roster = roster
        self._on_change(roster)
