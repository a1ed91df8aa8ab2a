"""Choosing how much influence to spend on a city, and what that would do."""

from functools import partial

from mythfire.art import palette
from mythfire.campaign.model.orders import Sway
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules.council import stakes
from mythfire.campaign.rules.referee import check
from mythfire.common.words import percent
from mythfire.play.campaign.council_outlook import SwayOutlook
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, stepper, stepper_bounds
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, cut_right, split
from mythfire.ui.kit.slider import slider
from mythfire.ui.screens.campaign.figures import stake_words, stakes_bar
from mythfire.ui.screens.campaign.views.view import MomentView

_USUAL_AMOUNT = 10
"""Proposed where no sum at hand would win or turn the city."""


class SwayCard:
    def __init__(self, view: MomentView, city: str) -> None:
        self._view, self._city = view, city
        position, standing = view.position, view.position.sides[view.side]
        self._given = next((each for each in standing.council if isinstance(each, Sway) and each.space == city), None)
        self._most = standing.influence + (self._given.influence if self._given else 0)
        self._outlook = outlook = SwayOutlook(position, view.side, city)
        goals = [amount for amount in (outlook.to_win, outlook.to_turn) if amount and amount <= self._most]
        self._amount = self._given.influence if self._given else min(goals, default=min(_USUAL_AMOUNT, self._most))

    def draw(self, ui: Canvas, column: Column) -> None:
        view, city, outlook = self._view, self._city, self._outlook
        row = column.take(28, 2)
        used = ui.text(f"{view.position.theatre.yields[city]} influence a year", row.midright, theme.NOTE, RIGHT)
        ui.fitted_text(named(city), row.midleft, theme.NAME.sized(22), row.width - used - 8)
        track, count = cut_right(column.take(34, 6), 104, 10)
        notches = [amount for amount in (outlook.to_win, outlook.to_turn) if amount and amount <= self._most]
        slider(ui, track, "Amount", self._amount, self._most, self._set, notches)
        bounds = stepper_bounds(self._amount, 0, self._most)
        stepper(ui, count.inflate(0, -4), "Sway", str(self._amount), lambda by: self._set(self._amount + by), bounds)
        for keys, by in (("Left", -1), ("Right", 1), ("Shift+Left", -5), ("Shift+Right", 5)):
            ui.shortcut(keys, "Less or more influence", partial(self._set, self._amount + by), repeats=True)
        self._draw_goals(ui, column)
        self._draw_count(ui, column)
        heading(ui, column, "If the enemy spends nothing")
        stakes_bar(ui, column.take(32, 2), outlook.after(self._amount).stakes)
        words, is_good = self._result()
        prose(ui, column, words, theme.BODY.colored(palette.GOOD if is_good else palette.MUTED), 10)

    def draw_button(self, ui: Canvas, column: Column) -> None:
        view, order = self._view, Sway(self._city, self._amount)
        if self._given:
            label = f"Change to {self._amount}" if self._amount else "Strike it out"
            view.main_button(
                ui,
                column,
                label,
                partial(view.context.take_back, self._given, order if self._amount else None),
                "Space Enter",
            )
        else:
            why_not = check(view.position, order)
            view.main_button(
                ui, column, f"Sway with {self._amount}", partial(view.context.give, order), "Space Enter", why_not
            )

    def _set(self, amount: int) -> None:
        self._amount = max(0, min(self._most, amount))

    def _draw_goals(self, ui: Canvas, column: Column) -> None:
        goals = {"Win its people": (self._outlook.to_win, "W"), "Turn it": (self._outlook.to_turn, "T")}
        for cell, (label, (amount, key)) in zip(split(column.take(32, 6), [3, 2.2], 6), goals.items(), strict=True):
            if amount is None:
                why_not = (
                    "Only the seat of a neutral area, or of the enemy's ungarrisoned tributary, can turn (rule I7)."
                )
            else:
                why_not = (
                    "That needs no sway."
                    if not amount
                    else f"That takes {amount}, since great sums count for less. You have {self._most}."
                    * (amount > self._most)
                )
            look = ButtonStyle.ACCENT if amount == self._amount else ButtonStyle.PLAIN
            stake = stake_words(self._outlook.after(amount or 0).stakes.of(self._view.side))
            tip = f"So much influence brings your stake to {stake}."
            shown = f"{label}: {amount}" if amount else label
            button(ui, cell, shown, partial(self._set, amount or 0), key, look, name=label, why_not=why_not, tip=tip)

    def _draw_count(self, ui: Canvas, column: Column) -> None:
        view, numbers = self._view, self._view.position.numbers
        counts = stake_words(stakes.sway_counts(view.position, view.side, self._city, self._amount))
        allegiance = view.position.theatre.allegiance_in(view.side, self._city)
        ends = [f" up to {step}" for step in numbers.sway_steps] + [" beyond" * bool(numbers.sway_steps)]
        scale = ", ".join(percent(float(count)) + end for count, end in zip(numbers.sway_counts, ends, strict=True))
        why = (
            f"Influence counts {scale}. Your allegiance with these people then multiplies it by "
            f"{float(allegiance):.3g}."
        )
        view.figures.row(ui, column, f"{self._amount} adds to your stake", counts, why, "I4")
        column.skip(4)

    def _result(self) -> tuple[str, bool]:
        view, city = self._view, self._city
        position, after = view.position, self._outlook.after(self._amount)
        if after.controller is not view.side:
            whose = view.setup.name_of(after.controller) if after.controller else "the old order"
            return f"Its people are with {whose}.", False
        if not stakes.would_turn(position, city, after):
            verb = "keep" if position.people[city].controller is view.side else "win"
            return f"You {verb} its people, with {after.stakes.share}% of the stakes.", True
        if position.holders[city] is None:
            return f"{named(position.theatre.spaces[city].area)} joins you, with all its forces.", True
        return f"{named(city)} rebels, and comes over to you.", True
