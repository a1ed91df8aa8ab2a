"""The menu of a war's battle."""

from collections.abc import Callable
from functools import partial

from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.common.words import shortened
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.controls import Action
from mythfire.ui.parts.dialogs.dialog import Answer
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.battle.menu import BattleMenu
from mythfire.ui.screens.battle.phases.phase_view import Intent
from mythfire.ui.screens.battle.war.retreat import confirm_retreating


class WarBattleMenu(BattleMenu):
    """It offers no truce, which would give the battle to the town's holder just as the other's retreat does."""

    def __init__(
        self,
        app: App,
        record: Record,
        respond: Callable[[Intent], None],
        reseat: Callable[[Side, Seat], None],
        leave: Action,
    ) -> None:
        super().__init__(app, record, respond, reseat, resigning=None)
        self._leave = leave

    def _rows(self, people: list[Side], over: object) -> list[list[Answer]]:
        setup = self._record.setup
        return [
            [
                Answer("Back to the map", self._leave),
                Answer("Replay from the start", partial(self.app.navigation.show_replay, self._record)),
            ],
            [
                Answer(
                    "Retreat" if len(people) == 1 else f"{shortened(setup.name_of(side), 16)} retreats",
                    partial(self._respond, confirm_retreating(setup, side)),
                    "",
                    ButtonStyle.RISKY,
                    over,
                )
                for side in people
            ],
        ]
