"""A creature's card in the army builder, with its price and how many are bought."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.common.words import number
from mythfire.play.muster.army_editor import ArmyEditor
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, card, stepper
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import cut_right
from mythfire.ui.parts.creature_card import ability_lines, draw_card_face


def draw_creature_card(
    ui: Canvas, area: FRect, creature: Creature, side: Side, army_editor: ArmyEditor, inspect: Action
) -> None:
    count, tip = army_editor.count(creature), "\n".join([*ability_lines(creature), "Click for its matchups."])
    card(ui, area, creature.name, inspect, chosen=count > 0, tip=tip)
    is_dim = not count and bool(army_editor.why_not_change_count(creature, 1))
    foot = draw_card_face(ui, area, creature, side, army_editor.tables, is_dim=is_dim)
    price = [
        (number(creature.cost), theme.NUMBER.sized(20)),
        (" points" if creature.cost > 1 else " point", theme.NOTE),
    ]
    x = foot.left + ui.spans(price, foot.midleft, foot.width)
    if creature.fly:
        ui.icon("wing", (x + 14, foot.centery), 15, palette.IVORY)
        if not count:
            ui.text("Flier", (x + 26, foot.centery), theme.SMALL)
    if count:
        count_stepper(ui, cut_right(foot, 90)[1], creature.name, creature, army_editor)
    else:
        add, why_not = partial(army_editor.change_count, creature, 1), army_editor.why_not_change_count(creature, 1)
        button(
            ui, cut_right(foot, foot.height)[1], "", add, icon="plus", name=f"{creature.name}: plus", why_not=why_not
        )
    if ui.focus == creature.name:
        count_keys(ui, creature, army_editor)


def count_stepper(ui: Canvas, rect: FRect, name: str, creature: Creature, army_editor: ArmyEditor) -> None:
    step, why_not = partial(army_editor.change_count, creature), partial(army_editor.why_not_change_count, creature)
    stepper(ui, rect, name, str(army_editor.count(creature)), step, why_not)


def count_keys(ui: Canvas, creature: Creature, army_editor: ArmyEditor) -> None:
    for key, label, by in (("+", "Buy one", 1), ("-", "Drop one", -1)):
        ui.shortcut(key, label, partial(army_editor.change_count, creature, by), repeats=True)
        ui.controls[-1].why_not = str(army_editor.why_not_change_count(creature, by) or "")
