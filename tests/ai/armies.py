from mythfire.files.tables_file import open_tables
from tests.support import SAMPLES

TABLES = open_tables(SAMPLES / "tables.yaml")


def army(kinds):
    return [TABLES.creatures[kind] for kind in kinds.split()]
