"""The top bar that every step of the muster shares."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.files.formats.muster import Muster
from mythfire.play.matches.roster import Roster
from mythfire.play.muster.stages import MusterAutosave, mustering_sides
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action, Control
from mythfire.ui.kit.layout import cut_left, cut_right, split
from mythfire.ui.parts import chrome
from mythfire.ui.parts.screen import App


@dataclass(frozen=True)
class MusterBar:
    app: App
    autosave: MusterAutosave
    muster: Muster | None
    """None while the terms are being set."""
    back: Action | None
    leave: Action

    def unsaved_work(self) -> str:
        failure = self.autosave.ensure_saved()
        return f"The muster could not be autosaved: {failure.strerror}." if failure else ""

    def draw(self, ui: Canvas) -> FRect:
        """Gives the rest of the window."""
        bar, rest = chrome.top_bar(ui)
        track, buttons = cut_right(bar, 290, 12)
        if failure := self.autosave.autosave.failure:
            track, alert = cut_right(track, 32)
            ui.add(Control("Not saved", alert, tip=f"The muster is not being saved: {failure.strerror}."))
            ui.icon("alert", alert.center, 22, palette.WARNING)
        self._draw_steps(ui, track)
        back, rules, leave = split(buttons, [10, 7, 11], 6)
        button(ui, rules, "Rules", partial(ui.explain, ""), tip="The rulebook and the tables (F1)")
        sealed = not self.back and "The other player’s army is sealed, so there is no way back from here."
        button(ui, back, "Back", self.back or self.leave, "Esc", icon="back", why_not=sealed)
        button(ui, leave, "Title screen", self.leave, tip="The muster is kept, and Continue brings it back.")
        if ui.focus:
            ui.shortcut("Esc", "Let go of the focus", partial(ui.give_focus, None))
        return rest

    def _draw_steps(self, ui: Canvas, track: FRect) -> None:
        muster = self.muster
        sides = mustering_sides(muster.setup) if muster else Roster.usual(self.app.settings).people
        steps = [chrome.TrackStep("Battlefield")]
        steps += [
            chrome.TrackStep(f"{side.label}{action}", side) for side in sides for action in ("’s army", " deploys")
        ]
        current = 1 + 2 * sides.index(muster.side) + muster.is_deploying if muster else 0
        chrome.track(ui, cut_left(track, min(track.width, 180 * len(steps)))[0], steps, current)
