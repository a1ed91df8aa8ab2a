"""Small wars' encounters, written as lists of kinds."""

from collections import Counter

from mythfire.battle.model.setup import Player
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import Encounter
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.model.theatre import General, Theatre
from mythfire.campaign.model.troops import Troop
from mythfire.files.formats.tables import open_tables
from tests.support import SAMPLES

TABLES = open_tables(SAMPLES / "tables.yaml")
BRASIDAS = General("brasidas", Side.WEST, 2)
CLEON = General("cleon", Side.EAST, 0)
PLAYERS = {Side.WEST: Player("Hector"), Side.EAST: Player("Ajax")}
WAR = WarSetup(Theatre("", {}, {}, {}, {}, {}, {}, {}), TABLES, PLAYERS, {}, {})


def meeting(west, east, *, generals=(BRASIDAS, CLEON), attacker=Side.WEST, country="plains"):
    """Each host is its kinds, parted by spaces."""
    numbered = Counter()

    def troop(kind):
        numbered[kind] += 1
        return Troop(kind, numbered[kind], "plataea", TABLES.creatures[kind].cost)

    hosts = {side: tuple(map(troop, kinds.split())) for side, kinds in zip(Side, (west, east), strict=True)}
    return Encounter("plataea", country, attacker, hosts, dict(zip(Side, generals, strict=True)))
