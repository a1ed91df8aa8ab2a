"""Buying new units during a battle (P1, P2)."""

from mythfire.battle.model.events import Bought, Change
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.armies import POINTS_STEP, why_too_many_fliers
from mythfire.battle.rules.stacking import room_to_place, why_not_place
from mythfire.common.words import counted, number, with_article
from mythfire.geometry.hexes import Hex, hex_name


def income(position: Position, side: Side) -> int:
    """P1."""
    return position.setup.players[side].points // POINTS_STEP


def why_not_hire(position: Position, creature: Creature) -> Refusal | None:
    """What keeps the side to act from buying a creature, wherever it would stand."""
    saved = position.saved_points(position.side)
    if creature.cost > saved:
        price = counted(creature.cost, "point")
        return Refusal("P1", f"It takes {price} to buy {with_article(creature.name)}, and you have {number(saved)}.")
    if creature.fly and why_too_many_fliers([*_ever_had(position), creature]):
        return Refusal(
            "P2",
            f"With {with_article(creature.name)}, over half of all the units you have had would fly.",
        )
    return None


def why_not_buy(position: Position, creature: Creature, place: Hex) -> Refusal | None:
    if refusal := why_not_hire(position, creature):
        return refusal
    if place not in position.board.edges[position.side]:
        return Refusal(
            "P2",
            f"A replacement arrives on {position.side.label}'s edge, and {hex_name(place)} is not on it.",
        )
    return why_not_place(position.board, position.forces, recruit(position, creature, place))


def why_not_buy_anywhere(position: Position, creature: Creature) -> Refusal | None:
    if arrival_hexes(position, creature):
        return None
    return why_not_hire(position, creature) or Refusal("P2", f"Your edge has no room for the {creature.name}.")


def arrival_hexes(position: Position, creature: Creature) -> list[Hex]:
    if why_not_hire(position, creature):
        return []
    board, side = position.board, position.side
    return board.grid.hexes(board.grid.mask(board.edges[side]) & room_to_place(board, position.forces, side, creature))


def recruit(position: Position, creature: Creature, place: Hex) -> Unit:
    serial = 1 + sum(unit.creature.kind == creature.kind for unit in position.all_units())
    return Unit(f"{creature.kind}{serial}", creature, position.side, place, creature.starts_in_air)


def buy(position: Position, creature: Creature, place: Hex) -> Change:
    unit = recruit(position, creature, place)
    paid = position.with_points_added(position.side, -creature.cost)
    return Change(paid._replace(forces=position.forces.changed(unit)), (Bought(unit),))


def _ever_had(position: Position) -> list[Creature]:
    return [unit.creature for unit in position.ever_fielded() if unit.side is position.side]
