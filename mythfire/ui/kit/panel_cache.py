"""Parts of a screen that are left as the last frame drew them, for as long as they could not look different."""

from collections.abc import Callable

from pygame import FRect

from mythfire.ui.kit.canvas import CachedPanel, Canvas


def draw_cached(
    ui: Canvas, name: str, area: FRect, given: object, draw: Callable[[], object], *, may_wait: bool = False
) -> bool:
    """`draw` fills all of `area`, and `given` is all that it shows that can change with no click, key or scrolling.

    A part that may wait is drawn a frame late, so another frame must be sure to follow. True if it was drawn.
    """
    if (before := ui.cached_panels.pop(name, None)) and before.area == area:
        is_current = before.given == (given, _attention(ui, before.ids))
        if is_current or (may_wait and not before.is_late):
            ui.cached_panels[name] = before._replace(is_late=not is_current)
            ui.controls += before.controls
            ui.drawn_texts += before.drawn_texts
            return False
    first_control, first_writing = len(ui.controls), len(ui.drawn_texts)
    with ui.clipped(area):
        draw()
    controls = ui.controls[first_control:]
    ids = {control.id for control in controls}
    if not ui.is_stale:
        ui.cached_panels[name] = CachedPanel(
            (given, _attention(ui, ids)), area, ids, controls, ui.drawn_texts[first_writing:]
        )
    return True


def outdate_all(parts: dict[str, CachedPanel]) -> None:
    """Their pixels are still in place, but may no longer be right."""
    parts.update({name: part._replace(given=None) for name, part in parts.items()})


def invalidate(ui: Canvas, area: FRect) -> None:
    """For whatever draws over a part that may be kept, so that the next frame mends it."""
    for name in [name for name, part in ui.cached_panels.items() if part.area.colliderect(area)]:
        del ui.cached_panels[name]


def _attention(ui: Canvas, ids: set[str]) -> list[str | None]:
    return [each if each in ids else None for each in (ui.hovered, ui.focus)]
