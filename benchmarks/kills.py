"""How far behind the autosave is when the game is killed."""

import os
import random
from collections import Counter
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.trials.kills import orders_lost_by_a_kill
from tests.trials.war_kills import war_orders_lost_by_a_kill

KILLS = 200


def measure(kills: int = KILLS) -> Iterator[str]:
    for what, lost in {"battle": orders_lost_by_a_kill, "war": war_orders_lost_by_a_kill}.items():
        with TemporaryDirectory() as home, patch.dict(os.environ, MYTHFIRE_HOME=home):
            behind = Counter(lost(random.Random(number)) for number in range(kills))
        counts = ", ".join(f"{count} times {orders} behind" for orders, count in sorted(behind.items()))
        yield f"After {kills} kills at random moments of a {what}, Continue came back, in a player's orders: {counts}"
