"""A battle's units, as in `hero 0910`, `dragon 0810 flying` and `amazon on centaur1`, or only counted: `2 men`."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import BeforeValidator

from mythfire.battle.model.board import Board
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables, Trait
from mythfire.battle.model.units import Forces, Unit
from mythfire.battle.rules.stacking import why_not_carry, why_not_place
from mythfire.common.words import shortened, suggestion
from mythfire.files.formats.tables import known_name
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Several, Word
from mythfire.geometry.hexes import Hex, hex_name, parse_hex

_LAYERS = {"flying": True, "landed": False}
_COUNTED = re.compile(r"([1-9][0-9]{0,3}) *[x×]? +(.+)")


def _as_counted(value: object) -> object:
    """Reads `{man: 2}`, as an army lists its units."""
    return [f"{count} {kind}" for kind, count in value.items()] if isinstance(value, dict) else value


CountedKinds = Annotated[Several[Word], BeforeValidator(_as_counted)]


def count_and_kind(text: str, node: Node, hint: str = "") -> tuple[int, str]:
    """How many of which creature, from `ogre` or `2 men`. After a fault it is none."""
    if found := _COUNTED.fullmatch(text):
        return int(found[1]), found[2]
    if any(map(str.isdigit, text)):
        node.add_fault(f"'{shortened(text)}' should be like 'ogre' or '2 men'.{hint}")
        return 0, text
    return 1, text


class UnitReader:
    """Numbers and places the units of both sides, in the order read."""

    def __init__(self, board: Board, tables: Tables) -> None:
        self.board, self._tables = board, tables
        self._serials: Counter[str] = Counter()
        self.forces = Forces.on(board.grid, ())

    def enlist(self, word: str, side: Side, node: Node) -> Unit | None:
        """The next unit of that kind, as yet on no hex."""
        if not (kind := known_name(word, self._tables.creatures, "creature", node)):
            return None
        self._serials[kind] += 1
        creature = self._tables.creatures[kind]
        return Unit(f"{kind}{self._serials[kind]}", creature, side, Hex(0), creature.starts_in_air)

    def read(self, text: str, side: Side, node: Node) -> None:
        word, *words = text.lower().split() or [""]
        flying = _LAYERS[words.pop()] if words and words[-1] in _LAYERS else None
        if not (unit := self.enlist(word, side, node)):
            return
        fault: Refusal | str | None
        match words:
            case ["on", mount_id]:
                fault = self._seat(unit, mount_id, flying)
            case [name] if (place := parse_hex(name)) is not None:
                fault = self._stand(unit._replace(hex=place), flying)
            case _:
                fault = f"'{shortened(text)}' should be like 'hero 0910', 'dragon 0810 flying' or 'amazon on centaur1'."
        if fault:
            node.add_fault(str(fault))

    def identify(self, unit_id: str, identity: str, side: Side, node: Node) -> None:
        if (unit := self.forces.get(unit_id)) and unit.side is side:
            self.forces = self.forces.changed(unit._replace(identity=identity))
        else:
            name, known = shortened(unit_id), (unit.id for unit in self.forces.of(side))
            node.add_fault(f"{side.label} has no unit '{name}'.{suggestion(name, known)}")

    def _stand(self, unit: Unit, flying: bool | None) -> Refusal | None:
        unit = unit._replace(flying=unit.creature.starts_in_air if flying is None else flying)
        refusal = why_not_place(self.board, self.forces, unit)
        if not refusal:
            self.forces = self.forces.changed(unit)
        return refusal

    def _seat(self, unit: Unit, mount_id: str, flying: bool | None) -> Refusal | str | None:
        if mount_id not in self.forces:
            name = shortened(mount_id)
            return f"No unit '{name}' is listed before its rider.{suggestion(name, self.forces.by_id)}"
        mount = self.forces[mount_id]
        if mount.side is not unit.side:
            return Refusal("M6", f"The {unit.name} cannot ride an enemy, and {mount_id} is {mount.side.label}'s.")
        if flying and not mount.flying:
            return Refusal("M6", f"A rider is in its mount's layer, and {mount_id} is on the ground.")
        if flying is False and mount.flying and Trait.WAX_WINGS not in unit.creature.traits:
            return Refusal("M6", f"A rider is in its mount's layer, and {mount_id} is in the air.")
        refusal = why_not_carry(mount, unit.creature)
        if not refusal:
            self.forces = self.forces.seated(unit, mount)
        return refusal


def unit_entries(units: Iterable[Unit], side: Side) -> list[str]:
    return [f"{unit.creature.kind} {_whereabouts(unit)}" for unit in units if unit.side is side]


def _whereabouts(unit: Unit) -> str:
    if unit.mount:
        return f"on {unit.mount}"
    if unit.flying == unit.creature.starts_in_air:
        return hex_name(unit.hex)
    return f"{hex_name(unit.hex)} {'flying' if unit.flying else 'landed'}"
