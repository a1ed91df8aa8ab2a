"""Pixels: SVG text rasterized with smooth edges, plain areas, and boxes with rounded corners."""

import io
from functools import lru_cache

import pygame
from pygame import Rect, Surface


def rasterize(body: str, size: tuple[int, int], supersample: int = 1) -> pygame.Surface:
    width, height = max(1, size[0]), max(1, size[1])
    text = (
        f'<svg width="{width * supersample}" height="{height * supersample}" viewBox="0 0 {width} {height}">'
        f"{body}</svg>"
    )
    image = pygame.image.load(io.BytesIO(text.encode()), "shape.svg")
    if supersample > 1:
        image = pygame.transform.smoothscale(image, (width, height))
    # In the screen's own byte order it blits several times faster.
    return pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "BGRA")


_SWATCH = (512, 64)


def fill_area(surface: Surface, area: Rect, color: str) -> None:
    """`Surface.fill` writes past the processor's cache, which takes twice as long as copying from a swatch."""
    seen, swatch = area.clip(surface.get_clip()), _swatch(color)
    for y in range(seen.top, seen.bottom, swatch.height):
        for x in range(seen.left, seen.right, swatch.width):
            surface.blit(swatch, (x, y), (0, 0, seen.right - x, seen.bottom - y))


def draw_box(surface: Surface, area: Rect, fill: str | None, edge: str | None, radius: int, width: int) -> None:
    """Only the corners need smooth edges, so a box of any size costs four small pictures."""
    corner = max(radius, width)
    upright, level = area.inflate(-2 * corner, 0), area.inflate(0, -2 * corner)
    strips: list[tuple[str, Rect]] = []
    if fill:
        strips += [(fill, Rect(upright.left, y, upright.width, corner)) for y in (area.top, level.bottom)]
        strips.append((fill, level))
    if edge:
        strips += [(edge, Rect(upright.left, y, upright.width, width)) for y in (area.top, area.bottom - width)]
        strips += [(edge, Rect(x, level.top, width, level.height)) for x in (area.left, area.right - width)]
    for color, strip in strips:
        fill_area(surface, strip, color)
    corners = _corners(corner, radius, fill, edge, width)
    for x, source_x in ((area.left, 0), (area.right - corner, corner)):
        for y, source_y in ((area.top, 0), (area.bottom - corner, corner)):
            surface.blit(corners, (x, y), (source_x, source_y, corner, corner))


@lru_cache(maxsize=32)
def _swatch(color: str) -> Surface:
    swatch = Surface(_SWATCH, depth=32)
    swatch.fill(color)
    return swatch


@lru_cache(maxsize=300)
def _corners(corner: int, radius: int, fill: str | None, edge: str | None, width: int) -> Surface:
    inset = width / 2 if edge else 0
    shape = (
        f'<rect x="{inset}" y="{inset}" width="{2 * (corner - inset)}" height="{2 * (corner - inset)}"'
        f' rx="{max(0, radius - inset)}" fill="{fill or "none"}" stroke="{edge or "none"}" stroke-width="{width}"/>'
    )
    return rasterize(shape, (2 * corner, 2 * corner), supersample=3)
