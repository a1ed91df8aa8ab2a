"""What a draft can start from. Each kind comes one at a time, since reading or generating takes a moment."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from mythfire.battle.model.board import Map
from mythfire.common.words import counted
from mythfire.files.catalog import catalog
from mythfire.files.errors import FileError
from mythfire.files.formats.battle import read_battle
from mythfire.files.formats.draft import DraftOrigin, open_draft, origin_of
from mythfire.files.formats.header import FileKind, document_of
from mythfire.files.formats.map import read_map
from mythfire.files.formats.tables import standard_tables
from mythfire.files.storage.folders import Folder
from mythfire.files.yaml.text import read_text
from mythfire.geometry.tiles import LaidTile
from mythfire.mapgen.field_shape import SIZES, FieldShape
from mythfire.mapgen.generator import generate_map
from mythfire.mapgen.themes import THEMES
from mythfire.mapgen.tile_catalog import OPEN_GROUND
from mythfire.ui.editor.drafting.draft import Draft, Ground
from mythfire.ui.editor.drafting.sheets import read_sheets


class Start(NamedTuple):
    title: str
    note: str
    draft: Draft | FileError
    path: Path | None = None


def blank(rings: int = 1) -> Draft:
    return _on(Map(tuple(LaidTile(OPEN_GROUND, place) for place in FieldShape(rings, fair=False).places)))


def blanks() -> Iterator[Start]:
    for rings in range(len(SIZES) + 1):
        draft = blank(rings)
        yield Start(counted(len(draft.plan.tiles), "tile"), f"{len(draft.board.hexes):,} hexes of open ground", draft)


def generated(size: int, seed: int, *, fair: bool) -> Iterator[Start]:
    """A field of each theme."""
    tables = standard_tables()
    tiles = [sheet.tile for sheet in read_sheets(tables)[0]]
    for at, (name, theme) in enumerate(THEMES.items()):
        plan = generate_map(tiles, tables.terrain, theme=name, size=size, seed=seed + at, fair=fair)
        yield Start(theme.title, plan.title, _on(plan))


def shelved(shelf: Folder) -> Iterator[Start]:
    """Maps or scenarios, the player's own first."""
    for item in catalog(shelf, lambda path: _read(shelf, path, read_text(path))):
        if isinstance(draft := item.content, FileError):
            yield Start(item.path.name, "Cannot be read", draft, item.path)
        else:
            note = f"{'Yours · ' * item.is_own}{counted(len(draft.plan.tiles), 'tile')}"
            yield Start(draft.title or item.name, note, draft, item.path)


def drafts(paths: Iterable[Path]) -> Iterator[Start]:
    for path in paths:
        try:
            draft, left = Draft.of(open_draft(path)[0]), datetime.fromtimestamp(path.stat().st_mtime)
        except FileError as error:
            yield Start(path.name, "Cannot be read", error, path)
        except OSError:
            continue  # Another window has just taken it up.
        else:
            yield Start(draft.title or "Untitled", f"Left {left:%Y-%m-%d %H:%M}", draft, path)


def opened(shelf: Folder, path: Path) -> tuple[Draft, DraftOrigin]:
    """Raises FileError."""
    draft = _read(shelf, path, text := read_text(path))
    return draft, origin_of(shelf, path, text, draft.setup)


def _read(shelf: Folder, path: Path, text: str) -> Draft:
    if shelf is Folder.SCENARIOS:
        return Draft.of(read_battle(document_of(path, text, FileKind.BATTLE)).setup)
    return _on(read_map(document_of(path, text, FileKind.MAP), standard_tables().terrain))


def _on(plan: Map) -> Draft:
    return Draft(Ground(plan, standard_tables()), plan.title)
