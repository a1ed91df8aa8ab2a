"""The terrain in view, kept from frame to frame, so that only what is new to the view has to be put together."""

import pygame

from mythfire.art import palette
from mythfire.ui.board.terrain.placeholder import PlaceholderSource, placeholder

_DEPTH = 32


def opaque(size: tuple[int, int]) -> pygame.Surface:
    """Copying pixels is quicker than blending them."""
    return pygame.Surface(size, depth=_DEPTH)


class ViewCache:
    """Areas are in pixels from the center of hex 0000."""

    def __init__(self, overview: PlaceholderSource) -> None:
        self.shown = PlaceholderSource(opaque((0, 0)), pygame.Rect(), 0)
        self._overview = overview
        self._last_sharp: PlaceholderSource | None = None

    def turn_to(self, view: pygame.Rect, height: float, *, was_sharp: bool) -> list[pygame.Rect]:
        """Gives the parts of the new view that the old one had nothing for, which are left as bare table."""
        image, before, old_height = self.shown
        if height == old_height and view.size == before.size and (kept := view.clip(before)):
            image.scroll(before.x - view.x, before.y - view.y)
            bare = _around(kept, view)
        else:
            if was_sharp and before:
                # Two surfaces take turns, since a screenful of new memory takes longer to get than to fill.
                image, self._last_sharp = self._last_sharp.image if self._last_sharp else opaque(view.size), self.shown
            image, bare = image if image.size == view.size else opaque(view.size), [view]
        self.shown = PlaceholderSource(image, view, height)
        for area in bare:
            self.shown.part(area).image.fill(palette.TABLE)
        return bare

    def rough_in(self, area: pygame.Rect) -> None:
        placeholder(self.shown.part(area), self._overview, self._last_sharp)

    def put(self, painted: PlaceholderSource, within: pygame.Rect) -> None:
        if painted.height == self.shown.height and (area := painted.area.clip(within)):
            self.shown.part(area).image.blit(painted.part(area).image)


def _around(inner: pygame.Rect, outer: pygame.Rect) -> list[pygame.Rect]:
    strips = (
        pygame.Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        pygame.Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        pygame.Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        pygame.Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    )
    return [strip for strip in strips if strip]
