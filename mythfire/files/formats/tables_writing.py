"""Writing tables: whole, or as changes to others."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any, TypeVar

from mythfire.battle.model.tables import Creature, Picture, Tables, Terrain, Weapon
from mythfire.files.formats.versions import FileKind
from mythfire.files.pictures.reading import NO_PICTURE, picture_data
from mythfire.files.yaml.writing import Data, Inline, without_empty

REMOVED = "removed"
"""In place of a creature, an attack, a column or a terrain that is inherited."""


IMPASSABLE = "impassable"


_Entry = TypeVar("_Entry", Creature, Weapon, Terrain)


def tables_data(tables: Tables) -> Data:
    """Whole, with the pictures inside, so that they need no other file."""
    return FileKind.TABLES.inner_header | {
        "creatures": {kind: creature_data(creature) for kind, creature in tables.creatures.items()},
        "combat": {column: _plain(results) for column, results in tables.combat.items()},
        "terrain": {name: changed_fields(terrain, "name") for name, terrain in tables.terrain.items()},
    }


def creature_data(creature: Creature) -> Data:
    data = changed_fields(creature, "kind")
    return dict(data) if creature.description or creature.picture else data


def changes_data(tables: Tables, base: Tables) -> Data:
    """What tables that extend `base` must say."""
    creatures = {
        kind: _changes(among(base.creatures[kind], tables.creatures), each)
        if kind in base.creatures
        else creature_data(each)
        for kind, each in tables.creatures.items()
    }
    combat = {odds: _plain(row) for odds, row in tables.combat.items() if row != base.combat.get(odds)}
    terrain = {
        name: _changes(base.terrain.get(name, Terrain(name, cost=0)), each) for name, each in tables.terrain.items()
    }
    return without_empty(
        creatures=without_empty(**creatures) | _removed(base.creatures, tables.creatures),
        combat=combat | _removed(base.combat, tables.combat),
        terrain=without_empty(**terrain) | _removed(base.terrain, tables.terrain),
    )


def among(creature: Creature, kinds: Mapping[str, object]) -> Creature:
    """It no longer carries or spares a creature that is gone."""
    attacks = tuple(replace(each, spares=tuple(filter(kinds.__contains__, each.spares))) for each in creature.attacks)
    return replace(creature, attacks=attacks, carries=tuple(filter(kinds.__contains__, creature.carries)))


def _removed(was: Mapping[Any, object], now: Mapping[Any, object]) -> Data:
    return {key: REMOVED for key in was if key not in now}


def _changes(was: _Entry, now: _Entry) -> Data:
    keys = [field.name for field in fields(now) if getattr(now, field.name) != getattr(was, field.name)]
    nothing = IMPASSABLE if isinstance(now, Terrain) else NO_PICTURE
    data = {key: nothing if getattr(now, key) is None else _plain(getattr(now, key)) for key in keys}
    if isinstance(was, Creature) and isinstance(now, Creature) and "attacks" in data:
        names = [each.name for each in now.attacks]
        if names == [each.name for each in was.attacks]:
            by_name = dict(zip(names, map(_changes, was.attacks, now.attacks), strict=True))
            data["attacks"] = by_name.get("") or Inline(without_empty(**by_name))
    return data if data.keys() & {"description", "picture"} else Inline(data)


def changed_fields(value: Creature | Weapon | Terrain, skip: str = "") -> Inline:
    """The fields are named as the file's keys."""
    return Inline(
        (field.name, _plain(held))
        for field in fields(value)
        if field.name != skip and (held := getattr(value, field.name)) != field.default and held != {}
    )


def _plain(value: object) -> object:
    match value:
        case Weapon():
            return changed_fields(value)
        case Picture():
            return picture_data(value)
        case frozenset():
            return _plain(tuple(sorted(value)))
        case tuple():
            return tuple(map(_plain, value))
        case dict():
            return Inline((str(key), held) for key, held in value.items())
        case str():
            return str(value)
    return value
