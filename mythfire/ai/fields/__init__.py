"""Seeded battlefields, laid from whatever tiles are at hand."""

from mythfire.ai.fields.generator import generate_map
from mythfire.ai.fields.hexagon import SIZES
from mythfire.ai.fields.themes import THEMES

__all__ = ["SIZES", "THEMES", "generate_map"]
