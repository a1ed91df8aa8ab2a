"""A map or scenario in the making."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from mythfire.battle.model.board import Board, Map, joined_terrain
from mythfire.battle.model.goals import LEADER, Arrival, ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Player, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.model.units import Forces, Unit
from mythfire.battle.rules.deployment import with_units
from mythfire.battle.rules.leadership import in_command
from mythfire.battle.rules.stacking import why_not_place
from mythfire.common.words import counted
from mythfire.geometry.hexes import Axial, Hex, axial
from mythfire.geometry.tile_joining import JoinedTiles
from mythfire.mapgen.map_checks import MapFlaw, check_map

GOAL_NOUNS: Mapping[type[Goal], str] = {HoldGoal: "Place", SlayGoal: "Quarry", ExitGoal: "Exit"}
"""What a goal is called until it is given a name."""


@dataclass(frozen=True, eq=False)
class DraftMap:
    """A map, and what the rules make of it. Drafts that differ only in units or terms share one."""

    plan: Map
    tables: Tables

    @property
    def board(self) -> Board:
        return _board_of(self)

    @cached_property
    def shift(self) -> Axial:
        """From the table, where a tile never moves, to the hexes' names."""
        return JoinedTiles(self.plan.tiles).shift

    @cached_property
    def flaws(self) -> list[MapFlaw]:
        return check_map(self.board)

    def printed(self, place: Hex) -> str:
        """The terrain that the tile has under any paint."""
        return _printed_on(self)[axial(place)]


# Undo keeps many grounds, and a large board takes megabytes, so only the latest few are remembered.
@lru_cache(maxsize=4)
def _board_of(draft_map: DraftMap) -> Board:
    return Board(draft_map.plan, draft_map.tables.terrain)


@lru_cache(maxsize=2)
def _printed_on(draft_map: DraftMap) -> dict[Axial, str]:
    kinds, names = draft_map.tables.terrain, JoinedTiles(draft_map.plan.tiles).terrain_names()
    return {point: joined_terrain(kinds[name] for name in halves).name for point, halves in names.items()}


@dataclass(frozen=True)
class Draft:
    draft_map: DraftMap
    title: str = ""
    briefing: str = ""
    players: Mapping[Side, Player] = field(default_factory=lambda: {side: Player(side.label) for side in Side})
    units: tuple[Unit, ...] = ()
    replacements: bool = False
    quiet_turns: int | None = None
    last_turn: int | None = None
    first: Side | None = None
    goals: tuple[Goal, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    """One of these, or a goal, may still lack its units or hexes. `setup` leaves it out."""
    breaks_at: int | None = None

    @classmethod
    def of(cls, setup: Setup) -> "Draft":
        """Leaves out the people's names and the dice: the seed, and a first player whom a die picked."""
        setup = with_units(setup, setup.units)
        return cls(
            DraftMap(setup.board.map, setup.tables),
            setup.title,
            setup.briefing,
            {side: player.played_by("") for side, player in setup.players.items()},
            setup.units,
            setup.replacements,
            setup.quiet_turns,
            setup.last_turn,
            None if setup.first_roll else setup.first,
            setup.goals,
            setup.arrivals,
            setup.breaks_at,
        )

    @property
    def setup(self) -> Setup:
        return Setup(
            board=self.board,
            tables=self.draft_map.tables,
            players={side: replace(self.players[side], name=self.name_of(side)) for side in Side},
            units=self.units,
            title=self.title.strip(),
            briefing=self.briefing.strip(),
            replacements=self.replacements,
            quiet_turns=self.quiet_turns,
            last_turn=self.last_turn,
            first=self.first,
            goals=tuple(as_in_battle(goal) for goal in self.goals if is_finished(goal)),
            arrivals=tuple(arrival for arrival in self.arrivals if arrival.units),
            breaks_at=self.breaks_at,
        )

    @property
    def plan(self) -> Map:
        return self.draft_map.plan

    @property
    def board(self) -> Board:
        return self.draft_map.board

    @property
    def forces(self) -> Forces:
        return Forces.on(self.board.grid, self.units)

    @property
    def units_to_come(self) -> list[Unit]:
        return [unit for arrival in self.arrivals for unit in arrival.units]

    @property
    def sets_seats(self) -> bool:
        return any(player.is_computer for player in self.players.values())

    @cached_property
    def leaderless(self) -> set[str]:
        """The ids of the units that would start out of command."""
        forces = self.forces
        return {unit.id for unit in forces if not unit.mount and not in_command(forces, unit)}

    def name_of(self, side: Side) -> str:
        return self.players[side].name.strip() or side.label

    def creatures_of(self, side: Side) -> list[Creature]:
        return [unit.creature for unit in self.units if unit.side is side]

    def units_named(self, goal: Goal) -> list[Unit]:
        return [] if isinstance(goal, HoldGoal) else self.setup.units_named(goal)


def is_finished(goal: Goal) -> bool:
    return bool(goal.units if isinstance(goal, SlayGoal) else goal.hexes)


def as_in_battle(goal: Goal) -> Goal:
    """A draft keeps a name as it is being typed, and a prize that does not apply in case it comes to again."""
    name = " ".join(goal.name.split()) or GOAL_NOUNS[type(goal)]
    if isinstance(goal, ExitGoal) and not goal.units:
        return replace(goal, name=name, points=0, wins=False)
    return replace(goal, name=name, points=0 if goal.wins else goal.points)


class Edit(NamedTuple):
    draft: Draft
    lost: tuple[str, ...] = ()
    """What went besides the thing that the player aimed at, such as "2 units"."""


EditResult = Edit | Refusal | str
"""An edit, or why there can be none."""


def renumbered(draft: Draft, units: Iterable[Unit]) -> Edit:
    """With these on the board. Each goal follows the units that it names, and goes with the last of them."""
    units = tuple(units)
    staying = {LEADER, *(unit.id for unit in (*units, *draft.units_to_come))}
    goals, losses = list[Goal](), list[str]()
    for goal in draft.goals:
        if isinstance(goal, HoldGoal) or staying.issuperset(goal.units):
            goals.append(goal)
        elif named := tuple(unit_id for unit_id in goal.units if unit_id in staying):
            goals.append(replace(goal, units=named))
            losses.append(f"{counted(len(goal.units) - len(named), 'unit')} from {_called(goal)}")
        else:
            losses.append(_called(goal))
    setup = with_units(replace(draft.setup, goals=tuple(goals), arrivals=draft.arrivals), units)
    return Edit(replace(draft, units=setup.units, goals=setup.goals, arrivals=setup.arrivals), tuple(losses))


def remapped(draft: Draft, plan: Map, names: Mapping[Hex, Hex] | None = None) -> Edit:
    """The draft on another map, without what cannot be there. `names` are the new ones, if hexes were renamed."""
    if plan == draft.plan:
        return Edit(draft)
    draft_map = replace(draft.draft_map, plan=plan)
    board = draft_map.board
    names = {place: place for place in board.hexes} if names is None else names
    nobody = Forces.on(board.grid, ())
    given = {unit.id: unit._replace(hex=names[unit.hex]) for unit in draft.units if unit.hex in names}
    # A rider can be wherever its mount can.
    kept = [unit for unit in given.values() if not why_not_place(board, nobody, given[unit.mount or unit.id])]
    moved = _with_hexes_renamed(replace(draft, draft_map=draft_map), names)
    edit = renumbered(moved.draft, kept)
    return Edit(edit.draft, (*lost(len(draft.units) - len(kept), "unit"), *moved.lost, *edit.lost))


def _with_hexes_renamed(draft: Draft, names: Mapping[Hex, Hex]) -> Edit:
    """Those of the goals and the arrivals. A goal goes with the last of its hexes."""

    def renamed(hexes: Iterable[Hex]) -> tuple[Hex, ...]:
        return tuple(names[place] for place in hexes if place in names)

    goals, losses = list[Goal](), list[str]()
    for goal in draft.goals:
        if isinstance(goal, SlayGoal) or not goal.hexes:
            goals.append(goal)
        elif hexes := renamed(goal.hexes):
            goals.append(replace(goal, hexes=hexes))
            losses += (f"{count} from {_called(goal)}" for count in lost(len(goal.hexes) - len(hexes), "hex"))
        else:
            losses.append(_called(goal))
    arrivals = tuple(replace(arrival, at=renamed(arrival.at)) for arrival in draft.arrivals)
    losses += lost(sum(place not in names for arrival in draft.arrivals for place in arrival.at), "arrival hex")
    return Edit(replace(draft, goals=tuple(goals), arrivals=arrivals), tuple(losses))


def _called(goal: Goal) -> str:
    return f"the goal “{as_in_battle(goal).name}”"


def lost(count: int, noun: str) -> tuple[str, ...]:
    return (counted(count, noun),) if count else ()
