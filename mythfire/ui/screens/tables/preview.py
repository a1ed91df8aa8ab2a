"""What the tables make of the creature in view: its counters, its fair cost and its matchups."""

from functools import lru_cache

from pygame import FRect

from mythfire.ai.army.matchups import Matchup, matchups
from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.ui.board.counter_art import CounterDetail, counter
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.layout import Column, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.tables.matchup_row import draw_matchup
from mythfire.ui.screens.tables.cost_estimate import CostEstimate
from mythfire.ui.screens.tables.workspace import TablesWorkspace

_COUNTERS = (
    (Side.WEST, 84, CounterDetail.NEAR),
    (Side.WEST, 38, CounterDetail.FAR),
    (Side.EAST, 38, CounterDetail.FAR),
    (Side.EAST, 84, CounterDetail.NEAR),
)
_SHARES = (1.25, 1, 1)


class CreaturePreview:
    def __init__(self, workspace: TablesWorkspace) -> None:
        self._workspace, self.estimate = workspace, CostEstimate(workspace)

    def draw(self, ui: Canvas, column: Column) -> None:
        tables, creature = self._workspace.tables, self._workspace.on_its_counter
        _draw_counters(ui, column.take(116, 12), creature)
        self.estimate.draw(ui, column)
        for cell, label in zip(
            split(column.take(22, 2), _SHARES), ("One on one", "It kills", "It is killed"), strict=True
        ):
            ui.text(label.upper(), cell.midleft, theme.HEAD)
        with scrolled(ui, "Matchups", column.rest) as rows:
            for matchup in _matchups(creature.kind, tables.without_looks()):
                if ui.shows(row := rows.take(27, 1)):
                    ui.add(Control(f"Against {matchup.other.name}", row, tip=matchup.note))
                    foe = creature if matchup.other.kind == creature.kind else tables.creatures[matchup.other.kind]
                    draw_matchup(ui, split(row, _SHARES), matchup._replace(other=foe), Side.EAST)


@lru_cache(maxsize=4)
def _matchups(kind: str, tables: Tables) -> list[Matchup]:
    return matchups(tables.creatures[kind], tables)


def _draw_counters(ui: Canvas, area: FRect, creature: Creature) -> None:
    ui.box(area, palette.PARCHMENT, radius=8)
    cells = split(area, [size + 20 for _, size, _ in _COUNTERS], 0)
    for cell, (side, size, detail) in zip(cells, _COUNTERS, strict=True):
        ui.image(counter(creature, side, ui.px(size), detail), (cell.centerx, cell.centery - 2))
