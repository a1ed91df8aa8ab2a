"""Units that join the battle in a later turn (G5)."""

from mythfire.battle.model.events import Change, Entered
from mythfire.battle.model.goals import Arrival
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.stacking import room_to_place, why_not_place
from mythfire.geometry.hexes import Hex, hex_name


def arrival_of(setup: Setup, unit: Unit) -> Arrival:
    return next(arrival for arrival in setup.arrivals if unit in arrival.units)


def own_hexes(setup: Setup, arrival: Arrival) -> frozenset[Hex]:
    """Whether or not they are free."""
    return frozenset(arrival.at or setup.board.edges[arrival.side])


def units_due(position: Position) -> list[Unit]:
    """The arrivals of the side to act whose turn has come, and that have yet to enter."""
    waiting = {unit.id for unit in position.progress.to_come}
    return [
        unit
        for arrival in position.setup.arrivals
        if arrival.side is position.side and arrival.turn <= position.turn
        for unit in arrival.units
        if unit.id in waiting
    ]


def entry_hexes(position: Position, unit: Unit) -> list[Hex]:
    """Its own that are free, or else the nearest that are."""
    board, grid = position.board, position.board.grid
    room = room_to_place(board, position.forces, unit.side, unit.creature)
    own = own_hexes(position.setup, arrival_of(position.setup, unit))
    near, reach = grid.mask(own), 0
    while room and not near & room:
        reach += 1
        for place in own:
            near |= grid.within(place, reach)
    return grid.hexes(near & room)


def why_not_enter(position: Position, unit: Unit, place: Hex) -> Refusal | None:
    """For a unit of the side to act."""
    if unit not in position.progress.to_come:
        return Refusal("G5", f"The {unit.name} is on the board already.")
    arrival = arrival_of(position.setup, unit)
    if position.turn < arrival.turn:
        return Refusal("G5", f"The {unit.name} does not arrive until turn {arrival.turn}.")
    if place in entry_hexes(position, unit):
        return None
    if place in own_hexes(position.setup, arrival):
        return why_not_place(position.board, position.forces, unit._replace(hex=place))
    return Refusal(
        "G5", f"The {unit.name} arrives on one of its own hexes, or the nearest free one. {hex_name(place)} is neither."
    )


def enter(position: Position, unit: Unit, place: Hex) -> Change:
    placed, progress, done = unit._replace(hex=place), position.progress, position.done
    after = position._replace(
        forces=position.forces.changed(placed),
        done=done._replace(moved=done.moved | {unit.id}),
        progress=progress._replace(to_come=tuple(each for each in progress.to_come if each.id != unit.id)),
    )
    return Change(after, (Entered(placed),))
