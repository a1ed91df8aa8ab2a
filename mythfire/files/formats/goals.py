"""A battle's `goals` and `arrivals`."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from mythfire.battle.model.goals import LEADER, Arrival, ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.setup import Setup
from mythfire.common import limits
from mythfire.common.words import listed, shortened, suggestion
from mythfire.files.formats.map import check_on_board
from mythfire.files.formats.match import SideName
from mythfire.files.formats.unit_list import UnitReader
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Flag, Form, HexName, Several, Word, number_in
from mythfire.files.yaml.writing import Data, without_empty
from mythfire.geometry.hexes import Hex, hex_name

Turn = Annotated[int, number_in(1, limits.TURNS)]


class GoalForm(Form):
    name: str = Field(max_length=limits.GOAL_NAME)
    side: SideName | None = Field(default=None, alias="for")
    hold: Several[HexName] = Field(default=[])
    slay: Several[Word] = Field(default=[], max_length=limits.UNITS_A_SIDE)
    exit: Several[HexName] = Field(default=[])
    units: Several[Word] = Field(default=[], max_length=limits.UNITS_A_SIDE)
    points: Annotated[float, number_in(0, limits.POINTS, 0.5)] = 0
    wins: Flag = False
    each_turn: Flag = False
    held_by: SideName | None = None


class ArrivalForm(Form):
    side: SideName
    turn: Turn
    units: Several[Word] = Field(min_length=1, max_length=limits.UNITS_A_SIDE)
    at: Several[HexName] = Field(default=[])
    identities: dict[Word, str] = Field(default={}, max_length=limits.UNITS_A_SIDE)


def read_arrivals(forms: Sequence[ArrivalForm], reader: UnitReader, node: Node) -> tuple[Arrival, ...]:
    """`reader` has read both sides' listed units."""
    arrivals = []
    counts = {form.side: len(reader.forces.of(form.side)) for form in forms}
    for at, form in enumerate(forms):
        entry = node[at]
        counts[form.side] += len(form.units)
        if counts[form.side] > limits.UNITS_A_SIDE:
            raise entry.error(f"With these, {form.side.label} has more than the limit of {limits.UNITS_A_SIDE} units.")
        check_on_board(form.at, reader.board.terrain, entry["at"])
        enlisted = (reader.enlist(word, form.side, entry["units"][nth]) for nth, word in enumerate(form.units))
        units = {unit.id: unit._replace(identity=form.identities.get(unit.id, "")) for unit in enlisted if unit}
        for stranger in form.identities.keys() - units.keys():
            entry["identities"][stranger].add_fault(f"No unit '{shortened(stranger)}' arrives with these.")
        arrivals.append(Arrival(form.side, form.turn, tuple(units.values()), _each_once(form.at)))
    return tuple(arrivals)


def read_goals(forms: Sequence[GoalForm], setup: Setup, node: Node) -> tuple[Goal, ...]:
    """`setup` has its units and arrivals."""
    return tuple(goal for at, form in enumerate(forms) if (goal := _goal(form, setup, node[at])))


def _goal(form: GoalForm, setup: Setup, node: Node) -> Goal | None:
    kinds = [key for key in ("hold", "slay", "exit") if getattr(form, key)]
    if len(kinds) != 1:
        found = f"This one has {listed(kinds)}." if kinds else "This one has none."
        node.add_fault(f"A goal needs one of 'hold', 'slay' and 'exit', with its hexes or units. {found}")
        return None
    for key, kind in (("each_turn", "hold"), ("held_by", "hold"), ("units", "exit")):
        if getattr(form, key) and kind not in kinds:
            node[key].add_fault(f"Only a goal with '{kind}' takes '{key}'.")
    _check_prize(form, node)
    name, side, points = " ".join(form.name.split()), form.side, 0 if form.wins else form.points
    hexes = _each_once(form.hold or form.exit)
    check_on_board(form.hold or form.exit, setup.board.terrain, node[kinds[0]])
    if form.hold:
        each_turn, held_by = form.each_turn, form.held_by
        return HoldGoal(
            name=name, side=side, points=points, wins=form.wins, hexes=hexes, each_turn=each_turn, held_by=held_by
        )
    if form.slay:
        return SlayGoal(name=name, side=side, points=points, wins=form.wins, units=_slain(form, setup, node["slay"]))
    units = _known_units(form.units, setup, node["units"])
    if side and (strangers := [each for each in units if setup.units_by_id[each].side is not side]):
        node["units"].add_fault(f"This exit is for {side.label}, so {listed(strangers)} could not use it.")
    return ExitGoal(name=name, side=side, points=points, wins=form.wins, hexes=hexes, units=units)


def _check_prize(form: GoalForm, node: Node) -> None:
    if form.exit and not form.units and (form.points or form.wins):
        key = "wins" if form.wins else "points"
        node[key].add_fault(f"An exit without 'units' scores the cost of each unit that leaves, and takes no '{key}'.")


def _slain(form: GoalForm, setup: Setup, node: Node) -> tuple[str, ...]:
    if LEADER not in form.slay:
        return _known_units(form.slay, setup, node)
    if not form.side or len(form.slay) > 1:
        node.add_fault(f"'{LEADER}' stands alone, in a goal that is 'for' one side. It means the other side's leader.")
    return (LEADER,)


def _known_units(ids: Sequence[str], setup: Setup, node: Node) -> tuple[str, ...]:
    known = setup.units_by_id
    for at, unit_id in enumerate(ids):
        if unit_id not in known:
            name = shortened(unit_id)
            node[at].add_fault(f"No unit '{name}' is listed or arrives.{suggestion(name, known)}")
    return tuple(unit_id for unit_id in dict.fromkeys(ids) if unit_id in known)


def _each_once(hexes: Sequence[Hex]) -> tuple[Hex, ...]:
    return tuple(dict.fromkeys(hexes))


def goal_data(goal: Goal) -> Data:
    data = {"name": goal.name} | without_empty(**{"for": goal.side and str(goal.side)})
    if isinstance(goal, HoldGoal):
        holder = goal.held_by and str(goal.held_by)
        data |= without_empty(hold=_names(goal.hexes), each_turn=goal.each_turn, held_by=holder)
    elif isinstance(goal, SlayGoal):
        data |= without_empty(slay=goal.units)
    else:
        data |= without_empty(exit=_names(goal.hexes), units=goal.units)
    return data | without_empty(points=goal.points, wins=goal.wins)


def arrival_data(arrival: Arrival) -> Data:
    return without_empty(
        side=str(arrival.side),
        turn=arrival.turn,
        units=tuple(unit.creature.kind for unit in arrival.units),
        at=_names(arrival.at),
        identities={unit.id: unit.identity for unit in arrival.units if unit.identity},
    )


def _names(hexes: Sequence[Hex]) -> tuple[str, ...]:
    return tuple(map(hex_name, hexes))
