"""The army format."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from mythfire.battle.model.setup import DEFAULT_POINTS
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import Army, army_faults
from mythfire.common import limits
from mythfire.common.words import number, shortened, singular, suggestion
from mythfire.files.formats.header import open_document
from mythfire.files.formats.tables import known_name
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage.folders import typed_name
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Form, Points, Word, number_in, validated, validated_in_part
from mythfire.files.yaml.writing import Inline, to_yaml, without_empty

Counts = dict[Word, Annotated[int, number_in(0, limits.UNITS_A_SIDE)]]


class _ArmyForm(Form):
    mythfire: str
    name: str = ""
    points: Points = DEFAULT_POINTS
    units: Counts = Field(default={})
    costs: dict[Word, Annotated[float, number_in(0.5, 200, 0.5)]] = Field(default={})


@dataclass(frozen=True)
class StoredArmy:
    """An army as its file has it, which may be from other tables than today's."""

    name: str
    points: int
    counts: Mapping[str, int]
    costs: Mapping[str, float]

    @classmethod
    def of(cls, army: Army) -> "StoredArmy":
        costs = {creature.kind: creature.cost for creature in army.creatures}
        return cls(army.name, army.points, counts_of(army.creatures), costs)

    def under(self, tables: Tables) -> Army:
        """Without the creatures that these tables lack."""
        found = ((tables.creatures.get(singular(word, tables.creatures)), count) for word, count in self.counts.items())
        creatures = tuple(creature for creature, count in found if creature for _ in range(count))
        return Army(self.name, self.points, creatures[: limits.UNITS_A_SIDE])

    def changes_under(self, tables: Tables) -> list[str]:
        changes = []
        kinds = Counter(singular(word, tables.creatures) for word in self.counts)
        for kind in tables.creatures:
            if kinds[kind] > 1:
                changes.append(f"The {tables.creatures[kind].name} is listed twice, and both numbers are counted.")
        if sum(self.counts.values()) > limits.UNITS_A_SIDE:
            changes.append(f"Units past the limit of {limits.UNITS_A_SIDE} are left out.")
        for word in self.counts:
            creature = tables.creatures.get(singular(word, tables.creatures))
            if creature is None:
                hint = "" if word in self.costs else suggestion(shortened(word), tables.creatures)
                changes.append(f"These tables have no '{shortened(word)}', so it is left out.{hint}")
            elif (was := self.costs.get(word, creature.cost)) != creature.cost:
                changes.append(f"The {creature.name} cost {number(was)}, and now costs {number(creature.cost)}.")
        return changes

    def text(self) -> str:
        data = {"mythfire": FileKind.ARMY.header, "name": self.name, "points": self.points}
        return to_yaml(data | without_empty(units=Inline(self.counts), costs=Inline(self.costs)))


def open_army(path: Path) -> StoredArmy:
    """Accepts an army that breaks a limit or names an unknown creature, so that it can be mended."""
    node = open_document(path, FileKind.ARMY)
    form = validated(_ArmyForm, node)
    node.stop_if_faulty()
    return StoredArmy(form.name or typed_name(path), form.points, form.units, form.costs)


def read_army(node: Node, tables: Tables) -> Army:
    """Accepts only an army that can be fielded as it is."""
    form = validated_in_part(_ArmyForm, node)
    army = Army(form.name or typed_name(node.path), form.points, counted_creatures(form.units, tables, node["units"]))
    node.stop_if_faulty()
    for refusal in army_faults(army):
        node["units"].add_fault(str(refusal))
    node.stop_if_faulty()
    return army


def counted_creatures(counts: Mapping[str, int], tables: Tables, node: Node) -> tuple[Creature, ...]:
    creatures: list[Creature] = []
    for word, count in counts.items():
        kind = known_name(word, tables.creatures, "creature", node[word])
        if kind and tables.creatures[kind] in creatures:
            node[word].add_fault(f"The {kind} is listed twice.")
        creatures += [tables.creatures[kind]] * count if kind else []
    if len(creatures) > limits.UNITS_A_SIDE:
        node.add_fault(f"The army has more than the limit of {limits.UNITS_A_SIDE} units.")
    return tuple(creatures)


def counts_of(creatures: Iterable[Creature]) -> Inline:
    return Inline(Counter(creature.kind for creature in creatures))
