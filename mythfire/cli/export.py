"""Write one file to send to a friend: a scenario, battle, map, army or campaign with all that it needs."""

import argparse
from pathlib import Path

from mythfire.cli.console import add_tables_option, output_path
from mythfire.common import limits
from mythfire.common.words import as_a_line, listed
from mythfire.files.errors import file_error


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file, or the name of one; also tables or a theatre")
    parser.add_argument("-o", "--output", type=output_path, metavar="OUT", help="by default, an unused name after FILE")
    parser.add_argument("--author", type=_author, metavar="NAME", help="by default, the one that FILE gives, if any")
    add_tables_option(parser)


def run(arguments: argparse.Namespace) -> int:
    from mythfire.cli.output import check_output, writing
    from mythfire.files.formats.references import find_any
    from mythfire.files.house_rules import tables_asked_for
    from mythfire.files.sharing.packing import parcel_of_file
    from mythfire.files.storage import disk
    from mythfire.files.storage.folders import ENDINGS

    path, named = find_any(arguments.file), arguments.output
    if named and named.suffix.lower() not in ENDINGS:
        raise file_error(named, f"The game lists only files that end in {listed(ENDINGS, 'or')}.")
    parcel = parcel_of_file(path, tables_asked_for(arguments.tables))
    text = parcel.text(parcel.author if arguments.author is None else arguments.author)
    if named and not _is_an_earlier_export(named, path):
        check_output(named, "export")
    output = named or disk.unused_path(Path(f"{path.stem}.yaml"))
    with writing(output, "export"):
        (disk.replace if named else disk.create)(output, text)
    print(output)
    return 0


def _is_an_earlier_export(output: Path, source: Path) -> bool:
    """One that is just as the game wrote it, and cannot be a part of what is exported, may be replaced."""
    from mythfire.files.errors import FileError
    from mythfire.files.formats.header import claimed_kind
    from mythfire.files.formats.versions import FileKind
    from mythfire.files.sharing.packing import parcel_of_file
    from mythfire.files.storage import disk

    kind = claimed_kind(source)
    if kind is FileKind.TABLES or claimed_kind(output) is not kind or output.samefile(source):
        return False
    try:
        earlier = parcel_of_file(output)
    except FileError:
        return False
    return disk.fingerprint(output) == disk.fingerprint_of(earlier.text(earlier.author))


def _author(text: str) -> str:
    if len(name := " ".join(as_a_line(text).split())) > limits.AUTHOR:
        raise argparse.ArgumentTypeError(f"give a name of up to {limits.AUTHOR} characters")
    return name
