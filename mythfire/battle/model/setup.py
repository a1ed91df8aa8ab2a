"""What is settled before the first order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from mythfire.battle.model.board import Board
from mythfire.battle.model.dice import Dice, nth_die
from mythfire.battle.model.goals import LEADER, Arrival, ExitGoal, Goal, SlayGoal
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.battle.model.units import Unit
from mythfire.common.frozen import FrozenDict, freeze_mappings

RULES_VERSION = 1
"""Rises when a release changes what an order does."""

DEFAULT_POINTS = 20
USUAL_LAST_TURN = 15
"""Offered with replacements, which could otherwise keep a battle going for ever."""
USUAL_BREAKING = 75
"""G6, in percent."""


class Seat(StrEnum):
    """Who gives a side's orders in the window. No rule asks."""

    PERSON = "person"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Player:
    name: str
    points: int = DEFAULT_POINTS
    seat: Seat = Seat.PERSON
    role: str = ""
    """What the side itself is called, such as Hector or East, if `name` is that of the person who plays it."""

    @property
    def is_computer(self) -> bool:
        return self.seat is not Seat.PERSON

    @property
    def person(self) -> str:
        """The name that a person gave, if any."""
        return self.name if self.role else ""

    @property
    def side_name(self) -> str:
        return self.role or self.name

    def played_by(self, person: str) -> "Player":
        """With no name, the side goes by its own again."""
        name = " ".join(person.split())
        return replace(self, name=name or self.side_name, role=self.side_name if name else "")


WINS_FOR_A_SERIES = 2


@dataclass(frozen=True)
class MatchInfo:
    """What the score, a series and the ladder know a battle by. Every copy of the battle has the same."""

    id: str
    """Shared by the games of a series."""
    is_series: bool = False
    game: int = 1
    wins: Mapping[Side, int] = field(default_factory=dict)
    """In the earlier games, by whoever has each side in this one."""
    bought: tuple[Side, ...] = ()
    """The sides that raised their own armies."""
    scenario: str = ""
    """The scenario of the ladder that this is, if it is one."""
    seats: Mapping[Side, Seat] = field(default_factory=dict)
    """For the ladder: as they were before any army was raised."""

    def __post_init__(self) -> None:
        freeze_mappings(self, "wins", "seats")

    def wins_after(self, winner: Side | None) -> dict[Side, int]:
        return {side: self.wins.get(side, 0) + (side is winner) for side in Side}

    def goes_on_after(self, winner: Side | None) -> bool:
        """A draw counts for neither, so a series can have more than three games."""
        return self.is_series and max(self.wins_after(winner).values()) < WINS_FOR_A_SERIES


@dataclass(frozen=True)
class Setup:
    board: Board
    tables: Tables
    players: Mapping[Side, Player]
    units: tuple[Unit, ...]
    """West's, then East's, each rider after its mount."""
    title: str = ""
    briefing: str = ""
    replacements: bool = False
    quiet_turns: int | None = None
    last_turn: int | None = None
    goals: tuple[Goal, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    breaks_at: int | None = None
    """G6, in percent."""
    first: Side | None = None
    """None leaves it to a die (A4)."""
    first_roll: int | None = None
    """That die, once it is on record."""
    seed: int | None = None
    """Without one, the window draws fresh dice, and all else plays with seed 0."""
    rules: int = RULES_VERSION
    """The version of the rules that the battle began under, and goes on under in every later release."""
    advice: bool = True
    """False switches off the hint, and the review until the battle is over. No rule asks."""
    match: MatchInfo | None = None
    """None for a battle that counts for nothing, such as a branch."""

    def __post_init__(self) -> None:
        freeze_mappings(self, "players")

    def with_first_settled(self, dice: Dice | None = None) -> "Setup":
        """`dice` are for a set-up that has no seed."""
        if self.first:
            return self
        die = self.first_roll or (dice(1)[0] if dice and self.seed is None else nth_die(self.seed, 0))
        return replace(self, first=side_picked_by(die), first_roll=die)

    @property
    def seats(self) -> dict[Side, Seat]:
        return {side: player.seat for side, player in self.players.items()}

    def seated(self, seats: Mapping[Side, Seat]) -> "Setup":
        players = {side: replace(player, seat=seats.get(side, player.seat)) for side, player in self.players.items()}
        return replace(self, players=players)

    def rematch(self, seed: int | None, *, swap: bool) -> "Setup":
        """The same armies again, with new dice and today's rules. `swap` gives each player the other's army."""
        players = dict(self.players)
        for side in Side if swap else ():
            other = self.players[side.enemy]
            name = side.label if other.side_name == side.enemy.label else other.side_name
            players[side] = Player(name, players[side].points, other.seat).played_by(other.person)
        first = None if self.first_roll else self.first
        return replace(self, players=players, seed=seed, first=first, first_roll=None, rules=RULES_VERSION, match=None)

    @property
    def quiet_limit(self) -> int:
        """V3."""
        return self.quiet_turns or self.board.columns * 2 // 3

    @property
    def sides_without_units(self) -> list[Side]:
        return [side for side in Side if all(unit.side is not side for unit in self.units)]

    @cached_property
    def units_by_id(self) -> Mapping[str, Unit]:
        """The listed units, then the arrivals."""
        late = (unit for arrival in self.arrivals for unit in arrival.units)
        return FrozenDict({unit.id: unit for unit in (*self.units, *late)})

    def units_named(self, goal: SlayGoal | ExitGoal) -> list[Unit]:
        """As they start. An army that is yet to be bought has no leader to name."""
        if goal.side and goal.units == (LEADER,):
            return [leader] if (leader := leader_among(self.units, goal.side.enemy)) else []
        return [self.units_by_id[unit_id] for unit_id in goal.units]

    def name_of(self, side: Side) -> str:
        return self.players[side].name


def leader_among(units: Iterable[Unit], side: Side) -> Unit | None:
    """A side's dearest unit that leads, or with none such its dearest. Of equals, the first."""
    own = (unit for unit in units if unit.side is side)
    return max(own, key=lambda unit: (unit.creature.leads > 0, unit.creature.cost), default=None)


def last_turn_to_hold(board: Board) -> int:
    """Time to march to the middle of the board, and to fight for it: 10 turns on seven tiles."""
    return 7 + board.columns // 6


def last_turn_to_slay(board: Board) -> int:
    """Time to cross the whole board, and to fight there: 15 turns on seven tiles."""
    return 8 + board.columns // 3


def side_picked_by(die: int) -> Side:
    """A4."""
    return Side.WEST if die <= 3 else Side.EAST
