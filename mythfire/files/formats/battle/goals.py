"""A battle's `goals` and `arrivals`."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator

from mythfire.battle.model.goals import LEADER, Arrival, ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.common import limits
from mythfire.common.words import listed, shortened, suggestion
from mythfire.files.formats.battle.match import SideName
from mythfire.files.formats.battle.unit_list import CountedKinds, UnitReader, count_and_kind
from mythfire.files.formats.map import check_on_board
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Flag, Form, HexName, Several, Word, number_in, word
from mythfire.files.yaml.writing import Data, without_empty
from mythfire.geometry.hexes import Hex, hex_name

Turn = Annotated[int, number_in(1, limits.TURNS)]

_HEXES_GO_APART = " An arrival's hexes go under 'at'."


def _unit_id(value: object) -> str:
    """Also as the window writes it: Ogre 1."""
    return re.sub(r" +(?=[0-9]+$)", "", word(value))


def _none_if(*words: str) -> BeforeValidator:
    return BeforeValidator(lambda value: None if isinstance(value, str) and word(value) in words else value)


_UnitId = Annotated[str, PlainValidator(_unit_id)]


class GoalForm(Form):
    name: str = Field(max_length=limits.GOAL_NAME)
    side: Annotated[SideName | None, _none_if("both", "either")] = Field(default=None, alias="for")
    hold: Several[HexName] = Field(default=[])
    slay: Several[_UnitId] = Field(default=[], max_length=limits.UNITS_A_SIDE)
    exit: Several[HexName] = Field(default=[])
    units: Several[_UnitId] = Field(default=[], max_length=limits.UNITS_A_SIDE)
    points: Annotated[float, number_in(0, limits.POINTS, 0.5)] = 0
    wins: Flag = False
    each_turn: Flag = False
    held_by: Annotated[SideName | None, _none_if("nobody", "none", "neither")] = None


class ArrivalForm(Form):
    side: SideName
    turn: Turn
    units: CountedKinds = Field(max_length=limits.UNITS_A_SIDE)
    at: Several[HexName] = Field(default=[])
    identities: dict[Word, str] = Field(default={}, max_length=limits.UNITS_A_SIDE)


def read_arrivals(forms: Sequence[ArrivalForm], reader: UnitReader, node: Node) -> tuple[Arrival, ...]:
    """`reader` has read both sides' listed units."""
    arrivals = []
    # Apart from the listed units, or an army that is bought later could make a save that does not open.
    counts = Counter[Side]()
    for at, form in enumerate(forms):
        entry = node[at]
        if not form.units:
            entry["units"].add_fault("An arrival needs at least one unit, as in 'units: [ogre, 2 men]'.")
        groups = [count_and_kind(text, entry["units"][nth], _HEXES_GO_APART) for nth, text in enumerate(form.units)]
        counts[form.side] += sum(count for count, _ in groups)
        if counts[form.side] > limits.UNITS_A_SIDE:
            raise entry.error(
                f"With these, {form.side.label}'s arrivals pass the limit of {limits.UNITS_A_SIDE} units."
            )
        check_on_board(form.at, reader.board.terrain, entry["at"])
        units = {
            unit.id: unit._replace(identity=form.identities.get(unit.id, ""))
            for nth, (count, kind) in enumerate(groups)
            for unit in takewhile(bool, (reader.enlist(kind, form.side, entry["units"][nth]) for _ in range(count)))
            if unit
        }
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
    if not form.name.strip():
        node["name"].add_fault("A goal needs a name.")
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
