"""What someone's own player is shown of a battle. This is public (docs/computer.md): add to it, never change it."""

from dataclasses import dataclass, replace
from random import Random

from mythfire.rules import hexes, referee
from mythfire.rules.notation import parse_order
from mythfire.rules.options import legal_orders
from mythfire.rules.orders import Order, Resign, Truce, dice_of
from mythfire.rules.position import Position
from mythfire.rules.refusal import Refusal


@dataclass(frozen=True)
class UnitView:
    id: str
    kind: str
    side: str
    hex: str
    flying: bool
    riding: str | None


class View:
    def __init__(self, position: Position, chance: Random) -> None:
        self._position = position._replace(setup=replace(position.setup, seed=0))
        self.side = str(position.chooser)
        self.turn = position.turn
        self.phase = str(position.phase)
        self.random = chance

    @property
    def units(self) -> dict[str, UnitView]:
        return {
            unit.id: UnitView(
                unit.id, unit.creature.kind, str(unit.side), hexes.hex_name(unit.hex), unit.flying, unit.mount
            )
            for unit in self._position.forces
        }

    def legal_orders(self) -> list[str]:
        """Every order but attacks and giving up, and for each target the one attack by all who can join."""
        return [str(order) for order in legal_orders(self._position) if not isinstance(order, Resign | Truce)]

    def check(self, order: str) -> Refusal | None:
        """Why `order` would be refused, or None if it can be given."""
        verdict = judged(self._position, order)
        return verdict if isinstance(verdict, Refusal) else None

    def terrain(self, place: str) -> str:
        return self._position.board.terrain[self._hex(place)].name

    def distance(self, first: str, second: str) -> int:
        return hexes.distance(self._hex(first), self._hex(second))

    def _hex(self, name: str) -> hexes.Hex:
        place = hexes.parse_hex(name)
        if place is None or place not in self._position.board:
            raise ValueError(f"There is no hex {name!r} on this board.")
        return place


def judged(position: Position, text: str) -> Order | Refusal:
    """The referee's check, and a bar on what a file may say but a player may not."""
    order = parse_order(text)
    if isinstance(order, Refusal):
        return order
    if dice_of(order):
        return Refusal("T2", "A player may not say what its dice roll.")
    if order in (Truce(), Resign(position.chooser.enemy)):
        return Refusal("T2", "A player may not end the battle on its opponent's behalf.")
    return referee.check(position, order) or order
