"""The way out of a lost battle: the computer's offer to resign, and a quiet word to a person."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mythfire.battle.model.orders import Resign
from mythfire.battle.model.position import Phase
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.play.session import Session
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Column, cut_right
from mythfire.ui.parts.dialogs.dialog import Answer, Question
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.battle.phases.phase_view import Confirm, Intent


def confirm_resigning(setup: Setup, side: Side) -> Confirm:
    text = f"{setup.name_of(side)} gives up, and {setup.name_of(side.enemy)} wins a major victory (rule V1)."
    return Confirm(Resign(side), "Resign?", text, "Resign")


class ResignationOffers:
    def __init__(self, app: App, session: Session, respond: Callable[[Intent], None]) -> None:
        self._app, self._session, self._respond = app, session, respond
        self._shown: Side | None = None

    @property
    def computer_that_offers(self) -> Side | None:
        """To a person."""
        record, seats = self._session.record, self._session.seats
        facing_a_person = (
            side for side in Side if seats.is_person(record, side.enemy) and not seats.is_person(record, side)
        )
        return next((side for side in facing_a_person if seats.has_lost_hope(record, side)), None)

    def catch_up(self) -> None:
        """With the session, once its dice have been seen. A combat phase needs all of its panel."""
        session, position = self._session, self._session.position
        is_lost = session.is_persons_turn(position) and session.seats.has_lost_hope(session.record, position.side)
        side = position.side if is_lost else self.computer_that_offers
        self._shown = side if position.phase is Phase.MOVEMENT else None

    def ask_if_due(self) -> bool:
        """Once in a battle. True if it did."""
        record = self._session.record
        if not self._session.seats.take_offer_to_resign(record):
            return False
        side, name = record.position.side, record.setup.name_of
        text = (
            f"{name(side)} sees no hope left. Accept, and {name(side.enemy)} wins a major victory (rule V1).\n"
            "If you play on, the offer stands for as long as the battle looks lost."
        )
        answers = [
            Answer("Play on", None, "Esc"),
            Answer("Accept", partial(self._respond, Resign(side)), "Enter", ButtonStyle.MAIN),
        ]
        self._app.push(Question(self._app, "The computer offers to resign", text, answers))
        return True

    def draw_line(self, ui: Canvas, column: Column) -> None:
        if self._shown:
            self._draw_offer(ui, *cut_right(column.take(28), 92, 8), self._shown)

    def _draw_offer(self, ui: Canvas, words: FRect, corner: FRect, side: Side) -> None:
        setup = self._session.record.setup
        if setup.players[side].is_computer:
            ui.fitted_text("The computer offers to resign.", words.midleft, theme.NOTE, words.width)
            accept = partial(self._respond, Resign(side))
            button(ui, corner, "Accept", accept, look=ButtonStyle.ACCENT, name="Accept the resignation")
        else:
            ui.fitted_text("This battle looks lost.", words.midleft, theme.NOTE, words.width)
            button(ui, corner, "Resign", partial(self._respond, confirm_resigning(setup, side)), name="Give up")
