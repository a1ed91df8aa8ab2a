"""A long run of random clicks and keys through every screen."""

import os
from collections import Counter
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.trials.monkey import Monkey, screen_names

INPUTS = 200_000
INPUTS_A_SITTING = 500


def measure(inputs: int = INPUTS, first_seed: int = 0) -> Iterator[str]:
    screens: Counter[str] = Counter()
    war_views: Counter[str] = Counter()
    longest = battles = wars = 0.0
    for seed in range(first_seed, first_seed + inputs // INPUTS_A_SITTING):
        with TemporaryDirectory() as home, patch.dict(os.environ, MYTHFIRE_HOME=home):
            monkey = Monkey(seed)
            monkey.sit(INPUTS_A_SITTING)
        screens += monkey.screens
        war_views += monkey.war_views
        longest, battles = max(longest, monkey.longest_frame), battles + monkey.battles_checked
        wars += monkey.wars_checked
    yield f"{screens.total()} random inputs on {len(screens)} kinds of screen, with no error and no hang"
    yield f"  left and found whole on disk: {battles:.0f} battles and {wars:.0f} wars"
    yield f"  longest frame: {longest:.2f} s of processor time"
    for counts in (screens, war_views):
        yield f"  {', '.join(f'{name} {count}' for name, count in counts.most_common())}"
    yield f"  not reached: {', '.join(sorted(screen_names() - screens.keys())) or 'none'}"
