"""Making maps: generating seeded fields from tiles, checking them, and the editor's edits."""

from mythfire.mapgen.field_shape import SIZES
from mythfire.mapgen.generator import generate_map
from mythfire.mapgen.themes import THEMES

__all__ = ["SIZES", "THEMES", "generate_map"]
