"""The `mythfire` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress

from mythfire.cli import balance, check, export, listing, play, printing, render, replay, review, run, simulate
from mythfire.cli.console import CANNOT_START, drop_unwritable_output, expanded, fail, is_closed_pipe, prepare_streams
from mythfire.cli.long_run import Killed
from mythfire.files.errors import FileError

_COMMANDS = {
    "play": play,
    "replay": replay,
    "review": review,
    "run": run,
    "check": check,
    "list": listing,
    "export": export,
    "render": render,
    "print": printing,
    "simulate": simulate,
    "balance": balance,
}

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        try:
            return _run(_parser().parse_args(argv))
        finally:
            sys.stdout.flush()
    except Killed as killed:
        return killed.status
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if is_closed_pipe(error):
            return _PIPE_CLOSED
        with suppress(OSError):
            print(f"{error.filename or 'mythfire'}: {error.strerror or error}.", file=sys.stderr)
        return CANNOT_START
    finally:
        drop_unwritable_output()


def _run(arguments: argparse.Namespace) -> int:
    if "files" in arguments:
        arguments.files = [type(given)(file) for given in arguments.files for file in expanded(str(given))]
    try:
        status: int = arguments.run(arguments)
    except FileError as error:
        return fail(error, CANNOT_START)
    return status


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"mythfire {version('mythfire')}")
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mythfire",
        description="A hex wargame of Greek monsters. With no command, opens the title screen.",
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="print the version and exit")
    parser.set_defaults(run=play.run, battle=None, tables=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, module in _COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser
