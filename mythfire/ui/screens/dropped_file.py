"""A file that was dropped on the window: what it is, where it has been filed, and the way into it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.board import Board
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import Army
from mythfire.battle.text.army_post import head_counts
from mythfire.common.words import by_line
from mythfire.files.formats.tables import standard_tables
from mythfire.files.house_rules import house_rules_words
from mythfire.files.sharing.filing import Filed
from mythfire.files.sharing.parcel import Parcel, ParcelKind
from mythfire.files.storage import disk
from mythfire.files.storage.folders import is_shipped, typed_name
from mythfire.ui.board.counter_art import CounterDetail, counter
from mythfire.ui.board.minimap import draw_preview
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, centered, cut_left, cut_right, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs import Answer, Dialog
from mythfire.ui.parts.file_actions import try_or_inform
from mythfire.ui.parts.roster_picker import RosterPicker
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.sharing.parcel_words import facts_words

if TYPE_CHECKING:
    from mythfire.ui.chart.thumbnails import WarThumbnails

_PLACES = {
    ParcelKind.SCENARIO: "under Scenarios",
    ParcelKind.BATTLE: "under Your battles",
    ParcelKind.MAP: "among your maps",
    ParcelKind.ARMY: "under Armies",
    ParcelKind.CAMPAIGN: "under Campaigns",
    ParcelKind.WAR: "under Your battles",
    ParcelKind.TABLES: "among your tables",
    ParcelKind.THEATRE: "among your theatres",
}
_SIDE_PANEL, _TALLEST = 380, 500
_MOST_KINDS, _KINDS_ACROSS = 20, 5
_LARGEST_COUNTER = 104
_CHART_SHAPE = 0.72
"""Its height, in widths."""


class DroppedFileDialog(Dialog):
    def __init__(
        self,
        app: App,
        parcel: Parcel,
        filed: Sequence[Filed] | OSError,
        ways_in: Sequence[Answer],
        *,
        picks_players: bool,
    ) -> None:
        """`filed` has the parcel's file, and then that of any house rules that came with it."""
        super().__init__(app)
        self._parcel, self._filed, self._ways_in = parcel, filed, ways_in
        self._players = RosterPicker.for_a_new_battle(app) if picks_players else None
        self._chart: WarThumbnails | None = None

    @property
    def tables(self) -> Tables:
        return self._parcel.tables

    def update(self, seconds: float) -> bool:
        return bool(self._chart and self._chart.work())

    def draw(self, ui: Canvas) -> None:
        self.width = min(1060, ui.rect.width - 48)
        super().draw(ui)

    def fill(self, ui: Canvas, column: Column) -> None:
        picture, panel = cut_right(column.take(min(_TALLEST, ui.rect.height - 170), 14), _SIDE_PANEL, 24)
        ui.box(picture, palette.TABLE, radius=8)
        self._draw_subject(ui, inset(picture, 10))
        words = Column(panel)
        if self._players:
            rows = Column(words.take_bottom(RosterPicker.height() - 26 * self._is_war, 10))
            self._draw_players(ui, rows, self._players)
        with scrolled(ui, "About", words.rest) as rows:
            self._draw_words(ui, rows)
        note, buttons = cut_right(column.take(theme.BUTTON + 8), _SIDE_PANEL, 24)
        self._draw_filing(ui, note)
        answers = [Answer("Close", keys="Esc"), *self._ways_in]
        for cell, answer in zip(split(buttons, [len(each.label) + 9 for each in answers], 6), answers, strict=True):
            self.answer(ui, cell, answer)

    @property
    def _is_war(self) -> bool:
        return self._parcel.kind in (ParcelKind.CAMPAIGN, ParcelKind.THEATRE)

    def _draw_players(self, ui: Canvas, column: Column, players: RosterPicker) -> None:
        if not self._is_war:
            players.draw(ui, column)
            return
        players.draw_heading(ui, column)
        for side in Side:
            players.draw_side(ui, column, side)

    def _draw_words(self, ui: Canvas, column: Column) -> None:
        parcel = self._parcel
        ui.text(parcel.kind.noun.upper(), column.take(18, 2).midleft, theme.HEAD.colored(palette.GOLD))
        prose(ui, column, parcel.title, theme.TITLE, 0)
        prose(ui, column, by_line(parcel.author), theme.BODY.sized(16), 4)
        prose(ui, column, facts_words(parcel), gap=4)
        if changes := house_rules_words(parcel.tables):
            whose = "It has house rules." if parcel.names_tables else "It would be played under your house rules."
            lead = "" if parcel.kind is ParcelKind.TABLES else f"{whose} "
            prose(ui, column, lead + changes, theme.NOTE.colored(palette.GOLD), 10)
        else:
            prose(ui, column, "It has no house rules.", gap=10)
        if isinstance(parcel.subject, Army):
            prose(ui, column, ", ".join(head_counts(parcel.subject.creatures)) + ".", theme.BODY)
        prose(ui, column, parcel.data.get("briefing", ""), theme.BODY)

    def _draw_subject(self, ui: Canvas, area: FRect) -> None:
        match subject := self._parcel.subject:
            case Position():
                # A replay's last position would give its end away.
                shown = Position.opening(subject.setup) if subject.outcome else subject
                draw_preview(ui, area, shown.board, shown.forces, shown)
            case Board():
                draw_preview(ui, area, subject)
            case Army():
                _draw_creatures(ui, area, subject.creatures)
            case Tables():
                changed = [
                    each for kind, each in subject.creatures.items() if standard_tables().creatures.get(kind) != each
                ]
                _draw_creatures(ui, area, changed or list(subject.creatures.values()))
            case _:
                from mythfire.ui.chart.thumbnails import WarThumbnails

                self._chart = self._chart or WarThumbnails()
                self._chart.draw(
                    ui, centered(area.center, area.width, min(area.height, area.width * _CHART_SHAPE)), subject
                )

    def _draw_filing(self, ui: Canvas, area: FRect) -> None:
        filed, place = self._filed, _PLACES[self._parcel.kind]
        if isinstance(filed, OSError):
            ui.icon("alert", (area.left + 10, area.centery), 18)
            text = f"It could not be filed: {filed.strerror}."
        else:
            ui.icon("tick", (area.left + 10, area.centery), 18, palette.GOOD)
            name = typed_name(filed[0].path)
            text = f"Filed {place} as “{name}”." if filed[0].is_new else f"You have it already, {place} as “{name}”."
            if is_shipped(filed[0].path):
                text = "You have it already: it comes with the game."
            text += "".join(f" Its house rules are the tables “{typed_name(each.path)}”." for each in filed[1:])
            if new := [each for each in filed if each.is_new]:
                area, cell = cut_right(area, 110, 12)
                self.answer(
                    ui, inset(cell, 0, 6), Answer("Don't keep", partial(self._discard, new), look=ButtonStyle.RISKY)
                )
        room = cut_left(area, 28)[1]
        height = min(room.height + 8, ui.height_of(text, theme.NOTE, room.width))
        ui.paragraph(text, centered(room.center, room.width, height), theme.NOTE.colored(palette.TEXT))

    def _discard(self, new: Sequence[Filed]) -> None:
        if try_or_inform(self.app, "It could not be deleted", lambda: [disk.trash(each.path) for each in new]):
            self.app.messages.tell("Your copy is in the trash. The file that you dropped is as it was.")


def _draw_creatures(ui: Canvas, area: FRect, creatures: Sequence[Creature]) -> None:
    counts = list(Counter(creatures).items())[:_MOST_KINDS]
    across = min(_KINDS_ACROSS, len(counts) if len(counts) < 4 else max(3, -(-len(counts) // 3)))
    rows = [counts[at : at + across] for at in range(0, len(counts), across)]
    width = area.width / across
    size = min(_LARGEST_COUNTER, width * 0.72, area.height / len(rows) - 42)
    for down, row in enumerate(rows):
        y = area.centery + (down - (len(rows) - 1) / 2) * (size + 42) - 12
        for along, (creature, count) in enumerate(row):
            x = area.centerx + (along - (len(row) - 1) / 2) * min(width, size + 56)
            ui.image(counter(creature, Side.WEST, ui.px(size), CounterDetail.NEAR), (x, y))
            name = head_counts([creature] * count)[0] if count > 1 else creature.name
            ui.fitted_text(name, (x, y + size / 2 + 16), theme.LABEL, min(width, size + 56) - 6, CENTER)
