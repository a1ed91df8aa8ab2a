"""Open a scenario, a campaign or a save in the window."""

import argparse

from mythfire.cli.console import add_tables_option, needs_pygame


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("battle", nargs="?", metavar="FILE-OR-NAME", help="a battle or a campaign: a file or a name")
    add_tables_option(parser)


@needs_pygame
def run(arguments: argparse.Namespace) -> None:
    from mythfire.ui.app.launch import launch

    launch(arguments.battle, tables=arguments.tables)
