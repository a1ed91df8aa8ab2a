"""The army format."""

from typing import Annotated

from pydantic import Field

from mythfire.files import limits
from mythfire.files.document import Node
from mythfire.files.schema import Form, Points, Word, number_in, salvaged
from mythfire.files.tables_file import known_name
from mythfire.rules.army import Army, army_faults
from mythfire.rules.setup import DEFAULT_POINTS
from mythfire.rules.tables import Creature, Tables


class _ArmyForm(Form):
    mythfire: str
    name: str = ""
    points: Points = DEFAULT_POINTS
    units: dict[Word, Annotated[int, number_in(0, limits.UNITS_A_SIDE)]] = Field(default={})


def read_army(node: Node, tables: Tables) -> Army:
    form = salvaged(_ArmyForm, node)
    creatures: list[Creature] = []
    for word, count in form.units.items():
        kind = known_name(word, tables.creatures, "creature", node["units"][word])
        if kind and tables.creatures[kind] in creatures:
            node["units"][word].blame(f"The {kind} is listed twice.")
        creatures += [tables.creatures[kind]] * count if kind else []
    if len(creatures) > limits.UNITS_A_SIDE:
        node["units"].blame(f"The army has more than the limit of {limits.UNITS_A_SIDE} units.")
    node.stop_if_faulty()
    army = Army(form.name or node.path.stem, form.points, tuple(creatures))
    for refusal in army_faults(army):
        node["units"].blame(str(refusal))
    node.stop_if_faulty()
    return army
