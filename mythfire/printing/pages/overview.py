"""The whole field on one page, as the battle begins, and how to lay its tiles."""

from mythfire.common.words import counted
from mythfire.printing import styles
from mythfire.printing.field import PrintedField, draw_units
from mythfire.printing.flow import Flow
from mythfire.printing.hex_view import HEX_HEIGHT, HexView, extent
from mythfire.printing.keys import draw_tile_key, map_signs, tile_numbers
from mythfire.printing.pages.tiles import PRINTED_HEX
from mythfire.printing.paper import INCH
from mythfire.printing.styles import CENTERED

_FIELD_HEIGHT, _FIELD_HEIGHT_OF_MANY = 164, 144
_MANY_TILES = 37
_LARGEST_HEX = 14
_STEPS = (
    "Cut out each tile along its dashed line. Its corners have marks to lay a ruler on.",
    "Lay them as in this key, edge to edge, with every hex number upright. Half-hexes meet to make whole ones.",
    "Tape them from behind. The bold line is the edge of the board.",
)


def print_overview(flow: Flow, field: PrintedField) -> None:
    setup, pdf = field.setup, flow.pdf
    numbers, points = tile_numbers(setup.board.map), sorted(field.land.terrain)
    flow.new_page("The field", f"{counted(len(numbers), 'tile')} · {_size_on_the_table(field)}")
    flow.begin_part("The field, and how to lay it")
    area = flow.take(_FIELD_HEIGHT_OF_MANY if len(numbers) > _MANY_TILES else _FIELD_HEIGHT, 2)
    view = HexView.fitted(pdf, points, area.inset(1, 1), _LARGEST_HEX)
    field.draw(view._replace(points=field.land.terrain))
    draw_units(view, setup.units)
    field.draw_goal_letters(view)
    signs = list(map_signs(pdf, setup, field.land.terrain))
    for (name, _, draw), cell in zip(signs, flow.take(12, 3).split([1] * len(signs)), strict=True):
        draw(cell._replace(height=8))
        pdf.text(name, cell.at(0.5, 1) - 2j, styles.NOTE.aligned(CENTERED))
    with flow.in_columns(2):
        flow.heading("Laying the tiles")
        flow.steps(_STEPS)
        flow.next_column()
        draw_tile_key(pdf, numbers, flow.rest.inset(0, 1))


def _size_on_the_table(field: PrintedField) -> str:
    width, height = (length * PRINTED_HEX / HEX_HEIGHT for length in extent(field.land.terrain)[2:])
    return f"{width / 10:.0f} × {height / 10:.0f} cm ({width / INCH:.0f} × {height / INCH:.0f} inches) on the table"
