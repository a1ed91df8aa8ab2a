"""What makes a command behave alike in a terminal, a pipe and a script, on every system."""

import errno
import glob
import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mythfire.ui.app.requirements import CannotStartError, require_pygame_ce


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in a code page that lacks even the minus sign.
            encoding = None if stream.isatty() or os.environ.get("PYTHONIOENCODING") else "utf-8"
            # A name that the terminal cannot show must not end the command.
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def drop_unwritable_output() -> None:
    """Python flushes once more on exit, which would fail aloud."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def expanded(pattern: str) -> list[str]:
    """Windows' shells leave `*` and `?` to the program. What names a file, or matches none, stays as it is."""
    is_pattern = ("*" in pattern or "?" in pattern) and not os.path.lexists(pattern)
    matches = glob.glob(pattern.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
    return sorted(matches) or [pattern]


def add_tables_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--tables", metavar="TABLES", help="house rules to use in place of any others: a file or a name"
    )


def output_path(text: str) -> Path:
    """Windows' shells leave `~` to the program too, and so does any shell after `--flag=`."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def needs_pygame(command: Callable[[Namespace], None]) -> Callable[[Namespace], int]:
    def run(arguments: Namespace) -> int:
        try:
            require_pygame_ce()
            command(arguments)
        except CannotStartError as error:
            return fail(error, CANNOT_START)
        return 0

    return run


CANNOT_START = 2


def fail(error: object, status: int) -> int:
    print(error, file=sys.stderr)
    return status
