"""An entry of the chronicle on screen."""

from pygame import FRect

from mythfire.art import emblems, palette
from mythfire.battle.model.events import (
    Bought,
    Destroyed,
    Ended,
    Entered,
    Event,
    Exited,
    GoalScored,
    GoalTaken,
    Moved,
    Note,
    PhaseBegan,
    Rallied,
    Retreated,
    Rolled,
    SeatChanged,
    SetDown,
    TakenUp,
)
from mythfire.battle.text.chronicle import ChronicleEntry, SideText
from mythfire.ui.board.emblem_art import draw_emblem
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.layout import Column, cut_left

_INDENT = 28
_HEADLINE = theme.BODY.sized(14)
_ICONS: dict[type, str] = {
    Moved: "arrow",
    Destroyed: "skull",
    Retreated: "back",
    SetDown: "down",
    Bought: "plus",
    Entered: "plus",
    Exited: "last",
    PhaseBegan: "hourglass",
    Ended: "flag",
    SeatChanged: "arrow",
    TakenUp: "undo",
}


def entry_height(ui: Canvas, entry: ChronicleEntry, width: float) -> float:
    headline = "".join(map(str, entry.headline))
    return ui.height_of(headline, _HEADLINE, width - _INDENT) + ui.height_of(entry.detail, theme.SMALL, width - _INDENT)


def draw_entry(ui: Canvas, area: FRect, entry: ChronicleEntry) -> None:
    if not ui.shows(area):
        return
    _draw_mark(ui, (area.left + 10, area.top + 10), entry.event)
    column = Column(cut_left(area, _INDENT)[1])
    for line in _colored_lines(ui, entry, column.width):
        ui.spans(line, column.take(_HEADLINE.line, 0).midleft, column.width + 4)
    if entry.detail:
        ui.paragraph(entry.detail, column.rest, theme.SMALL)


def draw_short_entry(ui: Canvas, area: FRect, entry: ChronicleEntry) -> None:
    """In two lines at most, each cut short if need be."""
    _draw_mark(ui, (area.left + 10, area.centery), entry.event)
    text = cut_left(area, _INDENT)[1]
    spans = [(str(part), _style_of(part)) for part in entry.headline]
    if isinstance(entry.event, Rolled) and sum(ui.width_of(*span) for span in spans) > text.width:
        # Whom they attacked matters more than the sum, so the headline takes both lines.
        attackers, (verb, style), targets = spans
        joined, _, words = verb.partition(" ")
        ui.spans([attackers, (joined, style)], (text.left, text.centery - 8), text.width)
        ui.spans([(words, style), targets], (text.left, text.centery + 9), text.width)
        return
    ui.spans(spans, (text.left, text.centery - 8 * bool(entry.detail)), text.width)
    ui.text(entry.detail, (text.left, text.centery + 9), theme.SMALL, most=text.width)


def draw_entry_in_one_line(ui: Canvas, area: FRect, entry: ChronicleEntry) -> float:
    """For a wide list. Gives the width that it took."""
    _draw_mark(ui, (area.left + 10, area.centery), entry.event)
    spans = [(str(part), _style_of(part)) for part in entry.headline]
    if entry.detail:
        spans.append((f"   {entry.detail}", theme.SMALL))
    return _INDENT + ui.spans(spans, (area.left + _INDENT, area.centery), area.width - _INDENT)


def _style_of(part: str | SideText) -> theme.TextStyle:
    return _HEADLINE.colored(palette.LIVERY[part.side].text) if isinstance(part, SideText) else _HEADLINE


def _draw_mark(ui: Canvas, mark: tuple[float, float], event: Event | Note) -> None:
    if isinstance(event, Rolled | Rallied):
        prayed = event.prayed if isinstance(event, Rallied) else not event.thrown
        ui.image(icons.die(event.face, ui.px(18), palette.GOLD if prayed else palette.IVORY), mark)
    elif isinstance(event, GoalTaken | GoalScored):
        draw_emblem(ui, emblems.standard(event.side) if isinstance(event, GoalTaken) else emblems.WREATH, mark, 19)
    else:
        ui.icon(_ICONS[type(event)], mark, 16, palette.WARNING if isinstance(event, Destroyed) else palette.MUTED)


def _colored_lines(ui: Canvas, entry: ChronicleEntry, width: float) -> list[list[Span]]:
    """The headline wrapped as plain text, with each side's words then given its color."""
    text = "".join(map(str, entry.headline))
    lines, start = [], 0
    for line in ui.lines(text, _HEADLINE, width):
        start = text.find(line, start)
        spans, at = [], 0
        for part in entry.headline:
            spans.append((str(part)[max(0, start - at) : max(0, start + len(line) - at)], _style_of(part)))
            at += len(str(part))
        lines.append(spans)
        start += len(line)
    return lines
