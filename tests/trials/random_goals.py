"""Goals and arrivals of every sort, laid at random over a set-up."""

from dataclasses import replace
from random import Random

from mythfire.battle.model.goals import LEADER, Arrival, ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.deployment import with_units
from mythfire.geometry.hexes import Hex


def with_random_goals(setup: Setup, chance: Random) -> Setup:
    arrivals = tuple(_arrival(setup, chance, number) for number in range(chance.choice((0, 0, 1, 2))))
    setup = with_units(replace(setup, goals=(), arrivals=arrivals), setup.units)
    goals = tuple(_goal(setup, chance, f"Goal {number}") for number in range(chance.randint(1, 3)))
    return replace(setup, goals=goals, last_turn=chance.randint(3, 12), breaks_at=chance.choice((None, None, 50, 75)))


def _place(setup: Setup, chance: Random) -> tuple[Hex, ...]:
    middle = chance.choice(setup.board.hexes)
    return (middle, *setup.board.neighbors[middle][: chance.randint(0, 4)])


def _arrival(setup: Setup, chance: Random, number: int) -> Arrival:
    side, kinds = (
        chance.choice(list(Side)),
        chance.choices(list(setup.tables.creatures.values()), k=chance.randint(1, 3)),
    )
    units = (Unit(f"late {number} {at}", each, side, Hex(0), each.starts_in_air) for at, each in enumerate(kinds))
    return Arrival(side, chance.randint(1, 5), tuple(units), chance.choice(((), _place(setup, chance))))


def _goal(setup: Setup, chance: Random, name: str) -> Goal:
    side, wins = chance.choice(list(Side)), chance.random() < 0.25
    owner, points = chance.choice((side, None)), 0 if wins else chance.randint(1, 8)

    def some_of(whose: Side) -> tuple[str, ...]:
        ids = [unit.id for unit in setup.units_by_id.values() if unit.side is whose]
        return tuple(chance.sample(ids, min(len(ids), chance.randint(1, 2))))

    match chance.choice(("hold", "hold", "hold", "slay", "leader", "exit", "flight")):
        case "slay":
            return SlayGoal(name=name, side=owner, points=points, wins=wins, units=some_of(side.enemy))
        case "leader":
            return SlayGoal(name=name, side=side, points=points, wins=wins, units=(LEADER,))
        case "exit":
            hexes = _place(setup, chance)
            return ExitGoal(name=name, side=owner, points=points, wins=wins, hexes=hexes, units=some_of(side))
        case "flight":
            return ExitGoal(name=name, side=owner, hexes=_place(setup, chance))
    hexes, each_turn, holder = _place(setup, chance), chance.random() < 0.5, chance.choice((None, *Side))
    points = points / 2 if each_turn else points
    return HoldGoal(name=name, side=owner, points=points, wins=wins, hexes=hexes, each_turn=each_turn, held_by=holder)
