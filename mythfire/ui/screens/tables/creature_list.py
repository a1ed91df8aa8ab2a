"""The creatures of the tables, with those that are new, changed or removed marked."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.common.words import number
from mythfire.files.formats.tables import standard_tables
from mythfire.play import tables_edits as edits
from mythfire.ui.board.counter_art import CounterDetail, counter
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, card
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column, cut_right
from mythfire.ui.kit.scrolling import keep_in_view, scrolled
from mythfire.ui.screens.tables.dialogs import ask_for_name
from mythfire.ui.screens.tables.workspace import TablesWorkspace

_ROW, _GAP = 36, 3


def draw_creature_list(ui: Canvas, column: Column, workspace: TablesWorkspace) -> None:
    creatures = workspace.tables.creatures
    ask = partial(ask_for_name, workspace.app, "Name the new creature", "Add", creatures)
    add = partial(ask, lambda kind: workspace.put(edits.plain_creature(kind)))
    button(ui, column.take_bottom(theme.BUTTON, 10), "New creature", add, "N", icon="plus")
    with scrolled(ui, "Creatures", column.rest) as rows:
        for creature in creatures.values():
            _draw_row(ui, rows.take(_ROW, _GAP), workspace, creature)
        if removed := [each for kind, each in standard_tables().creatures.items() if kind not in creatures]:
            rows.skip(8)
            heading(ui, rows, "Removed")
        for creature in removed:
            words, restore = cut_right(rows.take(30, _GAP), 96, 8)
            ui.fitted_text(creature.name, words.midleft, theme.LABEL.colored(palette.FAINT), words.width)
            bring_back = partial(_restore, workspace, creature.kind)
            button(ui, restore, "Restore", bring_back, icon="undo", name=f"Restore {creature.name}")
    for key, by in (("Up", -1), ("Down", 1)):
        ui.shortcut(key, "Pick another creature", partial(_step, workspace, by), repeats=True)


def _draw_row(ui: Canvas, row: FRect, workspace: TablesWorkspace, creature: Creature) -> None:
    name, is_chosen = f"Creature: {creature.name}", creature is workspace.creature
    card(ui, row, name, partial(_pick, workspace, creature.kind), chosen=is_chosen)
    if is_chosen:
        keep_in_view(ui, name, row)
    if not ui.shows(row):
        return
    standard = edits.standard_creature(workspace.tables, creature.kind)
    tag = "New" if standard is None else "Changed" * (standard != creature)
    shown = workspace.on_its_counter if is_chosen else creature
    ui.image(counter(shown, Side.WEST, ui.px(26), CounterDetail.BUST_ONLY), (row.left + 20, row.centery - 1))
    ui.text(number(creature.cost), (row.right - 12, row.centery), theme.LABEL.colored(palette.MUTED), RIGHT)
    used = ui.text(tag, (row.right - 48, row.centery), theme.SMALL.colored(palette.GOLD), RIGHT)
    ui.fitted_text(creature.name, (row.left + 42, row.centery), theme.LABEL, row.width - 96 - used)


def _pick(workspace: TablesWorkspace, kind: str) -> None:
    workspace.kind, workspace.app.router.focus = kind, None


def _step(workspace: TablesWorkspace, by: int) -> None:
    kinds = list(workspace.tables.creatures)
    _pick(workspace, kinds[max(0, min(len(kinds) - 1, kinds.index(workspace.creature.kind) + by))])


def _restore(workspace: TablesWorkspace, kind: str) -> None:
    workspace.apply(edits.restored(workspace.tables, kind))
    workspace.kind = kind
