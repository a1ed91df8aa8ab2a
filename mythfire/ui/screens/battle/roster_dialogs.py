"""Changing who plays: in the battle on screen, and for its rematch."""

from dataclasses import replace

from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.play.matches.roster import Roster
from mythfire.play.matches.score import is_taken_up
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts.dialogs.dialog import CANCEL, Answer, Dialog
from mythfire.ui.parts.roster_picker import RosterPicker, remember
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.seat_picker import draw_token


class NamesDialog(Dialog):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record, self._players = record, RosterPicker(Roster.of(record.setup))

    def on_show(self) -> None:
        self.app.router.focus = next((f"{side.label}'s player" for side in self._players.roster.people), None)

    def fill(self, ui: Canvas, column: Column) -> None:
        record, match = self._record, self._record.setup.match
        title(ui, column, "Who is playing?")
        column.skip(6)
        for side in Side:
            self._players.draw_name(ui, draw_token(ui, column.take(theme.BUTTON), side), side, record.setup.seats[side])
        if match and not record.setup.advice and record.steps:
            prose(ui, column, "Hints stay off in this battle, and the review opens once it is over.")
        else:
            self._players.draw_advice(ui, column.take(28, 4))
        if match.game == 1 if match else not is_taken_up(record):
            self._players.draw_series(ui, column.take(28, 4))
        self.answers(ui, column, [CANCEL, Answer("Done", self._accept, "Enter", ButtonStyle.MAIN)])

    def _accept(self) -> None:
        roster, usual = self._players.roster, Roster.usual(self.app.settings)
        if roster != Roster.of(self._record.setup):
            remember(self.app, replace(usual, names=roster.over(usual).names))
            self.app.navigation.change_roster(self._record, roster)


class RematchDialog(Dialog):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record, self._buys_anew = record, False
        self._players = RosterPicker(Roster.of(record.setup_at(0)).over(Roster.usual(app.settings)))

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "A rematch on this field")
        self._players.draw(ui, column)
        switch(ui, column.take(26), "Buy new armies", self._buys_anew, self._set_buying)
        label = "Raise the armies" if self._buys_anew else "Fight"
        self.answers(ui, column, [CANCEL, Answer(label, self._begin, "Enter", ButtonStyle.MAIN)])

    def _set_buying(self, buys_anew: bool) -> None:
        self._buys_anew = buys_anew

    def _begin(self) -> None:
        roster = self._players.roster
        remember(self.app, roster)
        self.app.navigation.begin_rematch(self._record, swap=False, buy_anew=self._buys_anew, roster=roster)
