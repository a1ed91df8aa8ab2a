"""Fighting many bouts, on several cores."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from mythfire.lab.balance.bouts import Arena, Bout, Verdict, fight
from mythfire.lab.pool import open_pool

Ring = Callable[[Sequence[Bout]], list[Verdict]]
"""Fights bouts, and gives their verdicts in the same order."""

BOUTS_A_FIELD = 12
"""Laying out a field costs about as much as a battle, so successive bouts share one."""


@contextmanager
def open_ring(arena: Arena, jobs: int, on_verdict: Callable[[], None]) -> Iterator[Ring]:
    """The verdicts are the same for any number of jobs."""
    with open_pool(partial(fight, arena), jobs, chunk=BOUTS_A_FIELD) as fought:

        def ring(bouts: Sequence[Bout]) -> list[Verdict]:
            verdicts = []
            for verdict in fought(bouts):
                verdicts.append(verdict)
                on_verdict()
            return verdicts

        yield ring
