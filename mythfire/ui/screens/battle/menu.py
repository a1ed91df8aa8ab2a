"""The battle's menu, with the ways to end it early."""

from collections.abc import Callable
from functools import partial

from mythfire.ai.battle.players import accepts_truce
from mythfire.battle.model.orders import Resign, Truce
from mythfire.battle.model.position import Ending
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.victory.endings import end_on_points
from mythfire.battle.text.outcome_words import outcome_words
from mythfire.battle.text.standing_words import score_figures
from mythfire.common.words import shortened
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, title
from mythfire.ui.kit.layout import Column, split
from mythfire.ui.parts.dialogs.dialog import Answer, Dialog, Question
from mythfire.ui.parts.dialogs.settings import SettingsDialog
from mythfire.ui.parts.file_actions import confirm_leaving
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.seat_picker import draw_seats
from mythfire.ui.screens.battle.phases.phase_view import Confirm, Intent
from mythfire.ui.screens.battle.resignation import confirm_resigning
from mythfire.ui.screens.battle.roster_dialogs import NamesDialog
from mythfire.ui.screens.battle.saving import ask_to_save


class BattleMenu(Dialog):
    width = 480

    def __init__(
        self,
        app: App,
        record: Record,
        respond: Callable[[Intent], None],
        reseat: Callable[[Side, Seat], None],
        resigning: Side | None,
    ) -> None:
        """`resigning` is the computer's side, if that offers to."""
        super().__init__(app)
        self._record, self._respond, self._reseat = record, respond, reseat
        self._resigning = resigning

    def fill(self, ui: Canvas, column: Column) -> None:
        app, setup = self.app, self._record.setup
        over = self._record.position.outcome and "The battle is over."
        title(ui, column, setup.title or "Battle")
        if setup.briefing:
            height = min(6 * theme.NOTE.line, ui.height_of(setup.briefing, theme.NOTE, column.width))
            ui.paragraph(setup.briefing, column.take(height), theme.NOTE)
        heading(ui, column, "Who plays")
        draw_seats(ui, [column.take(32, 5), column.take(32, 16)], setup.seats, self._reseat)
        people = [side for side, player in setup.players.items() if not player.is_computer]
        rows = [
            [Answer("Back to the battle", None, "Esc", ButtonStyle.MAIN)],
            *self._rows(people, over),
            [Answer("Settings", partial(app.push, SettingsDialog(app)))],
            [
                Answer("Title screen", partial(confirm_leaving, app, app.go_home)),
                Answer("Quit", app.navigation.ask_to_quit),
            ],
        ]
        for answers in filter(None, rows):
            for cell, answer in zip(split(column.take(theme.BUTTON), len(answers)), answers, strict=True):
                self.answer(ui, cell, answer)

    def _rows(self, people: list[Side], over: object) -> list[list[Answer]]:
        """Those that are about this battle. `over` is why it cannot be ended, if it cannot."""
        app, setup = self.app, self._record.setup
        resigning = [self._resigning] if self._resigning else []
        return [
            [
                Answer("Save", partial(ask_to_save, app, self._record)),
                Answer("Load", partial(confirm_leaving, app, self._load)),
            ],
            [
                Answer("Replay from the start", partial(app.navigation.show_replay, self._record)),
                Answer("Names and hints", partial(app.push, NamesDialog(app, self._record))),
            ],
            [
                Answer("Offer a truce", self._offer_truce, why_not=over),
                *(
                    Answer("Accept its resignation", partial(self._respond, Resign(side)), "", ButtonStyle.ACCENT)
                    for side in resigning
                ),
            ],
            [
                Answer(
                    f"{shortened(setup.name_of(side), 16)} resigns",
                    partial(self._respond, confirm_resigning(setup, side)),
                    "",
                    ButtonStyle.RISKY,
                    over,
                )
                for side in people or Side
            ],
        ]

    def _load(self) -> None:
        # Left open, the battle would write over whatever the library did to its file.
        self.app.go_home()
        self.app.navigation.show_library()

    def _offer_truce(self) -> None:
        position = self._record.position
        name, players = position.setup.name_of, self._record.setup.players
        offering = position.chooser.enemy if players[position.chooser].is_computer else position.chooser
        ended = end_on_points(position, Ending.TRUCE).position
        assert ended.outcome
        result = f"{outcome_words(ended, ended.outcome)}."
        if position.setup.goals:
            result += f" {score_figures(ended)}"
        if players[offering.enemy].is_computer and not players[offering].is_computer:
            if accepts_truce(position, offering.enemy):
                text = f"{name(offering.enemy)} has lost fewer points, and would win a minor victory (rule V3)."
                text = f"As things stand: {result}" if position.setup.goals else text
                self._respond(Confirm(Truce(), "The computer accepts", text, "Make the truce"))
            else:
                self.app.messages.complain("The computer fights on. It accepts only a truce that it would win.")
            return
        measure = "has the higher score" if position.setup.goals else "has lost fewer points"
        text = (
            f"{name(offering)} offers a truce. {name(offering.enemy)}, do you accept?\n"
            f"The side that {measure} would win (rule V3). As things stand: {result}"
        )
        answers = [
            Answer("Fight on", None, "Esc"),
            Answer("Accept", partial(self._respond, Truce()), "", ButtonStyle.MAIN),
        ]
        self.app.push(Question(self.app, "A truce?", text, answers))
