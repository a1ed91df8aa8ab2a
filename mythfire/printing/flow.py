"""Pages that fill from the top, in one column or several: headings, paragraphs and tables."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from mythfire.art import svg
from mythfire.art.palette import INK
from mythfire.printing import styles
from mythfire.printing.paper import Box, Paper
from mythfire.printing.pdf import Pdf, reads_from_the_right
from mythfire.printing.styles import ACCENT, FLUSH_RIGHT, RULE, PrintStyle

_HEADER, _FOOTER = 18, 7
_COLUMN_GAP = 7
_ROOM_UNDER_A_HEADING = 16
_MOST_LINES_IN_A_CELL = 50
_FOOT = styles.NOTE.sized(7)
_FRET = svg.stroke("M0 6H7M1 6V0H6V4H3V2H4.4", ACCENT, 0.55)
_FRET_WIDTH, _FRET_HEIGHT = 7, 6


class TableColumn(NamedTuple):
    title: str
    share: float
    style: PrintStyle = styles.SMALL


class Flow:
    def __init__(self, paper: Paper, title: str, on_page: Callable[[int], object]) -> None:
        """`on_page` is told each page's number as it begins."""
        self.pdf, self.title, self.area = Pdf(paper, title), title, paper.printed_area
        self.contents: list[tuple[str, int]] = []
        self._on_page, self._header = on_page, ("", "")
        self._columns, self._column = [self.area], 0
        self._top = self._lowest = self.area.top

    @property
    def rest(self) -> Box:
        """Of the column."""
        column = self._columns[self._column]
        return Box(column.left, self._top, column.width, column.bottom - self._top)

    def begin_part(self, name: str) -> None:
        """Enters the page just begun in the contents."""
        self.contents.append((name, self.pdf.page))
        self.pdf.bookmark(name)

    def new_page(self, title: str = "", note: str = "") -> None:
        """With no title it is bare."""
        pdf, area = self.pdf, self.area
        pdf.add_page()
        self._on_page(pdf.page)
        self._header = title, note
        body = area
        if title:
            used = pdf.text(title, area.at(0, 0) + 4.5j, styles.TITLE, area.width * 0.7)
            pdf.text(note, area.at(1, 0) + 5.6j, styles.NOTE.aligned(FLUSH_RIGHT), area.width - used - 8)
            self.meander(Box(area.left, area.top + 10.5, area.width, 2.6))
            foot = area.at(0, 1) - 1.5j
            pdf.text(f"Mythfire · {self.title}", foot, _FOOT, area.width / 2)
            credit = f"An unofficial version of Mike Fischer's game · {pdf.page}"
            pdf.text(credit, foot + area.width, _FOOT.aligned(FLUSH_RIGHT))
            body = Box(area.left, area.top + _HEADER, area.width, area.height - _HEADER - _FOOTER)
        self._columns, self._column = body.split([1] * len(self._columns), _COLUMN_GAP), 0
        self._top = self._lowest = body.top

    def meander(self, box: Box) -> None:
        count = round(box.width / (box.height * _FRET_WIDTH / _FRET_HEIGHT))
        frets = "".join(svg.placed(_FRET, at * _FRET_WIDTH) for at in range(count))
        self.pdf.draw(frets, box.at(0, 0), box.width / count / _FRET_WIDTH)

    @contextmanager
    def in_columns(self, count: int) -> Iterator[None]:
        self._columns = self.rest.split([1] * count, _COLUMN_GAP)
        yield
        first = self._columns[0]
        self._columns, self._column, self._top = [first._replace(width=self.area.width)], 0, self._lowest

    def next_column(self) -> None:
        if self._column + 1 == len(self._columns):
            self.new_page(*self._header)
        else:
            self._column += 1
            self._top = self._columns[self._column].top

    def make_room(self, height: float) -> bool:
        """True if that meant going on to another column."""
        moved = False
        while self.rest.height < height and not (moved and self._top <= self.area.top + _HEADER):
            self.next_column()
            moved = True
        return moved

    def take(self, height: float, gap: float = 0) -> Box:
        self.make_room(height)
        box = self.rest._replace(height=height)
        self.skip(height + gap)
        return box

    def skip(self, height: float) -> None:
        self._top += height
        self._lowest = max(self._lowest, self._top)

    def heading(self, text: str, color: str = ACCENT, room_below: float = _ROOM_UNDER_A_HEADING) -> None:
        if self._top > self._columns[self._column].top:
            self.skip(3)
        self.make_room(7 + room_below)
        row = self.take(6, 1.2)
        used = self.pdf.text(text, row.at(0, 0.5), styles.HEADING.colored(color), row.width)
        if used + 6 < row.width:
            self.pdf.line(row.at(0, 0.55) + used + 2.5, row.at(1, 0.55), RULE)

    def paragraph(self, text: str, style: PrintStyle = styles.BODY, gap: float = 1.8, indent: float = 0) -> None:
        for each in text.strip().splitlines():
            self._lines(each, style.aligned(FLUSH_RIGHT) if reads_from_the_right(each) else style, indent)
            self.skip(gap)

    def _lines(self, text: str, style: PrintStyle, indent: float) -> None:
        width = self.rest.width - indent
        lines = list(self.pdf.wrapped(text, style, width))
        for at, line in enumerate(lines):
            # Neither the first line nor the last stands alone in a column.
            self.make_room(style.line * (2 if len(lines) > 1 and at in (0, len(lines) - 2) else 1))
            self.pdf.text(line, self.take(style.line).at(0, 0.5) + indent + style.align * width, style, width)

    def steps(self, steps: Iterable[str], style: PrintStyle = styles.BODY) -> None:
        for count, step in enumerate(steps, start=1):
            self.make_room(2 * style.line)
            number = styles.STRONG.sized(style.size).colored(ACCENT)
            self.pdf.text(str(count), self.rest.at(0, 0) + style.line / 2 * 1j, number)
            self.paragraph(step, style, 1.2, indent=4.5)

    def table(
        self, columns: Sequence[TableColumn], rows: Iterable[Sequence[str]], least_height: float = 6
    ) -> Iterator[list[Box]]:
        """Writes a row and gives its cells, in which more may be drawn. Its head is repeated after a break."""
        shares, has_head = [column.share for column in columns], any(column.title for column in columns)
        for at, row in enumerate(rows):
            cells = [
                self._cell_lines(text, column.style, box.width)
                for text, column, box in zip(row, columns, self.rest.split(shares, 2), strict=True)
            ]
            tallest = max(len(lines) * column.style.line for lines, column in zip(cells, columns, strict=True))
            height = max(least_height, tallest + 1.8)
            if (self.make_room(height + 5 * (has_head and at == 0)) or at == 0) and has_head:
                self._table_head(columns)
            whole = self.take(height)
            boxes = whole.split(shares, 2)
            for lines, column, box in zip(cells, columns, boxes, strict=True):
                for count, line in enumerate(lines):
                    down = (count - (len(lines) - 1) / 2) * column.style.line
                    self.pdf.text(line, box.at(column.style.align, 0.5) + down * 1j, column.style, box.width)
            self.pdf.line(whole.at(0, 1), whole.at(1, 1), RULE, 0.12)
            yield boxes
        self.skip(2.5)

    def _cell_lines(self, text: str, style: PrintStyle, width: float) -> list[str]:
        """A number is never broken: it shrinks."""
        if style.align == styles.CENTERED and " " not in text:
            return [text]
        return list(islice(self.pdf.wrapped(text, style, width), _MOST_LINES_IN_A_CELL))

    def _table_head(self, columns: Sequence[TableColumn]) -> None:
        row = self.take(5)
        for column, box in zip(columns, row.split([column.share for column in columns], 2), strict=True):
            style = styles.COLUMN_HEAD.aligned(column.style.align)
            self.pdf.text(column.title, box.at(style.align, 0.45), style)
        self.pdf.line(row.at(0, 1), row.at(1, 1), INK, 0.3)
