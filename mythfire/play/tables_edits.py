"""Edits of house rules. Each keeps the tables sound, so that they can always be shown, played and saved."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from mythfire.battle.model.tables import Creature, Result, Size, Tables, Terrain, Weapon
from mythfire.common import limits
from mythfire.files.formats.tables import among, standard_tables
from mythfire.files.yaml.schema import is_name

_Value = TypeVar("_Value")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def name_from(typed: str) -> str:
    return "-".join(typed.lower().split())


def why_not_name(typed: str, taken: Collection[str]) -> str:
    if not is_name(name_from(typed)):
        return "A name has up to 30 letters, with spaces or hyphens between its words."
    return "That name is taken." if name_from(typed) in taken else ""


def plain_creature(kind: str) -> Creature:
    return Creature(kind, cost=2, size=Size.MEDIUM, defense=2, attacks=(Weapon(2),), walk=4)


def standard_creature(tables: Tables, kind: str) -> Creature | None:
    """As it would be among these creatures if nobody had changed it."""
    creature = standard_tables().creatures.get(kind)
    return creature and among(creature, {**tables.creatures, kind: creature})


def with_creature(tables: Tables, creature: Creature) -> Tables:
    creatures = {**tables.creatures, creature.kind: creature}
    return replace(tables, creatures=_standard_first(creatures, standard_tables().creatures))


def why_not_keep(tables: Tables) -> str:
    """For what a single control cannot foresee."""
    if any(not each.walk and not each.fly for each in tables.creatures.values()):
        return "A creature needs a speed, on the ground or in the air."
    if not 0 < len(tables.creatures) <= limits.CREATURES or len(tables.terrain) > limits.TERRAINS:
        return f"Tables have from 1 to {limits.CREATURES} creatures, and up to {limits.TERRAINS} terrains."
    if tables.picture_bytes > limits.ALL_PICTURES_BYTES:
        return f"The pictures together would pass the limit of {limits.ALL_PICTURES_BYTES // 2**20} MB."
    return ""


def without_creature(tables: Tables, kind: str) -> Tables:
    left = {name: each for name, each in tables.creatures.items() if name != kind}
    return replace(tables, creatures={name: among(each, left) for name, each in left.items()})


def restored(tables: Tables, kind: str) -> Tables:
    """A standard creature that was removed. Its mounts carry it again, unless their riders have been changed."""
    before, tables = tables, with_creature(tables, standard_tables().creatures[kind])
    for name, creature in tables.creatures.items():
        was, now = standard_creature(before, name), standard_creature(tables, name)
        if was and now:
            keys = [
                key for key in ("carries", "attacks") if name == kind or getattr(creature, key) == getattr(was, key)
            ]
            tables = with_creature(tables, replace(creature, **{key: getattr(now, key) for key in keys}))
    return tables


def renamed(tables: Tables, kind: str, new: str) -> Tables:
    def names(kinds: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new if each == kind else each for each in kinds)

    def follows(creature: Creature) -> Creature:
        attacks = tuple(replace(weapon, spares=names(weapon.spares)) for weapon in creature.attacks)
        return replace(creature, kind=names((creature.kind,))[0], carries=names(creature.carries), attacks=attacks)

    return replace(tables, creatures={each.kind: each for each in map(follows, tables.creatures.values())})


def with_attack_changed(creature: Creature, at: int, **changes: Any) -> Creature:
    """The end of the range that was moved pushes the other."""
    was = creature.attacks[at]
    weapon = replace(was, **changes)
    near, far = weapon.range
    reach = (min(near, far), far) if far != was.range[1] else (near, max(near, far))
    weapon = replace(weapon, range=reach, beyond=weapon.beyond * weapon.fire)
    return replace(creature, attacks=(*creature.attacks[:at], weapon, *creature.attacks[at + 1 :]))


def with_another_attack(creature: Creature) -> Creature:
    """Several need a name each."""
    attacks = (*creature.attacks, Weapon(1))
    free = (name for name in _ORDINALS if all(weapon.name != name for weapon in attacks))
    named = tuple(weapon if weapon.name else replace(weapon, name=next(free)) for weapon in attacks)
    return replace(creature, attacks=named if creature.attacks else attacks)


def without_attack(creature: Creature, at: int) -> Creature:
    attacks = (*creature.attacks[:at], *creature.attacks[at + 1 :])
    if len(attacks) == 1 and attacks[0].name in _ORDINALS:
        attacks = (replace(attacks[0], name=""),)
    return replace(creature, attacks=attacks)


def with_result(tables: Tables, odds: int, face: int, result: Result) -> Tables:
    column = tables.combat[odds]
    return with_column(tables, odds, (*column[: face - 1], result, *column[face:]))


def with_column(tables: Tables, odds: int, results: tuple[Result, ...] | None) -> Tables:
    """None removes it."""
    return replace(tables, combat={at: each for at, each in sorted({**tables.combat, odds: results}.items()) if each})


def with_terrain(tables: Tables, terrain: Terrain) -> Tables:
    return replace(tables, terrain={**tables.terrain, terrain.name: terrain})


def without_terrain(tables: Tables, name: str) -> Tables:
    return replace(tables, terrain={other: each for other, each in tables.terrain.items() if other != name})


def _standard_first(entries: Mapping[str, _Value], standard: Collection[str]) -> dict[str, _Value]:
    """As they will be once they are saved and read."""
    return {name: entries[name] for name in (*standard, *entries) if name in entries}
