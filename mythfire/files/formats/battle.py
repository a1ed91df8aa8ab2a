"""The battle format: a scenario, a saved game or a replay."""

import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from mythfire.battle.model.board import Board, Map
from mythfire.battle.model.comments import Comment
from mythfire.battle.model.events import Note, SeatChanged, TakenUp
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import DEFAULT_POINTS, RULES_VERSION, Player, Seat, Setup, side_picked_by
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.battle.record import Record
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.common import limits
from mythfire.files.errors import Fault, FileError
from mythfire.files.formats.comments import CommentForm, comments_data, read_comments
from mythfire.files.formats.goals import ArrivalForm, GoalForm, Turn, arrival_data, goal_data, read_arrivals, read_goals
from mythfire.files.formats.header import check_rules_are_known, document_of, open_document
from mythfire.files.formats.map import OverlayForm, map_data, overlaid, read_map
from mythfire.files.formats.match import MatchForm, SeatName, SideName, match_data, match_of
from mythfire.files.formats.references import follow
from mythfire.files.formats.tables import OfferedTables, known_name, tables_data, tables_of_game
from mythfire.files.formats.unit_list import UnitReader, unit_entries
from mythfire.files.formats.versions import FileKind
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import (
    Author,
    Entries,
    Flag,
    Form,
    Nested,
    Points,
    Several,
    Word,
    number_in,
    validated_in_part,
)
from mythfire.files.yaml.text import read_text
from mythfire.files.yaml.writing import Data, Inline, to_yaml, without_empty

_OrderCount = Annotated[int, number_in(0, limits.ORDERS)]


def _without_percent_sign(value: object) -> object:
    return value.removesuffix("%") if isinstance(value, str) else value


class _SideForm(Form):
    name: str = ""
    person: str = ""
    points: Points | None = None
    seat: SeatName = Seat.PERSON
    seat_until: dict[_OrderCount, SeatName] = Field(default={})
    units: Several[str] = Field(default=[], max_length=limits.UNITS_A_SIDE)
    identities: dict[Word, str] = Field(default={}, max_length=limits.UNITS_A_SIDE)


class BattleForm(OverlayForm):
    mythfire: str
    rules: Annotated[int, number_in(1, RULES_VERSION)] = RULES_VERSION
    title: str = ""
    author: Author = ""
    briefing: str = ""
    map: Nested
    tables: Nested = None
    points: Points = DEFAULT_POINTS
    replacements: Flag = False
    quiet_turns: Turn | None = None
    last_turn: Turn | None = None
    goals: Entries[GoalForm] = Field(default=[], max_length=limits.GOALS)
    arrivals: Entries[ArrivalForm] = Field(default=[], max_length=limits.ARRIVALS)
    breaks_at: Annotated[int, number_in(1, 100), BeforeValidator(_without_percent_sign)] | None = None
    first: SideName | None = None
    first_roll: Annotated[int, number_in(1, 6)] | None = None
    seed: Annotated[int, number_in(-(10**29), 10**29)] | None = None
    advice: Flag = True
    match: MatchForm | None = None
    west: _SideForm = _SideForm()
    east: _SideForm = _SideForm()
    taken_up: Several[_OrderCount] = Field(default=[])
    comments: Entries[CommentForm] = Field(default=[], max_length=limits.COMMENTS)
    orders: Several[str] = Field(default=[], max_length=limits.ORDERS)


class RefusedOrder(NamedTuple):
    """The first order of a file that the rules refuse."""

    number: int
    refusal: Refusal
    fault: Fault

    def as_json(self) -> dict[str, int | str]:
        return {"order": self.number, "rule": self.refusal.rule, "reason": self.refusal.reason}


def play_orders(orders: Sequence[str], play: Callable[[str], object], file: Node) -> RefusedOrder | None:
    for at, order in enumerate(orders):
        if isinstance(refusal := play(order), Refusal):
            cause = f"Order {at + 1} is refused. {refusal}"
            return RefusedOrder(at + 1, refusal, Fault(file.path, file["orders"][at].line, cause))
    return None


def stop_for(damage: Fault | None, sound_orders: int, rule: str) -> RefusedOrder | None:
    return RefusedOrder(sound_orders + 1, Refusal(rule, damage.cause), damage) if damage else None


@dataclass(frozen=True)
class BattleFile:
    setup: Setup
    orders: list[str]
    notes: tuple[Note, ...]
    node: Node
    damage: Fault | None = None
    """What kept the orders after these from being read."""
    comments: tuple[Comment, ...] = ()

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

    def replay(self) -> tuple[Record, RefusedOrder | None]:
        """Plays the orders up to the first refused one."""
        self.require_units()
        record = Record(self.setup)
        stop = play_orders(self.orders, record.play, self.node) or stop_for(self.damage, len(self.orders), "T2")
        record.set_notes(self.notes)
        record.set_comments(self.comments)
        return record, stop

    def require_units(self) -> None:
        if empty := self.setup.sides_without_units:
            cause = "{} has no units. List them, as in 'units: [hero 0207]', or muster an army with 'mythfire play'."
            raise FileError(Fault(self.node.path, self.node[side].line, cause.format(side.label)) for side in empty)


def open_battle(path: Path, offered: OfferedTables | None = None) -> BattleFile:
    return read_battle(open_document(path, FileKind.BATTLE), offered)


def read_battle(node: Node, offered: OfferedTables | None = None) -> BattleFile:
    _check_release_and_sides(node)
    return battle_of(validated_in_part(BattleForm, node), node, offered)


def battle_of(form: BattleForm, node: Node, offered: OfferedTables | None = None) -> BattleFile:
    tables, plan = _tables_and_map(form, node, offered)
    board = Board(overlaid(plan, form, node, tables.terrain), tables.terrain)

    sides = {Side.WEST: form.west, Side.EAST: form.east}
    reader = UnitReader(board, tables)
    for side, entry in sides.items():
        for at, text in enumerate(entry.units):
            reader.read(text, side, node[side]["units"][at])
        for unit_id, identity in entry.identities.items():
            reader.identify(unit_id, identity, side, node[side]["identities"][unit_id])
    if form.first and form.first_roll and side_picked_by(form.first_roll) is not form.first:
        node["first_roll"].add_fault(f"A roll of {form.first_roll} does not make {form.first.label} first (rule A4).")
    arrivals = read_arrivals(form.arrivals, reader, node["arrivals"])
    if form.goals and not form.last_turn and not node.faults:
        node["goals"].add_fault("A battle with goals needs a 'last_turn', since nothing else may end it (rule G1).")

    setup = Setup(
        board=board,
        tables=tables,
        players={
            side: Player(entry.name or side.label, entry.points or form.points, entry.seat).played_by(entry.person)
            for side, entry in sides.items()
        },
        units=tuple(reader.forces),
        title=form.title,
        briefing=form.briefing,
        replacements=form.replacements,
        quiet_turns=form.quiet_turns,
        last_turn=form.last_turn,
        arrivals=arrivals,
        breaks_at=form.breaks_at,
        first=form.first,
        first_roll=form.first_roll,
        seed=form.seed,
        rules=form.rules,
        advice=form.advice,
        match=match_of(form.match) if form.match else None,
    )
    # A unit that could not be read would be missed by every goal that names it.
    node.stop_if_faulty()
    setup = replace(setup, goals=read_goals(form.goals, setup, node["goals"]))
    comments = read_comments(form.comments, board.terrain, node["comments"])
    node.stop_if_faulty()
    changes = [SeatChanged(at, side, was) for side, entry in sides.items() for at, was in entry.seat_until.items()]
    return BattleFile(setup, form.orders, (*map(TakenUp, form.taken_up), *changes), node, comments=comments)


def _tables_and_map(form: BattleForm, node: Node, offered: OfferedTables | None) -> tuple[Tables, Map]:
    with node.collecting():
        tables = tables_of_game(node, offered)
        with node.collecting():
            return tables, read_map(follow(node["map"], FileKind.MAP), tables.terrain)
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
    check_rules_are_known(node["rules"], "rules", RULES_VERSION)
    for side in Side:
        # A side may be left blank, to be mustered, but not left out.
        if isinstance(node.value, dict) and side not in node.value:
            node.add_fault(f"The key '{side}' is missing.")


TOP_KEY = re.compile(r"[a-z_]+(?=:)", re.IGNORECASE)
GOES_ON = re.compile(r" {3,}+(?!-)")


def open_as_far_as_sound(path: Path, offered: OfferedTables | None = None) -> BattleFile:
    """With the orders before the first faulty line. Raises FileError if anything but the orders is at fault."""
    try:
        return open_battle(path, offered)
    except FileError as error:
        fault = error.faults[0]
        if fault.path != path or not fault.line:
            raise
        lines = read_text(path, up_to_damage=True).split("\n")
        keys = [(at, found[0].lower()) for at, line in enumerate(lines, start=1) if (found := TOP_KEY.match(line))]
        if not keys or keys[-1][1] != "orders" or keys[-1][0] >= fault.line:
            raise
        cut = min(fault.line, len(lines)) - 1
        # A long order takes several lines, and its first ones alone may read as another order.
        while cut > keys[-1][0] and GOES_ON.match(lines[cut]):
            cut -= 1
        try:
            sound = read_battle(document_of(path, "\n".join(lines[:cut]), FileKind.BATTLE), offered)
        except FileError:
            raise error from None
        return replace(sound, damage=fault)


_LONGEST_LINE = 71
"""Mail wraps longer ones."""


def save_text(record: Record) -> str:
    """A save holds the whole map and tables and every die, so it replays the same whatever is retuned."""
    return save_head(record.setup, record.notes, record.comments) + "".join(map(_order_line, record.steps))


def seedless_save_text(record: Record) -> str:
    """A seed would tell a player the dice to come."""
    return save_head(replace(record.setup, seed=None), record.notes, record.comments) + "".join(
        map(_order_line, record.steps)
    )


class GrowingSave:
    """`seedless_save_text`, again and again. Wording thousands of old orders anew would take time from the frames."""

    def __init__(self) -> None:
        self._head: tuple[Setup, object, str] | None = None
        self._worded: Sequence[PlayedOrder] = ()
        self._lines: list[str] = []

    def text(
        self, setup: Setup, steps: Sequence[PlayedOrder], notes: Sequence[Note], comments: Sequence[Comment] = ()
    ) -> str:
        if self._head is None or self._head[0] is not setup or self._head[1] != (notes, comments):
            self._head = setup, (notes, comments), save_head(replace(setup, seed=None), notes, comments)
        known = min(len(steps), len(self._worded))
        while known and steps[known - 1] is not self._worded[known - 1]:
            known -= 1
        self._lines[known:] = map(_order_line, steps[known:])
        self._worded = steps
        return self._head[2] + "".join(self._lines)


def save_head(setup: Setup, notes: Sequence[Note], comments: Sequence[Comment] = ()) -> str:
    return to_yaml(head_data(setup, notes) | comments_data(comments)) + "orders:\n"


def head_data(setup: Setup, notes: Sequence[Note]) -> Data:
    data = whole_setup_data(setup)
    for side in Side:
        earlier = {note.at: str(note.was) for note in notes if isinstance(note, SeatChanged) and note.side is side}
        data[side] |= without_empty(seat_until=Inline(earlier))
    return data | without_empty(taken_up=tuple(note.at for note in notes if isinstance(note, TakenUp)))


def whole_setup_data(setup: Setup) -> Data:
    seed = {} if setup.seed is None else {"seed": setup.seed}
    advice = {} if setup.advice else {"advice": False}
    match = without_empty(match=setup.match and match_data(setup.match))
    return (
        setup_data(setup)
        | seed
        | advice
        | match
        | {"tables": tables_data(setup.tables), "map": map_data(setup.board.map)}
    )


def order_line(order: object, margin: str = "") -> str:
    # An order is letters, digits and single spaces, so it needs no quoting and may be folded at any space.
    line = f"{margin}  - {order}"
    if len(line) > _LONGEST_LINE:
        line = textwrap.fill(
            line, _LONGEST_LINE, subsequent_indent=margin + "    ", break_long_words=False, break_on_hyphens=False
        )
    return line + "\n"


def _order_line(step: PlayedOrder) -> str:
    return order_line(step.order)


def setup_data(setup: Setup) -> Data:
    """All but the map, the tables, the seed and the terms of the match."""
    sides = {
        str(side): without_empty(
            name=player.side_name,
            person=player.person,
            points=player.points,
            seat=player.is_computer and str(player.seat),
            units=unit_entries(setup.units, side),
            identities={unit.id: unit.identity for unit in setup.units if unit.identity and unit.side is side},
        )
        for side, player in setup.players.items()
    }
    return without_empty(
        mythfire=FileKind.BATTLE.header,
        rules=setup.rules,
        title=setup.title,
        briefing=setup.briefing,
        replacements=setup.replacements,
        quiet_turns=setup.quiet_turns,
        last_turn=setup.last_turn,
        breaks_at=setup.breaks_at,
        first=setup.first and str(setup.first),
        first_roll=setup.first_roll,
        **sides,
        goals=list(map(goal_data, setup.goals)),
        arrivals=list(map(arrival_data, setup.arrivals)),
    )
