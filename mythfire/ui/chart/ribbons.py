"""Thick lines, arrows and chevrons with smooth edges, quick enough to follow the pointer. All are in pixels."""

import numpy as np
import pygame
from pygame import Surface

from mythfire.art.palette import INK
from mythfire.ui.chart.plan.lines import Polyline, length_of, points_along, stretch_of

_STEP = 3
_HEAD_LENGTH, _HEAD_WIDTH = 2.2, 1.3
"""In widths of the shaft."""
_CHEVRON = np.array([0.62, -0.1 + 0.42j, -0.62 + 0.42j, 0.1, -0.62 - 0.42j, -0.1 - 0.42j])


def draw_ribbon(surface: Surface, line: Polyline, width: float, color: str, casing: str = INK) -> None:
    if (length := length_of(line)) > 1:
        left, right = _banks(stretch_of(line, 0, length, _STEP), width)
        _draw_cased(surface, np.vstack([left, right[::-1]]), color, casing)


def draw_arrow(surface: Surface, line: Polyline, width: float, color: str) -> None:
    length = length_of(line)
    neck = max(length - _HEAD_LENGTH * width, 0.3 * length)
    left, right = _banks(stretch_of(line, 0, neck, _STEP), width)
    barbs = _banks(points_along(line, [neck, length]), 2 * _HEAD_WIDTH * width)
    _draw_cased(surface, np.vstack([left, barbs[0][:1], line[-1:], barbs[1][:1], right[::-1]]), color, INK)


def draw_chevrons(surface: Surface, line: Polyline, size: float, gap: float, color: str) -> None:
    """They point along the line."""
    distances = np.arange(gap / 2, length_of(line) - size, gap)
    places, ahead = (points_along(line, distances + step) @ (1, 1j) for step in (0, 1))
    for shape in places[:, None] + _CHEVRON * size * np.exp(1j * np.angle(ahead - places))[:, None]:
        points = np.column_stack([shape.real, shape.imag]).tolist()
        pygame.draw.aalines(surface, color, True, points)
        pygame.draw.polygon(surface, color, points)


def _banks(line: Polyline, width: float) -> tuple[Polyline, Polyline]:
    headings = np.gradient(line, axis=0)
    aside = headings[:, ::-1] * (-1, 1) / (np.hypot(*headings.T)[:, None] + 1e-9) * width / 2
    return line + aside, line - aside


def _draw_cased(surface: Surface, outline: Polyline, color: str, casing: str) -> None:
    pygame.draw.polygon(surface, color, outline.round().tolist())
    for nudge in (-0.25, 0.25):
        pygame.draw.aalines(surface, casing, True, (outline + nudge).tolist())
