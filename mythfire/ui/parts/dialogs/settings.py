"""The settings. Each takes effect, and is remembered, as it is picked."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from mythfire.files.formats.settings import CHOICES
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, title
from mythfire.ui.kit.layout import Column, split
from mythfire.ui.parts.dialogs.dialog import Answer, Dialog
from mythfire.ui.sound import Cue


class _Setting(NamedTuple):
    key: str
    name: str
    note: str


_SEEING = (
    _Setting("ui_scale", "Interface size", "A small window gets the largest size that fits."),
    _Setting("full_screen", "Full screen", "F11 or Alt+Enter switches it on any screen."),
    _Setting("animation", "Animation", "A click always skips ahead."),
    _Setting("hex_numbers", "Hex numbers", "They are left out where hexes are too small to hold them."),
)
_PLAYING = (
    _Setting("sound", "Sound", "Ctrl+M switches it on any screen."),
    _Setting("volume", "Volume", ""),
    _Setting("confirmations", "Confirmations", "Reminders are about units that could still act."),
    _Setting("dice", "Dice", "With real dice, you roll your own and enter the faces."),
)
_LABELS = {"close": "Zoomed in", "all": "With reminders", "grave": "Grave steps only"}


class SettingsDialog(Dialog):
    width = 860

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "Settings")
        for pair in zip(_SEEING, _PLAYING, strict=True):
            for area, row in zip(split(column.take(88), 2, 32), pair, strict=True):
                self._draw_row(ui, area, row)
        self.answers(ui, column, [Answer("Done", None, "Esc Enter", ButtonStyle.MAIN)])

    def _draw_row(self, ui: Canvas, area: FRect, row: _Setting) -> None:
        column, chosen = Column(area), getattr(self.app.settings, row.key)
        heading(ui, column, row.name)
        labels = {choice: _LABELS.get(choice, choice.capitalize()) for choice in CHOICES[row.key]}
        choices(ui, column.take(36, 4), row.name, labels, chosen, partial(self._pick, row.key))
        ui.fitted_text(row.note, column.take(18).midleft, theme.SMALL, area.width)

    def _pick(self, key: str, choice: str) -> None:
        self.app.change_setting(key, choice)
        if key in ("sound", "volume"):
            self.app.speaker.play(Cue.DICE)
