"""What a place on the screen does when it is clicked, dragged or typed into."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from mythfire.ui.kit.layout import Point
from mythfire.ui.kit.text.text_field import TextField

Action = Callable[[], object]


class Press(NamedTuple):
    at: Point
    secondary: bool = False
    shift: bool = False


class Drag(NamedTuple):
    start: Point
    at: Point
    by: Point
    secondary: bool
    is_first: bool = False
    """The motion that made a press into a drag."""
    shift: bool = False
    """As it was at the press."""


@dataclass
class Control:
    id: str
    """The same from frame to frame, and unlike any other on the screen."""
    rect: FRect
    action: Action | None = None
    keys: tuple[str, ...] = ()
    tip: str = ""
    why_not: str = ""
    """Makes the control inert, and is said to whoever tries it."""
    repeats: bool = False
    """Whether a held key keeps triggering it."""
    label: str = ""
    """What the list of keys calls it, if not by its id."""
    is_aside: bool = False
    """Tab comes to it only after the others."""
    is_view: bool = False
    """Dragging it and turning the wheel over it only change what is looked at."""
    on_key: Callable[[str], bool] | None = None
    """Is offered each key while it has the focus, and says whether it used it."""
    cursor: Point | None = None
    """Where in it the keys are pointing."""
    editor: TextField | None = None
    on_click: Callable[[Press], object] | None = None
    on_drag: Callable[[Drag], object] | None = None
    on_drop: Callable[[Drag], object] | None = None
    on_wheel: Callable[[Point, float], object] | None = None
    visible: FRect = field(default_factory=FRect)
    """The part of `rect` that is not scrolled out of sight."""
    scroller: "Scroll | None" = None

    @property
    def takes_focus(self) -> bool:
        return bool(self.rect) and bool(self.action or self.editor or self.on_key)


@dataclass
class Scroll:
    offset: float = 0
    content: float = 0
    """The height of all there is, as last drawn."""
    area: FRect = field(default_factory=FRect)
    followed: str = ""

    @property
    def most(self) -> float:
        return max(0, self.content - self.area.height)

    def move(self, by: float) -> None:
        self.offset = max(0, min(self.most, self.offset + by))

    def reveal(self, rect: FRect) -> None:
        """Also before `content` is known; the next frame brings the offset within bounds."""
        self.offset += min(0, rect.top - self.area.top) or max(0, rect.bottom - self.area.bottom)
