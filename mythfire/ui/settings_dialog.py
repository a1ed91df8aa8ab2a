"""The settings. Each takes effect, and is remembered, as it is picked."""

from dataclasses import replace
from functools import partial

from mythfire.files.settings import CHOICES, save_settings, settings_path
from mythfire.ui.app import App
from mythfire.ui.dialogs import Answer, Dialog
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column

_ROWS = {
    "ui_scale": ("Interface size", "A window too small for the size gets the largest that fits."),
    "animation": ("Animation", "A click always skips ahead."),
    "dice": ("Dice", "With real dice, you roll your own and enter the faces."),
}


class SettingsDialog(Dialog):
    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "Settings")
        for key, (name, note) in _ROWS.items():
            heading(ui, column, name)
            labels = {choice: choice.capitalize() for choice in CHOICES[key]}
            choices(
                ui,
                column.take(36, 4),
                name,
                labels,
                getattr(self.app.settings, key),
                partial(change_setting, self.app, key),
            )
            prose(ui, column, note, theme.SMALL)
        self.answers(ui, column, [Answer("Done", None, "Esc Enter", Look.MAIN)])


def change_setting(app: App, key: str, choice: str) -> None:
    app.settings = replace(app.settings, **{key: choice})
    if not app.keeps_settings:
        app.hints.complain(f"This holds until you quit. To have it remembered, mend or remove {settings_path()}.")
        return
    try:
        save_settings(app.settings)
    except OSError as error:
        app.hints.complain(f"The setting holds for now, but could not be saved: {error.strerror}.")
