"""The title screen, with its offer of a lesson to someone who has yet to fight a battle."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Likeness
from mythfire.files.errors import FileError
from mythfire.files.formats.progress import lessons_done
from mythfire.files.storage.folders import Folder, files_in
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import Column, centered, cut_right, inset, split
from mythfire.ui.parts.frieze import draw_frieze
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.parts.settings_dialog import SettingsDialog

if TYPE_CHECKING:
    from mythfire.ui.screens.title.unfinished import Unfinished


class _LessonOffer(NamedTuple):
    path: Path
    number: int
    done: int
    out_of: int


def _offer_to_a_newcomer() -> _LessonOffer | None:
    """The first lesson that is not done."""
    if files_in(Folder.AUTOSAVES.path) or files_in(Folder.WARS.path):
        return None
    try:
        done = lessons_done()
    except FileError:  # The list of lessons reports it.
        done = frozenset()
    lessons = Folder.LESSONS.shipped()
    left = [(path, number) for number, (name, path) in enumerate(lessons.items(), start=1) if name not in done]
    return _LessonOffer(*left[0], len(lessons) - len(left), len(lessons)) if left else None


def _draw_offer(ui: Canvas, plate: FRect, offer: _LessonOffer, accept: Action) -> None:
    if offer.done:
        headline, label = "Go on learning", f"Start lesson {offer.number}"
        about = f"You have done {offer.done} of the {offer.out_of} lessons."
    else:
        headline, label = "New here? Learn by playing", "Start learning"
        about = f"{offer.out_of} short lessons take you from your first move to your first battle."
    ui.box(plate, palette.PANEL, palette.GOLD, radius=10, width=1.5)
    words, start = cut_right(inset(plate, 22, 20), 240, 16)
    ui.text(headline, (words.left, words.top + 12), theme.TITLE)
    ui.fitted_text(about, (words.left, words.bottom - 8), theme.BODY.sized(16).colored(palette.MUTED), words.width)
    button(ui, start, label, accept, "Enter", ButtonStyle.MAIN)


CREDIT = (
    "The board game Mythfire is by Mike Fischer (2003). This version is unofficial, "
    "and its tables and maps are a reconstruction."
)
_WORDMARK = theme.TextStyle(84, theme.Typeface.DISPLAY, tracking=10)
_FRIEZE = {
    Side.WEST: ("hero", "centaur", "minotaur", "pegasus", "amazon", "cyclops"),
    Side.EAST: ("hydra", "chimera", "dragon", "skeleton", "griffin", "harpy"),
}
_HEIGHT_BESIDE_FRIEZE = 400


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: Unfinished | None = None
        self._offer: _LessonOffer | None = None
        self._has_looked = False

    def on_show(self) -> None:
        self._offer, self._has_looked = _offer_to_a_newcomer(), False

    def update(self, seconds: float) -> bool:
        # The file readers are slow to import, so they wait until the first frame is on screen.
        if not self.app.drawn_texts:
            return False
        if self._has_looked and self._unfinished:
            return self._unfinished.library.work()
        from mythfire.ui.screens.title.unfinished import Unfinished

        self._keep_what_was_read()
        self._unfinished, self._has_looked = Unfinished(self.app), True
        return True

    def on_close(self) -> None:
        self._keep_what_was_read()

    def _keep_what_was_read(self) -> None:
        if self._unfinished:
            self._unfinished.library.close()

    def draw(self, ui: Canvas) -> None:
        column = Column(ui.rect)
        ui.text(CREDIT, column.take_bottom(52, 0).center, theme.SMALL, CENTER)
        frieze_height = min(290, ui.rect.height * 0.28)
        column.skip((column.rest.height - frieze_height - _HEIGHT_BESIDE_FRIEZE) / 2)
        row = column.take(100, 0)
        width = ui.text("MYTHFIRE", (row.centerx + 44, row.centery), _WORDMARK, CENTER)
        ui.icon("flame", (row.centerx - width / 2 - 14, row.centery - 4), 84, palette.GOLD)
        tagline = "A hex wargame of Greek monsters"
        ui.text(tagline, column.take(28, 26).center, theme.NAME.colored(palette.MUTED), CENTER)
        for half, side in zip(split(column.take(frieze_height, 36), 2, 0), Side, strict=True):
            draw_frieze(ui, half, side, list(map(Likeness, _FRIEZE[side])))
        self._draw_menu(ui, Column(centered(column.rest.center, 900, column.rest.height)))

    def _draw_menu(self, ui: Canvas, column: Column) -> None:
        app, unfinished = self.app, self._unfinished
        quick, new, scenarios, campaign, lessons = split(column.take(theme.MAIN_BUTTON + 6), 5)
        look, keys = (
            (ButtonStyle.PLAIN, "Q")
            if (unfinished and unfinished.resume) or self._offer
            else (ButtonStyle.MAIN, "Q Enter")
        )
        button(ui, quick, "Quick battle", app.navigation.show_quick_battles, keys, look)
        button(ui, new, "New battle", app.navigation.begin_muster, "N")
        button(ui, scenarios, "Scenarios", app.navigation.show_scenarios, "S")
        button(ui, campaign, "Campaign", app.navigation.show_campaigns, "W")
        button(ui, lessons, "Lessons", app.navigation.show_lessons, "T")
        others: list[tuple[str, Action, str]] = [
            ("Your battles", app.navigation.show_library, "L"),
            ("Armies", app.navigation.show_armies, "A"),
            ("Map editor", app.navigation.show_editor, "M"),
            ("House rules", app.navigation.show_tables_editor, "H"),
            ("Rules", app.navigation.show_rules, "F1"),
            ("Settings", partial(app.push, SettingsDialog(app)), ""),
            ("Quit", app.quit, ""),
        ]
        shares = [ui.width_of(label + key, theme.LABEL) + (56 if key else 40) for label, _, key in others]
        for cell, (label, action, key) in zip(split(column.take(theme.BUTTON, 22), shares), others, strict=True):
            button(ui, cell, label, action, key)
        if unfinished and (unfinished.resume or unfinished.musters or unfinished.battles):
            self._draw_unfinished(ui, column, unfinished)
        elif self._offer:
            _draw_offer(ui, column.take(92), self._offer, partial(app.navigation.begin_lesson, self._offer.path))

    def _draw_unfinished(self, ui: Canvas, column: Column, unfinished: "Unfinished") -> None:
        navigation, row = self.app.navigation, column.take(theme.MAIN_BUTTON, 6)
        lists: list[tuple[str, Action, str]] = []
        if unfinished.battles:
            show = partial(navigation.show_library, only_unfinished=True)
            lists.append((f"Unfinished battles ({unfinished.battles})", show, "B"))
        if unfinished.musters:
            lists.append((f"Unfinished musters ({unfinished.musters})", navigation.show_unfinished_musters, "U"))
        if unfinished.resume:
            resume, row = cut_right(row, len(lists) * 258 - theme.GAP, theme.GAP)
            button(ui, resume, "Continue", unfinished.resume, "Enter C", ButtonStyle.MAIN)
        for cell, (label, action, key) in zip(split(row, len(lists) or 1), lists, strict=False):
            button(ui, cell, label, action, key)
        ui.text(unfinished.about, column.take(22).center, theme.NOTE, CENTER, column.width)
