"""Reading tables: whole, or as changes to others."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from mythfire.battle.model.dice import FACES
from mythfire.battle.model.tables import Creature, Result, Size, Tables, Terrain, Trait, Weapon
from mythfire.common import limits
from mythfire.common.words import listed, plain_dashes, shortened, singular, suggestion
from mythfire.files.errors import FileError
from mythfire.files.formats.header import open_document
from mythfire.files.formats.references import follow, locate
from mythfire.files.formats.tables_writing import IMPASSABLE, REMOVED, among, changed_fields, creature_data
from mythfire.files.formats.versions import FileKind
from mythfire.files.pictures.reading import read_picture
from mythfire.files.storage.folders import STANDARD_TABLES, Folder
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.overlaying import as_value, laid_over
from mythfire.files.yaml.parsing import Blank
from mythfire.files.yaml.schema import (
    Author,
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
from mythfire.files.yaml.writing import Data
from mythfire.geometry.tiles import CLEAR


class Bounds(NamedTuple):
    low: float
    high: float
    step: float = 1


BOUNDS = {
    "cost": Bounds(0.5, 200, 0.5),
    "defense": Bounds(1, 99),
    **dict.fromkeys(("walk", "fly", "leads"), Bounds(0, 30)),
    "strength": Bounds(0.5, 99, 0.5),
    **dict.fromkeys(("count", "range"), Bounds(1, 20)),
    "beyond": Bounds(0, 99),
    "odds": Bounds(-20, 20),
    "going": Bounds(1, 30),
    "shift": Bounds(-5, 5),
}
"""`going` is a terrain's cost, and `shift` serves for its cover too."""

_SizeName = Annotated[Size, one_of(Size)]
_Speed = Annotated[int, number_in(*BOUNDS["walk"])]
_Heads = Annotated[int, number_in(*BOUNDS["count"])]
_Modifier = Annotated[int, number_in(*BOUNDS["shift"])]
_Odds = Annotated[int, number_in(*BOUNDS["odds"])]
_Results = Several[Annotated[Result, one_of(Result)]]
_NO_TABLES = Tables({}, {}, {})


def _range_pair(value: object) -> object:
    """`range: 2` is 1 to 2, and `range: 2-3` is 2 to 3."""
    if not isinstance(value, str):
        return value
    ends = re.split("(?<=[0-9 ])[-,]", plain_dashes(value), maxsplit=1)
    return ends if len(ends) == 2 else ["1", value]


def _attack_list(value: object) -> object:
    """A single attack needs no brackets around its braces."""
    return [value] if isinstance(value, dict) else value


def _says(value: object, word: str) -> bool:
    return isinstance(value, str) and value.strip().lower() == word


def _none_for(word: str) -> BeforeValidator:
    return BeforeValidator(lambda value: None if _says(value, word) else value)


class _WeaponForm(Form):
    strength: Annotated[float, number_in(*BOUNDS["strength"])]
    name: Name | None = None
    count: _Heads = 1
    range: Annotated[list[Annotated[int, number_in(*BOUNDS["range"])]], BeforeValidator(_range_pair)] = Field(
        default=[1, 1]
    )
    air: Flag = False
    spread: Flag = True
    from_air: Flag = True
    fire: Flag = False
    beyond: Annotated[int, number_in(*BOUNDS["beyond"])] = 0
    fear: Flag = False
    sizes: Several[_SizeName] = Field(default=list(Size))
    spares: Several[Name] = Field(default=[])
    most_on: dict[_SizeName, _Heads] = Field(default={})


class _CreatureForm(Form):
    cost: Annotated[float, number_in(*BOUNDS["cost"])]
    size: _SizeName
    defense: Annotated[int, number_in(*BOUNDS["defense"])]
    walk: _Speed = 0
    fly: _Speed = 0
    leads: _Speed = 0
    traits: Several[Annotated[Trait, one_of(Trait)]] = Field(default=[])
    carries: Several[Name] = Field(default=[])
    attacks: Annotated[list[_WeaponForm], BeforeValidator(_attack_list)] = Field(default=[], max_length=limits.ATTACKS)
    description: str = Field(default="", max_length=limits.DESCRIPTION)
    picture: str = ""


class _TerrainForm(Form):
    never_blank = ("cost",)
    cost: Annotated[Annotated[int, number_in(*BOUNDS["going"])] | None, _none_for(IMPASSABLE)] = None
    shift: _Modifier = 0
    cover: _Modifier = 0


class _TablesForm(Form):
    never_blank = ("extends",)
    mythfire: str = ""
    author: Author = ""
    extends: str = ""
    creatures: dict[Name, Nested] = Field(min_length=1, max_length=limits.CREATURES)
    combat: dict[_Odds, _Results]
    terrain: dict[Name, Nested] = Field(max_length=limits.TERRAINS)


class _ChangesForm(Form):
    """Of tables that extend others."""

    mythfire: str = ""
    author: Author = ""
    extends: str
    creatures: dict[Name, Nested] = Field(default={}, max_length=2 * limits.CREATURES)
    combat: dict[_Odds, Annotated[_Results | None, _none_for(REMOVED)]] = Field(default={})
    terrain: dict[Name, Nested] = Field(default={}, max_length=2 * limits.TERRAINS)


class Precedence(Enum):
    """The battles and campaigns that offered tables are for."""

    NEW_GAMES = auto()
    """Those that name no tables and have no orders."""
    UNNAMED = auto()
    ALL = auto()


class OfferedTables(NamedTuple):
    """Tables that come from outside a game's file."""

    name: str
    content: Tables | FileError
    precedence: Precedence

    @property
    def fault(self) -> str:
        return str(self.content) if isinstance(self.content, FileError) else ""

    @property
    def tables(self) -> Tables:
        """To show something by. The standard ones stand in for faulty ones."""
        return self.content if isinstance(self.content, Tables) else standard_tables()

    def applies_to(self, game: Node) -> bool:
        is_new = self.precedence is Precedence.UNNAMED or not game["orders"].value
        return self.precedence is Precedence.ALL or (is_new and isinstance(game["tables"].value, Blank))


def tables_of_game(game: Node, offered: OfferedTables | None) -> Tables:
    if offered and offered.applies_to(game):
        if isinstance(offered.content, FileError):
            raise FileError(offered.content.faults)
        return offered.content
    is_named = not isinstance(game["tables"].value, Blank)
    return read_tables(follow(game["tables"], FileKind.TABLES)) if is_named else standard_tables()


@cache
def standard_tables() -> Tables:
    return open_tables(STANDARD_TABLES)


def open_tables(path: Path | None) -> Tables:
    return read_tables(open_document(path, FileKind.TABLES)) if path else standard_tables()


def read_tables(node: Node, extended_by: tuple[Path, ...] = ()) -> Tables:
    """`extended_by` are the files that led here."""
    is_whole = isinstance(node["extends"].value, Blank)
    if is_whole and sum(bool(node[key].value) for key in ("creatures", "combat", "terrain")) == 1:
        node.add_fault("To give only what differs from the standard tables, add the line 'extends: standard'.")
    form = validated_in_part(_TablesForm, node) if is_whole else validated_in_part(_ChangesForm, node)
    base = _NO_TABLES if is_whole else _base(form.extends, node["extends"], extended_by)
    combat = {odds: tuple(row) for odds, row in sorted({**base.combat, **form.combat}.items()) if row is not None}
    if not node.faults or len(form.combat) == len(node["combat"].value):
        _check_combat(combat, len(form.combat), node["combat"])
    creatures = _creatures(form.creatures, base, node["creatures"])
    terrain = _terrain(form.terrain, base, node["terrain"])
    node.stop_if_faulty()
    return Tables(creatures, combat, terrain)


def _base(name: str, node: Node, extended_by: tuple[Path, ...]) -> Tables:
    # A shipped name comes first, so that a copy called `standard` changes no other house rules.
    if _says(name, "standard"):
        return standard_tables()
    path = Folder.TABLES.shipped().get(name.strip().lower()) or locate(node, name, FileKind.TABLES)
    chain = (*extended_by, Path(os.path.realpath(node.path)))
    if Path(os.path.realpath(path)) in chain:
        circle = ", which extends ".join(each.name for each in (*chain[1:], path))
        raise node.error(f"Tables cannot extend themselves, and {chain[0].name} extends {circle}.")
    if len(chain) >= limits.EXTENDS:
        raise node.error(f"More than the limit of {limits.EXTENDS} tables extend each other in a row.")
    return read_tables(open_document(path, FileKind.TABLES), chain)


def _names_left(given: Mapping[str, object], inherited: Mapping[str, object], what: str, node: Node) -> dict[str, None]:
    """The inherited first, without those that are removed."""
    names = dict.fromkeys([*inherited, *given])
    for name in given:
        if inherited and _says(given[name], REMOVED):
            del names[name]
            if name not in inherited:
                node[name].add_fault(f"There is no {what} '{name}' to remove.{suggestion(name, inherited)}")
        elif name in inherited and isinstance(given[name], str) and ":" not in str(given[name]):
            raise node[name].error(f"After '{name}', give the keys that differ between braces, or write '{REMOVED}'.")
    return names


def _creatures(given: Mapping[str, object], base: Tables, node: Node) -> dict[str, Creature]:
    kinds = _names_left(given, base.creatures, "creature", node)
    creatures = {kind: among(base.creatures[kind], kinds) for kind in kinds if kind in base.creatures}
    for kind in filter(given.__contains__, kinds):
        with node.collecting():
            if kind in creatures:
                creatures[kind] = _changed_creature(creatures[kind], node[kind], kinds)
            elif base.creatures and not all(key in node[kind].value for key in ("cost", "size", "defense")):
                hint = suggestion(kind, base.creatures)
                node[kind].add_fault(f"The {kind} is new, so it needs a 'cost', a 'size' and a 'defense'.{hint}")
            else:
                creatures[kind] = read_creature(kind, node[kind], kinds)
    if not 0 < len(kinds) <= limits.CREATURES:
        node.add_fault(f"Tables have from 1 to {limits.CREATURES} creatures.")
    if Tables(creatures, {}, {}).picture_bytes > limits.ALL_PICTURES_BYTES:
        node.add_fault(f"The pictures together are larger than the limit of {limits.ALL_PICTURES_BYTES // 2**20} MB.")
    return creatures


def _changed_creature(was: Creature, node: Node, kinds: Mapping[str, object]) -> Creature:
    merged = laid_over(node, creature_data(replace(was, picture=None)))
    if isinstance(merged.value, dict) and isinstance(node["attacks"].value, dict) and was.attacks:
        merged.value["attacks"] = as_value(_changed_attacks(was, node["attacks"]), node["attacks"].line)
    creature = read_creature(was.kind, merged, kinds)
    return replace(creature, picture=was.picture) if isinstance(node["picture"].value, Blank) else creature


def _changed_attacks(was: Creature, node: Node) -> list[Node | Data]:
    """The keys of a creature's only attack, or else of each attack under its name."""
    given = {key: node[key].value for key in node.value if isinstance(key, str)}
    inherited = {weapon.name: changed_fields(weapon) for weapon in was.attacks}
    if not given.keys() & (_WeaponForm.model_fields.keys() - inherited.keys()) and "" not in inherited:
        return [
            laid_over(node[name], inherited.get(name, {"name": name})) if name in given else inherited[name]
            for name in _names_left(given, inherited, "attack", node)
        ]
    if len(inherited) > 1:
        example = f"{{{was.attacks[0].name}: {{strength: 2}}}}"
        raise node.error(f"Say which of the {was.kind}'s attacks differs, {listed(inherited, 'or')}, as in {example}.")
    return [laid_over(node, *inherited.values())]


def _terrain(given: Mapping[str, object], base: Tables, node: Node) -> dict[str, Terrain]:
    names = _names_left(given, base.terrain, "terrain", node)
    terrain = {name: base.terrain[name] for name in names if name in base.terrain}
    for name in filter(given.__contains__, names):
        with node.collecting():
            if base.terrain and name not in terrain and "cost" not in node[name].value:
                hint = suggestion(name, base.terrain)
                node[name].add_fault(
                    f"The terrain '{name}' is new, so it needs a 'cost', or 'cost: {IMPASSABLE}'.{hint}"
                )
            entry = laid_over(node[name], changed_fields(terrain[name], "name")) if name in terrain else node[name]
            terrain[name] = Terrain(name, **dict(validated(_TerrainForm, entry)))
    if CLEAR not in names:
        node.add_fault(f"The terrain '{CLEAR}' is missing; every hex that a map does not name has it.")
    if len(names) > limits.TERRAINS:
        node.add_fault(f"Tables have up to {limits.TERRAINS} terrains.")
    return terrain


def known_name(word: str, known: Mapping[str, object], what: str, node: Node) -> str | None:
    """The creature or terrain that `word` means, also as a plural."""
    name = singular(plain_dashes(word), known)
    if name in known:
        return name
    node.add_fault(f"Unknown {what} '{shortened(word)}'.{suggestion(shortened(word), known)}")
    return None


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
        description=" ".join(form.description.split()),
        picture=read_picture(node["picture"]) if form.picture else None,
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


def _check_combat(columns: Mapping[int, tuple[Result, ...]], given: int, node: Node) -> None:
    if isinstance(node.value, dict) and len(node.value) > given:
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
