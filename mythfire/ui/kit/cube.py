"""A die in the round, as SVG in a box from -10 to 10 when it lies flat."""

from pygame import Color, Vector3

from mythfire.ui import svg
from mythfire.ui.kit.theme import INK, IVORY

_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_ROUNDING = 3.0
_LIGHT = Vector3(-0.35, -0.5, 0.8).normalize()
_SHADE = "#9c8a68"


def pips(face: int, spacing: float = 5.2) -> str:
    return "".join(svg.disc((pip % 3 - 1) * spacing, (pip // 3 - 1) * spacing, 1.8, INK) for pip in _PIPS[face])


def cube(degrees: float) -> str:
    """So far through a roll about a slanting axis."""
    x, y, z = (
        Vector3(axis).rotate(degrees, Vector3(0.45, 1, 0.3)).rotate_z(degrees / 4)
        for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))
    )
    body = faces = ""
    for face, out, across, down in ((5, z, x, y), (3, x, y, z), (6, y, z, x)):
        if out.z < 0:
            face, out = 7 - face, -out
        corners = ((out + across * a + down * b) * (10 - _ROUNDING) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
        outline = svg.outline((corner.x, corner.y) for corner in corners)
        body += svg.stroke(outline, _lit(0.45), 2 * _ROUNDING) + svg.fill(outline, _lit(0.45))
        if out.z > 0.12:
            frame = " ".join(f"{number:.3f}" for number in (*across.xy, *down.xy, *(out * 9.3).xy))
            flat = f'<rect x="-8.4" y="-8.4" width="16.8" height="16.8" rx="3.6" fill="{_lit(out.dot(_LIGHT))}"/>'
            faces += f'<g transform="matrix({frame})">{flat}{pips(face, 4.8)}</g>'
    return body + faces


def _lit(light: float) -> str:
    red, green, blue, _ = Color(_SHADE).lerp(IVORY, max(0, min(1, 0.25 + light)))
    return f"#{red:02x}{green:02x}{blue:02x}"
