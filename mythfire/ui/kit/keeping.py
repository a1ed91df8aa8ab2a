"""Parts of a screen that are drawn again only when they could look different."""

from collections.abc import Callable

from pygame import FRect

from mythfire.ui.kit.canvas import Canvas, Kept


def kept(ui: Canvas, name: str, area: FRect, given: object, draw: Callable[[], object]) -> None:
    """`draw` stays within `area`, and `given` is all that it shows that can change with no click, key or scrolling."""
    pixels, before = ui.px_rect(area).clip(ui.surface.get_rect()), ui.kept.get(name)
    given = given, pixels, ui.scale
    if before and before.given == (given, _attention(ui, before.ids)):
        ui.surface.blit(before.picture, pixels)
        ui.controls += before.controls
        ui.writings += before.writings
        return
    first_control, first_writing = len(ui.controls), len(ui.writings)
    draw()
    controls = ui.controls[first_control:]
    ids = {control.id for control in controls}
    if ui.is_stale:
        ui.kept.pop(name, None)
    else:
        picture = ui.surface.subsurface(pixels).copy()
        ui.kept[name] = Kept((given, _attention(ui, ids)), picture, ids, controls, ui.writings[first_writing:])


def _attention(ui: Canvas, ids: set[str]) -> list[str | None]:
    return [each if each in ids else None for each in (ui.hovered, ui.focus)]
