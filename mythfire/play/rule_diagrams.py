"""What the rulebook's diagrams show. Each is a small battle, and the rules work out what is marked on it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from mythfire.battle.model.events import Rolled
from mythfire.battle.model.orders import Enter, Move, Retreat
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import arrivals, leadership, movement
from mythfire.battle.rules.pathfinding import zone_of_control
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.common.shipped import ASSETS
from mythfire.files.formats.battle import open_battle
from mythfire.files.formats.tables import standard_tables
from mythfire.geometry.hexes import Hex


@dataclass(frozen=True)
class RuleDiagram:
    position: Position
    reach: Collection[Hex] = ()
    lit: Collection[Hex] = ()
    """Where a retreat or an arrival may end."""
    hatched: Collection[Hex] = ()
    command: Collection[Hex] = ()
    target: Collection[Hex] = ()
    path: Sequence[Hex] = ()
    arrows: Sequence[tuple[Hex, Hex]] = ()
    acting: Sequence[str] = ()
    leaderless: Sequence[str] = ()

    @property
    def units(self) -> list[Unit]:
        """A diagram may be played under tables of its own, but its counters are the standard ones."""
        creatures = standard_tables().creatures
        return [unit._replace(creature=creatures[unit.creature.kind]) for unit in self.position.forces]


def rule_diagram(name: str) -> RuleDiagram:
    """The position before the battle's last order, and what that order involves."""
    record, _ = open_battle(ASSETS / "diagrams" / f"{name}.yaml").replay()
    return _marked(record.position_after(len(record.steps) - 1), record.steps[-1])


def _marked(position: Position, step: PlayedOrder) -> RuleDiagram:
    board, forces, order, bare = position.board, position.forces, step.order, RuleDiagram(position)
    if isinstance(order, Move):
        unit = forces[order.unit]
        return replace(
            bare,
            reach=movement.passable_hexes(position, unit, order.flying),
            hatched=board.grid.hexes(zone_of_control(board, forces, unit.side.enemy, order.flying)),
            path=movement.route_to(position, unit, order.to, order.flying).hexes,
            acting=[unit.id],
        )
    if isinstance(order, Retreat):
        ways = retreat_paths(position, position.pending[0])
        return replace(bare, reach=ways, lit=ways, path=ways[order.to], acting=[order.unit])
    if isinstance(order, Enter):
        places = arrivals.entry_hexes(position, position.setup.units_by_id[order.unit])
        return replace(bare, reach=places, lit=places)
    if position.setup.goals:
        return bare
    if rolls := [event.roll for event in step.events if isinstance(event, Rolled)]:
        attackers, target = rolls[0].attackers, rolls[0].targets[0].hex
        return replace(
            bare,
            target=[target],
            hatched=[roll.targets[0].hex for roll in rolls[1:]],
            arrows=[(unit.hex, target) for unit in attackers],
            acting=[unit.id for unit in attackers],
        )
    own = forces.of(position.side)
    return replace(
        bare,
        command=leadership.command_range(board, [unit for unit in own if unit.creature.leads]),
        leaderless=[unit.id for unit in own if not leadership.in_command(forces, unit)],
    )
