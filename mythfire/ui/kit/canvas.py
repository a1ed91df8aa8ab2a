"""One frame being drawn: shapes and text at the UI scale, and the controls that lie on them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from mythfire.art.palette import CARD, LINE, TEXT
from mythfire.ui.kit import icons
from mythfire.ui.kit.controls import Action, Control, Scroll
from mythfire.ui.kit.layout import Point, centered, clearest, inset, places_in
from mythfire.ui.kit.raster import draw_box, fill_area
from mythfire.ui.kit.sprite_cache import SpriteCache
from mythfire.ui.kit.text import fonts
from mythfire.ui.kit.text.bidi import is_right_to_left
from mythfire.ui.kit.theme import BODY, TextStyle

Span = tuple[str, TextStyle]
FrameTask = Callable[[float], object]
"""Slow work that can wait until the frame is on screen. It is told how many seconds are to spare."""

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0


class DrawnText(NamedTuple):
    text: str
    rect: FRect
    clip: FRect


class PointerAndFocus(NamedTuple):
    """Where the player's pointer and keys are."""

    pointer: Point | None = None
    hovered: str | None = None
    focus: str | None = None


class CachedPanel(NamedTuple):
    """A part of an earlier frame."""

    given: object
    area: FRect
    ids: set[str]
    controls: list[Control]
    drawn_texts: list[DrawnText]
    is_late: bool = False


class Canvas:
    def __init__(self, surface: Surface, scale: float, attention: PointerAndFocus, scrolls: dict[str, Scroll]) -> None:
        self.surface, self.scale = surface, scale
        self.pointer, self.hovered, self.focus = attention
        self.scrolls = scrolls
        self.rect = FRect(0, 0, surface.width / scale, surface.height / scale)
        self.clip = self.rect
        self.scroller: Scroll | None = None
        self.controls: list[Control] = []
        self.drawn_texts: list[DrawnText] = []
        self.place_message: Callable[[Point], FRect | None] = self._at_the_foot
        """Finds room for a message of some size. None if it would hide something wherever it went."""
        self.message: FRect | None = None
        """Where the message is that will be drawn over this frame."""
        self.explain: Callable[[str], object] = lambda rule: None
        """Opens the rulebook at a rule, or with none at its beginning."""
        self.list_keys: Action = lambda: None
        self.give_focus: Callable[[str | None], object] = lambda control_id: None
        self.frame_tasks: list[FrameTask] = []
        self.cached_panels: dict[str, CachedPanel] = {}
        self.sprites = SpriteCache()
        self.hex_numbers = "close"
        """The setting, for any board on this frame."""
        self.house_rules = ""
        """How the tables on this screen differ from the standard ones, for the top bar to tell."""
        self.is_stale = False
        """Set by a widget that learned something while drawing, and needs the frame drawn again."""

    def scratch(self) -> "Canvas":
        """One that goes through all the motions of drawing, and keeps no pixels."""
        canvas = Canvas(Surface((0, 0)), self.scale, PointerAndFocus(), {})
        canvas.rect = canvas.clip = self.rect
        return canvas

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def px_rect(self, rect: FRect) -> Rect:
        scale = self.scale
        left, top = round(rect.left * scale), round(rect.top * scale)
        return Rect(left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top)

    def shows(self, rect: FRect) -> bool:
        return self.clip.colliderect(rect)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer, self.clip = self.clip, self.clip.clip(rect)
        self.surface.set_clip(self.px_rect(self.clip))
        try:
            yield
        finally:
            self.clip = outer
            self.surface.set_clip(self.px_rect(outer))

    def add(self, control: Control) -> bool:
        """Puts a control on top of those before it. True if the pointer is on it."""
        control.visible, control.scroller = control.rect.clip(self.clip), self.scroller
        self.controls.append(control)
        return self.hovered == control.id

    def shortcut(self, keys: str, label: str, action: Action, *, repeats: bool = False) -> None:
        """Keys, parted by spaces, for something that the pointer does in another way."""
        self.add(Control(f"key {keys}", FRect(), action, tuple(keys.split()), repeats=repeats, label=label))

    def focus_ring(self, control: Control) -> None:
        if self.focus == control.id:
            self.box(control.rect.inflate(6, 6), None, TEXT, radius=9, width=2)

    def fill(self, rect: FRect, color: str) -> None:
        fill_area(self.surface, self.px_rect(rect), color)

    def shade(self, rect: FRect, brightness: float) -> None:
        level = round(255 * brightness)
        area = self.px_rect(rect).clip(self.surface.get_clip())
        self.surface.fill((level, level, level), area, pygame.BLEND_RGB_MULT)

    def rule(self, start: Point, end: Point, color: str = LINE) -> None:
        """A hairline, across or down."""
        thickness = max(1, int(self.scale))
        width, height = self.px(end[0] - start[0]), self.px(end[1] - start[1])
        self.surface.fill(color, (self.px(start[0]), self.px(start[1]), width or thickness, height or thickness))

    def box(
        self, rect: FRect, fill: str | None = CARD, edge: str | None = None, radius: float = 6, width: float = 1
    ) -> None:
        if self.shows(rect):
            area = self.px_rect(rect)
            radius = min(self.px(radius), area.width // 2, area.height // 2)
            draw_box(self.surface, area, fill, edge, radius, max(1, round(width * self.scale)))

    def image(self, picture: Surface, center: Point) -> None:
        x, y = center[0] * self.scale - picture.width / 2, center[1] * self.scale - picture.height / 2
        self.surface.blit(picture, (round(x), round(y)))

    def icon(self, name: str, center: Point, size: float = 18, color: str = TEXT) -> None:
        self.image(icons.icon(name, self.px(size), color), center)

    def width_of(self, text: str, style: TextStyle) -> float:
        return fonts.width_of(text, self._in_pixels(style)) / self.scale

    def caret_x(self, text: str, style: TextStyle, at: int, *, rtl: bool) -> float:
        return fonts.caret_x(text, self._in_pixels(style), at, rtl) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: TextStyle = BODY,
        align: float = LEFT,
        most: float | None = None,
        *,
        rtl: bool | None = None,
    ) -> float:
        """`at` is level with the middle of the capitals. Text wider than `most` is cut short. Gives the width.

        A line out of a paragraph is told that paragraph's direction.
        """
        scaled = self._in_pixels(style)
        shown, width = text, fonts.width_of(text, scaled) / self.scale
        if most is not None and width > most:
            shown = self.elided(text, style, most)
            width = fonts.width_of(shown, scaled) / self.scale
        rect = FRect(at[0] - width * align, at[1] - style.size * 0.4, width, style.size * 0.8)
        if shown.strip() and self.shows(rect):
            picture, middle = fonts.rendered(shown, scaled, is_right_to_left(text) if rtl is None else rtl)
            self.surface.blit(picture, (self.px(rect.left), round(at[1] * self.scale - middle)))
            self.drawn_texts.append(DrawnText(shown, rect, self.clip))
        return width

    def elided(self, text: str, style: TextStyle, most: float) -> str:
        return fonts.elided(text, self._in_pixels(style), most * self.scale + 1)

    def fitted_text(self, text: str, at: Point, style: TextStyle, most: float, align: float = LEFT) -> float:
        """Shrinks by up to a quarter before it is cut short."""
        if (width := self.width_of(text, style)) > most:
            style = style.sized(int(style.size * max(0.75, most / max(1, width)) * 2) / 2)
        return self.text(text, at, style, align, most)

    def spans(self, spans: Sequence[Span], at: Point, most: float) -> float:
        used = 0.0
        for text, style in spans:
            if used + min(self.width_of(text, style), 2 * style.size) > most + 1:
                break
            used += self.text(text, (at[0] + used, at[1]), style, most=most - used)
        return used

    def lines(self, text: str, style: TextStyle, width: float) -> tuple[str, ...]:
        return tuple(line for line, _ in self.directed_lines(text, style, width))

    def directed_lines(self, text: str, style: TextStyle, width: float) -> tuple[tuple[str, bool], ...]:
        """Each with whether it is read from the right."""
        return fonts.wrapped(text, self._in_pixels(style), width * self.scale) if text else ()

    def height_of(self, text: str, style: TextStyle, width: float) -> float:
        return len(self.directed_lines(text, style, width)) * style.line

    def paragraph(self, text: str, area: FRect, style: TextStyle = BODY, align: float = LEFT) -> None:
        """Wrapped to the area's width; what does not fit its height ends in an ellipsis."""
        lines = list(self.directed_lines(text, style, area.width))
        room = max(1, int((area.height + 1) // style.line))
        if len(lines) > room:
            lines[room - 1 :] = [(f"{lines[room - 1][0]} {lines[room][0]}…", lines[room - 1][1])]
        for row, (line, rtl) in enumerate(lines):
            # A lone line, such as a name, stays with the English around it.
            side = RIGHT - align if rtl and len(lines) > 1 else align
            at = area.left + area.width * side, area.top + (row + 0.5) * style.line
            self.text(line, at, style, side, area.width, rtl=rtl)

    def _at_the_foot(self, size: Point) -> FRect:
        pointer = [centered(self.pointer, 70, 70)] if self.pointer else []
        return clearest(places_in(inset(self.rect, 90), size, self.rect.midbottom), pointer)

    def _in_pixels(self, style: TextStyle) -> TextStyle:
        return _scaled(style, self.scale)


@lru_cache(maxsize=500)
def _scaled(style: TextStyle, scale: float) -> TextStyle:
    return TextStyle(style.size * scale, style.face, style.color, style.tracking * scale)
