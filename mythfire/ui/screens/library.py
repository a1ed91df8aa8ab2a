"""The library: find a battle, and continue, review, replay, rename or delete it."""

from concurrent.futures import Future
from datetime import datetime
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.common.background_task import run_in_background
from mythfire.common.words import counted
from mythfire.files import saved_battles
from mythfire.files.saved_battles import SavedBattle, SaveSummary, SummaryCache
from mythfire.files.storage.folders import home
from mythfire.ui.board.minimap import draw_preview
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, centered, cut_left, cut_right, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.kit.text.text_field import TextField
from mythfire.ui.kit.text_box import text_box
from mythfire.ui.parts.chrome import page
from mythfire.ui.parts.dialogs import NamePrompt, inform
from mythfire.ui.parts.file_actions import Trash, show_folder, try_or_inform
from mythfire.ui.parts.screen import App, Screen

_ROW = 104


class LibraryScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._battles = _SavedBattleList()
        self._search = TextField()
        self._trash = Trash(app, self._battles.refresh)

    def update(self, seconds: float) -> bool:
        return self._battles.work()

    def on_close(self) -> None:
        self._battles.close()

    def draw(self, ui: Canvas) -> None:
        column = page(ui, "Your battles", self.app.pop, width=1160)
        shown = self._battles.matching(self._search.text)
        search, rest = cut_left(column.take(theme.BUTTON, 16), 380, 16)
        text_box(ui, search, "Search", self._search, "Search by title, player, result or date")
        ui.text(counted(len(shown), "battle"), rest.midleft, theme.NOTE)
        rest, folder = cut_right(rest, 160, 8)
        button(ui, folder, "Show the folder", partial(show_folder, self.app, home()))
        self._trash.draw_undo(ui, cut_right(rest, 170)[1])
        if not self._battles.battles:
            column.skip(80)
            prose(ui, column, "No battles yet. Every one that you play is kept here.", theme.ROW, align=CENTER)
        self._battles.in_view = []
        with scrolled(ui, "Battles", column.rest) as rows:
            # One row past each end of the view lets Tab scroll on.
            near = ui.clip.inflate(0, 2 * _ROW)
            for saved in shown:
                if near.colliderect(row := rows.take(_ROW)):
                    self._battles.in_view.append(saved)
                    self._draw_row(ui, row, saved)

    def _draw_row(self, ui: Canvas, row: FRect, saved: SavedBattle) -> None:
        summary, position = self._battles.summary(saved), self._battles.position(saved)
        ui.box(row, radius=8)
        thumbnail, rest = cut_left(inset(row, 6), 110, 14)
        if position:
            draw_preview(ui, thumbnail, position.board, position.forces)
        text, buttons = cut_right(rest, 490, 12)
        lines = Column(inset(text, 0, 8))
        name = saved_battles.name_of(saved, summary)
        ui.fitted_text(name, lines.take(28, 0).midleft, theme.NAME.sized(21), text.width)
        when = f"{_date_of(saved)} · {'autosave' if saved.is_autosave else 'saved by name'}"
        if summary and summary.opens:
            _draw_players(ui, lines.take(24, 0), summary)
            when = f"Turn {summary.turn} · {summary.standing} · {when}"
        if summary and summary.fault:
            fault = summary.fault.replace(str(saved.path), "This file")
            ui.paragraph(fault, lines.rest, theme.NOTE.colored(palette.WARNING))
        else:
            ui.text(when, lines.take(24, 0).midleft, theme.NOTE, most=text.width)
        self._draw_buttons(ui, centered(buttons.center, buttons.width - 20, theme.BUTTON), saved, name, summary)

    def _draw_buttons(
        self, ui: Canvas, area: FRect, saved: SavedBattle, name: str, summary: SaveSummary | None
    ) -> None:
        app, path = self.app, saved.path
        rename = partial(self._ask_for_a_name, saved, name)
        first = (
            "Open" if summary and summary.is_over else "Continue",
            partial(app.navigation.play_file, path),
            ButtonStyle.ACCENT,
        )
        replay = "Replay", partial(app.navigation.replay_file, path), ButtonStyle.PLAIN
        review = "Review", partial(app.navigation.review_file, path), ButtonStyle.PLAIN
        actions: list[tuple[str, Action, ButtonStyle]] = [first, review, replay, ("Rename", rename, ButtonStyle.PLAIN)]
        if summary and not summary.opens:
            actions = [
                ("Details", partial(inform, app, "This battle cannot be opened", summary.fault), ButtonStyle.PLAIN)
            ]
        actions.append(("Delete", partial(self._trash.delete, path), ButtonStyle.RISKY))
        for cell, (label, action, look) in zip(split(area, len(actions)), actions, strict=True):
            button(ui, cell, label, action, look=look, name=f"{label} {path.parent.name}/{path.name}")

    def _ask_for_a_name(self, saved: SavedBattle, name: str) -> None:
        why_not = (lambda _: "") if saved.is_autosave else saved_battles.why_not_save_as
        self.app.push(NamePrompt(self.app, "Rename the battle", name, "Rename", partial(self._rename, saved), why_not))

    def _rename(self, saved: SavedBattle, name: str) -> None:
        try_or_inform(self.app, "It could not be renamed", partial(saved_battles.rename, saved, name))
        self._battles.refresh()


def _draw_players(ui: Canvas, row: FRect, summary: SaveSummary) -> None:
    west, east = (theme.LABEL.colored(palette.LIVERY[side].text) for side in Side)
    x = row.left + ui.text(summary.west, row.midleft, west, most=row.width * 0.42)
    ui.spans([(" against ", theme.BODY.colored(palette.MUTED)), (summary.east, east)], (x, row.centery), row.right - x)


_POSITIONS_KEPT = 60


class _SavedBattleList:
    """The library's contents, read a file at a time off the window's loop."""

    def __init__(self) -> None:
        self.battles = saved_battles.saved_battles()
        self.in_view: list[SavedBattle] = []
        """Read before the rest, and their last positions kept for thumbnails."""
        self._index = SummaryCache()
        self._positions: dict[SavedBattle, Position | None] = {}
        self._reading: tuple[SavedBattle, Future[tuple[SaveSummary, Position | None]]] | None = None

    def refresh(self) -> None:
        self.battles = saved_battles.saved_battles()

    def summary(self, saved: SavedBattle) -> SaveSummary | None:
        return self._index.get(saved)

    def position(self, saved: SavedBattle) -> Position | None:
        return self._positions.get(saved)

    def matching(self, search: str) -> list[SavedBattle]:
        words = search.casefold().split()
        if not words:
            return self.battles
        texts = ((saved, self._searchable(saved)) for saved in self.battles)
        return [saved for saved, text in texts if all(word in text for word in words)]

    def work(self) -> bool:
        """True while there is more to read."""
        if self._reading:
            saved, future = self._reading
            if not future.done():
                return True
            self._reading = None
            summary, position = future.result()
            self._index.put(saved, summary)
            if saved in self.in_view:
                self._positions = dict(list(self._positions.items())[-_POSITIONS_KEPT:]) | {saved: position}
            return True
        wanted = next((saved for saved in self.in_view if saved not in self._positions), None)
        wanted = wanted or next((saved for saved in self.battles if self._index.get(saved) is None), None)
        if wanted:
            self._reading = wanted, run_in_background(partial(saved_battles.summarize_save, wanted))
        return wanted is not None

    def close(self) -> None:
        self._index.store(self.battles)

    def _searchable(self, saved: SavedBattle) -> str:
        summary = self.summary(saved) or SaveSummary()
        parts = saved_battles.name_of(saved, summary), summary.title, summary.west, summary.east, summary.standing
        return " ".join([*parts, _date_of(saved)]).casefold()


def _date_of(saved: SavedBattle) -> str:
    return f"{datetime.fromtimestamp(saved.modified_ns / 1e9):%d %b %Y, %H:%M}".lstrip("0")
