"""What the commands that draw have in common."""

import sys
from argparse import Namespace
from collections.abc import Callable

from mythfire.files.faults import FileError
from mythfire.ui.requirements import CannotStartError, require_pygame_ce


def needs_pygame(command: Callable[[Namespace], None]) -> Callable[[Namespace], int]:
    def run(arguments: Namespace) -> int:
        try:
            require_pygame_ce()
            command(arguments)
        except (CannotStartError, FileError) as error:
            print(error, file=sys.stderr)
            return 2
        return 0

    return run
