"""Titles, headings, paragraphs, notices and bubbles."""

from collections.abc import Sequence

from pygame import FRect

from mythfire.art import palette
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import CENTER, LEFT, RIGHT, Canvas, Span
from mythfire.ui.kit.layout import Column, Point, centered, inset

_BUBBLE_WIDTH = 300


def title(ui: Canvas, column: Column, text: str) -> None:
    row = column.take(32, 4)
    ui.fitted_text(text, row.midleft, theme.TITLE, row.width)


def addressed(ui: Canvas, column: Column, name: str, words: str) -> None:
    """A title that begins with a name. If it is too long, the name is cut and not the words."""
    title(ui, column, ui.elided(name, theme.TITLE, column.width * 1.25 - ui.width_of(words, theme.TITLE)) + words)


def heading(ui: Canvas, column: Column, text: str) -> None:
    row = column.take(22, 4)
    width = ui.text(text.upper(), row.midleft, theme.HEAD, most=row.width)
    if width + 20 < row.width:
        ui.rule((row.left + width + 10, row.centery), row.midright)


def prose(
    ui: Canvas,
    column: Column,
    text: str,
    style: theme.TextStyle = theme.NOTE,
    gap: float = theme.GAP,
    align: float = LEFT,
) -> None:
    if text:
        ui.paragraph(text, column.take(ui.height_of(text, style, column.width), gap), style, align)


def notice(ui: Canvas, column: Column, headline: str, text: str, *, warns: bool = True) -> None:
    """A warning, or word that all is well."""
    width = column.width - 52
    head = theme.LABEL.colored(palette.WARNING if warns else palette.TEXT)
    body = theme.NOTE.colored(palette.TEXT if warns else palette.MUTED)
    area = column.take(18 + ui.height_of(headline, head, width) + ui.height_of(text, body, width))
    ui.box(area, palette.WARNING_GROUND if warns else palette.CARD, "#6e3a36" if warns else None)
    ui.icon("alert" if warns else "tick", (area.left + 21, area.top + 19), 18, palette.GOOD)
    inner = Column(FRect(area.left + 40, area.top + 9, width, area.height))
    prose(ui, inner, headline, head, 0)
    prose(ui, inner, text, body)


def progress_bar(ui: Canvas, column: Column, doing: str, share: float) -> None:
    row = column.take(20, 4)
    ui.text(doing, row.midleft, theme.NOTE)
    ui.text(f"{int(100 * share)}%", row.midright, theme.NOTE, RIGHT)
    bar = column.take(6, 14)
    ui.box(bar, palette.LINE, radius=3)
    ui.box(FRect(bar.topleft, (max(6, bar.width * share), bar.height)), palette.GOLD, radius=3)


def pill(
    ui: Canvas, text: str, center: Point, fill: str = palette.INK, color: str = palette.IVORY, edge: str | None = None
) -> None:
    style = theme.LABEL.sized(14).colored(color)
    rect = centered(center, max(22, ui.width_of(text, style) + 12), 22)
    ui.box(rect, fill, edge, radius=11)
    ui.text(text, rect.center, style, CENTER)


def bubble_size(ui: Canvas, lines: Sequence[Span], most: float = _BUBBLE_WIDTH) -> tuple[float, float]:
    wrapped = [(line, style) for text, style in lines for line in ui.lines(text, style, most)]
    return max(ui.width_of(*span) for span in wrapped) + 26, sum(style.line for _, style in wrapped) + 16


def bubble(ui: Canvas, lines: Sequence[Span], rect: FRect, edge: str = palette.LINE_LIT) -> None:
    """A few lines on a dark plate, as large as `bubble_size` says."""
    ui.box(rect, palette.PANEL, edge)
    column = Column(inset(rect, 12, 8))
    for text, style in lines:
        prose(ui, column, text, style, 0)
