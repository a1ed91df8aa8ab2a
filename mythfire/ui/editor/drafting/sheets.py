"""The tiles that there are to lay."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from mythfire.battle.model.tables import Tables
from mythfire.files import catalog
from mythfire.files.catalog import CatalogEntry
from mythfire.geometry.tiles import Tile


@dataclass(frozen=True)
class Sheet:
    tile: Tile
    is_own: bool = False

    def __hash__(self) -> int:
        """A bare tile has none, and the pictures of a sheet are cached."""
        return hash(self.tile.name)

    @property
    def title(self) -> str:
        return self.tile.name.replace("-", " ").capitalize()


def read_sheets(tables: Tables) -> tuple[list[Sheet], list[CatalogEntry[Tile]]]:
    sheets, unreadable = [], []
    for item in catalog.tiles(tables):
        if isinstance(item.content, Tile):
            sheets.append(Sheet(item.content, item.is_own))
        # A shipped tile fails only under house rules that lack its terrain, which is no fault.
        elif item.is_own:
            unreadable.append(item)
    return sheets, unreadable


def _holding(*kinds: str, least: int = 1) -> Callable[[Sheet], bool]:
    return lambda sheet: sum(kind in kinds for kind in sheet.tile.terrain.values()) >= least


FILTERS: Mapping[str, Callable[[Sheet], bool]] = {
    "All": lambda _: True,
    "Open": lambda sheet: len(sheet.tile.terrain) <= 8 and not (sheet.tile.roads or sheet.tile.rivers),
    "Woods": _holding("woods", least=7),
    "Hills": _holding("hills", "rough", least=7),
    "Peaks": _holding("mountain"),
    "Wet": _holding("lake", "swamp", least=3),
    "Rivers": lambda sheet: bool(sheet.tile.rivers),
    "Roads": lambda sheet: bool(sheet.tile.roads),
    "Towns": _holding("village", "town", "city"),
    "Yours": lambda sheet: sheet.is_own,
}
