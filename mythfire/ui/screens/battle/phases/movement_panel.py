"""The right panel in the movement phase: the roster, and what the selected unit can do."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.orders import Rally
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import leadership
from mythfire.battle.rules.movement import speed_of
from mythfire.battle.rules.prayer import why_not_pray
from mythfire.battle.rules.stacking import mounts_for
from mythfire.common.words import counted, exact_percent
from mythfire.geometry.hexes import hex_name
from mythfire.play.assist.group_move import MoveMode
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card, choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Press
from mythfire.ui.kit.labels import addressed, heading, prose
from mythfire.ui.kit.layout import Column, cut_right, inset, split
from mythfire.ui.kit.scrolling import keep_in_view, scrolled
from mythfire.ui.parts.odds import draw_last_attack
from mythfire.ui.parts.unit_card import unit_row
from mythfire.ui.screens.battle.phases.group_selection import GroupSelection
from mythfire.ui.screens.battle.phases.move_notes import standing_note
from mythfire.ui.screens.battle.phases.movement_selection import MovementSelection
from mythfire.ui.screens.battle.phases.passage_panel import PassagePanel
from mythfire.ui.screens.battle.phases.phase_view import Intent, PhaseView
from mythfire.ui.screens.battle.phases.unit_selection import UnitSelection

_RALLY_FACES = f"{min(leadership.RALLY_FACES)}–{max(leadership.RALLY_FACES)}"
_MOST_MOUNT_BUTTONS = 2
_MODES = {
    MoveMode.MARCH: "They keep their formation and their leaders, at the pace of the slowest.",
    MoveMode.RUN: "Each goes as fast as it can while it stays in command.",
    MoveMode.CHARGE: "They heed neither zones nor command, and close round an enemy that you click.",
}


class MovementPanel:
    def __init__(self, selection: MovementSelection, view: PhaseView) -> None:
        self._selection, self._view, self._position = selection, view, selection.position

    def draw(self, ui: Canvas, column: Column) -> None:
        selection, passage = self._selection, PassagePanel(self._selection, self._view)
        self._draw_picking(ui, column.take_bottom(theme.BUTTON))
        passage.draw_buttons(ui, column)
        if selection.in_hand:
            self._draw_holding(ui, column.take_bottom(theme.BUTTON))
        if selection.single:
            self._draw_actions(ui, column, selection.single)
            self._draw_standing(ui, column, selection.single.unit)
        if selection.group:
            self._draw_modes(ui, column.take_bottom(theme.BUTTON), selection.group)
        addressed(ui, column, self._view.player, ", move your army")
        ui.paragraph(self._advice(), column.take(56, 4), theme.NOTE)
        moved = [unit for unit in selection.own if selection.is_finished(unit)]
        content = [unit for unit in selection.own if unit not in moved and (unit.mount or selection.is_holding(unit))]
        to_move = [unit for unit in selection.own if unit not in moved and unit not in content]
        with scrolled(ui, "Roster", column.rest) as rows:
            draw_last_attack(ui, rows, self._view.context.last_rolls)
            passage.draw_rows(ui, rows)
            for section, units in (("Still to move", to_move), ("Riding or holding", content)):
                if units:
                    heading(ui, rows, f"{section} · {len(units)}")
                    for unit in units:
                        self._draw_row(ui, rows.take(46, 5), unit)
                    rows.skip(6)
            if moved:
                heading(ui, rows, f"Moved · {len(moved)}")
            for unit in moved:
                name, where = (
                    (self._view.names.of(unit), theme.BODY.colored(palette.MUTED)),
                    (hex_name(unit.hex), theme.NOTE),
                )
                unit_row(ui, rows.take(36, 2), unit, name, ("", theme.NOTE), where, spent=True)

    def _advice(self) -> str:
        selection, single = self._selection, self._selection.single
        if group := selection.group:
            return f"{len(group.members)} units are in hand. Click any hex, near or far. {_MODES[group.mode]}"
        if arrival := selection.arrivals.unit:
            return f"The {arrival.name} arrives. Click a lit hex to put it there, or move others first."
        if single is None and selection.arrivals.due and not selection.waiting:
            return "Units are waiting to enter. Pick one from the list, or bring them all on."
        if (single.unit in selection.on_exits and not single.reach) if single else selection.just_on_exits:
            return (
                "A unit on an exit may leave the board, even if it has moved. It is then safe, and does not come back."
            )
        if single is None and not selection.waiting:
            return "Nobody is waiting for an order. Until you end the phase, Undo (Z) takes the last move back."
        if single is None:
            return (
                "Click a unit to see where it can go, or drag it there. Hold Shift to click several, or to drag a box "
                "round them. Point at an enemy to see its threat."
            )
        unit = single.unit
        if refusal := single.why_not_layer(single.flying):
            return refusal.reason
        if not single.reach:
            return f"The {unit.name} has nowhere to {'fly' if single.flying else 'walk'}."
        action = "dismount" if unit.mount else "fly" if single.flying else "land and walk" if unit.flying else "move"
        other = (
            ""
            if single.why_not_layer(not single.flying)
            else f" F lets it {'walk' if single.flying else 'fly'} instead."
        )
        return (
            f"Click a lit hex, and the {unit.name} will {action} there. A farther hex sends it as far as it can.{other}"
        )

    def _draw_picking(self, ui: Canvas, row: FRect) -> None:
        selection, act = self._selection, self._view.act
        one, band, everyone = split(row, [5, 5, 3.2], 6)
        button(ui, one, "Next unit", partial(self._select_next, 1), "N")
        ui.shortcut("Shift+N", "Previous unit", partial(self._select_next, -1))
        tip = "The leader in hand, or else the next one, with all that it commands"
        button(ui, band, "Followers", act(self._select_followers), "W", tip=tip)
        button(ui, everyone, "All", selection.select_all, "A", tip="All that have yet to move, and are not holding")

    def _draw_holding(self, ui: Canvas, row: FRect) -> None:
        selection = self._selection
        is_stacked = selection.selected and len(self._position.forces.at(selection.selected.hex)) > 1
        cells = split(row, 2 if is_stacked else 1)
        label = "Stop holding" if all(map(selection.is_holding, selection.in_hand)) else "Hold"
        tip = "A unit that holds is left out of groups and reminders, turn after turn, until it moves."
        button(ui, cells[0], label, selection.hold, "Space", name="Hold", tip=tip)
        if is_stacked:
            button(ui, cells[1], "Next in hex", selection.select_next_in_stack, "S")

    def _draw_modes(self, ui: Canvas, row: FRect, group: GroupSelection) -> None:
        for key, (cell, mode) in enumerate(zip(split(row, len(MoveMode), 6), MoveMode, strict=True), start=1):
            look = ButtonStyle.ACCENT if mode is group.mode else ButtonStyle.PLAIN
            button(ui, cell, mode.value, partial(setattr, group, "mode", mode), str(key), look, tip=_MODES[mode])

    def _draw_actions(self, ui: Canvas, column: Column, single: UnitSelection) -> None:
        selection, unit, act = self._selection, single.unit, self._view.act
        if unit.id in selection.leaderless and not leadership.why_not_rally(self._position, unit):
            gods = why_not_pray(self._position, unit.side)
            left, right = split(column.take_bottom(theme.BUTTON), [2, 3])
            button(ui, left, "Rally", act(lambda: Rally(unit.id)), "R", ButtonStyle.ACCENT)
            button(
                ui, right, "Call on the gods", act(partial(selection.pray_for, unit)), "G", icon="bolt", why_not=gods
            )
            return
        mounts = [mount for mount in mounts_for(self._position.forces, unit) if mount.hex in single.reach]
        for mount in [] if single.flying else mounts[:_MOST_MOUNT_BUTTONS]:
            label = f"Mount the {mount.name} at {hex_name(mount.hex)}"
            button(ui, column.take_bottom(theme.BUTTON), label, act(partial(single.go, mount.hex, False)))
        if unit.creature.walk and unit.creature.fly and unit.id not in self._position.done.moved:
            self._draw_layers(ui, column.take_bottom(theme.BUTTON), single)

    def _draw_standing(self, ui: Canvas, column: Column, unit: Unit) -> None:
        """To weigh the notes on the board against."""
        if lines := standing_note(self._position, unit):
            height = sum(ui.height_of(text, style, column.width) for text, style in lines)
            rows = Column(column.take_bottom(26 + height))
            heading(ui, rows, "Where it stands")
            for text, style in lines:
                prose(ui, rows, text, style, 0)

    def _draw_layers(self, ui: Canvas, row: FRect, single: UnitSelection) -> None:
        unit = single.unit
        left, right = split(row, 2)
        labels = {flying: f"{verb} {speed_of(unit, flying)}" for flying, verb in ((False, "Walk"), (True, "Fly"))}
        choices(ui, left, "Layer", labels, single.flying, single.set_layer, single.why_not_layer)
        ui.shortcut("F", "Walk or fly", self._view.act(partial(_switch_layer, single)))
        label, change = "Land here" if unit.flying else "Take off", partial(single.go, unit.hex, not unit.flying)
        button(ui, right, label, self._view.act(change), "T", why_not=single.why_not_go(unit.hex, not unit.flying))

    def _draw_row(self, ui: Canvas, row: FRect, unit: Unit) -> None:
        selection = self._selection
        card(ui, row, unit.id, partial(self._select, unit), chosen=unit in selection.in_hand)
        ui.controls[-1].on_click = partial(self._click_row, unit)
        if unit == selection.selected:
            keep_in_view(ui, unit.id, row)
        is_lost = unit.id in selection.leaderless
        can_rally = is_lost and not leadership.why_not_rally(self._position, unit)
        if not (can_rally or ui.shows(row)):
            return
        text, roll = cut_right(row, 136)
        note = self._status(unit), theme.SMALL.colored(palette.WARNING if is_lost else palette.MUTED)
        where = "" if can_rally else hex_name(unit.hex), theme.NOTE
        unit_row(
            ui,
            text.inflate(12, 0).move(6, 0) if can_rally else row,
            unit,
            (self._view.names.of(unit), theme.ROW),
            note,
            where,
        )
        if can_rally:
            label, tip = (
                f"Rally · {exact_percent(leadership.RALLY_CHANCE)}",
                f"It may move on a roll of {_RALLY_FACES} (rule L2).",
            )
            rally = self._view.act(lambda: Rally(unit.id))
            button(ui, inset(roll, 6, 8), label, rally, look=ButtonStyle.ACCENT, name=f"Rally {unit.id}", tip=tip)

    def _status(self, unit: Unit) -> str:
        if self._selection.is_holding(unit):
            return "Holding"
        if unit.id in self._selection.leaderless:
            return "Failed to rally" if unit.id in self._position.done.rally_rolled else "Out of command"
        if unit.mount:
            return f"Riding the {self._position.forces[unit.mount].name}"
        if unit.creature.leads:
            return f"Leads {'fliers ' * unit.on_wax_wings}within {counted(unit.creature.leads, 'hex')}"
        if unit.id in self._position.done.rallied:
            return "Rallied"
        return "In the air" if unit.flying else "Ready"

    def _select(self, unit: Unit) -> None:
        self._selection.select(unit)
        self._view.reveal(unit.hex)

    def _click_row(self, unit: Unit, press: Press) -> None:
        if press.shift:
            self._view.context.respond(self._selection.toggle(unit))
        elif not press.secondary:
            self._select(unit)

    def _select_followers(self) -> Intent:
        if not (refusal := self._selection.select_followers()):
            self._view.reveal(*(unit.hex for unit in self._selection.in_hand))
        return refusal

    def _select_next(self, step: int) -> None:
        self._selection.select_next(step)
        if self._selection.selected:
            self._view.reveal(self._selection.selected.hex)
        elif places := self._selection.arrivals.places:
            self._view.reveal(*places)


def _switch_layer(single: UnitSelection) -> Intent:
    if not (refusal := single.why_not_layer(not single.flying)):
        single.set_layer(not single.flying)
    return refusal
