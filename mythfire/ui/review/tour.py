"""Stepping through a battle's key moments."""

from collections.abc import Callable, Sequence

from pygame import FRect

from mythfire.analysis.review.mistakes import Mistake
from mythfire.analysis.review.review import KeyMoment
from mythfire.ui.kit.buttons import Look, button, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import cut_left


def places_of(moment: KeyMoment) -> range:
    return range(moment.at, moment.at + 1) if isinstance(moment, Mistake) else range(moment.start, moment.end + 1)


class Tour:
    def __init__(self, moments: Sequence[KeyMoment], chosen: KeyMoment | None, place: int) -> None:
        self._moments = moments
        if chosen and chosen in moments:
            at = moments.index(chosen)
            self._earlier, self._later = moments[:at], moments[at + 1 :]
        else:
            passed = sum(places_of(each)[-1] < place for each in moments)
            self._earlier, self._later = moments[:passed], moments[passed:]

    def draw(self, ui: Canvas, row: FRect, show: Callable[[KeyMoment], object]) -> None:
        """After the last moment it starts again."""
        earlier, coming = self._earlier, self._later or self._moments
        back, on = cut_left(row, row.height, 6)
        none = not earlier and "No key moment comes before this."
        icon_button(ui, back, "left 1", "Previous key moment", lambda: show(earlier[-1]), "Shift+N", none)
        label = "First key moment" if coming == self._moments else "Next key moment"
        none = not coming and "No key moment has been found."
        button(ui, on, label, lambda: show(coming[0]), "N", Look.MAIN, why_not=none, name="Next key moment")
