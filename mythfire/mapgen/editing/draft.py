"""A map or scenario in the making."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from mythfire.battle.model.board import Board, Map, joined_terrain
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Player, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.model.units import Forces, Unit
from mythfire.battle.rules.deployment import numbered
from mythfire.battle.rules.leadership import in_command
from mythfire.battle.rules.stacking import why_not_place
from mythfire.common.words import counted
from mythfire.geometry.hexes import Axial, Hex, axial
from mythfire.geometry.tile_joining import JoinedTiles
from mythfire.mapgen.map_checks import MapFlaw, check_map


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

    @classmethod
    def of(cls, setup: Setup) -> "Draft":
        """Leaves out the people's names and the dice: the seed, and a first player whom a die picked."""
        return cls(
            DraftMap(setup.board.map, setup.tables),
            setup.title,
            setup.briefing,
            {side: player.played_by("") for side, player in setup.players.items()},
            numbered(setup.units),
            setup.replacements,
            setup.quiet_turns,
            setup.last_turn,
            None if setup.first_roll else setup.first,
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


class Edit(NamedTuple):
    draft: Draft
    lost: tuple[str, ...] = ()
    """What went besides the thing that the player aimed at, such as "2 units"."""


EditResult = Edit | Refusal | str
"""An edit, or why there can be none."""


def remapped(draft: Draft, plan: Map, units: Iterable[Unit] | None = None) -> Edit:
    """The draft on another map, without the units that cannot be there. `units` are its own, if hexes were renamed."""
    if plan == draft.plan:
        return Edit(draft)
    draft_map = replace(draft.draft_map, plan=plan)
    nobody = Forces.on(draft_map.board.grid, ())
    given = {unit.id: unit for unit in (draft.units if units is None else units)}
    # A rider can be wherever its mount can.
    kept = numbered(
        unit for unit in given.values() if not why_not_place(draft_map.board, nobody, given[unit.mount or unit.id])
    )
    return Edit(replace(draft, draft_map=draft_map, units=kept), lost(len(draft.units) - len(kept), "unit"))


def lost(count: int, noun: str) -> tuple[str, ...]:
    return (counted(count, noun),) if count else ()
