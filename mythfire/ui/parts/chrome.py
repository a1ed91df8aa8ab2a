"""The frame of a screen: the top bar with its track of steps, and the side panels."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect, Surface

from mythfire.art import palette, svg
from mythfire.battle.model.sides import Side
from mythfire.ui.board.counter_art import token
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Action, Control
from mythfire.ui.kit.layout import Column, centered, cut_left, cut_right, inset, split
from mythfire.ui.kit.raster import rasterize

_WORDMARK = theme.TextStyle(23, theme.Typeface.DISPLAY, tracking=2.5)
_LOGO_ROOM = 206
_BACK = 124
_POINT = 11


class TrackStep(NamedTuple):
    label: str
    side: Side | None = None


def top_bar(ui: Canvas) -> tuple[FRect, FRect]:
    """Gives the free part of the bar, and the rest of the window."""
    column = Column(ui.rect)
    bar = column.take(theme.TOP_BAR, 0)
    ui.fill(bar, palette.PANEL)
    ui.rule((bar.left, bar.bottom - 1.3), (bar.right, bar.bottom - 1.3))
    ui.icon("flame", (31, bar.centery), 29, palette.GOLD)
    ui.text("MYTHFIRE", (52, bar.centery - 7 * bool(ui.house_rules)), _WORDMARK)
    if ui.house_rules:
        _draw_house_rules(ui, FRect(50, bar.centery + 6, _LOGO_ROOM - 68, 17))
    free, keys = _free_and_keys(ui)
    button(ui, keys, "?", ui.list_keys, look=ButtonStyle.BARE, name="Keys", tip="The keys of this screen (?)")
    ui.controls[-1].is_aside = True
    return free, column.rest


def _draw_house_rules(ui: Canvas, area: FRect) -> None:
    tip = f"Not the standard tables. {ui.house_rules}"
    control = Control("House rules in use", area, partial(ui.explain, ""), tip=tip, is_aside=True)
    ui.box(area, palette.GOLD_LIT if ui.add(control) else palette.GOLD, radius=4)
    ui.focus_ring(control)
    ui.text("HOUSE RULES", area.center, theme.HEAD.colored(palette.INK), CENTER)


def beside_back(ui: Canvas, width: float) -> FRect:
    """A place in the bar of `bar_with_back` or `page`."""
    return cut_right(cut_right(_free_and_keys(ui)[0], _BACK, theme.GAP)[0], width)[1]


def _free_and_keys(ui: Canvas) -> tuple[FRect, FRect]:
    return cut_right(FRect(_LOGO_ROOM, 12, ui.rect.width - _LOGO_ROOM - theme.PADDING + 8, 32), 28, 5)


def bar_with_back(ui: Canvas, back: Action) -> FRect:
    """Gives the rest of the window."""
    bar, rest = top_bar(ui)
    button(ui, cut_right(bar, _BACK)[1], "Back", back, "Esc", icon="back")
    return rest


def page(ui: Canvas, headline: str, back: Action, width: float = 1500) -> Column:
    """A screen that is one column under a headline, with a way back."""
    rest = bar_with_back(ui, back)
    column = Column(centered(rest.center, min(width, rest.width - 56), rest.height - 44))
    ui.text(headline, column.take(38, 12).midleft, theme.TITLE.sized(30))
    return column


def left_panel(ui: Canvas, area: FRect, width: float = theme.LEFT_PANEL) -> tuple[Column, FRect]:
    """Gives the panel's inside, and what is left of the area."""
    panel, rest = cut_left(area, width)
    ui.fill(panel, palette.PANEL)
    ui.rule((panel.right - 1, panel.top), (panel.right - 1, panel.bottom))
    return Column(inset(panel, theme.PADDING)), rest


def right_panel(ui: Canvas, area: FRect) -> tuple[Column, FRect]:
    rest, panel = cut_right(area, theme.RIGHT_PANEL)
    ui.fill(panel, palette.PANEL)
    ui.rule(panel.topleft, panel.bottomleft)
    return Column(inset(panel, theme.PADDING)), rest


def track(ui: Canvas, area: FRect, steps: Sequence[TrackStep], current: int) -> None:
    shares = [ui.width_of(step.label, theme.LABEL) + (58 if step.side else 44) for step in steps]
    for at, (cell, step) in enumerate(zip(split(area, shares, 4 - _POINT), steps, strict=True)):
        is_now, is_past = at == current, at < current
        shape = _chevron(ui.px_rect(cell).size, ui.px(_POINT), palette.GOLD if is_now else palette.CARD, notched=at > 0)
        ui.surface.blit(shape, ui.px_rect(cell))
        style = (
            theme.LABEL.colored(palette.INK)
            if is_now
            else theme.BODY.colored(palette.MUTED if is_past else palette.TEXT)
        )
        mark = 20 if step.side or is_past else 0
        width = min(ui.width_of(step.label, style), cell.width - 2 * _POINT - 4 - mark)
        x = cell.centerx - (width + mark) / 2
        if is_past:
            ui.icon("tick", (x + 7, cell.centery), 15, palette.MUTED)
        elif step.side:
            ui.image(token(step.side, ui.px(15), palette.INK if is_now else ""), (x + 7, cell.centery))
        ui.fitted_text(step.label, (x + mark, cell.centery), style, width + 1)


def meander(ui: Canvas, area: FRect, color: str) -> None:
    pixels = ui.px_rect(area)
    ui.surface.blit(_meander(pixels.size, color), pixels)


@lru_cache(maxsize=30)
def _chevron(size: tuple[int, int], point: int, color: str, *, notched: bool) -> Surface:
    width, height = size
    corners = [(0, 0), (width - point, 0), (width, height / 2), (width - point, height), (0, height)]
    return rasterize(svg.fill(svg.outline([*corners, (point * notched, height / 2)]), color), size)


@lru_cache(maxsize=12)
def _meander(size: tuple[int, int], color: str) -> Surface:
    width, height = size
    step = height / 7
    keys = max(1, round(width / (5 * step)))
    path = f"M0 0.5H{5 * keys}M0 6.5H{5 * keys}"
    path += "".join(f"M{5 * n + 0.5} 5.3v-3.6h4v2.6h-2v-0.8h1v-0.9h-2v2.7h4" for n in range(keys))
    lines = f'<path d="{path}" fill="none" stroke="{color}" stroke-width="0.45"/>'
    return rasterize(f'<g transform="scale({width / (5 * keys)} {step})">{lines}</g>', size, supersample=2)
