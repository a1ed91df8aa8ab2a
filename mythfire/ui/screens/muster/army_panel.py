"""The army so far: its points, its units, the flier rule and advice."""

from collections import Counter
from collections.abc import Callable

from pygame import FRect

from mythfire.ai.army.advice import Advice, army_advice
from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.armies import POINTS_STEP, Army, cost_of, fliers_among, why_too_many_fliers
from mythfire.common.words import counted, number
from mythfire.play.muster.army_editor import ArmyEditor
from mythfire.ui.board.counter_art import CounterDetail, counter
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import stepper, stepper_bounds
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.labels import heading, notice, prose, title
from mythfire.ui.kit.layout import Column, cut_left, cut_right, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.screens.muster.creature_card import count_stepper

_MOST_SEGMENTS = 40
_HEADING, _ROW, _NOTICE = 27, 35, 66
_NAME_LEFT = 40


def draw_army(ui: Canvas, column: Column, army_editor: ArmyEditor, side: Side, *, points_are_free: bool) -> None:
    army, changes = army_editor.army, army_editor.changes
    title(ui, column, army.name or ("A new army" if points_are_free else f"Army of the {side.label}"))
    _draw_points(ui, column, army_editor, points_are_free=points_are_free)
    _draw_flier_rule(ui, column, army)
    advice, kinds = army_advice(army.creatures, army_editor.tables), Counter(army.creatures)
    # Word that all is well gives way to a long list of units.
    has_room = not changes and len(kinds) * _ROW + len(advice) * _NOTICE + 2 * _HEADING < column.rest.height
    _draw_advice(ui, column, [each for each in advice if each.warns or has_room])
    with scrolled(ui, "Army", column.rest) as rows:
        if changes:
            summary = " ".join(changes.summary) or "Its total cost is the same."
            notice(ui, rows, changes.headline, summary, warns=army_editor.needs_fitting or bool(changes.notes))
        heading(ui, rows, counted(len(army.creatures), "unit"))
        if not army.creatures:
            prose(ui, rows, "Press + on a creature to buy it, or let Suggest fill the army.")
            prose(ui, rows, "Click a card to see how that creature fares against each other one.")
            prose(ui, rows, "The arrow keys pick a card, and the plus and minus keys buy and drop.")
        for creature, count in kinds.items():
            row = rows.take(_ROW - 1, 1)
            ui.image(counter(creature, side, ui.px(28), CounterDetail.FIGURE_ONLY), (row.left + 15, row.centery))
            name, control = cut_right(cut_right(row, 52)[0], 96)
            ui.text(creature.name, (name.left + _NAME_LEFT, name.centery), theme.ROW, most=name.width - 44)
            count_stepper(ui, inset(control, 0, 3), f"Army: {creature.name}", creature, army_editor)
            ui.text(number(count * creature.cost), row.midright, theme.BODY.colored(palette.MUTED), RIGHT)
            if words := changes.creatures.get(creature):
                _draw_change(ui, rows, words)


def _draw_change(ui: Canvas, rows: Column, words: str) -> None:
    text, style = words[0].upper() + words[1:], theme.SMALL.colored(palette.GOLD)
    area = rows.take(ui.height_of(text, style, rows.width - _NAME_LEFT), 4)
    ui.paragraph(text, cut_left(area, _NAME_LEFT)[1], style)


def _draw_advice(ui: Canvas, column: Column, advice: list[Advice]) -> None:
    """At the foot of the panel, where it stays in view and pushes no button from under the pointer."""
    if not advice:
        return
    needed = ui.scrolls["Counsel"].content if "Counsel" in ui.scrolls else 0
    units_need = ui.scrolls["Army"].content + 16 if "Army" in ui.scrolls else 0
    area = Column(
        column.take_bottom(min(needed + _HEADING, max(column.rest.height * 0.42, column.rest.height - units_need)))
    )
    heading(ui, area, "Counsel")
    with scrolled(ui, "Counsel", area.rest) as rows:
        for headline, text, warns in advice:
            notice(ui, rows, headline, text, warns=warns)
    ui.is_stale |= abs(ui.scrolls["Counsel"].content - needed) > 0.5


def _draw_points(ui: Canvas, column: Column, army_editor: ArmyEditor, *, points_are_free: bool) -> None:
    army, row = army_editor.army, column.take(38, 2)
    spent = cost_of(army.creatures)
    is_over = spent > army.points
    color = palette.WARNING if is_over else palette.GOLD
    x = row.left + 8 + ui.text(number(spent), row.midleft, theme.NUMBER.sized(32).colored(color))
    if points_are_free:
        x += 8 + ui.text("of", (x, row.centery + 4), theme.NOTE)
        points_stepper(ui, FRect(x, row.top + 6, 104, 28), "Points", army.points, army_editor.set_points)
    else:
        ui.text(f"of {army.points} points", (x, row.centery + 4), theme.BODY.colored(palette.MUTED))
    left = f"{number(abs(army.points - spent))} {'too many' if is_over else 'left'}"
    ui.text(left, (row.right, row.centery + 4), theme.LABEL.colored(color if is_over else palette.TEXT), RIGHT)
    _draw_bar(ui, column.take(12, 12), spent, army.points, color)


def _draw_flier_rule(ui: Canvas, column: Column, army: Army) -> None:
    is_kept, row = why_too_many_fliers(army.creatures) is None, column.take(22, 4)
    fliers, units = fliers_among(army.creatures), len(army.creatures)
    color = palette.GOOD if is_kept else palette.WARNING
    ui.icon("tick" if is_kept else "alert", (row.left + 9, row.centery), 18, color)
    style = theme.BODY if is_kept else theme.LABEL.colored(color)
    ui.text("At most half may be fliers", (row.left + 26, row.centery), style)
    ui.text(f"{fliers} of {units}", row.midright, theme.NOTE, RIGHT)
    bar = column.take(7, 12)
    _draw_bar(ui, bar, fliers, max(1, units), color)
    ui.fill(FRect(bar.centerx - 1, bar.top - 3, 2, bar.height + 6), palette.TEXT)


def _draw_bar(ui: Canvas, area: FRect, filled: float, whole: int, color: str) -> None:
    count = whole if whole <= _MOST_SEGMENTS else 1
    for at, cell in enumerate(split(area, count, 3)):
        ui.box(cell, palette.LINE, radius=2)
        if (share := min(1, filled / whole * count - at)) > 0:
            ui.box(FRect(cell.topleft, (max(2, cell.width * share), cell.height)), color, radius=2)


USUAL_POINTS = (10, 20, 30, 40, 60, 100, 200)


def points_stepper(ui: Canvas, rect: FRect, name: str, points: int, change: Callable[[int], object]) -> None:
    why_not = stepper_bounds(points, min(USUAL_POINTS), max(USUAL_POINTS))
    stepper(ui, rect, name, str(points), lambda by: change(points + by * POINTS_STEP), why_not)
