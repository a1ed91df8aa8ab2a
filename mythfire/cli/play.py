"""Open a scenario or a saved battle in the window."""

import argparse
import sys

from mythfire.files.faults import FileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("battle", nargs="?", metavar="FILE-OR-NAME", help="a battle file, or a scenario's name")


def run(arguments: argparse.Namespace) -> int:
    from mythfire.ui.requirements import CannotStartError, require_pygame_ce

    try:
        require_pygame_ce()
        from mythfire.ui.launch import launch

        launch(arguments.battle)
    except (CannotStartError, FileError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0
