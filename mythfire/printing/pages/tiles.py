"""The map, a tile to a page at true size, with cut marks."""

from functools import partial

from mythfire.art import svg
from mythfire.art.palette import INK
from mythfire.battle.text.terrain_words import terrain_in_brief
from mythfire.geometry.hexes import STEPS, Axial, around, hex_at, plus
from mythfire.geometry.tile_joining import JoinedTiles
from mythfire.geometry.tiles import CLEAR, HALF_HEXES, TILE_PITCH, WHOLE_HEXES
from mythfire.printing import styles
from mythfire.printing.field import PrintedField
from mythfire.printing.flow import Flow
from mythfire.printing.hex_view import CORNERS, HEX_HEIGHT, HexView, center, path_through
from mythfire.printing.keys import MapSign, draw_scale_check, draw_swatch, draw_tile_key, map_signs, tile_numbers
from mythfire.printing.paper import Box
from mythfire.printing.styles import CENTERED, GRAY, PrintFace, PrintStyle

PRINTED_HEX = 22
"""From side to side, in millimeters: the most that lets a tile and its cut marks fit across both papers."""

_SCALE = PRINTED_HEX / HEX_HEIGHT
_TILE_HEIGHT = TILE_PITCH * PRINTED_HEX
_TILE_CORNERS = [corner * TILE_PITCH * _SCALE for corner in CORNERS]
_BLEED = 1.2
"""How far the picture goes on past the cut, so that a wandering blade leaves no white."""
_MARK_FROM, _MARK_TO = 2, 7
_ROOM_ROUND_THE_TILE = 9
_LEGEND_COLUMNS, _LEGEND_ROWS = 3, 4
_SPOTS = sorted([*WHOLE_HEXES, *HALF_HEXES.values()])
_NUMBERED_CORNER: Axial = (-2, -2)


def _cut_marks() -> str:
    """Each side goes on a little way past both of its ends, for a ruler to be laid along."""
    marks = []
    for start, end in zip(_TILE_CORNERS, [*_TILE_CORNERS[1:], _TILE_CORNERS[0]], strict=True):
        way = (end - start) / abs(end - start)
        marks += [[end + way * _MARK_FROM, end + way * _MARK_TO], [start - way * _MARK_FROM, start - way * _MARK_TO]]
    cut = svg.stroke(path_through(_TILE_CORNERS, closed=True), GRAY, 0.1, dashes=(0.8, 1.2))
    return cut + svg.stroke("".join(map(path_through, marks)), INK, 0.25)


def print_tiles(flow: Flow, field: PrintedField) -> None:
    plan = field.setup.board.map
    numbers, joined = tile_numbers(plan), JoinedTiles(plan.tiles)
    for laid in sorted(plan.tiles, key=lambda each: each.place):
        number = numbers[laid.place]
        flow.new_page(f"Tile {number} of {len(numbers)}", "Cut along the dashed line. North is up.")
        if number == 1:
            flow.begin_part("The map, a tile to a page")
        flow.pdf.bookmark(f"Tile {number}", level=1)
        middle = flow.take(_TILE_HEIGHT + 2 * _ROOM_ROUND_THE_TILE, 3).center
        view = _draw_tile(flow, field, joined.center(laid), middle)
        label = PrintStyle(6, PrintFace.SEMIBOLD, GRAY, CENTERED)
        flow.pdf.text(f"Tile {number}", view.spot(plus(joined.center(laid), _NUMBERED_CORNER), 42j), label)
        _name_neighbors(flow, middle, [numbers.get(near) for near in around(laid.place)])
        aids, legend = flow.rest.split([1, 2.1], 6)
        draw_tile_key(flow.pdf, numbers, aids._replace(height=aids.height - 21), laid.place)
        draw_scale_check(flow.pdf, aids.at(0, 1) - 17.5j)
        _draw_legend(flow, field, view, legend)


def _draw_tile(flow: Flow, field: PrintedField, heart: Axial, middle: complex) -> HexView:
    own = [point for spot in _SPOTS if (point := plus(heart, spot)) in field.land.terrain]
    touching = {near for point in own for near in around(point) if near in field.land.terrain}
    view = HexView(flow.pdf, middle - center(heart) * _SCALE, _SCALE, own)
    with flow.pdf.clipped_to(middle + corner * (1 + 2 * _BLEED / _TILE_HEIGHT) for corner in _TILE_CORNERS):
        field.draw(view._replace(points=sorted(touching)))
        field.write(view)
    flow.pdf.draw(_cut_marks(), middle)
    return view


def _name_neighbors(flow: Flow, middle: complex, neighbors: list[int | None]) -> None:
    for step, number in zip(STEPS, neighbors, strict=True):
        if number:
            way = center(step) / HEX_HEIGHT
            align = CENTERED if not step[0] else styles.FLUSH_LEFT if step[0] > 0 else styles.FLUSH_RIGHT
            flow.pdf.text(f"joins tile {number}", middle + way * (_TILE_HEIGHT / 2 + 4.5), styles.NOTE.aligned(align))


def _draw_legend(flow: Flow, field: PrintedField, view: HexView, box: Box) -> None:
    """Of what is on this tile. The terrain table has all of it."""
    pdf, board = flow.pdf, field.setup.board
    here = {field.land.terrain[point] for point in view.points}
    entries = [
        MapSign(name.capitalize(), terrain_in_brief(terrain), partial(draw_swatch, pdf, name))
        for name, terrain in field.setup.tables.terrain.items()
        if name in here
    ]
    if any(board.has_road(place) for point in view.points if (place := hex_at(point)) is not None):
        entries.insert(0, MapSign("Road", "Costs 1 along it", partial(draw_swatch, pdf, CLEAR, road=True)))
    entries += map_signs(pdf, field.setup, view.points)
    height = box.height / _LEGEND_ROWS
    rows = (Box(box.left, box.top + row * height, box.width, height - 2) for row in range(_LEGEND_ROWS))
    cells = (cell for row in rows for cell in row.split([1] * _LEGEND_COLUMNS, 1.5))
    for (name, effects, draw), cell in zip(entries, cells, strict=False):
        picture, words = cell.split([13, cell.width - 14.5], 1.5)
        draw(picture)
        lines = effects.split(" · ", 1)
        top = words.at(0, 0.5) - len(lines) * 1.6j
        pdf.text(name, top, styles.STRONG.sized(8.5), words.width)
        for at, line in enumerate(lines, start=1):
            pdf.text(line, top + at * 3.2j, styles.NOTE.sized(7.3), words.width)
