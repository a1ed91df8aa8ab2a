"""Open a saved battle or war in the replay viewer."""

import argparse

from mythfire.cli.console import add_tables_option, needs_pygame


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("battle", metavar="FILE", help="a battle's or a campaign's file, or the name of a save")
    add_tables_option(parser)


@needs_pygame
def run(arguments: argparse.Namespace) -> None:
    from mythfire.ui.app.launch import launch

    launch(arguments.battle, replay=True, tables=arguments.tables)
