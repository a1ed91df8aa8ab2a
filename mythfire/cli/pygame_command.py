"""What the commands that draw have in common."""

from argparse import Namespace
from collections.abc import Callable

from mythfire.cli.long_run import CANNOT_START, fail
from mythfire.ui.requirements import CannotStartError, require_pygame_ce


def needs_pygame(command: Callable[[Namespace], None]) -> Callable[[Namespace], int]:
    def run(arguments: Namespace) -> int:
        try:
            require_pygame_ce()
            command(arguments)
        except CannotStartError as error:
            return fail(error, CANNOT_START)
        return 0

    return run
