"""The aids that several pages share: the scale check, the key to the tiles, and the legend."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from mythfire.art import emblems, svg
from mythfire.art.palette import INK
from mythfire.battle.model.board import Map
from mythfire.battle.model.goals import ExitGoal, HoldGoal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.geometry.hexes import STEPS, Axial, Hex, axial
from mythfire.geometry.tile_joining import link
from mythfire.geometry.tiles import RIVER
from mythfire.printing import styles
from mythfire.printing.counters import side_token
from mythfire.printing.field import outline_place
from mythfire.printing.hex_view import HEXAGON, HexView
from mythfire.printing.paper import INCH, POINT, Box
from mythfire.printing.pdf import Pdf
from mythfire.printing.styles import CENTERED, GRAY, TINT, WHITE, PrintFace, PrintStyle
from mythfire.printing.terrain import PrintedLand

_CHECKED_INCHES, _CHECKED_CENTIMETERS = 2, 5
_LARGEST_KEY_TILE = 13
_SMALLEST_NUMBERED_KEY_TILE = 5.5
_LONE: Axial = (0, 0)
_ACROSS = [link(_LONE, STEPS[4]), link(_LONE, STEPS[1])]
_DOWN = [link(_LONE, STEPS[0]), link(_LONE, STEPS[3])]


class MapSign(NamedTuple):
    name: str
    meaning: str
    draw: Callable[[Box], None]


def draw_scale_check(pdf: Pdf, corner: complex) -> None:
    """A ruler, 17 mm high with its caption."""
    pdf.text("Scale check: measure this before you cut", corner + 1.5j, styles.COLUMN_HEAD)
    start, figures = corner + 10.5j, styles.NOTE.sized(6.5).aligned(CENTERED)
    inches = "".join(f"M{at * INCH / 4:.3f} 0v{-1.2 if at % 4 else -2.6}" for at in range(4 * _CHECKED_INCHES + 1))
    centimeters = "".join(f"M{at * 5} 0v{1.2 if at % 2 else 2.6}" for at in range(2 * _CHECKED_CENTIMETERS + 1))
    pdf.draw(svg.stroke(f"M0 0H{_CHECKED_INCHES * INCH}{inches}{centimeters}", INK, 0.2), start)
    for count, length, unit, down in ((_CHECKED_INCHES, INCH, "inches", -4.2j), (_CHECKED_CENTIMETERS, 10, "cm", 4.2j)):
        for at in range(count + 1):
            pdf.text(str(at), start + at * length + down, figures)
        pdf.text(unit, start + count * length + 1.6 + down, figures.aligned(styles.FLUSH_LEFT))


def tile_numbers(plan: Map) -> dict[Axial, int]:
    """By each tile's place: down each column, from the west, as the hexes' numbers run."""
    return {place: at for at, place in enumerate(sorted(laid.place for laid in plan.tiles), start=1)}


def draw_tile_key(pdf: Pdf, numbers: dict[Axial, int], box: Box, chosen: Axial | None = None) -> None:
    """With one chosen, a key too small for every number has none."""
    view = HexView.fitted(pdf, numbers, box, _LARGEST_KEY_TILE)
    style = PrintStyle(min(11, view.hex_height * 0.5 / POINT), PrintFace.SEMIBOLD, INK, CENTERED)
    is_numbered = chosen is None or view.hex_height >= _SMALLEST_NUMBERED_KEY_TILE
    for place, number in numbers.items():
        tile = svg.fill(HEXAGON, INK if place == chosen else WHITE if chosen else TINT)
        view.draw(tile + svg.stroke(HEXAGON, GRAY, 0.18 / view.scale), place)
        if is_numbered:
            pdf.text(str(number), view.spot(place), style.colored(WHITE if place == chosen else INK))


def draw_swatch(pdf: Pdf, terrain: str, box: Box, *, road: bool = False) -> None:
    land = PrintedLand({_LONE: terrain}, _ACROSS * road, _DOWN * (terrain == RIVER))
    land.draw(HexView.fitted(pdf, [_LONE], box), framed=False)


def map_signs(pdf: Pdf, setup: Setup, points: Collection[Axial]) -> Iterator[MapSign]:
    """What is marked on those hexes besides terrain."""

    def emblem(shapes: str, share: float, box: Box) -> None:
        pdf.draw(shapes, box.center, box.height * share / 100)

    def place(box: Box) -> None:
        outline_place(HexView.fitted(pdf, [_LONE], box), [_LONE])

    def shows(hexes: Iterable[Hex]) -> bool:
        return any(axial(each) in points for each in hexes)

    for side in Side:
        if shows(setup.board.zones[side]):
            yield MapSign(
                f"{side.label}'s zone", "Deploy here (A3)", partial(emblem, side_token(side, filled=False), 0.3)
            )
        if shows(setup.board.edges[side]):
            yield MapSign(f"{side.label}'s edge", "Enter here (G5, P2)", partial(emblem, side_token(side), 0.3))
    if any(isinstance(goal, HoldGoal) and shows(goal.hexes) for goal in setup.goals):
        yield MapSign("Place to hold", "A goal (G2)", place)
    if exits := [goal for goal in setup.goals if isinstance(goal, ExitGoal) and shows(goal.hexes)]:
        yield MapSign("Exit", "A goal (G4)", partial(emblem, emblems.way_out(exits[0].side), 0.6))
    if entries := [arrival for arrival in setup.arrivals if shows(arrival.at)]:
        yield MapSign("Arrivals", "Enter here (G5)", partial(emblem, emblems.way_in(entries[0].side), 0.6))
