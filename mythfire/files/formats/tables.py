"""The tables format."""

import re
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from mythfire.battle.model.dice import FACES
from mythfire.battle.model.tables import Creature, Result, Size, Tables, Terrain, Trait, Weapon
from mythfire.common.words import plain_dashes, shortened, singular, suggestion
from mythfire.files.formats.header import open_document
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage.folders import STANDARD_TABLES
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import (
    Flag,
    Form,
    Name,
    Nested,
    Several,
    number_in,
    one_of,
    validated,
    validated_in_part,
)
from mythfire.files.yaml.writing import Data, Inline
from mythfire.geometry.tiles import CLEAR

_SizeName = Annotated[Size, one_of(Size)]
_Speed = Annotated[int, number_in(0, 30)]
_Heads = Annotated[int, number_in(1, 20)]
_Modifier = Annotated[int, number_in(-5, 5)]


def _range_pair(value: object) -> object:
    """`range: 2` is 1 to 2, and `range: 2-3` is 2 to 3."""
    if not isinstance(value, str):
        return value
    ends = re.split("(?<=[0-9 ])[-,]", plain_dashes(value), maxsplit=1)
    return ends if len(ends) == 2 else ["1", value]


def _attack_list(value: object) -> object:
    """A single attack needs no brackets around its braces."""
    return [value] if isinstance(value, dict) else value


class _WeaponForm(Form):
    strength: Annotated[float, number_in(0.5, 99, 0.5)]
    name: Name | None = None
    count: _Heads = 1
    range: Annotated[list[Annotated[int, number_in(1, 20)]], BeforeValidator(_range_pair)] = Field(default=[1, 1])
    air: Flag = False
    spread: Flag = True
    from_air: Flag = True
    fire: Flag = False
    beyond: Annotated[int, number_in(0, 99)] = 0
    fear: Flag = False
    sizes: Several[_SizeName] = Field(default=list(Size))
    spares: Several[Name] = Field(default=[])
    most_on: dict[_SizeName, _Heads] = Field(default={})


class _CreatureForm(Form):
    cost: Annotated[float, number_in(0.5, 200, 0.5)]
    size: _SizeName
    defense: Annotated[int, number_in(1, 99)]
    walk: _Speed = 0
    fly: _Speed = 0
    leads: _Speed = 0
    traits: Several[Annotated[Trait, one_of(Trait)]] = Field(default=[])
    carries: Several[Name] = Field(default=[])
    attacks: Annotated[list[_WeaponForm], BeforeValidator(_attack_list)] = Field(default=[], max_length=6)


class _TerrainForm(Form):
    never_blank = ("cost",)
    cost: Annotated[int, number_in(1, 30)] | None = None
    shift: _Modifier = 0
    cover: _Modifier = 0


class _TablesForm(Form):
    mythfire: str = ""
    creatures: dict[Name, Nested] = Field(min_length=1, max_length=200)
    combat: dict[Annotated[int, number_in(-20, 20)], Several[Annotated[Result, one_of(Result)]]]
    terrain: dict[Name, Nested] = Field(max_length=50)


@cache
def standard_tables() -> Tables:
    return open_tables(STANDARD_TABLES)


def open_tables(path: Path | None) -> Tables:
    return read_tables(open_document(path, FileKind.TABLES)) if path else standard_tables()


def read_tables(node: Node) -> Tables:
    form = validated_in_part(_TablesForm, node)
    if not node.faults or len(form.combat) == len(node["combat"].value):
        _check_combat(form.combat, node["combat"])
    creatures, terrain = {}, {}
    for kind in form.creatures:
        with node.collecting():
            creatures[kind] = read_creature(kind, node["creatures"][kind], form.creatures)
    for name in form.terrain:
        with node.collecting():
            terrain[name] = Terrain(name, **dict(validated(_TerrainForm, node["terrain"][name])))
    if CLEAR not in form.terrain:
        node["terrain"].add_fault(f"The terrain '{CLEAR}' is missing; every hex that a map does not name has it.")
    node.stop_if_faulty()
    return Tables(creatures, {column: tuple(results) for column, results in sorted(form.combat.items())}, terrain)


def known_name(word: str, known: Mapping[str, object], what: str, node: Node) -> str | None:
    """The creature or terrain that `word` means, also as a plural."""
    name = singular(plain_dashes(word), known)
    if name in known:
        return name
    node.add_fault(f"Unknown {what} '{shortened(word)}'.{suggestion(shortened(word), known)}")
    return None


def tables_data(tables: Tables) -> Data:
    return FileKind.TABLES.inner_header | {
        "creatures": {kind: creature_data(creature) for kind, creature in tables.creatures.items()},
        "combat": {column: _plain(results) for column, results in tables.combat.items()},
        "terrain": {name: _changed_fields(terrain, "name") for name, terrain in tables.terrain.items()},
    }


def creature_data(creature: Creature) -> Inline:
    return _changed_fields(creature, "kind")


def read_creature(kind: str, node: Node, kinds: Mapping[str, object] | None = None) -> Creature:
    """Without the `kinds` of its tables, it may carry and spare any."""
    form = validated(_CreatureForm, node)
    if not form.walk and not form.fly:
        node.add_fault(f"The {kind} needs a speed: 'walk', 'fly' or both.")
    names = {weapon.name for weapon in form.attacks if weapon.name}
    if len(form.attacks) > 1 and len(names) < len(form.attacks):
        node["attacks"].add_fault(f"Each of the {kind}'s attacks needs a 'name' of its own.")
    return Creature(
        kind=kind,
        cost=form.cost,
        size=form.size,
        defense=form.defense,
        attacks=tuple(_weapon(weapon, kinds, node["attacks"][at]) for at, weapon in enumerate(form.attacks)),
        walk=form.walk,
        fly=form.fly,
        leads=form.leads,
        traits=frozenset(form.traits),
        carries=_kinds(form.carries, kinds, node["carries"]),
    )


def _weapon(form: _WeaponForm, kinds: Mapping[str, object] | None, node: Node) -> Weapon:
    if len(form.range) != 2 or form.range[0] > form.range[1]:
        node["range"].add_fault("'range' should be the nearest and the farthest distance, such as [1, 2].")
    if form.beyond and not form.fire:
        node["beyond"].add_fault("Only an attack with 'fire: true' reaches 'beyond'.")
    converted: Data = {
        "name": form.name or "",
        "range": tuple(form.range),
        "sizes": tuple(form.sizes),
        "spares": _kinds(form.spares, kinds, node["spares"]),
    }
    return Weapon(**dict(form) | converted)


def _kinds(words: list[str], kinds: Mapping[str, object] | None, node: Node) -> tuple[str, ...]:
    if kinds is None:
        return tuple(words)
    return tuple(known_name(word, kinds, "creature", node[at]) or word for at, word in enumerate(words))


def _check_combat(columns: Mapping[int, list[Result]], node: Node) -> None:
    if isinstance(node.value, dict) and len(node.value) > len(columns):
        node.add_fault("A column of the combat table is given twice.")
    for column, results in columns.items():
        if column == 0:
            node["0"].add_fault("There is no column 0: the ladder goes from -1 to +1.")
        elif len(results) != len(FACES):
            key = f"+{column}" if f"+{column}" in node.value else str(column)
            node[key].add_fault(f"Column {column} has {len(results)} results, and needs one for each of 6 faces.")
    for column in range(min([-1, *columns]), max([1, *columns]) + 1):
        if column and column not in columns:
            node.add_fault(f"Column {column} is missing from the combat table.")


def _changed_fields(value: Creature | Weapon | Terrain, skip: str = "") -> Inline:
    """The fields are named as the file's keys."""
    return Inline(
        (field.name, _plain(held))
        for field in fields(value)
        if field.name != skip and (held := getattr(value, field.name)) != field.default and held != {}
    )


def _plain(value: object) -> object:
    match value:
        case Weapon():
            return _changed_fields(value)
        case frozenset():
            return _plain(tuple(sorted(value)))
        case tuple():
            return tuple(map(_plain, value))
        case dict():
            return Inline((str(key), held) for key, held in value.items())
        case str():
            return str(value)
    return value
