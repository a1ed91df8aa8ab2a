"""A creature for sale, in the army builder or in a war's winter."""

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.text.abilities import abilities, attack_label, distinctions, range_label, speed_label
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
from mythfire.ui.kit.layout import Column, centered, cut_left, cut_right, inset
from mythfire.ui.parts.unit_card import portrait

_BLURB = theme.SMALL.sized(12.5)
_UNAFFORDABLE = 0.55


def ability_lines(creature: Creature) -> list[str]:
    """After its description, if it has one."""
    return [*filter(None, [creature.description]), *(f"{each.title}: {each.text}" for each in abilities(creature))]


def draw_card_face(ui: Canvas, area: FRect, creature: Creature, side: Side, tables: Tables, *, is_dim: bool) -> FRect:
    """Gives the foot of the card, for its price and its buttons."""
    column = Column(inset(area, 2))
    foot, words = inset(column.take_bottom(38, 0), 9, 4), inset(column.take_bottom(2 * _BLURB.line, 4), 9, 0)
    picture, numbers = cut_left(column.rest, min(column.rest.height, area.width * 0.47), 9)
    if ui.shows(picture):
        portrait(ui, picture, creature, side, band=11)
        if is_dim:
            ui.shade(picture, _UNAFFORDABLE)
        _draw_size(ui, picture, creature)
    _draw_numbers(ui, Column(cut_right(numbers, 9)[0]), creature)
    ui.paragraph(_blurb(creature, tables), words, _BLURB)
    return foot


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
    return " ".join([creature.description, *sentences]).strip() or "A plain fighter, with no special rules."
