"""The top bar that every step of the muster shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from mythfire.ui.app import App
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action, Control
from mythfire.ui.kit.layout import cut_left, cut_right, split
from mythfire.ui.muster.keeper import Keeper
from mythfire.ui.parts import chrome


@dataclass(frozen=True)
class Frame:
    app: App
    keeper: Keeper
    steps: Sequence[chrome.Step]
    current: int
    back: Action | None
    leave: Action

    def draw(self, ui: Canvas) -> FRect:
        """Gives the rest of the window."""
        bar, rest = chrome.top_bar(ui)
        track, buttons = cut_right(bar, 290, 12)
        if failure := self.keeper.failure:
            track, alert = cut_right(track, 32)
            ui.add(Control("Not saved", alert, tip=f"The muster is not being saved: {failure.strerror}."))
            ui.icon("alert", alert.center, 22, theme.WARNING)
        chrome.track(ui, cut_left(track, min(track.width, 180 * len(self.steps)))[0], self.steps, self.current)
        back, rules, leave = split(buttons, [10, 7, 11], 6)
        button(ui, rules, "Rules", partial(ui.explain, ""), tip="The rulebook and the tables (F1)")
        sealed = not self.back and "The other player’s army is sealed, so there is no way back from here."
        button(ui, back, "Back", self.back or self.leave, "Esc", icon="back", why_not=sealed)
        button(ui, leave, "Title screen", self.leave, tip="The muster is kept, and Continue brings it back.")
        return rest
