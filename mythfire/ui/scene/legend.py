"""What the marks on the board mean."""

from functools import lru_cache

from pygame import Surface, Vector2

from mythfire.ui.board import stamps
from mythfire.ui.board.geometry import HexLayout
from mythfire.ui.board.stamps import Line
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Column
from mythfire.ui.terrain import terrain_swatch

_ROWS: dict[str, Line | str] = {
    "Within reach": Line.REACH,
    "Enemy zone: must stop": "hatching",
    "Leadership range": Line.COMMAND,
    "Enemy could strike here": Line.THREAT,
    "Out of command": "alert",
    "Has moved or attacked": "done",
    "In the air": "wing",
}


def draw_legend(ui: Canvas, column: Column) -> None:
    height = column.rest.height / len(_ROWS)
    for label, mark in _ROWS.items():
        row = column.take(height, 0)
        center = row.left + 14, row.centery
        if isinstance(mark, Line) or mark == "hatching":
            ui.image(_marked_hex(mark, ui.px(height - 3)), center)
        else:
            ui.icon(mark, center, 18, theme.IVORY)
        ui.text(label, (row.left + 38, row.centery), theme.BODY.sized(14))


@lru_cache(maxsize=12)
def _marked_hex(mark: Line | str, height: int) -> Surface:
    picture, layout = terrain_swatch("clear", height).copy(), HexLayout(height)
    if isinstance(mark, Line):
        marks = [stamps.segment(layout, (0.87, 0), mark, casing) for casing in (True, False)]
    else:
        marks = [stamps.hatching(layout, 0.85)]
    for each in marks:
        picture.blit(each, (Vector2(picture.size) - each.size) / 2)
    return picture
