from mythfire.files.formats.tables import open_tables
from tests.support import SAMPLES

TABLES = open_tables(SAMPLES / "tables.yaml")


def army(kinds):
    return [TABLES.creatures[kind] for kind in kinds.split()]
