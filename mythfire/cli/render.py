"""Draw a tile, a map or a battle as a PNG picture, without a window."""

import argparse
from pathlib import Path

from mythfire.cli.pygame_command import needs_pygame
from mythfire.files.faults import file_error

_WIDTHS = range(400, 6001)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file, or the name of a scenario, save, map or tile")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.png", help="by default, FILE's name with .png")
    parser.add_argument("--at", type=int, metavar="N", help="the position after order N; by default, after the last")
    parser.add_argument("--width", type=_width, metavar="PIXELS", help="by default, to suit the map")
    parser.add_argument("--tables", type=Path, metavar="FILE", help="read a map or tile under these tables")


@needs_pygame
def run(arguments: argparse.Namespace) -> None:
    from mythfire.files import storage
    from mythfire.files.references import find_drawable
    from mythfire.files.tables_file import open_tables
    from mythfire.ui.picture import as_png, sheet_of_file

    path = find_drawable(arguments.file)
    output = arguments.output or Path(f"{path.stem}.png")
    if output.suffix.lower() != ".png":
        raise file_error(output, "The picture is a PNG, so its name must end in .png.")
    picture = sheet_of_file(path, open_tables(arguments.tables), arguments.at, arguments.width).finished()
    try:
        storage.replace(output, as_png(picture))
    except OSError as error:
        raise file_error(output, f"The picture cannot be written: {error.strerror}.") from None
    print(output)


def _width(text: str) -> int:
    if not text.isdecimal() or int(text) not in _WIDTHS:
        raise argparse.ArgumentTypeError(f"give a width from {_WIDTHS[0]} to {_WIDTHS[-1]}")
    return int(text)
