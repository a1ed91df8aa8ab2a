"""Read files of any kind and list their faults. Exits 0 only if all are sound."""

import argparse
from pathlib import Path

from mythfire.files.errors import FileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--tables", metavar="TABLES", help="read a file that names no tables under these")


def run(arguments: argparse.Namespace) -> int:
    from mythfire.files.check import check_file, remarks_on
    from mythfire.files.formats.references import find_any, find_tables
    from mythfire.files.formats.tables import open_tables

    try:
        tables = open_tables(find_tables(arguments.tables) if arguments.tables else None)
    except FileError as error:
        print(error)
        return 1
    status = 0
    for path in arguments.files:
        found = None
        try:
            found = find_any(path)
            print(f"{path}: ok ({check_file(found, tables)})")
        except FileError as error:
            print(error)
            status = 1
        for remark in remarks_on(found, tables) if found else ():
            print(f"  {remark}")
    return status
