"""The first page: the title, how to print, the contents and the credit."""

from mythfire.art import svg
from mythfire.art.palette import LIVERY
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.common.words import by_line
from mythfire.printing import styles
from mythfire.printing.flow import Flow
from mythfire.printing.keys import draw_scale_check
from mythfire.printing.pages.battle import side_title
from mythfire.printing.paper import Box
from mythfire.printing.portraits import draw_portrait
from mythfire.printing.styles import ACCENT, CENTERED, FLUSH_RIGHT, GRAY, RULE, SIDE_INK, PrintFace, PrintStyle

_WORDMARK = PrintStyle(54, PrintFace.DISPLAY, align=CENTERED)
_TAGLINE = PrintStyle(13, PrintFace.DISPLAY, GRAY, CENTERED)
_TITLE = PrintStyle(28, PrintFace.DISPLAY, ACCENT, CENTERED)
_ROUNDEL = 62
_STEPS = (
    "Print on one side only, at 100% or Actual size, and not Fit to page. Color and gray both serve.",
    "Cut out the tiles and lay them. Glue the counters to card, and cut them out.",
    "Find two six-sided dice, a pencil and a friend. The rules begin with the game in a minute.",
)
_CREDIT = (
    "The board game Mythfire is by Mike Fischer (2003). This version is unofficial,"
    " and its own numbers and maps are a reconstruction."
)


def print_cover(flow: Flow, setup: Setup, author: str) -> Box:
    """Gives the room that it leaves for the contents."""
    pdf = flow.pdf
    flow.new_page()
    flow.meander(flow.take(6, 13))
    pdf.text("MYTHFIRE", flow.take(18).center, _WORDMARK)
    pdf.text("A hex wargame of Greek monsters · Print and play", flow.take(8, 12).center, _TAGLINE)
    halves = flow.take(_ROUNDEL + 12, 4).inset(18, 0).split([1, 1])
    for side, half in zip(Side, halves, strict=True):
        center = half.at(0.5, 0) + _ROUNDEL / 2 * 1j
        pdf.draw(_roundel(side), center, _ROUNDEL / 100)
        draw_portrait(pdf, _champion(setup, side), side, center, _ROUNDEL * 0.66)
        name = _TAGLINE.colored(SIDE_INK[side])
        pdf.text(side_title(setup, side), half.at(0.5, 1) - 5j, name, half.width - 4)
    _print_title(flow, flow.take(20))
    pdf.text(by_line(author), flow.take(5, 5).center, _TAGLINE, flow.area.width)
    with flow.in_columns(2):
        flow.heading("Making the game")
        flow.steps(_STEPS)
        draw_scale_check(pdf, flow.rest.at(0, 0) + 4.5 + 5j)
        flow.next_column()
        flow.heading("Contents")
        contents = flow.rest
    area = flow.area
    pdf.text(_CREDIT, area.at(0.5, 1) - 12j, styles.NOTE.aligned(CENTERED), area.width)
    flow.meander(Box(area.left, area.bottom - 6.5, area.width, 6))
    return contents


def _print_title(flow: Flow, box: Box) -> None:
    """On one line, or smaller on two."""
    pdf, style = flow.pdf, _TITLE._replace(face=flow.pdf.face_for(flow.title, _TITLE.face))
    style = style if pdf.width_of(flow.title, style) <= box.width else style.sized(19)
    first, *rest = list(pdf.wrapped(flow.title, style, box.width)) or [""]
    top = box.center - style.line / 2 * 1j * bool(rest)
    pdf.text(first, top, style, box.width)
    pdf.text(" ".join(rest), top + style.line * 1j, style, box.width)


def print_contents(flow: Flow, box: Box) -> None:
    """Once every page has its number."""
    pdf, lasts = flow.pdf, [*(page - 1 for _, page in flow.contents[1:]), flow.pdf.page]
    with pdf.back_on_page(1):
        for at, ((name, page), last) in enumerate(zip(flow.contents, lasts, strict=True)):
            row = Box(box.left, box.top + at * 7, box.width, 7)
            pdf.text(name, row.at(0, 0.45), styles.BODY)
            pdf.text(
                f"{page}–{last}" if last > page else str(page), row.at(1, 0.45), styles.STRONG.aligned(FLUSH_RIGHT)
            )
            pdf.line(row.at(0, 1), row.at(1, 1), RULE, 0.12)
            pdf.link(row, page)


def _champion(setup: Setup, side: Side) -> Creature:
    """The dearest that it fields, and not the same as West's if there is a choice."""
    own = [unit.creature for unit in setup.units_by_id.values() if unit.side is side]
    taken = _champion(setup, Side.WEST) if side is Side.EAST else None
    return max(own or setup.tables.creatures.values(), key=lambda creature: (creature != taken, creature.cost))


def _roundel(side: Side) -> str:
    """The bottom of a cup, within 50 of the origin."""
    livery = LIVERY[side]
    tongue = svg.stroke("M45.6 0H47.6", livery.edge, 1.5)
    tongues = "".join(svg.placed(tongue, degrees=degrees) for degrees in range(0, 360, 5))
    rim = svg.disc(0, 0, 50, livery.edge) + svg.disc(0, 0, 49.4, styles.WHITE) + tongues
    return rim + svg.disc(0, 0, 43.8, livery.edge) + styles.lightened(svg.disc(0, 0, 43.2, livery.ground))
