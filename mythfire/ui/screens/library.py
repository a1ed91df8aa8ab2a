"""The library: find a battle or a war, and continue, review, replay, rename or delete it."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.common.words import by_line, counted, listed
from mythfire.files import saved_battles
from mythfire.files.saved_battles import SavedBattle, SaveSummary
from mythfire.files.sharing.packing import parcel_of_file
from mythfire.files.storage.folders import home
from mythfire.play.matches.library import Library, date_of
from mythfire.play.matches.roster import NO_REVIEW_YET
from mythfire.play.matches.score import pair_of, series_words
from mythfire.ui.board.minimap import draw_preview
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, choices
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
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
from mythfire.ui.parts.sharing.exporting import export_button

if TYPE_CHECKING:
    from mythfire.campaign.model.position import WarPosition
    from mythfire.ui.chart.thumbnails import WarThumbnails

_ROW = 104


class LibraryScreen(Screen):
    def __init__(self, app: App, *, only_unfinished: bool) -> None:
        super().__init__(app)
        self._battles, self._only_unfinished = Library(), only_unfinished
        self._search = TextField()
        self._trash = Trash(app, self._battles.refresh)
        self._wars: WarThumbnails | None = None

    def on_show(self) -> None:
        self._battles.refresh()

    def update(self, seconds: float) -> bool:
        return self._battles.work() | bool(self._wars and self._wars.work())

    def on_close(self) -> None:
        self._battles.close()

    def draw(self, ui: Canvas) -> None:
        column = page(ui, "Your battles", self.app.pop, width=1160)
        shown = self._battles.matching(self._search.text, only_unfinished=self._only_unfinished)
        self._draw_score_and_filter(ui, FRect(column.left, column.top - 49, column.width, 36))
        search, rest = cut_left(column.take(theme.BUTTON, 16), 380, 16)
        text_box(ui, search, "Search", self._search, "Search by title, player, result or date")
        ui.text(self._count(shown), rest.midleft, theme.NOTE)
        rest, folder = cut_right(rest, 160, 8)
        button(ui, folder, "Show the folder", partial(show_folder, self.app, home()))
        self._trash.draw_undo(ui, cut_right(rest, 170)[1])
        if not self._battles.battles:
            column.skip(80)
            prose(ui, column, "No battles yet. Every one that you play is kept here.", theme.ROW, align=CENTER)
        elif self._only_unfinished and not self._battles.unfinished:
            column.skip(80)
            prose(ui, column, "No battle is unfinished.", theme.ROW, align=CENTER)
        self._battles.in_view = []
        with scrolled(ui, "Battles", column.rest) as rows:
            # One row past each end of the view lets Tab scroll on.
            near = ui.clip.inflate(0, 2 * _ROW)
            for saved in shown:
                if near.colliderect(row := rows.take(_ROW)):
                    self._battles.in_view.append(saved)
                    self._draw_row(ui, row, saved)

    def _count(self, shown: list[SavedBattle]) -> str:
        wars = sum(summary.is_war for summary in map(self._battles.summary, shown) if summary)
        counts = [counted(count, noun) for noun, count in (("battle", len(shown) - wars), ("war", wars)) if count]
        return listed(counts or [counted(0, "battle")])

    def _draw_score_and_filter(self, ui: Canvas, row: FRect) -> None:
        rest, score = cut_right(row, 160, 12)
        button(ui, score, "Score", self.app.navigation.show_score, "S", tip="Between each two who gave their names")
        views, words = cut_left(cut_left(rest, 190)[1], 190, 16)
        choices(ui, views, "Show", {False: "All", True: "Unfinished"}, self._only_unfinished, self._set_filter)
        if latest := next(iter(self._battles.scores.values()), None):
            ui.fitted_text(latest.words, words.midright, theme.ROW.colored(palette.GOLD), words.width, RIGHT)

    def _set_filter(self, only_unfinished: bool) -> None:
        self._only_unfinished = only_unfinished
        self.scrolls.clear()

    def _draw_row(self, ui: Canvas, row: FRect, saved: SavedBattle) -> None:
        summary, position = self._battles.summary(saved), self._battles.position(saved)
        ui.box(row, radius=8)
        thumbnail, rest = cut_left(inset(row, 6), 110, 14)
        if isinstance(position, Position):
            draw_preview(ui, thumbnail, position.board, position.forces, position)
        elif position:
            self._draw_war(ui, thumbnail, position)
        text, buttons = cut_right(rest, 500, 12)
        lines = Column(inset(text, 0, 8))
        name = saved_battles.name_of(saved, summary)
        headline = lines.take(28, 0)
        game = f"Game {summary.game}" if summary and summary.is_series else ""
        tags = " · ".join(filter(None, [game, "House rules" * bool(summary and summary.has_house_rules)]))
        room = text.width - (ui.width_of(tags, theme.LABEL) + 14 if tags else 0)
        width = ui.fitted_text(name, headline.midleft, theme.NAME.sized(21), room)
        ui.text(tags, (headline.left + width + 12, headline.centery + 2), theme.LABEL.colored(palette.GOLD))
        origin = "autosave" if saved.is_autosave else by_line(summary.author if summary else "") or "saved by name"
        when = f"{date_of(saved)} · {origin}"
        if summary and summary.opens:
            _draw_players(ui, lines.take(24, 0), summary)
            when = f"Turn {summary.turn} · " * (not summary.is_war) + f"{summary.standing} · {when}"
        if summary and summary.fault:
            fault = summary.fault.replace(str(saved.path), "This file")
            ui.paragraph(fault, lines.rest, theme.NOTE.colored(palette.WARNING))
        else:
            ui.text(when, lines.take(24, 0).midleft, theme.NOTE, most=text.width)
        area = centered(buttons.center, buttons.width - 20, theme.BUTTON)
        if summary and (standing := self._standing(summary)):
            area.top += 12
            ui.text(standing, (area.right, area.top - 18), theme.NOTE.colored(palette.GOLD), RIGHT, area.width)
        self._draw_buttons(ui, area, saved, name, summary)

    def _draw_war(self, ui: Canvas, area: FRect, position: "WarPosition") -> None:
        from mythfire.ui.chart.thumbnails import WarThumbnails

        self._wars = self._wars or WarThumbnails()
        self._wars.draw(ui, area, position)

    def _standing(self, summary: SaveSummary) -> str:
        """Of its series as this game left it, or else between its two people today."""
        if summary.is_series:
            return series_words((summary.west, summary.east), (summary.west_wins, summary.east_wins))
        score = self._battles.scores.get(pair_of(summary.west, summary.east)) if summary.has_two_people else None
        return score.words if score else ""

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
        if summary and summary.series_goes_on and saved in self._battles.unfinished:
            first = f"Game {summary.game + 1}", partial(app.navigation.continue_series, path), ButtonStyle.ACCENT
        replay = "Replay", partial(app.navigation.replay_file, path), ButtonStyle.PLAIN
        review = "Review", partial(app.navigation.review_file, path), ButtonStyle.PLAIN
        actions: list[tuple[str, Action, ButtonStyle]] = [first, review, replay, ("Rename", rename, ButtonStyle.PLAIN)]
        if summary and summary.is_war:
            actions.remove(review)
        if summary and not summary.opens:
            actions = [
                (
                    "Details",
                    partial(inform, app, f"This {summary.noun} cannot be opened", summary.fault),
                    ButtonStyle.PLAIN,
                )
            ]
        actions.append(("Delete", partial(self._trash.delete, path), ButtonStyle.RISKY))
        if summary and summary.opens:
            area, cell = cut_right(area, theme.BUTTON, theme.GAP)
            export_button(ui, app, cell, partial(parcel_of_file, path), key=f"{path.parent.name}/{path.name}", label="")
        for cell, (label, action, look) in zip(split(area, len(actions)), actions, strict=True):
            why_not = label == "Review" and summary and not (summary.advice or summary.is_over) and NO_REVIEW_YET
            button(ui, cell, label, action, look=look, name=f"{label} {path.parent.name}/{path.name}", why_not=why_not)

    def _ask_for_a_name(self, saved: SavedBattle, name: str) -> None:
        why_not = (lambda _: "") if saved.is_autosave else saved_battles.why_not_save_as
        title = f"Rename the {(self._battles.summary(saved) or SaveSummary()).noun}"
        self.app.push(NamePrompt(self.app, title, name, "Rename", partial(self._rename, saved), why_not))

    def _rename(self, saved: SavedBattle, name: str) -> None:
        try_or_inform(self.app, "It could not be renamed", partial(saved_battles.rename, saved, name))
        self._battles.refresh()


def _draw_players(ui: Canvas, row: FRect, summary: SaveSummary) -> None:
    west, east = (theme.LABEL.colored(palette.LIVERY[side].text) for side in Side)
    x = row.left + ui.text(summary.west, row.midleft, west, most=row.width * 0.42)
    ui.spans([(" against ", theme.BODY.colored(palette.MUTED)), (summary.east, east)], (x, row.centery), row.right - x)
