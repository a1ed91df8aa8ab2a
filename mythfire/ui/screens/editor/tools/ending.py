"""When a scenario ends: its length, and the losses at which an army breaks."""

from dataclasses import replace

from mythfire.battle.model.setup import USUAL_BREAKING
from mythfire.mapgen.editing.draft import Edit
from mythfire.ui.kit.buttons import stepper, stepper_bounds, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Column, cut_right
from mythfire.ui.parts.battle_length import BattleLength, draw_length
from mythfire.ui.screens.editor.workspace import Workspace

_STEP = 5


def draw_ending(ui: Canvas, rows: Column, workspace: Workspace) -> None:
    draft = workspace.draft

    def set_length(length: BattleLength) -> None:
        workspace.apply(Edit(replace(draft, replacements=length.replacements, last_turn=length.last_turn)), "Length")

    def set_breaking(percent: int | None) -> None:
        workspace.apply(Edit(replace(draft, breaks_at=percent and max(_STEP, min(100, percent)))), "Breaking")

    draw_length(ui, rows, BattleLength(draft.replacements, draft.last_turn, bool(draft.goals)), set_length)
    label, control = cut_right(rows.take(34), 140)
    tip = "An army that has lost this share of its points, and a greater one than the enemy, is beaten (rule G6)."
    switch(
        ui, label, "An army breaks", bool(draft.breaks_at), lambda on: set_breaking(USUAL_BREAKING if on else None), tip
    )
    if percent := draft.breaks_at:
        bounds = stepper_bounds(percent, _STEP, 100)
        stepper(ui, control, "Breaks at", f"{percent}%", lambda by: set_breaking(percent + by * _STEP), bounds)
