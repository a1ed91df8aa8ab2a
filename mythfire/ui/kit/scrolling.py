"""A column that scrolls when it holds more than fits, and the arrow keys among its cards."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Scroll
from mythfire.ui.kit.layout import Column

_NOTCH = 56
_BLEED = 4
"""Room beside the rows for focus rings."""


@contextmanager
def scrolled(ui: Canvas, name: str, area: FRect) -> Iterator[Column]:
    """The bar stands just right of `area`, in the panel's padding."""
    scroll = ui.scrolls.setdefault(name, Scroll())
    scroll.area = area
    scroll.move(0)
    ui.add(Control(name, area, on_wheel=lambda _, notches: scroll.move(-notches * _NOTCH)))
    top = area.top - scroll.offset
    column = Column(FRect(area.left, top, area.width, area.height))
    outer, ui.scroller = ui.scroller, scroll
    with ui.clipped(area.inflate(2 * _BLEED, 0)):
        yield column
    ui.scroller = outer
    scroll.content = max(column.filled_to, column.top - theme.GAP) - top
    ui.is_stale |= scroll.offset > scroll.most + 0.5
    if scroll.most > 0 and area.height > 0:
        _bar(ui, name, scroll)


def keep_in_view(ui: Canvas, name: str, row: FRect) -> None:
    """Scrolls to a row once, when it becomes the chosen one, and then lets the player scroll away."""
    if (scroll := ui.scroller) and scroll.followed != name:
        scroll.followed, before = name, scroll.offset
        scroll.reveal(row)
        ui.is_stale |= scroll.offset != before


def scroll_to_end(ui: Canvas, name: str, content: float) -> None:
    """Told the height of what is about to be drawn, it needs no second frame to get there."""
    scroll = ui.scrolls.setdefault(name, Scroll())
    scroll.content = scroll.offset = content


def _bar(ui: Canvas, name: str, scroll: Scroll) -> None:
    area = scroll.area
    length = min(area.height - 1, max(28, area.height * area.height / scroll.content))
    travel = area.height - length
    thumb = FRect(area.right + 7, area.top + travel * min(1, scroll.offset / scroll.most), 6, length)
    control = Control(
        f"{name}: bar",
        FRect(area.right + 3, area.top, 14, area.height),
        is_aside=True,
        on_key=partial(_scroll_by_key, scroll),
        on_drag=lambda drag: scroll.move(drag.by[1] * scroll.most / travel),
        on_click=lambda press: scroll.move((press.at[1] - thumb.centery) * scroll.most / travel),
    )
    lit = ui.add(control)
    ui.box(FRect(thumb.left, area.top, 6, area.height), palette.CARD, radius=3)
    ui.box(thumb, palette.MUTED if lit else palette.LINE_LIT, radius=3)
    ui.focus_ring(control)


def _scroll_by_key(scroll: Scroll, key: str) -> bool:
    page = scroll.area.height - _NOTCH
    steps = {"Up": -_NOTCH, "Down": _NOTCH, "PgUp": -page, "PgDn": page, "Home": -scroll.most, "End": scroll.most}
    scroll.move(steps.get(key, 0))
    return key in steps


_RING_ROOM = 8


def arrows_among(ui: Canvas, cells: Mapping[str, FRect], across: int, *, at_once: bool = False) -> None:
    """`cells` are those of controls, by id and row by row. With `at_once`, an arrow also gives the first the focus."""
    ids = list(cells)
    if ui.focus and ui.focus in cells:
        keep_in_view(ui, ui.focus, cells[ui.focus].inflate(0, _RING_ROOM))
        at = ids.index(ui.focus)
        steps = {"Left": -1, "Right": 1, "Up": -across, "Down": across}
        goals = {key: ids[at + step] if 0 <= at + step < len(ids) else ui.focus for key, step in steps.items()}
    else:
        goals = dict.fromkeys(("Left", "Right", "Up", "Down"), ids[0]) if at_once and ids else {}
    for key, goal in goals.items():
        ui.shortcut(key, "Go from card to card", partial(ui.give_focus, goal), repeats=True)
