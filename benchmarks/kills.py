"""How far behind the autosave is when the game is killed."""

import os
import random
from collections import Counter
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.trials.edit_kills import comments_lost_by_a_kill, tables_edits_lost_by_a_kill
from tests.trials.kills import orders_lost_by_a_kill
from tests.trials.war_kills import war_orders_lost_by_a_kill

KILLS = 200
_TRIALS = {
    "a battle": orders_lost_by_a_kill,
    "a war": war_orders_lost_by_a_kill,
    "editing tables": tables_edits_lost_by_a_kill,
    "commenting on a replay": comments_lost_by_a_kill,
}


def measure(kills: int = KILLS) -> Iterator[str]:
    for what, lost in _TRIALS.items():
        with TemporaryDirectory() as home, patch.dict(os.environ, MYTHFIRE_HOME=home):
            behind = Counter(lost(random.Random(number)) for number in range(kills))
        counts = ", ".join(f"{count} times {orders} behind" for orders, count in sorted(behind.items()))
        yield f"After {kills} kills at random moments of {what}, the work came back, in orders or edits: {counts}"
