"""Draw a tile, a map, a battle or a campaign as a PNG picture, without a window."""

import argparse
from pathlib import Path

from mythfire.cli.console import add_tables_option, needs_pygame, output_path
from mythfire.files.errors import file_error

_WIDTHS = range(400, 6001)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file, or the name of a scenario, campaign, save, map or tile")
    parser.add_argument(
        "-o", "--output", type=output_path, metavar="OUT.png", help="by default, an unused name after FILE"
    )
    parser.add_argument("--at", type=int, metavar="N", help="the position after order N; by default, after the last")
    parser.add_argument("--width", type=_width, metavar="PIXELS", help="by default, to suit the map")
    add_tables_option(parser)


@needs_pygame
def run(arguments: argparse.Namespace) -> None:
    from mythfire.cli.output import check_output, writing
    from mythfire.files.formats.references import find_drawable
    from mythfire.files.house_rules import tables_asked_for
    from mythfire.files.storage import disk
    from mythfire.ui.parts.pictures import as_png, picture_of_file

    path, named = find_drawable(arguments.file), arguments.output
    tables = tables_asked_for(arguments.tables)
    if named and named.suffix.lower() != ".png":
        raise file_error(named, "The picture is a PNG, so its name must end in .png.")
    if named:
        check_output(named, "picture")
    picture = as_png(picture_of_file(path, tables, arguments.at, arguments.width))
    output = named or disk.unused_path(Path(f"{path.stem}.png"))
    with writing(output, "picture"):
        (disk.replace if named else disk.create)(output, picture)
    print(output)


def _width(text: str) -> int:
    if not text.isdecimal() or int(text) not in _WIDTHS:
        raise argparse.ArgumentTypeError(f"give a width from {_WIDTHS[0]} to {_WIDTHS[-1]}")
    return int(text)
