"""Edits of the units. A scenario may place them anywhere they could legally be (A3)."""

from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Forces, Unit
from mythfire.battle.rules.stacking import why_not_place, with_unit
from mythfire.common import limits
from mythfire.geometry.hexes import Hex
from mythfire.mapgen.editing.draft import Draft, Edit, EditResult, lost, renumbered

_NEWCOMER = "new"
"""No numbered unit has this id."""


def recruit(creature: Creature, side: Side, place: Hex, *, flying: bool) -> Unit:
    return Unit(_NEWCOMER, creature, side, place, flying)


def why_no_room(draft: Draft, side: Side, more: int = 1) -> str:
    """Those that are to come count too."""
    has = sum(unit.side is side for unit in (*draft.units, *draft.units_to_come))
    return f"A side has at most {limits.UNITS_A_SIDE} units." if has + more > limits.UNITS_A_SIDE else ""


def add(draft: Draft, unit: Unit) -> EditResult:
    return why_no_room(draft, unit.side) or _edit(draft, with_unit(draft.board, draft.forces, unit))


def move(draft: Draft, unit: Unit, place: Hex) -> EditResult:
    """A mount brings its rider along, and a rider gets down."""
    if place == unit.hex:
        return Edit(draft)
    if unit.mount:
        unit_afoot = unit._replace(hex=place, flying=False, mount=None)
        return _edit(draft, with_unit(draft.board, draft.forces.without(unit), unit_afoot))
    if unit.rider:
        return _carry(draft, unit, place, flying=unit.flying)
    return _edit(draft, with_unit(draft.board, draft.forces.without(unit), unit._replace(hex=place)))


def change_layer(draft: Draft, unit: Unit) -> EditResult:
    """Of a rider, its mount's."""
    unit = draft.forces[unit.mount or unit.id]
    return _carry(draft, unit, unit.hex, flying=not unit.flying)


def remove(draft: Draft, unit: Unit) -> Edit:
    edit = renumbered(draft, draft.forces.without(unit))
    return Edit(edit.draft, lost(bool(unit.rider), "rider") + edit.lost)


def _carry(draft: Draft, unit: Unit, place: Hex, *, flying: bool) -> EditResult:
    refusal = why_not_place(draft.board, draft.forces, unit._replace(hex=place, flying=flying))
    return _edit(draft, refusal or draft.forces.carried(unit, place, flying))


def _edit(draft: Draft, forces: Forces | Refusal) -> EditResult:
    return forces if isinstance(forces, Refusal) else renumbered(draft, forces)
