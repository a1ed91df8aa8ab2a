"""Progress bars. They show only on a terminal, and leave nothing behind."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from tqdm import tqdm

# Its watchdog is a thread, and a process that has threads cannot safely fork its workers.
tqdm.monitor_interval = 0
# Left to ask for its size, it shows nothing on a terminal that reports none.
_bar = partial(tqdm, disable=None, leave=False, ncols=50, nrows=2)


@contextmanager
def games_progress(total: int) -> Iterator[Callable[[], object]]:
    """Gives what to call after each game. A study may play a few more than it was asked to."""
    layout = "{n} of {total} games, {remaining} left |{bar}|"
    with _bar(total=total, bar_format=layout, mininterval=0, miniters=1, smoothing=0) as bar:
        yield lambda: bar.update(bar.n < total)


@contextmanager
def share_progress(doing: str) -> Iterator[Callable[[float], object]]:
    """Gives what to call with the share of the work that is done."""
    with _bar(total=1, desc=doing, bar_format="{desc}: {percentage:.0f}% |{bar}|") as bar:
        yield lambda share: bar.update(share - bar.n)
