"""Progress bars. They show only on a terminal, and leave nothing behind."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

# Its watchdog is a thread, and a process that has threads cannot safely fork its workers.
tqdm.monitor_interval = 0


@contextmanager
def games_progress(total: int) -> Iterator[Callable[[], object]]:
    """Gives what to call after each game. A study may play a few more than it was asked to."""
    layout = "{n} of {total} games, {remaining} left |{bar}|"
    with tqdm(total=total, bar_format=layout, disable=None, leave=False, mininterval=0, miniters=1, smoothing=0) as bar:
        yield lambda: bar.update(bar.n < total)


@contextmanager
def share_progress(doing: str) -> Iterator[Callable[[float], object]]:
    """Gives what to call with the share of the work that is done."""
    with tqdm(total=1, desc=doing, bar_format="{desc}: {percentage:.0f}% |{bar}|", disable=None, leave=False) as bar:
        yield lambda share: bar.update(share - bar.n)
