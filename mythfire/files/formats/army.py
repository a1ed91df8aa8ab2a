"""The army format."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from mythfire.battle.model.setup import DEFAULT_POINTS
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import Army, army_faults, cost_of
from mythfire.battle.text.creature_changes import creature_changes
from mythfire.common import limits
from mythfire.common.words import counted, number, shortened, singular, suggestion
from mythfire.files.formats.header import author_of, open_document
from mythfire.files.formats.tables import (
    creature_data,
    known_name,
    open_tables,
    read_creature,
    standard_tables,
    tables_data,
    tables_of_game,
)
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage.folders import TABLES_OF_0_1, typed_name
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Author, Form, Name, Nested, Points, Word, number_in, validated, validated_in_part
from mythfire.files.yaml.writing import Data, Inline, to_yaml, without_empty

Counts = dict[Word, Annotated[int, number_in(0, limits.UNITS_A_SIDE)]]


class _ArmyForm(Form):
    mythfire: str
    name: str = ""
    author: Author = ""
    tables: Nested = None
    points: Points = DEFAULT_POINTS
    units: Counts = Field(default={})
    costs: dict[Word, Annotated[float, number_in(0.5, 200, 0.5)]] = Field(default={})
    bought_as: dict[Name, Nested] = Field(default={}, max_length=limits.UNITS_A_SIDE)


@dataclass(frozen=True)
class ArmyChanges:
    """How an army differs under today's tables from what its file meant. False if in no way."""

    headline: str = ""
    total: str = ""
    """A sentence, if its cost has changed."""
    creatures: Mapping[Creature, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    """Sentences on what could not be read as it was written."""

    def __bool__(self) -> bool:
        return bool(self.creatures or self.notes)

    @property
    def summary(self) -> list[str]:
        return [*filter(None, [self.total]), *self.notes]

    @property
    def details(self) -> list[str]:
        return [f"{creature.name}: {words}." for creature, words in self.creatures.items()]


@dataclass(frozen=True)
class StoredArmy:
    """An army as its file has it, which may be from other tables than today's."""

    name: str
    points: int
    counts: Mapping[str, int]
    costs: Mapping[str, float] = field(default_factory=dict)
    """All that version 0.1 recorded of the creatures."""
    bought_as: Mapping[str, Creature] = field(default_factory=dict)
    author: str = ""
    tables: Tables | None = None
    """The house rules that came with it."""

    @classmethod
    def of(cls, army: Army) -> "StoredArmy":
        bought_as = {creature.kind: creature for creature in army.creatures}
        return cls(army.name, army.points, counts_of(army.creatures), bought_as=bought_as)

    def under(self, tables: Tables) -> Army:
        """Without the creatures that these tables lack."""
        found = ((tables.creatures.get(singular(word, tables.creatures)), count) for word, count in self.counts.items())
        creatures = tuple(creature for creature, count in found if creature for _ in range(count))
        return Army(self.name, self.points, creatures[: limits.UNITS_A_SIDE])

    def changes_under(self, tables: Tables) -> ArmyChanges:
        now = self.under(tables).creatures
        is_recorded = bool(self.bought_as or self.costs)
        was = self._as_recorded(tables) if is_recorded else self._as_written_for_0_1(tables)
        creatures = {
            each: words for each in dict.fromkeys(now) if (words := creature_changes(was.get(each.kind, each), each))
        }
        was_cost, cost = self._cost_as(was, tables), cost_of(now)
        total = f"The file's units cost {counted(was_cost, 'point')} then, and {number(cost)} now."
        if is_recorded:
            headline = "Changed since it was saved"
        else:
            headline = "Changed since version 0.1" if creatures else "Not quite as it is written"
        return ArmyChanges(headline, total if was_cost != cost else "", creatures, tuple(self._notes(tables)))

    def text(self) -> str:
        return to_yaml({"mythfire": FileKind.ARMY.header} | self.data())

    def data(self) -> Data:
        data = {"name": self.name} | without_empty(author=self.author) | {"points": self.points}
        bought_as = {kind: creature_data(creature.without_looks()) for kind, creature in self.bought_as.items()}
        data |= without_empty(units=Inline(self.counts), costs=Inline(self.costs), bought_as=bought_as)
        return data | without_empty(tables=self.tables and tables_data(self.tables))

    def _as_recorded(self, tables: Tables) -> Mapping[str, Creature]:
        """Costs alone tell the other numbers only if they are all those of 0.1, and no house tables are in use."""
        if self.costs and tables == standard_tables():
            old = _tables_of_0_1().creatures
            if all(kind in old and old[kind].cost == cost for kind, cost in self.costs.items()):
                return {kind: old[kind] for kind in self.costs} | dict(self.bought_as)
        kinds = {singular(word, tables.creatures): cost for word, cost in self.costs.items()}
        repriced = {kind: replace(each, cost=kinds[kind]) for kind, each in tables.creatures.items() if kind in kinds}
        return repriced | dict(self.bought_as)

    def _as_written_for_0_1(self, tables: Tables) -> Mapping[str, Creature]:
        """A file that records nothing may be of any age. It is taken for old only if it fitted its points better."""
        cost = cost_of(self.under(tables).creatures)
        if 0 <= self.points - cost < 1 or tables != standard_tables():
            return {}
        old = _tables_of_0_1()
        was = cost_of(self.under(old).creatures)
        return old.creatures if was == self.points or was < self.points < cost else {}

    def _cost_as(self, was: Mapping[str, Creature], tables: Tables) -> float:
        """With the creatures that these tables lack, where the file tells their cost."""
        costs = {kind: each.cost for kind, each in {**tables.creatures, **was}.items()}
        costs = dict(self.costs) | costs
        return sum(count * costs.get(singular(word, costs), 0) for word, count in self.counts.items())

    def _notes(self, tables: Tables) -> Iterator[str]:
        kinds = Counter(singular(word, tables.creatures) for word in self.counts)
        for kind, creature in tables.creatures.items():
            if kinds[kind] > 1:
                yield f"The {creature.name} is listed twice, and both numbers are counted."
        if sum(self.counts.values()) > limits.UNITS_A_SIDE:
            yield f"Units past the limit of {limits.UNITS_A_SIDE} are left out."
        for word in self.counts:
            if singular(word, tables.creatures) not in tables.creatures:
                was_known = word in self.costs or word in self.bought_as
                hint = "" if was_known else suggestion(shortened(word), tables.creatures)
                yield f"These tables have no '{shortened(word)}', so it is left out.{hint}"
        if self.tables and self.under(self.tables).creatures != self.under(tables).creatures:
            yield "It came with house rules. To field it as it is, choose those tables for the battle."


@cache
def _tables_of_0_1() -> Tables:
    return open_tables(TABLES_OF_0_1)


def open_army(path: Path) -> StoredArmy:
    """Accepts an army that breaks a limit or names an unknown creature, so that it can be mended."""
    node = open_document(path, FileKind.ARMY)
    form = validated(_ArmyForm, node)
    bought_as = _bought_as(form, node)
    node.stop_if_faulty()
    tables = None if form.tables is None else tables_of_game(node, None)
    name = form.name or typed_name(path)
    return StoredArmy(name, form.points, form.units, form.costs, bought_as, author_of(node), tables)


def _bought_as(form: _ArmyForm, node: Node) -> dict[str, Creature]:
    creatures = {}
    for kind in form.bought_as:
        with node.collecting():
            creatures[kind] = read_creature(kind, node["bought_as"][kind])
    return creatures


def read_army(node: Node, tables: Tables) -> Army:
    """Accepts only an army that can be fielded as it is."""
    form = validated_in_part(_ArmyForm, node)
    army = Army(form.name or typed_name(node.path), form.points, counted_creatures(form.units, tables, node["units"]))
    _bought_as(form, node)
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
