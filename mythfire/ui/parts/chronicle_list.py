"""An entry of the chronicle on screen."""

from pygame import FRect

from mythfire.rules.chronicle import Entry, Named
from mythfire.rules.events import Bought, Destroyed, Ended, Moved, PhaseBegan, Rallied, Retreated, Rolled, SetDown
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.layout import Column

_INDENT = 28
_HEADLINE = theme.BODY.sized(14)
_ICONS: dict[type, str] = {
    Moved: "arrow",
    Destroyed: "skull",
    Retreated: "back",
    SetDown: "down",
    Bought: "plus",
    PhaseBegan: "hourglass",
    Ended: "flag",
}


def entry_height(ui: Canvas, entry: Entry, width: float) -> float:
    headline = "".join(map(str, entry.headline))
    return ui.height_of(headline, _HEADLINE, width - _INDENT) + ui.height_of(entry.detail, theme.SMALL, width - _INDENT)


def draw_entry(ui: Canvas, area: FRect, entry: Entry) -> None:
    if not ui.shows(area):
        return
    event, mark = entry.event, (area.left + 10, area.top + 10)
    if isinstance(event, Rolled | Rallied):
        prayed = event.prayed if isinstance(event, Rallied) else not event.thrown
        ui.image(icons.die(event.face, ui.px(18), theme.GOLD if prayed else theme.IVORY), mark)
    else:
        ui.icon(_ICONS[type(event)], mark, 16, theme.WARNING if isinstance(event, Destroyed) else theme.MUTED)
    column = Column(FRect(area.left + _INDENT, area.top, area.width - _INDENT, area.height))
    for line in _colored_lines(ui, entry, column.width):
        ui.spans(line, column.take(_HEADLINE.line, 0).midleft, column.width + 4)
    if entry.detail:
        ui.paragraph(entry.detail, column.rest, theme.SMALL)


def _colored_lines(ui: Canvas, entry: Entry, width: float) -> list[list[Span]]:
    """The headline wrapped as plain text, with each side's words then given its color."""
    text = "".join(map(str, entry.headline))
    lines, start = [], 0
    for line in ui.lines(text, _HEADLINE, width):
        start = text.find(line, start)
        spans, at = [], 0
        for part in entry.headline:
            style = _HEADLINE.colored(theme.LIVERY[part.side].text) if isinstance(part, Named) else _HEADLINE
            spans.append((str(part)[max(0, start - at) : max(0, start + len(line) - at)], style))
            at += len(str(part))
        lines.append(spans)
        start += len(line)
    return lines
