"""The keys that work on the screen below, read from its own controls."""

from mythfire.art import palette
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.labels import title
from mythfire.ui.kit.layout import Column, cut_left, grid
from mythfire.ui.parts.dialogs.dialog import Answer, Dialog
from mythfire.ui.parts.screen import App


class KeysDialog(Dialog):
    width = 820

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._keys: dict[str, list[str]] = {}
        taken: set[str] = set()
        # Of two controls with one key, the later has it.
        for control in reversed(app.router.controls):
            if control.keys and control.keys[0] not in taken:
                self._keys.setdefault(control.label or control.id, []).insert(0, control.keys[0])
            taken.update(control.keys)
        self._keys["Next button"] = ["Tab"]

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "Keys on this screen")
        cells = grid(column, len(self._keys), 2, 24, 4)
        for cell, (label, keys) in zip(cells[::2] + cells[1::2], self._keys.items(), strict=True):
            left, right = cut_left(cell, 130, 14)
            ui.fitted_text(" ".join(keys), left.midright, theme.LABEL.colored(palette.GOLD), left.width, RIGHT)
            ui.fitted_text(label, right.midleft, theme.BODY, right.width)
        self.answers(ui, column, [Answer("Close", None, "Esc Enter ?", ButtonStyle.MAIN)])
