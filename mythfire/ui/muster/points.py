"""The buy points that the window offers. A file may give more."""

from mythfire.rules.army import POINTS_STEP

MOST_POINTS = 200


def why_not_step_points(points: int, steps: int) -> str:
    is_past_the_end = points <= POINTS_STEP if steps < 0 else points >= MOST_POINTS
    return f"Buy points go from {POINTS_STEP} to {MOST_POINTS}." if is_past_the_end else ""
