"""The page of history with which a year ends."""

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import TroopsRaised
from mythfire.campaign.record import WarRecord
from mythfire.campaign.text.chronicle import troop_words
from mythfire.common.words import ordinal
from mythfire.play.campaign.history import greatest_kinds, happenings, is_notable, year_around
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs import Answer, Dialog
from mythfire.ui.parts.frieze import draw_frieze
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.campaign.event_rows import NEWS, draw_events, events_height
from mythfire.ui.screens.campaign.figures import Figures, side_color
from mythfire.ui.screens.campaign.standings import draw_will_changes

_ALL_ELSE = 520
"""The page's height without its events."""


class YearPage(Dialog):
    width = 760

    def __init__(self, app: App, record: WarRecord, end: int) -> None:
        """For the year that the order of that number ended."""
        super().__init__(app)
        start, _ = year_around(record, end)
        self._setup, self._figures = record.setup, Figures()
        self._before, self._after = record.position_after(start), record.position_after(end)
        year = happenings(record, start, end)
        self._notable = [each for each in year if is_notable(each.event)]
        raised = [event for _, event in year if isinstance(event, TroopsRaised)]
        self._raised = {side: [troop for each in raised if each.side is side for troop in each.troops] for side in Side}

    def fill(self, ui: Canvas, column: Column) -> None:
        for half, side in zip(split(column.take(104, 12), 2, 0), Side, strict=True):
            draw_frieze(ui, half, side, list(map(self._setup.tables.likeness, greatest_kinds(self._after, side))))
        ui.text(
            f"The history of the {ordinal(self._before.year)} year",
            column.take(36).center,
            theme.TITLE.sized(30),
            CENTER,
        )
        draw_will_changes(ui, column, self._setup, self._before, self._after)
        height = events_height(ui, self._notable, self._setup, column.width, NEWS) + 110
        with scrolled(ui, "History", column.take(min(height, ui.rect.height - _ALL_ELSE + 110))) as rows:
            draw_events(ui, rows, self._notable, self._setup, self._figures)
            prose(ui, rows, "It was a quiet year." * (not self._notable), theme.BODY)
            heading(ui, rows, "Raised in the winter")
            for side, troops in self._raised.items():
                prose(
                    ui,
                    rows,
                    f"{self._setup.name_of(side)}: {troop_words(troops)}.",
                    theme.NOTE.colored(side_color(side)),
                    2,
                )
        self.answers(ui, column, [Answer(f"On to year {self._after.year}", None, "Enter Space Esc", ButtonStyle.MAIN)])
