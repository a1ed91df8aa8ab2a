"""How big a file and what it holds may be. docs/files.md lists these."""

FILE_BYTES = 8 * 1024 * 1024
NESTING = 32
YAML_NODES = 200_000
TILES = 127
UNITS_A_SIDE = 400
ORDERS = 100_000
POINTS = 1000
TURNS = 10_000
