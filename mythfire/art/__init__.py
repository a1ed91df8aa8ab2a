"""The game's colors and drawings as SVG text. Nothing here uses pygame."""
