"""The whole PDF of a battle, part by part."""

from collections.abc import Callable
from typing import NamedTuple

from mythfire.common.words import shortened
from mythfire.files.house_rules import house_rules_words
from mythfire.printing.field import PrintedField
from mythfire.printing.flow import Flow
from mythfire.printing.job import PrintJob
from mythfire.printing.pages.battle import print_battle
from mythfire.printing.pages.counter_sheets import counter_pages, print_counters
from mythfire.printing.pages.cover import print_contents, print_cover
from mythfire.printing.pages.overview import print_overview
from mythfire.printing.pages.rules import print_rules
from mythfire.printing.pages.tables import print_tables
from mythfire.printing.pages.tiles import print_tiles
from mythfire.printing.paper import Paper

_OTHER_PAGES = 12
"""About, with the writing of the file at the end."""
_LONGEST_TITLE = 160


class Booklet(NamedTuple):
    content: bytes
    pages: int
    warning: str
    """What could not be printed as it is, or nothing."""


def make_booklet(job: PrintJob, paper: Paper, on_progress: Callable[[float], object]) -> Booklet:
    """`on_progress` is told the share that is done, and may raise to stop the work."""
    setup = job.setup
    expected = len(setup.board.map.tiles) + counter_pages(setup) + _OTHER_PAGES
    title = shortened(job.title, _LONGEST_TITLE)
    flow = Flow(paper, title, lambda page: on_progress((page - 1) / max(page, expected)))
    field, changes = PrintedField(setup), house_rules_words(setup.tables)
    room_for_contents = print_cover(flow, setup, job.author)
    print_battle(flow, field)
    print_overview(flow, field)
    print_tables(flow, setup.tables, changes)
    print_rules(flow, "Where the house rules' tables differ from this text, the tables decide." if changes else "")
    print_counters(flow, setup)
    print_tiles(flow, field)
    print_contents(flow, room_for_contents)
    missing = shortened(" ".join(sorted(flow.pdf.missing_letters)))
    warning = f"No font on this computer has these letters, so they are printed as boxes: {missing}" * bool(missing)
    return Booklet(flow.pdf.finished(), flow.pdf.page, warning)
