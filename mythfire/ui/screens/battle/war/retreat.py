"""In a war, to resign is to retreat: the survivors live, and nobody can refuse them that."""

from functools import partial

from pygame import FRect

from mythfire.battle.model.orders import Resign
from mythfire.battle.model.position import Ending, Outcome, Position
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.text.outcome_words import outcome_reason
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.screens.battle.phases.phase_view import Confirm
from mythfire.ui.screens.battle.resignation import ResignationOffers


def confirm_retreating(setup: Setup, side: Side) -> Confirm:
    text = (
        f"{setup.name_of(side)} leaves the field, and {setup.name_of(side.enemy)} wins the battle. "
        "Every unit that is still alive lives on in the war."
    )
    return Confirm(Resign(side), "Retreat?", text, "Retreat")


def reason_in_a_war(position: Position, outcome: Outcome) -> str:
    if outcome.cause is Ending.RESIGNATION and outcome.winner:
        return f"{position.setup.name_of(outcome.winner.enemy)} retreats, and the survivors live to fight again."
    return outcome_reason(position, outcome)


class RetreatOffers(ResignationOffers):
    def ask_if_due(self) -> bool:
        """The computer does not ask: it goes."""
        if side := self.computer_that_offers:
            self._respond(Resign(side))
        return side is not None

    def _draw_offer(self, ui: Canvas, words: FRect, corner: FRect, side: Side) -> None:
        setup = self._session.record.setup
        if not setup.players[side].is_computer:
            ui.fitted_text("This battle looks lost.", words.midleft, theme.NOTE, words.width)
            retreat = partial(self._respond, confirm_retreating(setup, side))
            button(ui, corner, "Retreat", retreat, name="Leave the field")
