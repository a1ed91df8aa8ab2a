"""How far behind the autosave is when the game is killed."""

import random
from collections import Counter
from collections.abc import Iterator

from tests.trials.kills import orders_lost_by_a_kill

KILLS = 200


def measure(kills: int = KILLS) -> Iterator[str]:
    behind = Counter(orders_lost_by_a_kill(random.Random(number)) for number in range(kills))
    counts = ", ".join(f"{count} times {orders} behind" for orders, count in sorted(behind.items()))
    yield f"After {kills} kills at random moments, Continue came back, in a player's orders: {counts}"
