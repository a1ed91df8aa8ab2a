"""What the user's own player is shown of a war. It is public (docs/computer.md): add to it, never change it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from mythfire.ai.campaign.advisers import advise
from mythfire.analysis.self_play.players import Guest
from mythfire.battle.model.orders import Resign
from mythfire.battle.model.refusal import Refusal
from mythfire.campaign.model.orders import WarOrder
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.rules import referee
from mythfire.campaign.rules.council.orders import seen_by
from mythfire.campaign.rules.legal_orders import legal_orders
from mythfire.campaign.text.notation import parse_war_order
from mythfire.files.formats.campaign.state_json import war_json


class WarView:
    def __init__(self, position: WarPosition, chance: Random) -> None:
        self._position = seen_by(position, position.side)
        self.side, self.year, self.phase = str(position.side), position.year, str(position.phase)
        self.waiting = position.waiting and str(position.waiting)
        self.march = position.march and str(position.march.order)
        self.random = chance

    def state(self) -> dict[str, Any]:
        return war_json(self._position)

    def legal_orders(self) -> list[str]:
        return [str(order) for order in legal_orders(self._position) if not isinstance(order, Resign)]

    def check(self, order: str) -> Refusal | None:
        checked = _checked(self._position, order)
        return checked if isinstance(checked, Refusal) else None

    def advice(self) -> str:
        return str(advise(self._position)[0].order)


class UserWarPlayer:
    def __init__(self, guest: Guest) -> None:
        self._guest = guest

    def decide(self, position: WarPosition, should_stop: Callable[[], bool] = lambda: False) -> WarOrder:
        view = WarView(position, self._guest.chance)
        return self._guest.order(view, f"year {position.year}", partial(_checked, position))


def _checked(position: WarPosition, text: str) -> WarOrder | Refusal:
    written = parse_war_order(text)
    if isinstance(written, Refusal):
        return written
    if written.rolls:
        return Refusal("Y5", "A player may not give its own dice.")
    if written.order == Resign(position.side.enemy):
        return Refusal("Y5", "A player may not resign for the other side.")
    return referee.check(position, written.order) or written.order
