"""Make a PDF of a scenario or a map, with all that is needed to play it at a real table."""

import argparse
import sys
from pathlib import Path

from mythfire.cli.console import add_tables_option, output_path
from mythfire.files.errors import file_error
from mythfire.printing.paper import Paper


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="SCENARIO-OR-MAP", help="a file, or the name of a scenario, save or map")
    parser.add_argument(
        "-o", "--output", type=output_path, metavar="OUT.pdf", help="by default, an unused name after the file"
    )
    parser.add_argument("--paper", type=str.lower, choices=list(map(str, Paper)), default="a4", help="by default, a4")
    add_tables_option(parser)


def run(arguments: argparse.Namespace) -> int:
    from mythfire.cli.output import check_output, writing
    from mythfire.cli.progress import share_progress
    from mythfire.files.formats.references import find_drawable
    from mythfire.files.house_rules import tables_asked_for
    from mythfire.files.storage import disk
    from mythfire.printing.sources import open_printable

    path, named = find_drawable(arguments.file), arguments.output
    tables = tables_asked_for(arguments.tables)
    if named and named.suffix.lower() != ".pdf":
        raise file_error(named, "The pages are a PDF, so its name must end in .pdf.")
    output = named or disk.unused_path(Path(f"{path.stem}.pdf"))
    check_output(output, "PDF")
    job = open_printable(path, tables)
    with share_progress("Making the pages") as show:
        from mythfire.printing.booklet import make_booklet

        booklet = make_booklet(job, Paper(arguments.paper), show)
    with writing(output, "PDF"):
        (disk.replace if named else disk.create)(output, booklet.content)
    if booklet.warning:
        print(booklet.warning, file=sys.stderr)
    print(output)
    return 0
