"""The camera's soft way from one view to another."""

import math
from typing import NamedTuple

from pygame import Vector2

ZOOM_STEP = 1.18
"""A notch of the wheel."""

_RATE = 17


class Shot(NamedTuple):
    center: Vector2
    height: float

    def toward(self, other: "Shot", part: float) -> "Shot":
        return Shot(self.center.lerp(other.center, part), self.height + (other.height - self.height) * part)


class Glide(NamedTuple):
    """`shot` chases `lead`, which chases `goal`. So it starts and stops softly, even if the goal changes."""

    shot: Shot
    lead: Shot
    goal: Shot

    @property
    def is_over(self) -> bool:
        units_left = self.shot.center.distance_to(self.goal.center) * self.goal.height
        return units_left < 1.5 and self.stepped_height == self.goal.height

    @property
    def stepped_height(self) -> float:
        """Every new size of hex means new counters and terrain, so it zooms by half notches of the wheel."""
        step = math.sqrt(ZOOM_STEP)
        return self.goal.height * step ** round(math.log(self.shot.height / self.goal.height, step))

    def advanced(self, seconds: float, pace: float) -> "Glide":
        """With no pace it arrives at once."""
        part = 1 - math.exp(-_RATE * seconds * max(1, pace)) if pace else 1
        lead = self.lead.toward(self.goal, part)
        return Glide(self.shot.toward(lead, part), lead, self.goal)
