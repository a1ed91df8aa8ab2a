"""Pictures that are drawn anew for every zoom, a few in each frame."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface, transform

_MOST_KEPT = 600
_SETTING_UP = 8000
"""Beginning a picture takes as long as drawing this many of its pixels."""


class SpriteCache:
    """Until its turn comes, a picture is stretched from the size that it last had."""

    def __init__(self) -> None:
        self.allowance = math.inf
        """Pixels that may still be drawn in this frame."""
        self.are_rough = False
        self._drawn: OrderedDict[tuple[Hashable, float], Surface] = OrderedDict()
        self._last_size: dict[Hashable, float] = {}

    def begin_frame(self, allowance: float) -> None:
        self.allowance, self.are_rough = allowance, False

    def get(self, what: Hashable, size: float, draw: Callable[[], Surface]) -> Surface:
        if picture := self._drawn.get((what, size)):
            self._drawn.move_to_end((what, size))
        elif self.allowance <= 0 and (last_size := self._last_size.get(what)):
            self.are_rough = True
            return transform.scale_by(self._drawn[what, last_size], size / last_size)
        else:
            picture = self._drawn[what, size] = draw()
            self.allowance -= _SETTING_UP + picture.width * picture.height
            self._forget_oldest()
        self._last_size[what] = size
        return picture

    def _forget_oldest(self) -> None:
        if len(self._drawn) > _MOST_KEPT:
            (what, size), _ = self._drawn.popitem(last=False)
            if self._last_size.get(what) == size:
                del self._last_size[what]
