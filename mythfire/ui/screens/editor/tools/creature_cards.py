"""A card for each creature of the tables, to choose from."""

from collections.abc import Callable, Collection
from functools import partial

from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.text.abilities import attack_label, speed_label
from mythfire.common.words import counted
from mythfire.ui.board.counter_art import CounterDetail, counter
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.layout import Column, grid
from mythfire.ui.kit.scrolling import arrows_among
from mythfire.ui.parts.creature_card import ability_lines

_ACROSS = 4


def draw_creature_cards(
    ui: Canvas, rows: Column, tables: Tables, side: Side, lit: Collection[Creature], pick: Callable[[Creature], object]
) -> None:
    creatures = tables.creatures.values()
    names = [f"Creature: {creature.name}" for creature in creatures]
    cells = dict(zip(names, grid(rows, len(creatures), _ACROSS, 86, 6), strict=True))
    for (name, cell), creature in zip(cells.items(), creatures, strict=True):
        card(ui, cell, name, partial(pick, creature), chosen=creature in lit, tip=_described(creature))
        if ui.shows(cell):
            ui.image(counter(creature, side, ui.px(42), CounterDetail.FIGURE_ONLY), (cell.centerx, cell.top + 27))
            ui.fitted_text(creature.name, (cell.centerx, cell.top + 61), theme.LABEL.sized(13), cell.width - 6, CENTER)
            ui.text(counted(creature.cost, "point"), (cell.centerx, cell.top + 75), theme.SMALL.sized(12), CENTER)
    arrows_among(ui, cells, _ACROSS)


def _described(creature: Creature) -> str:
    numbers = f"Attack {attack_label(creature)} · defense {creature.defense} · speed {speed_label(creature)}"
    return "\n".join([numbers, *ability_lines(creature)])
