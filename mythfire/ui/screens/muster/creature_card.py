"""A creature for sale."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.text.abilities import abilities, attack_label, distinctions, range_label, speed_label
from mythfire.common.words import number
from mythfire.play.muster.army_editor import ArmyEditor
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, card, stepper
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import Column, centered, cut_left, cut_right, inset
from mythfire.ui.parts.unit_card import portrait

_BLURB = theme.SMALL.sized(12.5)
_UNAFFORDABLE = 0.55


def draw_creature_card(
    ui: Canvas, area: FRect, creature: Creature, side: Side, army_editor: ArmyEditor, inspect: Action
) -> None:
    count, blurb = army_editor.count(creature), _blurb(creature, army_editor.tables)
    tip = "\n".join([*(f"{each.title}: {each.text}" for each in abilities(creature)), "Click for its matchups."])
    card(ui, area, creature.name, inspect, chosen=count > 0, tip=tip)
    column = Column(inset(area, 2))
    foot, words = inset(column.take_bottom(38, 0), 9, 4), inset(column.take_bottom(2 * _BLURB.line, 4), 9, 0)
    picture, numbers = cut_left(column.rest, min(column.rest.height, area.width * 0.47), 9)
    if ui.shows(picture):
        portrait(ui, picture, creature, side, band=11)
        if not count and army_editor.why_not_change_count(creature, 1):
            ui.shade(picture, _UNAFFORDABLE)
        _draw_size(ui, picture, creature)
    _draw_numbers(ui, Column(cut_right(numbers, 9)[0]), creature)
    ui.paragraph(blurb, words, _BLURB)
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


def _draw_size(ui: Canvas, picture: FRect, creature: Creature) -> None:
    """As a tab in the portrait's band."""
    word, style = creature.size.capitalize(), theme.LABEL.sized(12)
    tab = centered((picture.centerx, picture.bottom - 5), ui.width_of(word, style) + 14, 16)
    ui.box(tab, palette.TABLE, radius=8)
    ui.text(word, tab.center, style, CENTER)


def _draw_numbers(ui: Canvas, column: Column, creature: Creature) -> None:
    column.skip(4)
    ui.fitted_text(creature.name, column.take(26, 0).midleft, theme.NAME, column.width)
    numbers = {
        "Attack": attack_label(creature),
        "Defense": str(creature.defense),
        "Speed": speed_label(creature),
        "Range": range_label(creature),
    }
    height = min(22, column.rest.height / len(numbers))
    for name, value in numbers.items():
        row = column.take(height, 0)
        used = ui.text(name, row.midleft, theme.SMALL)
        ui.fitted_text(value, row.midright, theme.LABEL.sized(14), row.width - used - 4, RIGHT)


def _blurb(creature: Creature, tables: Tables) -> str:
    sentences = [*distinctions(creature, tables), *(ability.gist or ability.text for ability in abilities(creature))]
    return " ".join(sentences) or "A plain fighter, with no special rules."
