"""The buttons of the battle's top bar that look back: undo, redo and the opponent's last turn."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from mythfire.battle.model.orders import Order
from mythfire.play.session import Session
from mythfire.ui.kit.buttons import icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import split
from mythfire.ui.parts.dialogs.dialog import confirm
from mythfire.ui.parts.playback.cursor import last_turn_of
from mythfire.ui.parts.screen import App


@dataclass(frozen=True)
class UndoBar:
    app: App
    session: Session
    give: Callable[[*tuple[Order, ...]], object]
    on_undone: Action

    def draw(self, ui: Canvas, area: FRect) -> None:
        recap, undo, redo = split(area, 3, 6)
        nothing_to_redo = not self.session.orders_to_redo and "There is nothing to redo."
        icon_button(ui, recap, "recap", "Replay the opponent’s last turn", self._recap, "L")
        icon_button(ui, undo, "undo", "Undo", self._undo, "Z Ctrl+Z", self.session.why_not_undo())
        icon_button(ui, redo, "redo", "Redo", self._redo, "Y Ctrl+Y Ctrl+Shift+Z", nothing_to_redo)

    def _undo(self) -> None:
        session = self.session
        now, then = session.position, session.record.position_after(session.place_if_undone)
        if now.outcome:
            text = "The battle is over. Taking back its last order reopens it."
            confirm(self.app, "Undo the result?", text, "Undo", self._take_back)
        elif then.chooser is now.chooser or not session.is_persons_turn(now):
            self._take_back()
        else:
            name = then.setup.name_of
            text = f"It is {name(now.chooser)}'s move, and this takes back an order of {name(then.chooser)}'s."
            confirm(self.app, "Do you both agree?", text, "Undo", self._take_back)

    def _take_back(self) -> None:
        self.session.undo()
        self.on_undone()

    def _redo(self) -> None:
        if orders := self.session.orders_to_redo:
            self.give(*orders)

    def _recap(self) -> None:
        record, now = self.session.record, self.session.position
        is_ours = now.outcome or self.session.is_persons_turn(now)
        if span := last_turn_of(record, now.chooser.enemy if is_ours else now.chooser):
            self.app.navigation.show_replay(record, at=span[0], recap_until=span[1])
        else:
            self.app.messages.complain("The opponent has not had a turn yet.")
