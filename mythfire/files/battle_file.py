"""Reading the battle format: a scenario, a saved game or a replay."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from mythfire.files import limits
from mythfire.files.document import Kind, Node, newer_release, open_document
from mythfire.files.faults import Fault, FileError
from mythfire.files.map_file import OverlayForm, overlaid, read_map
from mythfire.files.references import follow
from mythfire.files.schema import Flag, Form, Nested, Points, Several, number_in, one_of, salvaged
from mythfire.files.tables_file import known_name, read_tables, standard_tables
from mythfire.files.unit_list import UnitReader
from mythfire.rules.board import Board
from mythfire.rules.record import Note, Record, SeatChanged, TakenUp
from mythfire.rules.refusal import Refusal
from mythfire.rules.setup import DEFAULT_POINTS, RULES_VERSION, Player, Seat, Setup, side_picked_by
from mythfire.rules.sides import Side
from mythfire.rules.tables import Tables
from mythfire.rules.tiles import Map

_Turns = Annotated[int, number_in(1, limits.TURNS)]
_Place = Annotated[int, number_in(0, limits.ORDERS)]
_Seat = Annotated[Seat, one_of(Seat)]


class _SideForm(Form):
    name: str = ""
    points: Points | None = None
    seat: _Seat = Seat.PERSON
    seat_until: dict[_Place, _Seat] = Field(default={})
    units: Several[str] = Field(default=[], max_length=limits.UNITS_A_SIDE)


class BattleForm(OverlayForm):
    mythfire: str
    rules: Annotated[int, number_in(1, RULES_VERSION)] = RULES_VERSION
    title: str = ""
    briefing: str = ""
    map: Nested
    tables: Nested = None
    points: Points = DEFAULT_POINTS
    replacements: Flag = False
    quiet_turns: _Turns | None = None
    last_turn: _Turns | None = None
    first: Annotated[Side, one_of(Side)] | None = None
    first_roll: Annotated[int, number_in(1, 6)] | None = None
    seed: Annotated[int, number_in(-(10**29), 10**29)] | None = None
    west: _SideForm = _SideForm()
    east: _SideForm = _SideForm()
    taken_up: Several[_Place] = Field(default=[])
    orders: Several[str] = Field(default=[], max_length=limits.ORDERS)


class Stop(NamedTuple):
    """The first order of a file that the rules refuse."""

    number: int
    refusal: Refusal
    fault: Fault

    def as_json(self) -> dict[str, int | str]:
        return {"order": self.number, "rule": self.refusal.rule, "reason": self.refusal.reason}


@dataclass(frozen=True)
class BattleFile:
    setup: Setup
    orders: list[str]
    notes: tuple[Note, ...]
    node: Node
    damage: Fault | None = None
    """What kept the orders after these from being read."""

    @property
    def needs_muster(self) -> bool:
        return bool(self.setup.sides_without_units) and not self.orders

    @property
    def sets_seats(self) -> bool:
        return bool(self.orders) or any(player.is_computer for player in self.setup.players.values())

    @property
    def is_save(self) -> bool:
        """Whether the game wrote it, as against a scenario that someone wrote or made in the editor."""
        keys = self.node.value if isinstance(self.node.value, dict) else {}
        is_whole = all(isinstance(self.node[key].value, dict) for key in ("map", "tables"))
        return is_whole and {"rules", "first", "orders"} <= keys.keys()

    def replay(self) -> tuple[Record, Stop | None]:
        """Plays the orders up to the first refused one."""
        self.require_units()
        record, damage = Record(self.setup), self.damage
        stop = Stop(len(self.orders) + 1, Refusal("T2", damage.cause), damage) if damage else None
        for at, order in enumerate(self.orders):
            if isinstance(refusal := record.play(order), Refusal):
                cause = f"Order {at + 1} is refused. {refusal}"
                stop = Stop(at + 1, refusal, Fault(self.node.path, self.node["orders"][at].line, cause))
                break
        record.set_notes(self.notes)
        return record, stop

    def require_units(self) -> None:
        if empty := self.setup.sides_without_units:
            cause = "{} has no units. List them, as in 'units: [hero 0207]', or muster an army with 'mythfire play'."
            raise FileError(Fault(self.node.path, self.node[side].line, cause.format(side.label)) for side in empty)


def open_battle(path: Path) -> BattleFile:
    return read_battle(open_document(path, Kind.BATTLE))


def read_battle(node: Node) -> BattleFile:
    _check_release_and_sides(node)
    return battle_of(salvaged(BattleForm, node), node)


def battle_of(form: BattleForm, node: Node) -> BattleFile:
    tables, plan = _tables_and_map(form, node)
    board = Board(overlaid(plan, form, node, tables.terrain), tables.terrain)

    sides = {Side.WEST: form.west, Side.EAST: form.east}
    reader = UnitReader(board, tables)
    for side, entry in sides.items():
        for at, text in enumerate(entry.units):
            reader.read(text, side, node[side]["units"][at])
    if form.first and form.first_roll and side_picked_by(form.first_roll) is not form.first:
        node["first_roll"].blame(f"A roll of {form.first_roll} does not make {form.first.label} first (rule A4).")
    node.stop_if_faulty()

    setup = Setup(
        board=board,
        tables=tables,
        players={
            side: Player(entry.name or side.label, entry.points or form.points, entry.seat)
            for side, entry in sides.items()
        },
        units=tuple(reader.forces),
        title=form.title,
        briefing=form.briefing,
        replacements=form.replacements,
        quiet_turns=form.quiet_turns,
        last_turn=form.last_turn,
        first=form.first,
        first_roll=form.first_roll,
        seed=form.seed,
    )
    changes = [SeatChanged(at, side, was) for side, entry in sides.items() for at, was in entry.seat_until.items()]
    return BattleFile(setup, form.orders, (*map(TakenUp, form.taken_up), *changes), node)


def _tables_and_map(form: BattleForm, node: Node) -> tuple[Tables, Map]:
    with node.collecting():
        tables = standard_tables() if form.tables is None else read_tables(follow(node["tables"], Kind.TABLES))
        with node.collecting():
            return tables, read_map(follow(node["map"], Kind.MAP), tables.terrain)
        # Without a board no unit can be placed, but what the tables lack can still be told.
        for word in form.terrain:
            known_name(word, tables.terrain, "terrain", node["terrain"][word])
        for side, entry in ((Side.WEST, form.west), (Side.EAST, form.east)):
            for at, text in enumerate(entry.units):
                known_name(
                    text.lower().strip().partition(" ")[0], tables.creatures, "creature", node[side]["units"][at]
                )
    raise FileError(node.faults)


def _check_release_and_sides(node: Node) -> None:
    rules = str(node["rules"].value).strip()
    if rules.isascii() and rules.isdigit() and int(rules[:9]) > RULES_VERSION:
        raise newer_release(node["rules"], f"rules {rules[:9]}", RULES_VERSION)
    for side in Side:
        # A side may be left blank, to be mustered, but not left out.
        if isinstance(node.value, dict) and side not in node.value:
            node.blame(f"The key '{side}' is missing.")
