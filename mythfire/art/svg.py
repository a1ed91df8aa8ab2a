"""Shapes as SVG text.

The window's rasterizer draws paths, gradients, dashes and transforms. Text, `use`, patterns, clips, masks and filters
fail silently there.
"""

from collections.abc import Iterable


def outline(points: Iterable[tuple[float, float]], *, closed: bool = True) -> str:
    """Path data through the points."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + ("Z" if closed else "")


def fill(path: str, color: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{color}" fill-opacity="{opacity}" fill-rule="evenodd"/>'


def stroke(path: str, color: str, width: float, opacity: float = 1, dashes: Iterable[float] = ()) -> str:
    pattern = " ".join(f"{length:.2f}" for length in dashes)
    dashed = f' stroke-dasharray="{pattern}"' if pattern else ""
    return (
        f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width:.2f}" stroke-opacity="{opacity}"'
        f' stroke-linecap="round" stroke-linejoin="round"{dashed}/>'
    )


def disc(x: float, y: float, radius: float, color: str, opacity: float = 1) -> str:
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" fill="{color}" fill-opacity="{opacity}"/>'


def placed(body: str, x: float = 0, y: float = 0, scale: float = 1, degrees: float = 0) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({degrees:.1f}) scale({scale:.4f})">{body}</g>'


def mirrored(body: str, width: float) -> str:
    return f'<g transform="translate({width} 0) scale(-1 1)">{body}</g>'
