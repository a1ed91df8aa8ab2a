"""Which counters and markers a battle needs."""

from collections.abc import Iterator

from mythfire.art import emblems, props, svg
from mythfire.art.counter_shapes import LEFT_WING
from mythfire.art.palette import GOLD, INK
from mythfire.battle.model.goals import LEADER, ExitGoal, HoldGoal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.text.unit_names import UnitNames
from mythfire.printing.counters import Marker, UnitCounter
from mythfire.printing.field import goal_emblem, goal_letter

MOST_OF_A_KIND = 40
"""In a full set: enough for any army of 20 points."""
_FLYING_MARKERS_IN_A_SET = 14
_SPREAD_WING = svg.placed(svg.placed(LEFT_WING, -2, -64), -11, 4, 1.12, -22)
_FLYING = _SPREAD_WING + svg.mirrored(_SPREAD_WING, 0) + svg.disc(0, 6, 14, INK) + svg.disc(0, 6, 10.5, GOLD)


def buys_units(setup: Setup, side: Side) -> bool:
    return setup.replacements or side in setup.sides_without_units


def counters_of(setup: Setup, side: Side) -> list[UnitCounter]:
    """Its listed units and arrivals, each by its name, and a full set if it buys any."""
    units = list(setup.units_by_id.values())
    names = UnitNames(units)
    own = sorted((unit for unit in units if unit.side is side), key=lambda unit: unit.name)
    counters = [UnitCounter(unit.creature, side, names.of(unit)) for unit in own]
    for creature in setup.tables.creatures.values() if buys_units(setup, side) else ():
        counters += [UnitCounter(creature, side, creature.name)] * _in_a_full_set(setup, side, creature)
    return counters


def _in_a_full_set(setup: Setup, side: Side, creature: Creature) -> int:
    """As many as the side's points could buy. Replacements can be saved up for even the dearest."""
    walkers = [each.cost for each in setup.tables.creatures.values() if not each.fly]
    escort = min(walkers, default=0) if creature.fly else 0  # A2
    affordable = int(setup.players[side].points // (creature.cost + escort))
    return min(MOST_OF_A_KIND, max(affordable, int(setup.replacements)))


def markers_of(setup: Setup) -> Iterator[Marker]:
    yield Marker(emblems.hourglass(setup.first or Side.WEST), "Turn")
    for side in Side:
        creatures = [counter.creature for counter in counters_of(setup, side)]
        if any(creature.is_hero for creature in creatures):
            yield Marker(props.BOLT, "Prayer", side)
        fliers = sum(creature.fly > 0 for creature in creatures)
        listed = sum(unit.side is side and unit.creature.fly > 0 for unit in setup.units_by_id.values())
        yield from [Marker(_FLYING, "Flying", side)] * min(fliers, listed + _FLYING_MARKERS_IN_A_SET)
    for at, goal in enumerate(setup.goals):
        letter = goal_letter(at)
        if isinstance(goal, HoldGoal):
            yield from (Marker(emblems.standard(side), f"{side.label} holds", side, letter) for side in Side)
        elif isinstance(goal, ExitGoal):
            yield from [Marker(emblems.FUGITIVE, "Must escape", letter=letter)] * len(goal.units)
        else:
            name = "Leader" if goal.units == (LEADER,) else "Quarry"
            yield from [Marker(goal_emblem(goal), name, letter=letter)] * len(goal.units)
