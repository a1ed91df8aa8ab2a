"""How big a file, a map, an army and a battle may be. docs/files.md lists these."""

FILE_BYTES = 8 * 1024 * 1024
NESTING = 32
YAML_NODES = 200_000
YAML_NODES_BESIDE_ORDERS = 40_000
FAULTS = 200
"""Reading stops once a file has this many."""
CREATURES = 200
ATTACKS = 6
"""Of a creature."""
TERRAINS = 50
DESCRIPTION = 300
"""Of a creature, in characters."""
PICTURE_BYTES = 256 * 1024
PICTURE_PIXELS = 1024
"""Of a PNG, each way."""
ALL_PICTURES_BYTES = 3 * 1024 * 1024
"""Of one set of tables, so that a save has room for them."""
EXTENDS = 10
"""Tables in a row that extend each other."""
TILES = 127
CHAINS_A_TILE = 24
"""Roads, and as many rivers."""
HEXES_A_CHAIN = 60
UNITS_A_SIDE = 400
GOALS = 20
GOAL_NAME = 60
"""In characters."""
ARRIVALS = 40
ORDERS = 100_000
COMMENTS = 500
COMMENT = 500
"""In characters."""
ARROWS = 12
"""Of one comment."""
AUTHOR = 60
PASTED_ARMY = 20_000
"""Both in characters."""
POINTS = 1000
TURNS = 10_000
SPACES = 250
"""Of a theatre, and as many areas."""
PATHS = 1000
THEATRE_LIST = 50
"""Networks, bounties and levies; the names in each, or in a state's lists; a levy's creatures."""
STATES = 12
GENERALS_A_SIDE = 30
YEARS = 100
WAR_UNITS = 660
WAR_ORDERS = 20_000
WAR_BATTLES = 200
"""Kept in a save. Past this, or the limits of any file, the oldest are left out."""
