"""Passing words over any screen: a control's tip, and a message such as why a click was refused."""

import math
import re
from typing import NamedTuple

from pygame import FRect

from mythfire.art import palette
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import rule_link
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.controls import Action, Control
from mythfire.ui.kit.labels import bubble, bubble_size
from mythfire.ui.kit.layout import inset
from mythfire.ui.kit.panel_cache import invalidate

_TIP_DELAY = 0.45
_MESSAGE_SECONDS = 6.0
_MARGIN = 8
_MESSAGE_WIDTHS = (520, theme.LEFT_PANEL - 2 * _MARGIN - 26)
_READ_ON = "Read the rule (F1)"


class _Message(NamedTuple):
    text: str
    edge: str


class Messages:
    def __init__(self, on_complaint: Action) -> None:
        self._on_complaint = on_complaint
        self.was_telling = False
        """Whether the latest click or key put a message away."""
        self._message: _Message | None = None
        self._message_left = 0.0
        self._place: tuple[FRect, FRect] | None = None
        """The window as it was when the message was placed, and its place."""
        self._rested_on: str | None = None
        self._tip_wait = math.inf

    @property
    def rule(self) -> str:
        """The one that the message in view names, if any."""
        found = re.search(r"\(rule ([A-Z][0-9])\)", self._message.text) if self._message else None
        return found[1] if found else ""

    @property
    def area(self) -> FRect | None:
        return self._place[1] if self._message and self._place else None

    def tell(self, text: str) -> None:
        self._show(_Message(text, palette.GOOD))

    def complain(self, text: object) -> None:
        self._show(_Message(str(text), palette.WARNING))
        self._on_complaint()

    def dismiss(self) -> None:
        self.was_telling = self._message is not None
        self._message, self._tip_wait = None, math.inf

    def update(self, seconds: float, hovered: Control | None) -> bool:
        """True if something appeared or went."""
        before = self._message, self._tip_wait == 0
        self._message_left -= seconds
        if self._message_left <= 0:
            self._message = None
        if hovered and hovered.id == self._rested_on:
            self._tip_wait = max(0, self._tip_wait - seconds)
        else:
            self._rested_on, self._tip_wait = hovered.id if hovered else None, _TIP_DELAY if hovered else math.inf
        return before != (self._message, self._tip_wait == 0)

    def draw_message(self, ui: Canvas) -> None:
        if self._message is None:
            return
        lines: list[Span] = [(self._message.text, theme.BODY.sized(16))]
        if self.rule:
            lines.append((_READ_ON, theme.SMALL.colored(palette.GOLD)))
        if self._place is None or self._place[0] != ui.rect:
            self._place = ui.rect, _find_room(ui, lines)
        rect = self._place[1]
        bubble(ui, lines, rect, self._message.edge)
        invalidate(ui, rect)
        if self.rule:
            # Only these words take a click, so that the rest of the message never hides a hex from the pointer.
            link = FRect(rect.left + 8, rect.bottom - 28, ui.width_of(_READ_ON, theme.SMALL) + 8, 24)
            rule_link(ui, link, self.rule, "message")

    def draw_tip(self, ui: Canvas, hovered: Control | None) -> None:
        if hovered and hovered.id == self._rested_on and self._tip_wait == 0 and (hovered.why_not or hovered.tip):
            lines: list[Span] = [(hovered.why_not or hovered.tip, theme.NOTE.colored(palette.TEXT))]
            rect = FRect((0, 0), bubble_size(ui, lines))
            rect.midtop = hovered.visible.centerx, hovered.visible.bottom + 6
            if rect.bottom > ui.rect.bottom - 8:
                rect.bottom = hovered.visible.top - 6
            rect.clamp_ip(inset(ui.rect, 8))
            bubble(ui, lines, rect)
            invalidate(ui, rect)

    def _show(self, message: _Message) -> None:
        self._message, self._message_left, self._place = message, _MESSAGE_SECONDS, None


def _find_room(ui: Canvas, lines: list[Span]) -> FRect:
    """Wide or else narrow, and at worst over the foot of the left panel."""
    for width in _MESSAGE_WIDTHS:
        if rect := ui.place_message(size := bubble_size(ui, lines, width)):
            return rect
    return FRect((_MARGIN, ui.rect.bottom - _MARGIN - size[1]), size)
