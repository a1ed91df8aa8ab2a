"""Each creature's worth for its cost, as an SVG chart."""

from collections.abc import Iterator, Sequence
from html import escape
from math import ceil

from mythfire.analysis.balance.creature_study import TOLERANCE, CreatureStudy, Worth
from mythfire.analysis.self_play.match import CONFIDENCE
from mythfire.art.palette import CARD, GOLD, LINE, MUTED, PANEL, TEXT, WARNING
from mythfire.common.words import number

_WIDTH, _ROW, _TOP, _FOOT, _MARGIN = 720, 24, 100, 44, 24
_COSTS, _LEFT, _RIGHT = 170, 200, 630
_TICKS_A_SIDE = 4
_LEAST_TICK = 0.1


def chart(study: CreatureStudy) -> str:
    bottom = _TOP + _ROW * len(study.worths)
    axis = _Axis(study.worths)
    band = axis.x(1 - TOLERANCE), axis.x(1 + TOLERANCE)
    legend = f"{study.games:,} battles. Bars are {CONFIDENCE:.0%} intervals; the band is the mean ± {TOLERANCE:.0%}."
    shapes = [
        f'<rect width="100%" height="100%" rx="8" fill="{PANEL}"/>',
        f'<text x="{_MARGIN}" y="38" font-family="Marcellus, Georgia, serif" font-size="22" fill="{TEXT}">'
        "What each creature is worth for its cost</text>",
        _label(_MARGIN, 60, legend, MUTED, "start"),
        _label(_COSTS, _TOP - 12, "cost", MUTED, "end"),
        _label(_WIDTH - _MARGIN, _TOP - 12, "worth", MUTED, "end"),
        f'<rect x="{band[0]:.1f}" y="{_TOP}" width="{band[1] - band[0]:.1f}" height="{bottom - _TOP}" fill="{CARD}"/>',
    ]
    for value in axis.ticks:
        color = MUTED if value == 1 else LINE
        shapes.append(f'<path d="M{axis.x(value):.1f} {_TOP}V{bottom}" stroke="{color}"/>')
        shapes.append(_label(axis.x(value), bottom + 16, f"{value:.1f}", MUTED, "middle"))
    for row, worth in enumerate(study.worths):
        shapes += _row(worth, axis, _TOP + _ROW * (row + 0.5))
    size = f'width="{_WIDTH}" height="{bottom + _FOOT}" viewBox="0 0 {_WIDTH} {bottom + _FOOT}"'
    font = 'font-family="Source Sans Pro, Helvetica, Arial, sans-serif" font-size="14"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>', *shapes, "</svg>\n"])


class _Axis:
    """Centered on the mean, and wide enough for every interval."""

    def __init__(self, worths: Sequence[Worth]) -> None:
        farthest = max(TOLERANCE, *(abs(end - 1) for worth in worths for end in (worth.low, worth.high)))
        step = _LEAST_TICK * ceil(farthest / _TICKS_A_SIDE / _LEAST_TICK)
        self.ticks = [1 + step * tick for tick in range(-_TICKS_A_SIDE, _TICKS_A_SIDE + 1)]

    def x(self, value: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


def _row(worth: Worth, axis: _Axis, y: float) -> Iterator[str]:
    color = WARNING if worth.is_unfair else GOLD
    yield _label(_MARGIN, y, worth.creature.name, TEXT, "start")
    yield _label(_COSTS, y, number(worth.creature.cost), MUTED, "end")
    yield f'<path d="M{axis.x(worth.low):.1f} {y:g}H{axis.x(worth.high):.1f}" stroke="{color}" stroke-width="2"/>'
    yield f'<circle cx="{axis.x(worth.value):.1f}" cy="{y:g}" r="4.5" fill="{color}"/>'
    yield _label(_WIDTH - _MARGIN, y, f"{worth.value:.2f}", TEXT, "end")


def _label(x: float, y: float, words: str, color: str, anchor: str) -> str:
    """`y` is the middle of the line."""
    return f'<text x="{x:.1f}" y="{y + 5:g}" fill="{color}" text-anchor="{anchor}">{escape(words)}</text>'
