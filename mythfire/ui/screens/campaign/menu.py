"""A war's menu."""

from collections.abc import Callable
from functools import partial

from mythfire.battle.model.orders import Resign
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.campaign.record import WarRecord
from mythfire.common.words import shortened
from mythfire.files.formats.campaign.writing import GrowingWarSave
from mythfire.files.saved_battles import why_not_save_as
from mythfire.files.sharing.war_packing import war_parcel
from mythfire.files.storage.folders import Folder, named_path
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import heading, title
from mythfire.ui.kit.layout import Column, split
from mythfire.ui.parts.dialogs.dialog import Answer, Dialog, NamePrompt, confirm
from mythfire.ui.parts.dialogs.settings import SettingsDialog
from mythfire.ui.parts.file_actions import confirm_leaving, save_file
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.seat_picker import draw_seats
from mythfire.ui.parts.sharing.exporting import export
from mythfire.ui.screens.campaign.views.view import WarContext


def ask_to_save_war(app: App, record: WarRecord) -> None:
    def save(name: str) -> None:
        text = GrowingWarSave(keeps_seed=False).text(record.setup, record.steps, record.battles)
        save_file(app, named_path(Folder.SAVES.path, name), text)

    proposal = f"{(record.setup.title or 'War')[:45]}, year {record.position.year}"
    app.push(NamePrompt(app, "Save the war", proposal, "Save", save, why_not_save_as))


class WarMenu(Dialog):
    def __init__(self, context: WarContext, reseat: Callable[[Side, Seat], object], show_history: Action) -> None:
        super().__init__(context.app)
        self._context, self._reseat, self._show_history = context, reseat, show_history

    def fill(self, ui: Canvas, column: Column) -> None:
        app, session = self.app, self._context.session
        setup, over = session.record.setup, session.position.outcome and "The war is over."
        title(ui, column, setup.title or "War")
        if setup.briefing:
            height = min(6 * theme.NOTE.line, ui.height_of(setup.briefing, theme.NOTE, column.width))
            ui.paragraph(setup.briefing, column.take(height), theme.NOTE)
        heading(ui, column, "Who plays")
        draw_seats(ui, [column.take(32, 5), column.take(32, 16)], setup.seats, self._reseat)
        rows = [
            [Answer("Back to the war", None, "Esc", ButtonStyle.MAIN)],
            [
                Answer("Save", partial(ask_to_save_war, app, session.record)),
                Answer("Export", partial(export, app, partial(war_parcel, session.record))),
                Answer("History", self._show_history),
            ],
            [
                Answer(
                    f"{shortened(setup.name_of(side), 16)} resigns",
                    partial(self._resign, side),
                    "",
                    ButtonStyle.RISKY,
                    over,
                )
                for side in session.people or Side
            ],
            [Answer("Settings", partial(app.push, SettingsDialog(app)))],
            [
                Answer("Title screen", partial(confirm_leaving, app, app.go_home)),
                Answer("Quit", app.navigation.ask_to_quit),
            ],
        ]
        for answers in rows:
            for cell, answer in zip(split(column.take(theme.BUTTON), len(answers)), answers, strict=True):
                self.answer(ui, cell, answer)

    def _resign(self, side: Side) -> None:
        name = self._context.session.record.setup.name_of
        text = f"{name(side.enemy)} would win a major victory over {name(side)} (rule Y5)."
        confirm(self.app, "Resign the war?", text, "Resign", partial(self._context.give, Resign(side)))
