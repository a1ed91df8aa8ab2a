"""The title screen."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from mythfire.rules.sides import Side
from mythfire.ui import routes
from mythfire.ui.app import App
from mythfire.ui.board.figures import figure
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import Column, centered, split
from mythfire.ui.parts.chrome import meander
from mythfire.ui.screen import Screen
from mythfire.ui.settings_dialog import SettingsDialog

if TYPE_CHECKING:
    from mythfire.files.library import Kept, Summary

CREDIT = (
    "The board game Mythfire is by Mike Fischer (2003). This version is unofficial, "
    "and its tables and maps are a reconstruction."
)
_WORDMARK = theme.Style(84, theme.Face.DISPLAY, tracking=10)
_FRIEZE = {
    Side.WEST: ("hero", "centaur", "minotaur", "pegasus", "amazon", "cyclops"),
    Side.EAST: ("hydra", "chimera", "dragon", "skeleton", "griffin", "harpy"),
}


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: tuple[Kept, Summary] | None = None
        self._has_looked = False

    def on_show(self) -> None:
        self._has_looked = False

    def update(self, seconds: float) -> bool:
        # Reading a battle is slow to import, so it waits until the first frame is on screen.
        if self._has_looked or not self.app.writings:
            return False
        from mythfire.files.library import battle_to_continue

        self._unfinished, self._has_looked = battle_to_continue(), True
        return True

    def draw(self, ui: Canvas) -> None:
        column = Column(ui.rect)
        ui.text(CREDIT, column.take_bottom(52, 0).center, theme.SMALL, CENTER)
        frieze_height = min(290, ui.rect.height * 0.27)
        column.skip((column.rest.height - frieze_height - 490) / 2)
        row = column.take(100, 0)
        width = ui.text("MYTHFIRE", (row.centerx + 44, row.centery), _WORDMARK, CENTER)
        ui.icon("flame", (row.centerx - width / 2 - 14, row.centery - 4), 84, theme.GOLD)
        tagline = "A wargame of Greek monsters, for two at one screen"
        ui.text(tagline, column.take(28, 26).center, theme.NAME.colored(theme.MUTED), CENTER)
        _draw_frieze(ui, column.take(frieze_height, 36))
        self._draw_menu(ui, Column(centered(column.rest.center, 620, column.rest.height)))

    def _draw_menu(self, ui: Canvas, column: Column) -> None:
        app = self.app
        if self._unfinished:
            kept, summary = self._unfinished
            resume = partial(routes.play_file, app, kept.path)
            button(ui, column.take(theme.MAIN_BUTTON, 4), "Continue", resume, "Enter C", Look.MAIN)
            about = f"{summary.title or 'Battle'} · turn {summary.turn} · {summary.standing}"
            ui.text(about, column.take(22, 10).center, theme.NOTE, CENTER, column.width)
        look = Look.PLAIN if self._unfinished else Look.MAIN
        keys = "Q" if self._unfinished else "Enter Q"
        button(ui, column.take(theme.MAIN_BUTTON), "Quick battle", partial(routes.show_quick_battles, app), keys, look)
        others: list[tuple[str, Action, str]] = [
            ("Load", partial(routes.show_library, app), "L"),
            ("Settings", partial(app.push, SettingsDialog(app)), ""),
            ("Quit", app.quit, ""),
        ]
        for cell, (label, action, key) in zip(split(column.take(theme.BUTTON), len(others)), others, strict=True):
            button(ui, cell, label, action, key)


def _draw_frieze(ui: Canvas, area: FRect) -> None:
    size = area.height - 56
    for half, side in zip(split(area, 2, 0), Side, strict=True):
        livery, outward = theme.LIVERY[side], -1 if side is Side.WEST else 1
        ui.fill(half, livery.ground)
        for top in (half.top + 4, half.bottom - 24):
            meander(ui, FRect(half.left, top, half.width, 20), livery.figure)
        count = max(1, min(len(_FRIEZE[side]), int(half.width / size / 1.04)))
        for at, kind in enumerate(_FRIEZE[side][:count]):
            x = area.centerx + outward * (at + 0.5) * half.width / count
            ui.image(figure(kind, side, ui.px(size)), (x, half.bottom - 24 - size * 0.47))
