"""The library: find a battle, and continue, review, replay, rename or delete it."""

from functools import partial

from pygame import FRect

from mythfire.battle.model.sides import Side
from mythfire.common.words import counted
from mythfire.files import saved_battles
from mythfire.files.saved_battles import SavedBattle, SaveSummary
from mythfire.files.storage.folders import home
from mythfire.ui.board.minimap import draw_preview
from mythfire.ui.dialogs import NamePrompt, inform
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.editing import TextField
from mythfire.ui.kit.entry import entry
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, centered, cut_left, cut_right, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.library.shelf import BattleShelf, date_of
from mythfire.ui.parts.chrome import page
from mythfire.ui.screen import App, Screen
from mythfire.ui.storing import Bin, attempt, show_folder

_ROW = 104


class LibraryScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shelf = BattleShelf()
        self._search = TextField()
        self._bin = Bin(app, self._shelf.refresh)

    def update(self, seconds: float) -> bool:
        return self._shelf.work()

    def on_close(self) -> None:
        self._shelf.close()

    def draw(self, ui: Canvas) -> None:
        column = page(ui, "Your battles", self.app.pop, width=1160)
        shown = self._shelf.matching(self._search.text)
        search, rest = cut_left(column.take(theme.BUTTON, 16), 380, 16)
        entry(ui, search, "Search", self._search, "Search by title, player, result or date")
        ui.text(counted(len(shown), "battle"), rest.midleft, theme.NOTE)
        rest, folder = cut_right(rest, 160, 8)
        button(ui, folder, "Show the folder", partial(show_folder, self.app, home()))
        self._bin.draw_undo(ui, cut_right(rest, 170)[1])
        if not self._shelf.battles:
            column.skip(80)
            prose(ui, column, "No battles yet. Every one that you play is kept here.", theme.ROW, align=CENTER)
        self._shelf.in_view = []
        with scrolled(ui, "Battles", column.rest) as rows:
            # One row past each end of the view lets Tab scroll on.
            near = ui.clip.inflate(0, 2 * _ROW)
            for kept in shown:
                if near.colliderect(row := rows.take(_ROW)):
                    self._shelf.in_view.append(kept)
                    self._draw_row(ui, row, kept)

    def _draw_row(self, ui: Canvas, row: FRect, kept: SavedBattle) -> None:
        summary, position = self._shelf.summary(kept), self._shelf.position(kept)
        ui.box(row, radius=8)
        thumbnail, rest = cut_left(inset(row, 6), 110, 14)
        if position:
            draw_preview(ui, thumbnail, position.board, position.forces)
        text, buttons = cut_right(rest, 490, 12)
        lines = Column(inset(text, 0, 8))
        name = saved_battles.name_of(kept, summary)
        ui.fitted_text(name, lines.take(28, 0).midleft, theme.NAME.sized(21), text.width)
        when = f"{date_of(kept)} · {'autosave' if kept.is_autosave else 'saved by name'}"
        if summary and summary.opens:
            _draw_players(ui, lines.take(24, 0), summary)
            when = f"Turn {summary.turn} · {summary.standing} · {when}"
        if summary and summary.fault:
            fault = summary.fault.replace(str(kept.path), "This file")
            ui.paragraph(fault, lines.rest, theme.NOTE.colored(theme.WARNING))
        else:
            ui.text(when, lines.take(24, 0).midleft, theme.NOTE, most=text.width)
        self._draw_buttons(ui, centered(buttons.center, buttons.width - 20, theme.BUTTON), kept, name, summary)

    def _draw_buttons(self, ui: Canvas, area: FRect, kept: SavedBattle, name: str, summary: SaveSummary | None) -> None:
        app, path = self.app, kept.path
        rename = partial(self._ask_for_a_name, kept, name)
        first = (
            "Open" if summary and summary.is_over else "Continue",
            partial(app.navigation.play_file, path),
            Look.ACCENT,
        )
        replay = "Replay", partial(app.navigation.replay_file, path), Look.PLAIN
        review = "Review", partial(app.navigation.review_file, path), Look.PLAIN
        deeds: list[tuple[str, Action, Look]] = [first, review, replay, ("Rename", rename, Look.PLAIN)]
        if summary and not summary.opens:
            deeds = [("Details", partial(inform, app, "This battle cannot be opened", summary.fault), Look.PLAIN)]
        deeds.append(("Delete", partial(self._bin.delete, path), Look.RISKY))
        for cell, (label, action, look) in zip(split(area, len(deeds)), deeds, strict=True):
            button(ui, cell, label, action, look=look, name=f"{label} {path.parent.name}/{path.name}")

    def _ask_for_a_name(self, kept: SavedBattle, name: str) -> None:
        why_not = (lambda _: "") if kept.is_autosave else saved_battles.why_not_save_as
        self.app.push(NamePrompt(self.app, "Rename the battle", name, "Rename", partial(self._rename, kept), why_not))

    def _rename(self, kept: SavedBattle, name: str) -> None:
        attempt(self.app, "It could not be renamed", partial(saved_battles.rename, kept, name))
        self._shelf.refresh()


def _draw_players(ui: Canvas, row: FRect, summary: SaveSummary) -> None:
    west, east = (theme.LABEL.colored(theme.LIVERY[side].text) for side in Side)
    x = row.left + ui.text(summary.west, row.midleft, west, most=row.width * 0.42)
    ui.spans([(" against ", theme.BODY.colored(theme.MUTED)), (summary.east, east)], (x, row.centery), row.right - x)
