"""Buttons, cards, choices, switches and steppers."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from mythfire.art import palette
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Action, Control
from mythfire.ui.kit.layout import centered, cut_left, cut_right, split

Value = TypeVar("Value")

_KEY = theme.TextStyle(12, theme.Typeface.SEMIBOLD)
_ICON_ROOM = 24


class _Colors(NamedTuple):
    fill: str | None
    lit: str
    edge: str | None
    text: str
    key: str
    key_edge: str


class ButtonStyle(Enum):
    PLAIN = _Colors(palette.CARD, palette.CARD_LIT, palette.LINE, palette.TEXT, palette.MUTED, "#4a525e")
    MAIN = _Colors(palette.GOLD, palette.GOLD_LIT, None, palette.INK, "#5c4513", "#a9812b")
    ACCENT = _Colors(palette.CARD, palette.CARD_LIT, palette.GOLD, palette.GOLD, palette.MUTED, "#4a525e")
    RISKY = _Colors(palette.CARD, palette.WARNING_GROUND, palette.LINE, palette.WARNING, palette.MUTED, "#4a525e")
    BARE = _Colors(None, palette.CARD_LIT, None, palette.TEXT, palette.MUTED, "#4a525e")
    INERT = _Colors(palette.PANEL, palette.PANEL, palette.LINE, palette.FAINT, palette.FAINT, palette.LINE)


def button(
    ui: Canvas,
    rect: FRect,
    label: str,
    action: Action,
    keys: str = "",
    look: ButtonStyle = ButtonStyle.PLAIN,
    *,
    icon: str = "",
    why_not: object = None,
    tip: str = "",
    name: str = "",
    repeats: bool = False,
) -> None:
    """`keys` are parted by spaces, and the first is shown if there is room, else in the tip."""
    key = keys.split()[0] if keys else ""
    style = theme.LABEL.sized(18 if rect.height >= theme.MAIN_BUTTON else 15 if rect.height > 30 else 14)
    icon_room = _ICON_ROOM if icon else 0
    label_width, key_width = ui.width_of(label, style), ui.width_of(key, _KEY) + 12
    shows_key = bool(key and label) and icon_room + label_width + key_width + 22 <= rect.width
    hint = f"{tip or label} ({key})" if key and not shows_key else tip
    control = Control(name or label, rect, action, tuple(keys.split()), hint, str(why_not or ""), repeats, label or tip)
    hovered = ui.add(control)
    colors = (ButtonStyle.INERT if why_not else look).value
    if look is not ButtonStyle.BARE or (hovered and not why_not):
        ui.box(rect, colors.lit if hovered else colors.fill, colors.edge)
    ui.focus_ring(control)
    if not label:
        ui.icon(icon, rect.center, 18, colors.text)
        return
    label_width = min(label_width, rect.width - icon_room - 12)
    x = rect.centerx - (icon_room + label_width + (key_width + 10 if shows_key else 0)) / 2
    if icon:
        ui.icon(icon, (x + 9, rect.centery), 18, colors.text)
    x += icon_room + ui.fitted_text(label, (x + icon_room, rect.centery), style.colored(colors.text), label_width + 1)
    if shows_key:
        cap = centered((x + 10 + key_width / 2, rect.centery), key_width, 20)
        ui.box(cap, None, colors.key_edge, radius=4)
        ui.text(key, cap.center, _KEY.colored(colors.key), CENTER)


def icon_button(
    ui: Canvas, rect: FRect, icon: str, name: str, action: Action, keys: str = "", why_not: object = None
) -> None:
    """Its name is its tip."""
    button(ui, rect, "", action, keys, icon=icon, name=name, tip=name, why_not=why_not)


def rule_link(ui: Canvas, rect: FRect, rule: str, name: str) -> bool:
    """Makes words lead to their rule. True if the pointer is on them."""
    control = Control(f"Rule {rule}: {name}", rect, partial(ui.explain, rule), tip=f"Read rule {rule}", is_aside=True)
    ui.focus_ring(control)
    return ui.add(control)


def card(
    ui: Canvas,
    rect: FRect,
    name: str,
    action: Action,
    *,
    chosen: bool = False,
    keys: str = "",
    tip: str = "",
    why_not: object = None,
) -> bool:
    """A box to press, for the caller to fill. True if the pointer is on it."""
    control = Control(name, rect, action, tuple(keys.split()), tip, str(why_not or ""))
    hovered = ui.add(control)
    ui.box(rect, palette.CARD_LIT if hovered else palette.CARD, palette.GOLD if chosen else None, radius=8, width=1.5)
    ui.focus_ring(control)
    return hovered


def choices(
    ui: Canvas,
    rect: FRect,
    name: str,
    labels: Mapping[Value, str],
    chosen: Value | None,
    pick: Callable[[Value], object],
    why_not: Callable[[Value], object] = lambda _: None,
    tip: Callable[[Value], str] = lambda _: "",
) -> None:
    """A row of buttons, of which one is in force."""
    shares = [ui.width_of(label, theme.LABEL) + 30 for label in labels.values()]
    for cell, (value, label) in zip(split(rect, shares, 4), labels.items(), strict=True):
        look = ButtonStyle.ACCENT if value == chosen else ButtonStyle.PLAIN
        button(
            ui,
            cell,
            label,
            partial(pick, value),
            look=look,
            name=f"{name}: {label}",
            why_not=why_not(value),
            tip=tip(value),
        )


def tick_box(ui: Canvas, center: tuple[float, float], *, ticked: bool) -> None:
    box = centered(center, 20, 20)
    ui.box(box, palette.GOLD if ticked else palette.PANEL, None if ticked else palette.LINE_LIT, radius=4)
    if ticked:
        ui.icon("tick", center, 17, palette.INK)


def switch(
    ui: Canvas, rect: FRect, label: str, is_on: bool, turn: Callable[[bool], object], tip: str = "", *, name: str = ""
) -> None:
    control = Control(name or label, rect, partial(turn, not is_on), tip=tip)
    color = palette.GOLD_LIT if ui.add(control) else palette.TEXT
    tick_box(ui, (rect.left + 10, rect.centery), ticked=is_on)
    ui.text(label, (rect.left + 30, rect.centery), theme.BODY.colored(color), most=rect.width - 30)
    ui.focus_ring(control)


def stepper(
    ui: Canvas,
    rect: FRect,
    name: str,
    shown: str,
    step: Callable[[int], object],
    why_not: Callable[[int], object] = lambda _: None,
) -> None:
    """A value between a minus and a plus. `step` and `why_not` are given -1 or 1."""
    less, rest = cut_left(rect, rect.height)
    middle, more = cut_right(rest, rect.height)
    for cell, icon, by in ((less, "minus", -1), (more, "plus", 1)):
        button(ui, cell, "", partial(step, by), icon=icon, name=f"{name}: {icon}", why_not=why_not(by), repeats=True)
    ui.fitted_text(shown, middle.center, theme.ROW, middle.width - 4, CENTER)


def stepper_bounds(value: float, least: int, most: int) -> Callable[[int], str | None]:
    """Why a stepper cannot go down or up."""
    return {-1: f"The least is {least}." * (value <= least), 1: f"The most is {most:,}." * (value >= most)}.get
